"""One pupil's name, from its row of a class list."""

import re

from papergen.game.errors import PapergenError
from papergen.game.wording import quoted
from papergen.reading.classlists.contents import has_letters
from papergen.reading.classlists.name_columns import NameColumns
from papergen.reading.files.cells import Row
from papergen.reading.files.spoilt import check_legible

LONGEST_NAME = 80

_LONGEST_CELL = 4 * LONGEST_NAME  # characters that are looked at
_MOST_COMMAS = 2  # as in "Yam, Ben, Jr."
_NUMBERING = re.compile(r"^(?:\d{1,4} ?[.):]? +|\d{1,4}[.)]|[-*•–] +)")  # "1. ", "1)" or a bullet
_BESIDE_A_NAME = re.compile(
    "|".join(
        (
            r"[(\[](?!\w\.?[)\]])[^()\[\]]*[)\]]",  # "(nut allergy)". "(B)" tells two Sams apart.
            r"(?<!\S)\S+@\S+",  # an e-mail address
            r"\d{1,4}[-./]\d\d?[-./]\d{1,4}",  # a date
            r"\b\w?\d{5,}\b",  # an ID
            r" [-–] [a-z].*",  # " - away today"
        )
    )
)
_SUFFIXES = ("jr", "jr.", "sr", "sr.", "ii", "iii", "iv")


def pupil_name(row: Row, where: NameColumns) -> str:
    """The name to print for a pupil's row. One that is spoilt, missing or too long is refused."""
    for column in where.columns:
        check_legible(row.cell(column), row.line)
    name = bare_name(row, where)
    if not has_letters(name):
        raise PapergenError(
            f"line {row.line} has no name in {where.described}. Type one, or delete the line."
        )
    if len(name) > LONGEST_NAME or name.count(",") > _MOST_COMMAS:
        raise PapergenError(
            f"{quoted(name)} is not one name of up to {LONGEST_NAME} characters. "
            "Type one pupil on each line.",
            line=row.line,
        )
    return _first_name_first(name) if len(where.columns) == 1 else name


def bare_name(row: Row, where: NameColumns) -> str:
    """What a row has in the columns of names, unchecked: "1. Ann (nut allergy)" gives "Ann"."""
    parts = (_NUMBERING.sub("", text) for text in _name_cells(row, where))
    words = _BESIDE_A_NAME.sub(" ", " ".join(parts)).split()
    return " ".join(words).strip(" ,;-")


def has_more_than_a_name(row: Row, where: NameColumns) -> bool:
    """Whether a remark, an address, a date or an ID shares a cell with the name."""
    return any(_BESIDE_A_NAME.search(text) for text in _name_cells(row, where))


def _name_cells(row: Row, where: NameColumns) -> list[str]:
    """The row's text in each column of names."""
    return [row.cell(column)[:_LONGEST_CELL] for column in where.columns]


def _first_name_first(name: str) -> str:
    """Turn "Apple, Ann" into "Ann Apple". "Ben Yam, Jr." stays as it is."""
    surname, _, first = (part.strip() for part in name.partition(","))
    is_turned = first and "," not in first and first.lower() not in _SUFFIXES
    return f"{first} {surname}" if is_turned else name
