"""Text that a program has spoilt: a spreadsheet's errors, and letters lost to an old encoding."""

import re
from collections.abc import Iterable

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.game.wording import quoted

# What a spreadsheet shows when it takes a cell for a formula: #REF!, #NAME?, #DIV/0! or Err:509.
SPREADSHEET_ERROR = r"#[A-Z/0]{3,}[!?]|#N/A|Err:\d+"
# Where only a square may stand, less is enough to tell: #NV, or #REF without its last mark.
ERROR_FOR_A_SQUARE = rf"{SPREADSHEET_ERROR}|#[A-Z/0]+[!?]?"
# What a spreadsheet shows for a number that it cannot show, and so what stands for one here.
UNSHOWN = "########"

_LOST_LETTERS = re.compile(
    "|".join(
        (
            "\ufffd",  # stands for any byte that could not be decoded
            r"\w\?+\w|^\?{2}",  # Ma?gorzata or ????: the encoding lacked those letters
            r"[ÃÅÐ][\x80-\xbf]",  # ZoÃ«: UTF-8 was opened as Western text, and saved again
        )
    )
)
_MOST_SHOWN = 3  # names or labels, in a note


def notes_on_encoding(
    texts: Iterable[str], is_unicode: bool, save_as: str = "CSV UTF-8"
) -> list[Note]:
    """A note that shows some of the texts with accents, if their file was not Unicode.

    Nothing in such a file says which letters are meant: a Czech "Jiří" is a Western "Jiøí".
    """
    accented = list(dict.fromkeys(text for text in texts if not text.isascii()))
    if is_unicode or not accented:
        return []
    note = Note(
        "It is not saved in Unicode, so its letters had to be guessed, as in {texts}. "
        "If any is wrong, save it as {kind}.",
        texts=tuple(map(quoted, accented[:_MOST_SHOWN])),
        kind=save_as,
    )
    return [note]


def check_legible(cell: str, line: int) -> None:
    """Refuse a name or label that would be printed spoilt, such as "#REF!" or "Ma?gorzata"."""
    if re.fullmatch(SPREADSHEET_ERROR, cell):
        raise PapergenError(
            f"{quoted(cell)} is a spreadsheet's error. Format the cell as text, and type it again.",
            line=line,
        )
    if cell == UNSHOWN:
        raise PapergenError(
            "a cell is a date, a time or a number that cannot be printed as it is shown. "
            "Format the cell as text and type it again, or save the sheet as CSV UTF-8.",
            line=line,
        )
    if _LOST_LETTERS.search(cell):
        raise PapergenError(
            f"{quoted(cell)} has lost its letters to an old encoding. "
            "Save the file again as .xlsx, or as CSV in UTF-8.",
            line=line,
        )
