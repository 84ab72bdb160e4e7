"""Who sent a message, in lines that were copied from a chat or an e-mail. A sender is a player.

[14:01] Ada: Cruiser A1-C1       Ada, [29.12.2026 14:01]       From: Ada <ada@example.org>
29/12/26, 2:01 PM - Ada: ...     Ada — Today at 14:01          On 29 Dec at 14:01, Ada wrote:
"""

import re

from papergen.reading.files.table import Row

_LONGEST_LEAD = 160  # characters of a row that are searched
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}"
_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[AaPp][Mm]\b)?"
_SENT_AT = rf"[\[(]?(?:{_DATE},? )?{_TIME}[\])]?"
_NAME = r"(?P<name>[^\W\d_][^:,<>\[\]]*?)"
_PHONE = r"(?P<name>\+\d[\d ()-]+)"
_ADDRESS = r"(?: <[^<>]+>)?"
_BEFORE_A_MESSAGE = [
    re.compile(rf"{_SENT_AT}(?: -)? (?:From )?{_NAME}(?: to Everyone)?:(?: |$)"),
    re.compile(rf"{_SENT_AT}(?: -)? {_PHONE}:(?: |$)"),
    re.compile(rf"{_SENT_AT} <{_NAME}> "),
    re.compile(rf"{_NAME} {_SENT_AT}: "),
]
_ABOVE_A_QUOTE = re.compile(rf"[> ]*(?:On .*\d(?: ?[AP]M)?,? )?{_NAME}{_ADDRESS} wrote:")
_ABOVE_A_MESSAGE = [
    re.compile(rf"{_NAME}, \[{_DATE} {_TIME}\]"),
    re.compile(rf"{_NAME} - (?:Today at|Yesterday at|{_DATE},?) {_TIME}"),
    re.compile(rf"[> ]*From: {_NAME}{_ADDRESS}"),
    _ABOVE_A_QUOTE,
]


def sender_and_message(row: Row) -> tuple[str, Row]:
    """The sender who starts a row, or "" if none does, and the rest of the row."""
    for pattern in _BEFORE_A_MESSAGE:
        if found := pattern.match(_lead_of(row)):
            return found["name"], _without_first(found.end(), row)
    return "", row


def sender_above(row: Row) -> str:
    """The sender in a line that stands above a message, or else ""."""
    found = (pattern.fullmatch(_lead_of(row)) for pattern in _ABOVE_A_MESSAGE)
    return next((match["name"] for match in found if match), sender_and_message(row)[0])


def starts_a_quote(row: Row) -> bool:
    """Whether a line is like "Ada wrote:", so that the text above it is someone else's."""
    return _ABOVE_A_QUOTE.fullmatch(_lead_of(row)) is not None


def _lead_of(row: Row) -> str:
    """The start of a row, with the commas at which a CSV would have cut it."""
    return ", ".join(row.texts)[:_LONGEST_LEAD]


def _without_first(characters: int, row: Row) -> Row:
    """The row without its first so many characters, counted as `_lead_of` joins its cells."""
    cells = list(row.cells)
    for cell in row.filled:
        cells[cell.column] = cell.text[max(characters, 0) :]
        characters -= len(f"{cell.text}, ")
    return row._replace(cells=tuple(cells))
