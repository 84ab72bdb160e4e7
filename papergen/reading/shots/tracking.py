"""A tracking grid, typed in as hits and misses. Its marks mean what their use shows."""

from collections import Counter

from papergen.game.grid import LAND
from papergen.game.mends import quoted
from papergen.game.shooting.answers import Said
from papergen.game.shooting.play import Call
from papergen.game.shooting.replay import LogRow
from papergen.language import typed
from papergen.reading.files.table import Table
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks
from papergen.reading.shots.log import Log
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon

# "dot": a miss, as on the sheet, or only a square not yet called. "either": a hit or a miss.
_SIGNS = {
    **dict.fromkeys([*CROSSES, *CHECK_MARKS, *"/\\#1+💥🔥🎯🔴"], "hit"),
    **dict.fromkeys("○◯О💦⚪", "miss"),
    **dict.fromkeys(".·-~0_", "dot"),
    **dict.fromkeys("*•●", "either"),
    "S": "destroyed",
}
_MEND = "Type x for a hit and o for a miss."


def tracking_marks(lexicon: Lexicon) -> Marks[str]:
    def meaning(text: str) -> str | None:
        return lexicon.words.meaning(typed.ANSWERS, text)

    def is_mark(text: str) -> bool:
        return len(text) == 1 or bool(meaning(text) or lexicon.names.find(text))

    return Marks(lexicon.labels, lexicon.game.map.size, is_mark, meaning, lexicon.matters)


def read_tracking_grid(table: Table, lexicon: Lexicon) -> tuple[Log, list[str]]:
    grid = Grid(table, tracking_marks(lexicon))
    meanings = _meanings(grid, lexicon)
    # H is "hit" and S is "sunk", unless other hits are marked with their units' letters too.
    is_lettered = "unit" in meanings.values()
    if "destroyed" in meanings.values() and not is_lettered:
        grid.ledger.state("A grid does not show the last hit, so a sinking was checked as a hit.")
    rows = []
    for square, cell in sorted(grid.cells.items()):
        mark = cell.text.upper()
        unit = lexicon.names.find(mark) if is_lettered and mark not in grid.legend else None
        if meanings[mark] != "uncalled":
            said = Said("miss") if meanings[mark] == "miss" and not unit else Said(None, unit)
            rows.append(LogRow(cell.line, None, Call(square), (said,)))
    grid.ledger.read(grid.cells.values())
    return Log(rows, is_ordered=False), grid.ledger.close("Keep one grid in the file.")


def _meanings(grid: Grid[str], lexicon: Lexicon) -> dict[str, str]:
    """By the mark, in capitals."""
    terrain = lexicon.game.map
    counts = Counter(cell.text.upper() for cell in grid.cells.values())
    firsts = {cell.text.upper(): square for square, cell in reversed(grid.cells.items())}
    has_gaps = len(grid.cells) < terrain.width * terrain.height
    meanings = {}
    for mark, count in counts.items():
        meaning = (
            grid.legend.get(mark) or lexicon.words.meaning(typed.ANSWERS, mark) or _SIGNS.get(mark)
        )
        if not meaning and lexicon.names.find(mark):
            meaning = "unit"
        elif not meaning and not has_gaps and count * 2 > len(grid.cells) and len(mark) == 1:
            grid.ledger.state(f"Read {quoted(mark)} as a square that was not called.")
            meaning = "uncalled"
        elif not meaning:
            raise grid.fault(firsts[mark], f"is not an answer. {_MEND}")
        meanings[mark] = meaning
    on_land = [terrain.suits("land", s) for s, cell in grid.cells.items() if cell.text == LAND]
    if not has_gaps and on_land and all(on_land) and LAND not in grid.legend:
        meanings[LAND] = "uncalled"  # The shots were typed over the map.
    for mark in counts:
        if meanings[mark] == "either" or (mark in CROSSES and mark not in grid.legend):
            meanings[mark] = _by_contrast(mark, meanings) or ""
            if not meanings[mark]:
                raise grid.fault(firsts[mark], f"may be a hit or a miss. {_MEND}")
            if mark not in CROSSES or meanings[mark] == "miss":
                grid.ledger.state(f"Read {quoted(mark)} as a {meanings[mark]}.")
    return _with_dots_settled(meanings, counts, has_gaps, grid)


def _by_contrast(mark: str, meanings: dict[str, str]) -> str | None:
    """A star is a hit among rings, and a miss among crosses. A cross is a miss among ticks."""
    others = {other: meaning for other, meaning in meanings.items() if other != mark}
    has_hits, has_misses = "hit" in others.values(), "miss" in others.values()
    if mark in CROSSES:
        rivals = {other for other in others if others[other] == "hit"} - CROSSES - {*"/\\#"}
        if has_misses or not rivals:
            return "hit"
        return "miss" if rivals & set(CHECK_MARKS) else None
    has_hits = has_hits or "unit" in others.values()
    if has_hits != has_misses:
        return "miss" if has_hits else "hit"
    return None


def _with_dots_settled(
    meanings: dict[str, str], counts: Counter[str], has_gaps: bool, grid: Grid[str]
) -> dict[str, str]:
    """Dots are misses, unless misses have another mark or the dots fill all the other squares."""
    dots = [mark for mark, _ in counts.most_common() if meanings[mark] == "dot"]
    has_misses = "miss" in meanings.values()
    is_background_needed = not has_gaps and "uncalled" not in [
        m for k, m in meanings.items() if k != LAND
    ]
    for mark in dots:
        is_background = is_background_needed and mark == dots[0]
        is_ring = mark == "0" and not is_background and len(dots) > 1
        meanings[mark] = "uncalled" if is_background or (has_misses and not is_ring) else "miss"
        if meanings[mark] == "miss" and not has_gaps:
            grid.ledger.state(f"Read {quoted(mark)} as a miss.")
        elif meanings[mark] == "uncalled" and not is_background:
            grid.ledger.state(f"Read {quoted(mark)} as a square that was not called.")
    if dots and "miss" not in meanings.values():
        grid.ledger.state("No square is empty, so dots were read as not called. Type o for a miss.")
    return meanings
