"""The sheets of an .xlsx or .ods file, as text, and as their owner sees them."""

from itertools import product
from typing import NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from papergen.game.errors import PapergenError
from papergen.game.wording import quoted
from papergen.reading.files.repack import repack
from papergen.reading.files.survey import Merge, Survey, TooLargeError
from papergen.reading.files.unread import HiddenParts

_Rows = list[list[str]]  # all of one length


class Sheet(NamedTuple):
    """What can be seen on one sheet, and what was left out."""

    name: str
    rows: _Rows  # from A1. Hidden cells are empty, and so is the rest of a merged one.
    merged: list[Merge]  # those that hold text. They may reach far beyond `rows`.
    hidden: HiddenParts
    large_sheets: tuple[str, ...] = ()  # of the same workbook, which were left out


def sheets(data: bytes, *, as_shown: bool = False) -> list[Sheet]:
    """The sheets that are visible and have something on them. A damaged workbook is refused."""
    try:
        return _visible_sheets(data, as_shown)
    except (PapergenError, KeyboardInterrupt):
        raise
    except BaseException:  # A panic in calamine's Rust is no Exception.
        raise PapergenError(
            "it is not a workbook that can be opened. Save it again as .xlsx, .ods or CSV."
        ) from None


def _visible_sheets(data: bytes, as_shown: bool) -> list[Sheet]:
    """Sort the filled sheets into the hidden, the too large and the rest, which are returned."""
    file, surveys = repack(data, as_shown=as_shown)
    workbook = CalamineWorkbook.from_filelike(file)
    found: list[Sheet] = []
    too_large: dict[str, TooLargeError] = {}
    hidden: list[str] = []  # what the user could show, in words
    for index, about in enumerate(workbook.sheets_metadata):
        survey = surveys[index]
        if isinstance(survey, Survey) and not survey.filled:
            continue
        if about.visible != SheetVisibleEnum.Visible:
            hidden.append(f"the sheet {quoted(about.name)}")
        elif isinstance(survey, TooLargeError):
            too_large[about.name] = survey
        elif _has_text(sheet := _as_seen(workbook.get_sheet_by_name(about.name), survey)):
            found.append(sheet)
        elif sheet.hidden:
            hidden.append(f"the rows or columns of {quoted(about.name)}")
    if not found:
        _refuse_if_left_out(list(too_large.values()), hidden)
    return [sheet._replace(large_sheets=tuple(too_large)) for sheet in found]


def _has_text(sheet: Sheet) -> bool:
    """Whether any cell that can be seen holds more than spaces."""
    return any(cell.strip() for row in sheet.rows for cell in row)


def _refuse_if_left_out(too_large: list[TooLargeError], hidden: list[str]) -> None:
    """Say why a workbook has nothing to read, unless that is because it is empty."""
    if too_large:
        raise too_large[0]
    if hidden:
        raise PapergenError(f"all that it holds is hidden. Show {hidden[0]}, and save it again.")


def _as_seen(sheet: CalamineSheet, survey: Survey) -> Sheet:
    """One sheet, with every cell emptied that is hidden or lies under a merged one.

    Hidden rows and columns keep their places, as they keep their numbers and letters.
    """
    # Without skip_empty_area=False, empty rows at the top vanish and every square shifts.
    rows = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    height, width = len(rows), len(rows[0]) if rows else 0
    merged = [each for each in _merges(sheet, survey) if each.top < height and each.left < width]
    for row, column in _covered(merged, height, width):
        rows[row][column] = ""  # What it held before the merge may still be stored.
    hidden = HiddenParts(
        rows=_empty_rows(rows, _in_runs(survey.hidden_rows, height)),
        columns=_empty_columns(rows, _in_runs(survey.hidden_columns, width)),
    )
    return Sheet(sheet.name, rows, [each for each in merged if rows[each.top][each.left]], hidden)


def _text(value: object) -> str:
    """A cell's stored value as text. A whole number is "3", and not "3.0"."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _merges(sheet: CalamineSheet, survey: Survey) -> list[Merge]:
    """A sheet's merged cells: from the survey for .ods, and from calamine for .xlsx."""
    return survey.merged or [Merge(*first, *last) for first, last in sheet.merged_cell_ranges or []]


def _covered(merged: list[Merge], height: int, width: int) -> set[tuple[int, int]]:
    """The row and column of every cell that a merge hides, which is all but its first."""
    taken: set[tuple[int, int]] = set()
    for top, left, bottom, right in merged:
        own = set(product(range(height)[top : bottom + 1], range(width)[left : right + 1]))
        if own & taken:
            raise ValueError("merged cells overlap")
        taken |= own
    return taken - {(merge.top, merge.left) for merge in merged}


def _empty_rows(rows: _Rows, numbers: list[int]) -> tuple[int, ...]:
    """Empty the rows with these numbers, and return the numbers of those that held text."""
    filled = tuple(number for number in numbers if any(rows[number]))
    for number in filled:
        rows[number] = [""] * len(rows[number])
    return filled


def _empty_columns(rows: _Rows, numbers: list[int]) -> tuple[int, ...]:
    """Empty the columns with these numbers, and return the numbers of those that held text."""
    filled = tuple(number for number in numbers if any(row[number] for row in rows))
    for row, number in product(rows, filled):
        row[number] = ""
    return filled


def _in_runs(runs: list[range], count: int) -> list[int]:
    """The numbers below `count` that are in any of the runs, in order and once each."""
    found: list[int] = []
    for run in sorted(runs, key=lambda run: run.start):
        first_new = found[-1] + 1 if found else 0
        found.extend(range(max(run.start, first_new), min(run.stop, count)))
    return found
