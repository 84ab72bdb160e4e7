"""A tracking grid, typed in as hits and misses. Its marks mean what their use shows.

  A B C
1 x . .    The x is a hit, and the o a miss. Since misses have a mark of their own, the dots
2 . o .    are squares that were not called. With no o, and some squares empty, they are misses.
"""

from enum import StrEnum, auto

from papergen.game.errors import LineError
from papergen.game.grid import LAND, Map
from papergen.game.notes import Note
from papergen.game.shooting.answers import Result, Said
from papergen.game.shooting.play import Call, LogRow
from papergen.game.wording import quoted
from papergen.reading.files.table import Table
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks, is_typed_over_the_map
from papergen.reading.shots.log import Log
from papergen.reading.shots.typed_answers import answer_in
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon


class Tracked(StrEnum):
    """What a mark on a tracking grid means. The first five are those of `Answer`."""

    MISS = auto()
    HIT = auto()
    AFLOAT = auto()
    DESTROYED = auto()
    REPEAT = auto()
    UNIT = auto()  # a hit on the unit with that letter or name
    UNCALLED = auto()
    # These last only until the other marks have been looked at.
    DOT = auto()  # a miss, as on the sheet, or only a square not yet called
    STAR = auto()  # a hit or a miss
    UNKNOWN = auto()


_SIGNS = {
    **dict.fromkeys([*CROSSES, *CHECK_MARKS, *"/\\#1+💥🔥🎯🔴"], Tracked.HIT),
    **dict.fromkeys("○◯О💦🌊💧⚪", Tracked.MISS),
    **dict.fromkeys(".·-~0_", Tracked.DOT),
    **dict.fromkeys("*•●", Tracked.STAR),
    "S": Tracked.DESTROYED,
}
_STROKES = {*"/\\#"}  # They go with crosses: a stroke for a hit, and a cross once it is sunk.
_USE_X_AND_O = "Type x for a hit and o for a miss."
_HIT_OR_MISS = f"may be a hit or a miss. {_USE_X_AND_O}"
_NO_MISSES = Note("No square is empty, so dots were read as not called. Type o for a miss.")
_SUNK_AS_HIT = Note("A grid does not show the last hit, so a sinking was checked as a hit.")


def tracking_marks(lexicon: Lexicon) -> Marks[Tracked]:
    """What may stand in a tracking grid's square: any one character, an answer or a unit."""

    def meaning(text: str) -> Tracked | None:
        """The answer that a word spells."""
        answer = answer_in(text, lexicon)
        return Tracked(answer) if answer else None

    def is_mark(text: str) -> bool:
        """Whether the text may fill a square."""
        return len(text) == 1 or bool(meaning(text) or lexicon.names.find(text))

    return Marks(lexicon.labels, lexicon.game.map.size, is_mark, meaning, lexicon.matters)


def read_tracking_grid(table: Table, lexicon: Lexicon) -> tuple[Log, list[Note]]:
    """The shots that are marked on a grid, in no order, and the notes on it."""
    marks = tracking_marks(lexicon)
    grid = Grid(table, marks)
    usual = {mark: _usual_meaning(mark, grid, marks, lexicon) for mark in grid.by_mark}
    meanings = _MarksInUse(grid, usual).decide(lexicon.game.map)
    if Tracked.DESTROYED in meanings.values() and Tracked.UNIT not in meanings.values():
        grid.ledger.state(_SUNK_AS_HIT)
    said = _answers_by_mark(meanings, grid, lexicon)
    rows = [
        LogRow(cell.line, None, Call(square), (said[cell.text.upper()],))
        for square, cell in sorted(grid.cells.items())
        if cell.text.upper() in said
    ]
    grid.ledger.read(grid.cells.values())
    noted = sum(_holds_a_sign(note.text, grid, lexicon) for note in grid.ledger.remarks)
    log = Log(rows, is_ordered=False, noted_shots=noted)
    return log, grid.ledger.close("Keep one grid in the file.")


def _holds_a_sign(note: str, grid: Grid[Tracked], lexicon: Lexicon) -> bool:
    """Whether a note has a word that is one of the grid's marks, or a letter such as x or o."""
    words = note.upper().split()
    return any(
        word in grid.by_mark or (len(word) == 1 and answer_in(word, lexicon)) for word in words
    )


def _usual_meaning(
    mark: str, grid: Grid[Tracked], marks: Marks[Tracked], lexicon: Lexicon
) -> Tracked:
    """What a mark means by itself: by the legend, as a word, as a sign, or else as a unit."""
    known = grid.legend.get(mark) or marks.meaning(mark) or _SIGNS.get(mark)
    return known or (Tracked.UNIT if lexicon.names.find(mark) else Tracked.UNKNOWN)


def _answers_by_mark(
    meanings: dict[str, Tracked], grid: Grid[Tracked], lexicon: Lexicon
) -> dict[str, Said]:
    """The answer that each mark stands for, leaving out those for squares that were not called.

    H is "hit" and S is "sunk", unless other hits have their units' letters. Then they may be units.
    """
    is_lettered = Tracked.UNIT in meanings.values()
    answers = {}
    for mark, meaning in meanings.items():
        unit = lexicon.names.find(mark) if is_lettered and mark not in grid.legend else None
        if meaning == Tracked.MISS and not unit:
            answers[mark] = Said(Result.MISS)
        elif meaning != Tracked.UNCALLED:
            answers[mark] = Said(None, unit)
    return answers


