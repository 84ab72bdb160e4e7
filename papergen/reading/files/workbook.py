"""The sheets of an .xlsx or .ods file, as text, and as their owner sees them."""

from collections.abc import Callable
from typing import NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from papergen.game.errors import PapergenError
from papergen.game.labels import column_label
from papergen.game.mends import listed, quoted
from papergen.reading.files.formats import WORKBOOK, format_of
from papergen.reading.files.repack import repack
from papergen.reading.files.survey import Merge, Survey, TooLargeError

_MOST_NAMED = 8  # hidden rows or columns, in a note

_Rows = list[list[str]]


class Sheet(NamedTuple):
    name: str
    rows: _Rows  # from A1. A merged cell's text is in its first cell, and hidden cells are empty.
    merged: list[Merge]  # those that hold text. They may reach far beyond `rows`.
    notes: tuple[str, ...] = ()  # on whatever was left out, for the user


def sheets(data: bytes) -> list[Sheet]:
    """The sheets that are visible and have something on them."""
    kind = format_of(data)
    if kind and kind != WORKBOOK:
        raise kind.refusal()
    try:
        return _visible(data)
    except (PapergenError, KeyboardInterrupt):
        raise
    except BaseException:  # A panic in calamine's Rust is no Exception.
        raise PapergenError(
            "it is not a workbook that can be opened. Save it again as .xlsx, .ods or CSV."
        ) from None


def _visible(data: bytes) -> list[Sheet]:
    file, surveys = repack(data)
    workbook = CalamineWorkbook.from_filelike(file)
    found, too_large, hidden = [], {}, []
    for about, survey in zip(workbook.sheets_metadata, surveys, strict=True):
        if about.visible != SheetVisibleEnum.Visible:
            if isinstance(survey, TooLargeError) or survey.filled:
                hidden.append(f"the sheet {quoted(about.name)}")
        elif isinstance(survey, TooLargeError):
            too_large[about.name] = survey
        elif survey.filled:
            sheet = _as_seen(workbook.get_sheet_by_name(about.name), survey)
            if any(cell.strip() for row in sheet.rows for cell in row):
                found.append(sheet)
            elif sheet.notes:
                hidden.append(f"the rows or columns of {quoted(about.name)}")
    if too_large and not found:
        raise next(iter(too_large.values()))
    if hidden and not found:
        raise PapergenError(f"all that it holds is hidden. Show {hidden[0]}, and save it again.")
    left_out = [f"The sheet {quoted(name)} is too large, and was not read." for name in too_large]
    return [sheet._replace(notes=(*sheet.notes, *left_out[:_MOST_NAMED])) for sheet in found]


def _as_seen(sheet: CalamineSheet, survey: Survey) -> Sheet:
    # Without skip_empty_area=False, empty rows at the top vanish and every square shifts.
    rows = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    if not rows:
        return Sheet(sheet.name, [], [])
    merged = survey.merged or [Merge(*a, *b) for a, b in sheet.merged_cell_ranges or []]
    merged = [cell for cell in merged if cell.top < len(rows) and cell.left < len(rows[0])]
    _empty_covered_cells(rows, merged)
    notes = _empty_hidden_cells(rows, survey)
    return Sheet(sheet.name, rows, [cell for cell in merged if rows[cell.top][cell.left]], notes)


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _empty_covered_cells(rows: _Rows, merged: list[Merge]) -> None:
    """Text that was in a cell before the merge may still be stored under it."""
    taken = set()
    for top, left, bottom, right in merged:
        for row in range(top, min(bottom + 1, len(rows))):
            for column in range(left, min(right + 1, len(rows[0]))):
                if (row, column) in taken:
                    raise ValueError("merged cells overlap")
                taken.add((row, column))
                if (row, column) != (top, left):
                    rows[row][column] = ""


def _empty_hidden_cells(rows: _Rows, survey: Survey) -> tuple[str, ...]:
    """Hidden rows and columns keep their places, as they keep their numbers and letters."""
    hidden_rows = [r for r in _among(survey.hidden_rows, len(rows)) if any(rows[r])]
    for row in hidden_rows:
        rows[row] = [""] * len(rows[row])
    columns = _among(survey.hidden_columns, len(rows[0]))
    hidden_columns = [column for column in columns if any(cells[column] for cells in rows)]
    for cells in rows:
        for column in hidden_columns:
            cells[column] = ""
    return (
        *_hidden_note("Row", hidden_rows, lambda row: str(row + 1)),
        *_hidden_note("Column", hidden_columns, column_label),
    )


def _among(runs: list[range], count: int) -> list[int]:
    """The numbers below `count` that are in any of the runs."""
    found: list[int] = []
    for run in sorted(runs, key=lambda run: run.start):
        found.extend(range(max(run.start, found[-1] + 1 if found else 0), min(run.stop, count)))
    return found


def _hidden_note(noun: str, places: list[int], name: Callable[[int], str]) -> list[str]:
    if not places:
        return []
    if len(places) == 1:
        return [f"{noun} {name(places[0])} of the sheet is hidden, and was not read."]
    names = [name(place) for place in places[:_MOST_NAMED]]
    if len(places) > _MOST_NAMED:
        names.append(f"{len(places) - _MOST_NAMED} more")
    return [f"{noun}s {listed(names)} of the sheet are hidden, and were not read."]
