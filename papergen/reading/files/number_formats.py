"""A number as a spreadsheet's format shows it: 1.5 in the format "£"0.00 is £1.50.

Only decimals, per cents, money, units and fractions are known. Dates and times are not, since how
they look depends on the computer that shows them.
"""

import math
import re
from decimal import Decimal
from fractions import Fraction

GENERAL = "General"
# The formats that a workbook names only by their number.
BUILT_IN_FORMATS = {
    "0": GENERAL,
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    "37": "#,##0;(#,##0)",
    "38": "#,##0;(#,##0)",
    "39": "#,##0.00;(#,##0.00)",
    "40": "#,##0.00;(#,##0.00)",
    "49": "@",
}

_LONGEST_FORMAT = 255  # characters, as in Excel
_GENERAL_DIGITS = 10  # A spreadsheet cuts a longer decimal to the width of its column.
_LAYOUT = re.compile(r"[_*].|\[[A-Za-z]{3,}\d*\]")  # padding, and a colour such as [Red]
# Text that is shown as it is: "kg", [$£-809], \£, or a sign that needs no quotes.
_LITERAL = re.compile(r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|([-+() $£€¥°%])')
_LITERALS = rf"(?:{_LITERAL.pattern})*+"
_FORMAT = re.compile(
    rf"(?P<before>{_LITERALS})(?:"
    r"(?P<mixed>#\\? )?[?#]+/(?P<below>[?#]{1,4}|[1-9]\d{0,3})"  # a fraction: # ?/? or ?/8
    r"|(?P<whole>[#,]*0+|#+)(?:\.(?P<places>0*#*))?"  # a decimal: #,##0.00
    r"|(?i:general)|@"
    rf")(?P<after>{_LITERALS})"
)
_FLOAT_ERROR = 1e-14  # as a share of a number: what a float may be out by


def formatted(number: float, code: str) -> str | None:
    """The text that a cell shows for a number in this format, or None if that is not known."""
    sign, section = _section_for(number, _LAYOUT.sub("", code[:_LONGEST_FORMAT]) or GENERAL)
    parts = _FORMAT.fullmatch(section)
    if not parts or not math.isfinite(number):
        return None
    is_per_cent = any(literal[0] == "%" for literal in _LITERAL.finditer(section))
    size = abs(number) * 100 if is_per_cent else abs(number)
    if parts["below"]:
        digits: str | None = _fraction(size, parts["below"], is_mixed=bool(parts["mixed"]))
    elif parts["whole"]:
        digits = _decimal(size, parts["whole"], parts["places"] or "")
    else:
        digits = _general(size)
    return digits and sign + _literal_text(parts["before"]) + digits + _literal_text(parts["after"])


def _section_for(number: float, code: str) -> tuple[str, str]:
    """The sign to show, and the part of the format that applies: "positive;negative;zero"."""
    positive, *others = code.split(";")
    if number < 0:
        return ("", others[0]) if others and others[0] != "@" else ("-", positive)
    return "", others[1] if number == 0 and len(others) > 1 else positive


def _literal_text(literals: str) -> str:
    """What is shown for the text before or after the digits, without its quotes or brackets."""
    return _LITERAL.sub(lambda literal: "".join(literal.groups("")), literals)


def _general(size: float) -> str | None:
    """A number with no format: 3 or 0.5. It is None for one that never ends, such as a third."""
    if size.is_integer():
        return str(int(size))
    short = f"{size:.{_GENERAL_DIGITS}g}"
    return f"{Decimal(short):f}" if math.isclose(float(short), size, rel_tol=_FLOAT_ERROR) else None


def _decimal(size: float, whole: str, places: str) -> str:
    """A number in a format such as #,##0.0#, where a 0 is always shown and a # only if needed."""
    rounded_up = size * (1 + _FLOAT_ERROR)  # A spreadsheet shows 2.5 as 3, and Python as 2.
    grouping = "," if "," in whole else ""
    before, _, after = f"{rounded_up:{grouping}.{len(places)}f}".partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(size: float, below: str, *, is_mixed: bool) -> str:
    """A number as 3/2, or mixed as 1 1/2. `below` is the denominator, or a ? for each digit."""
    if below.isdigit():
        top, bottom = round(size * int(below)), int(below)
    else:
        top, bottom = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, rest = divmod(top, bottom)
    if is_mixed and not rest:
        return str(whole)
    return f"{whole} {rest}/{bottom}" if is_mixed and whole else f"{top}/{bottom}"
