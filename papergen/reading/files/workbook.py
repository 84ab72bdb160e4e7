"""The sheets of an .xlsx or .ods file, as text, and as their owner sees them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from papergen.game.errors import PapergenError
from papergen.game.labels import column_label
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.repack import repack
from papergen.reading.files.source import left_out
from papergen.reading.files.survey import Merge, Survey, TooLargeError

_MOST_NAMED = 8  # hidden rows, hidden columns or large sheets


class Sheet(NamedTuple):
    name: str
    rows: list[list[str]]  # from A1. Hidden cells are empty, and so is the rest of a merged one.
    merged: list[Merge]  # those that hold text. They may reach far beyond `rows`.
    notes: tuple[Note, ...] = ()  # on whatever was left out, for the user


def sheets(data: bytes) -> list[Sheet]:
    """The sheets that are visible and have something on them."""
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
    for index, about in enumerate(workbook.sheets_metadata):
        survey = surveys[index]
        if isinstance(survey, Survey) and not survey.filled:
            continue
        if about.visible != SheetVisibleEnum.Visible:
            hidden.append(f"the sheet {quoted(about.name)}")
        elif isinstance(survey, TooLargeError):
            too_large[about.name] = survey
        else:
            sheet = _as_seen(workbook.get_sheet_by_name(about.name), survey)
            if any(cell.strip() for row in sheet.rows for cell in row):
                found.append(sheet)
            elif sheet.notes:
                hidden.append(f"the rows or columns of {quoted(about.name)}")
    if too_large and not found:
        raise next(iter(too_large.values()))
    if hidden and not found:
        raise PapergenError(f"all that it holds is hidden. Show {hidden[0]}, and save it again.")
    notes = [left_out(name) for name in too_large]
    return [sheet._replace(notes=(*sheet.notes, *notes[:_MOST_NAMED])) for sheet in found]


def _as_seen(sheet: CalamineSheet, survey: Survey) -> Sheet:
    # Without skip_empty_area=False, empty rows at the top vanish and every square shifts.
    rows = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    height, width = len(rows), len(rows[0]) if rows else 0
    merged = survey.merged or [(*first, *last) for first, last in sheet.merged_cell_ranges or []]
    merged = [merge for merge in merged if merge[0] < height and merge[1] < width]
    for row, column in _covered(merged, height, width):
        rows[row][column] = ""  # What it held before the merge may still be stored.
    # Hidden rows and columns keep their places, as they keep their numbers and letters.
    down = [row for row in _among(survey.hidden_rows, height) if any(rows[row])]
    for row in down:
        rows[row] = [""] * width
    across = [at for at in _among(survey.hidden_columns, width) if any(row[at] for row in rows)]
    for cells, column in product(rows, across):
        cells[column] = ""
    notes = (
        *_hidden_note("Row", [str(row + 1) for row in down]),
        *_hidden_note("Column", [column_label(column) for column in across]),
    )
    return Sheet(sheet.name, rows, [merge for merge in merged if rows[merge[0]][merge[1]]], notes)


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _covered(merged: list[Merge], height: int, width: int) -> set[tuple[int, int]]:
    """The places of every merged cell, but for its first."""
    taken: set[tuple[int, int]] = set()
    for top, left, bottom, right in merged:
        own = set(product(range(height)[top : bottom + 1], range(width)[left : right + 1]))
        if own & taken:
            raise ValueError("merged cells overlap")
        taken |= own
    return taken - {merge[:2] for merge in merged}


def _among(runs: list[range], count: int) -> list[int]:
    """The numbers below `count` that are in any of the runs."""
    found: list[int] = []
    for run in sorted(runs, key=lambda run: run.start):
        found.extend(range(max(run.start, found[-1] + 1 if found else 0), min(run.stop, count)))
    return found


def _hidden_note(noun: str, names: list[str]) -> Iterator[Note]:
    if len(names) > _MOST_NAMED:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    if len(names) == 1:
        yield Note(
            "{noun} {name} of the sheet is hidden, and was not read.", noun=noun, name=names[0]
        )
    elif names:
        yield Note(
            "{noun}s {names} of the sheet are hidden, and were not read.",
            noun=noun,
            names=tuple(names),
        )
