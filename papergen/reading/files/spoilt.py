"""Text that a program has spoilt: a spreadsheet's errors, and letters lost to an old encoding."""

import re

from papergen.game.errors import PapergenError
from papergen.game.wording import quoted

# What a spreadsheet shows when it takes a cell for a formula: #REF!, #NAME?, #DIV/0! or Err:509.
SPREADSHEET_ERROR = r"#[A-Z/0]{3,}[!?]|#N/A|Err:\d+"
# Where only a square may stand, less is enough to tell: #NV, or #REF without its last mark.
ERROR_FOR_A_SQUARE = rf"{SPREADSHEET_ERROR}|#[A-Z/0]+[!?]?"

# What becomes of letters when a file in another encoding is read as Windows-1252.
_GARBLED = re.compile(
    "|".join(
        (
            "\ufffd",  # stands for any byte that could not be decoded
            r"(?<![A-Za-z])[À-ÖØ-öø-ÿ]{4}",  # Èâàí, for Иван
            r"[a-z]{3}[³¹¿]|[A-Za-z][³¹¿][a-z]{2}|[£¯][a-z]{2}",  # Micha³, for Michał
            r"[ÃÅÐ][\x80-\xbf]",  # ZoÃ«, for Zoë
        )
    )
)
# A program saves a letter that its encoding lacks as a question mark: Ma?gorzata, or ????.
_LOST_LETTERS = re.compile(r"\w\?+\w|^\?{2}")


def is_garbled(text: str) -> bool:
    """Whether text seems to have been decoded in the wrong encoding, as "Micha³" was."""
    return bool(_GARBLED.search(text))


def check_legible(cell: str, line: int) -> None:
    """Refuse a name or label that would be printed spoilt, such as "#REF!" or "Ma?gorzata"."""
    if re.fullmatch(SPREADSHEET_ERROR, cell):
        raise PapergenError(
            f"{quoted(cell)} is a spreadsheet's error. Format the cell as text, and type it again.",
            line=line,
        )
    if is_garbled(cell) or _LOST_LETTERS.search(cell):
        raise PapergenError(
            f"{quoted(cell)} has lost its letters to an old encoding. "
            "Save the file again as .xlsx, or as CSV in UTF-8.",
            line=line,
        )
