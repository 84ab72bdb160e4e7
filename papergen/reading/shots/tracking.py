"""A tracking grid, typed in as hits and misses. Its marks mean what their use shows."""

from papergen.game.errors import LineError
from papergen.game.grid import LAND, Square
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
    **dict.fromkeys("○◯О💦🌊💧⚪", "miss"),
    **dict.fromkeys(".·-~0_", "dot"),
    **dict.fromkeys("*•●", "either"),
    "S": "destroyed",
}
_STROKES = {*"/\\#"}  # They go with crosses: a stroke for a hit, and a cross once it is sunk.
_MEND = "Type x for a hit and o for a miss."


def tracking_marks(lexicon: Lexicon) -> Marks[str]:
    def meaning(text: str) -> str | None:
        return lexicon.words.meaning(typed.ANSWERS, text)

    def is_mark(text: str) -> bool:
        return len(text) == 1 or bool(meaning(text) or lexicon.names.find(text))

    return Marks(lexicon.labels, lexicon.game.map.size, is_mark, meaning, lexicon.matters)


def read_tracking_grid(table: Table, lexicon: Lexicon) -> tuple[Log, list[str]]:
    grid = Grid(table, tracking_marks(lexicon))
    meanings = _Meanings(grid, lexicon).by_mark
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


class _Meanings:
    """What each mark means by itself, and then what it means among the others."""

    def __init__(self, grid: Grid[str], lexicon: Lexicon) -> None:
        self._grid, self._lexicon = grid, lexicon
        self._squares: dict[str, list[Square]] = {}  # by the mark, in capitals
        for square, cell in grid.cells.items():
            self._squares.setdefault(cell.text.upper(), []).append(square)
        self.by_mark = {mark: self._by_itself(mark) for mark in self._squares}
        if len(grid.cells) >= lexicon.game.map.width * lexicon.game.map.height:
            self._find_the_background()
        for step in (self._refuse_if_unknown, self._settle_by_contrast, self._settle_a_dot):
            for mark in self._squares:
                step(mark)

    def _by_itself(self, mark: str) -> str:
        known = self._grid.legend.get(mark) or self._lexicon.words.meaning(typed.ANSWERS, mark)
        return known or _SIGNS.get(mark) or ("unit" if self._lexicon.names.find(mark) else "")

    def _find_the_background(self) -> None:
        """Where no square is empty, one mark stands for those that were not called."""
        terrain = self._lexicon.game.map
        if LAND in self._squares and all(terrain.suits("land", s) for s in self._squares[LAND]):
            self.by_mark[LAND] = "uncalled"  # The shots were typed over the map.
        marks = [mark for mark in self._squares if self.by_mark[mark] != "uncalled"]
        dots = [mark for mark in marks if self.by_mark[mark] == "dot"]
        mark = max(dots or marks or [LAND], key=lambda mark: len(self._squares[mark]))
        is_on_most = len(self._squares[mark]) * 2 > len(self._grid.cells)
        is_the_only_miss = self.by_mark[mark] == "miss" and not self._others(mark, "miss")
        if is_the_only_miss and is_on_most and mark not in self._grid.legend:
            raise self._fault(mark, "may be a miss or a square not called. Leave those empty.")
        if dots or (is_on_most and len(mark) == 1 and not is_the_only_miss):
            self.by_mark[mark] = "uncalled"
            if not dots:
                self._state(mark)
            elif not {"miss", "either", "dot"} & {*self.by_mark.values()}:
                self._grid.ledger.state(
                    "No square is empty, so dots were read as not called. Type o for a miss."
                )

    def _refuse_if_unknown(self, mark: str) -> None:
        if not self.by_mark[mark]:
            raise self._fault(mark, f"is not an answer. {_MEND}")

    def _settle_by_contrast(self, mark: str) -> None:
        """A star is a hit among rings, and a miss among crosses. A cross is a miss among ticks."""
        hits, misses = self._others(mark, "hit", "unit"), self._others(mark, "miss")
        if self.by_mark[mark] == "either":
            meaning = "" if bool(hits) == bool(misses) else "miss" if hits else "hit"
        elif mark in CROSSES and self.by_mark[mark] == "hit" and mark not in self._grid.legend:
            rivals = self._others(mark, "hit") - CROSSES - _STROKES
            if misses or not rivals:
                return
            meaning = "miss" if rivals & {*CHECK_MARKS} else ""
        else:
            return
        if not meaning:
            raise self._fault(mark, f"may be a hit or a miss. {_MEND}")
        self.by_mark[mark] = meaning
        self._state(mark)

    def _settle_a_dot(self, mark: str) -> None:
        """A dot is a miss, as on the sheet, unless misses have a mark that is no dot."""
        if self.by_mark[mark] == "dot":
            has_misses = any(_SIGNS.get(other) != "dot" for other in self._others(mark, "miss"))
            is_among_gaps = "uncalled" not in self.by_mark.values()
            self.by_mark[mark] = "uncalled" if has_misses and mark != "0" else "miss"
            if has_misses or not is_among_gaps:
                self._state(mark)

    def _others(self, mark: str, *meanings: str) -> set[str]:
        return {other for other, meaning in self.by_mark.items() if meaning in meanings} - {mark}

    def _state(self, mark: str) -> None:
        meaning = self.by_mark[mark]
        words = "a square that was not called" if meaning == "uncalled" else f"a {meaning}"
        self._grid.ledger.state(f"Read {quoted(mark)} as {words}.")

    def _fault(self, mark: str, words: str) -> LineError:
        return self._grid.fault(self._squares[mark][0], words)
