"""A tracking grid, typed in as hits and misses. Its marks mean what their use shows."""

from papergen.game.grid import LAND, Map
from papergen.game.notes import Note
from papergen.game.shooting.answers import Result, Said
from papergen.game.shooting.play import Call, LogRow
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.reading.files.table import Table
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks
from papergen.reading.shots.log import Log
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon

# "dot": a miss, as on the sheet, or only a square not yet called. "either": a hit or a miss.
_SIGNS = {
    **dict.fromkeys([*CROSSES, *CHECK_MARKS, *"/\\#1+💥🔥🎯🔴"], "hit"),
    **dict.fromkeys("○◯О💦🌊💧⚪", "miss"),
    **dict.fromkeys(".·-~0_", "dot"),
    **dict.fromkeys("*•●", "either"),
    "S": "destroyed",
}
_STROKES = {*"/\\#"}  # They go with crosses: a stroke for a hit, and a cross once it is sunk.
_NO_MISSES = Note("No square is empty, so dots were read as not called. Type o for a miss.")


def tracking_marks(lexicon: Lexicon) -> Marks[str]:
    def meaning(text: str) -> str | None:
        return lexicon.words.meaning(typed_words.ANSWERS, text)

    def is_mark(text: str) -> bool:
        return len(text) == 1 or bool(meaning(text) or lexicon.names.find(text))

    return Marks(lexicon.labels, lexicon.game.map.size, is_mark, meaning, lexicon.matters)


def read_tracking_grid(table: Table, lexicon: Lexicon) -> tuple[Log, list[Note]]:
    marks = tracking_marks(lexicon)
    grid, meanings = Grid(table, marks), {}
    for mark in grid.by_mark:
        known = grid.legend.get(mark) or marks.meaning(mark) or _SIGNS.get(mark)
        meanings[mark] = known or ("unit" if lexicon.names.find(mark) else "")
    if len(grid.cells) >= lexicon.game.map.width * lexicon.game.map.height:
        _find_the_background(grid, meanings, lexicon.game.map)
    for mark in sorted(meanings, key=lambda mark: meanings[mark] == "dot"):  # Dots come last.
        meanings[mark] = _among_the_others(mark, grid, meanings)
    # H is "hit" and S is "sunk", unless other hits are marked with their units' letters too.
    is_lettered = "unit" in meanings.values()
    if "destroyed" in meanings.values() and not is_lettered:
        grid.ledger.state(
            Note("A grid does not show the last hit, so a sinking was checked as a hit.")
        )
    rows = []
    for square, cell in sorted(grid.cells.items()):
        mark = cell.text.upper()
        unit = lexicon.names.find(mark) if is_lettered and mark not in grid.legend else None
        if meanings[mark] != "uncalled":
            said = Said(Result.MISS) if meanings[mark] == "miss" and not unit else Said(None, unit)
            rows.append(LogRow(cell.line, None, Call(square), (said,)))
    grid.ledger.read(grid.cells.values())
    return Log(rows, is_ordered=False), grid.ledger.close("Keep one grid in the file.")


def _find_the_background(grid: Grid[str], meanings: dict[str, str], terrain: Map) -> None:
    """Where no square is empty, one mark stands for those that were not called."""
    marks = dict(grid.by_mark)
    if len(marks) > 1 and LAND in marks and all(terrain.suits("land", at) for at in marks[LAND]):
        meanings[LAND] = "uncalled"  # The shots were typed over the map.
        del marks[LAND]
    mark = max(marks, key=lambda mark: (meanings[mark] == "dot", len(marks[mark])))
    is_on_most = len(marks[mark]) * 2 > len(grid.cells)
    if meanings[mark] == "dot":
        meanings[mark] = "uncalled"
        if not _marks_for(meanings, "miss", "either", "dot"):
            grid.ledger.state(_NO_MISSES)
    elif is_on_most and _marks_for(meanings, "miss") == {mark}:
        if mark not in grid.legend:
            words = "may be a miss or a square not called. Leave those empty."
            raise grid.fault(marks[mark][0], words)
    elif is_on_most and len(mark) == 1:
        meanings[mark] = _stated(mark, "uncalled", grid)


def _among_the_others(mark: str, grid: Grid[str], meanings: dict[str, str]) -> str:
    """What a mark means, now that the others are known."""
    meaning, misses = meanings[mark], _marks_for(meanings, "miss")
    hits = _marks_for(meanings, "hit", "unit")
    rivals = _marks_for(meanings, "hit") - CROSSES - _STROKES
    if meaning == "dot":  # A miss, as on the sheet, unless misses have a mark that is no dot.
        has_misses = any(_SIGNS.get(other) != "dot" for other in misses)
        meaning = "uncalled" if has_misses and mark != "0" else "miss"
        is_plain = not has_misses and "uncalled" not in meanings.values()
        return meaning if is_plain else _stated(mark, meaning, grid)
    is_a_cross = mark in CROSSES and meaning == "hit" and mark not in grid.legend
    if meaning == "either" and bool(hits) != bool(misses):  # A star is the one that is lacking.
        return _stated(mark, "miss" if hits else "hit", grid)
    if is_a_cross and not misses and rivals & {*CHECK_MARKS}:
        return _stated(mark, "miss", grid)
    if not meaning or meaning == "either" or (is_a_cross and rivals and not misses):
        doubt = "may be a hit or a miss" if meaning else "is not an answer"
        raise grid.fault(grid.by_mark[mark][0], f"{doubt}. Type x for a hit and o for a miss.")
    return meaning


def _marks_for(meanings: dict[str, str], *wanted: str) -> set[str]:
    return {mark for mark, meaning in meanings.items() if meaning in wanted}


def _stated(mark: str, meaning: str, grid: Grid[str]) -> str:
    words = "a square that was not called" if meaning == "uncalled" else f"a {meaning}"
    grid.ledger.state(Note("Read {mark} as {meaning}.", mark=quoted(mark), meaning=words))
    return meaning