class _MarksInUse:
    """Works out what the marks of one grid mean, from their usual meanings and from each other."""

    def __init__(self, grid: Grid[Tracked], usual: dict[str, Tracked]) -> None:
        self._grid, self._meanings = grid, dict(usual)

    def decide(self, terrain: Map) -> dict[str, Tracked]:
        """The meaning of every mark. One that stays in doubt is refused."""
        if len(self._grid.cells) >= terrain.width * terrain.height:
            self._find_the_background(terrain)
        dots_last = sorted(self._meanings, key=lambda mark: self._meanings[mark] == Tracked.DOT)
        for mark in dots_last:
            self._meanings[mark] = self._among_the_others(mark)
        return self._meanings

    def _find_the_background(self, terrain: Map) -> None:
        """In a grid with no empty square, find the mark for those that were not called.

        It is the commonest dot, or else a single character that fills most of the grid.
        """
        counts = {mark: len(squares) for mark, squares in self._grid.by_mark.items()}
        if is_typed_over_the_map(self._grid.by_mark, terrain):
            self._meanings[LAND] = Tracked.UNCALLED
            del counts[LAND]
        mark = max(counts, key=lambda mark: (self._meanings[mark] == Tracked.DOT, counts[mark]))
        if self._meanings[mark] == Tracked.DOT:
            self._meanings[mark] = Tracked.UNCALLED
            if not self._marks_for(Tracked.MISS, Tracked.STAR, Tracked.DOT):
                self._grid.ledger.state(_NO_MISSES)
        elif counts[mark] > len(self._grid.cells) / 2:
            self._decide_commonest(mark)

    def _decide_commonest(self, mark: str) -> None:
        """Take a character that fills most of a full grid for squares that were not called.

        But the grid's only mark for a miss may be either, and is refused unless the legend has it.
        """
        if self._marks_for(Tracked.MISS) == {mark}:
            if mark not in self._grid.legend:
                raise self._fault(mark, "may be a miss or a square not called. Leave those empty.")
        elif len(mark) == 1:
            self._meanings[mark] = self._stated(mark, Tracked.UNCALLED)

    def _among_the_others(self, mark: str) -> Tracked:
        """What a mark means, given what the others do."""
        match meaning := self._meanings[mark]:
            case Tracked.DOT:
                return self._meaning_of_dot(mark)
            case Tracked.STAR:
                return self._meaning_of_star(mark)
            case Tracked.HIT if mark in CROSSES and mark not in self._grid.legend:
                return self._meaning_of_cross(mark)
            case Tracked.UNKNOWN:
                raise self._fault(mark, f"is not an answer. {_USE_X_AND_O}")
        return meaning

    def _meaning_of_dot(self, mark: str) -> Tracked:
        """A dot is a miss, as on the sheet, but is not called if misses have a mark that is no dot.

        A zero is a miss even then, since it may be meant as an o. The user is told of the choice,
        unless dots are plainly the only misses.
        """
        misses = self._marks_for(Tracked.MISS)
        if any(_SIGNS.get(other) != Tracked.DOT for other in misses):
            return self._stated(mark, Tracked.MISS if mark == "0" else Tracked.UNCALLED)
        if self._marks_for(Tracked.UNCALLED):
            return self._stated(mark, Tracked.MISS)
        return Tracked.MISS

    def _meaning_of_star(self, mark: str) -> Tracked:
        """A star is whichever of hit and miss has no other mark: beside x, it is a miss."""
        has_hits = bool(self._marks_for(Tracked.HIT, Tracked.UNIT))
        has_misses = bool(self._marks_for(Tracked.MISS))
        if has_hits == has_misses:
            raise self._fault(mark, _HIT_OR_MISS)
        return self._stated(mark, Tracked.MISS if has_hits else Tracked.HIT)

    def _meaning_of_cross(self, mark: str) -> Tracked:
        """A cross is a hit, unless hits have another mark and misses have none.

        Then it is a miss beside ✓, and is refused beside any other, such as H.
        """
        other_hits = self._marks_for(Tracked.HIT) - CROSSES - _STROKES
        if not other_hits or self._marks_for(Tracked.MISS):
            return Tracked.HIT
        if other_hits.isdisjoint(CHECK_MARKS):
            raise self._fault(mark, _HIT_OR_MISS)
        return self._stated(mark, Tracked.MISS)

    def _marks_for(self, *wanted: Tracked) -> set[str]:
        """The marks that so far have one of these meanings."""
        return {mark for mark, meaning in self._meanings.items() if meaning in wanted}

    def _stated(self, mark: str, meaning: Tracked) -> Tracked:
        """Tell the user that a mark was given this meaning, and return the meaning."""
        words = "a square that was not called" if meaning == Tracked.UNCALLED else f"a {meaning}"
        self._grid.ledger.state(Note("Read {mark} as {meaning}.", mark=quoted(mark), meaning=words))
        return meaning

    def _fault(self, mark: str, words: str) -> LineError:
        """The error that says these words of the first square with this mark."""
        return self._grid.fault(self._grid.by_mark[mark][0], words)
