"""A placement typed as a grid. A mark means what the legend, the rules or its own use shows.

  A B C D E
1 D D ~ ~ ~      D is the Destroyer's letter.
2 ~ ~ ~ ~ ~      ~ is an empty square.
3 Q Q Q ~ ~      Q is no unit's letter, so its shape says which unit it is.
"""

import re
from enum import StrEnum, auto

from papergen.game.game import Game
from papergen.game.grid import LAND, Square
from papergen.game.notes import Note
from papergen.game.rules import squares_in_force
from papergen.game.units import Piece, Unit
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.reading.files.table import Table
from papergen.reading.grids.form import is_grid
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks, is_typed_over_the_map
from papergen.reading.placements.found import FoundUnits
from papergen.reading.placements.played import (
    are_ships_and_hits,
    can_be_one_mark,
    joined_by_hits,
    spare_sign,
)
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.squares import is_mangled
from papergen.solving.marks.solver import MarkedSquares, Solution, from_marks


class SquareKind(StrEnum):
    """What a mark can mean, other than one kind of unit. These key `typed_words.GROUND`."""

    SEA = auto()
    LAND = auto()
    SHIP = auto()  # any unit


Meaning = Unit | SquareKind
SquaresByMark = dict[str, list[Square]]

_EMPTY = {*".-~_·∙⋅"}
_RINGS = {*"O0О•□☐⬜"}  # Some people draw water with these, and others draw ships.
_ANY_UNIT = {*"X1#*×Х■█"}
_TICK_BOXES = {"TRUE": SquareKind.SHIP, "FALSE": SquareKind.SEA}
# The forms of mark that someone may make up for a unit.
_OWN_MARKS = (
    r"[^\s\[\]]",  # K
    r"\[\]",  # []
    r"(\S)\1\1?",  # ###
    r"[^\W_]{2}",  # Ca
    r"[A-Z]{3}",  # SUB
    r"[^\W\d_]{1,2} ?\d\d?",  # C 2
)
_OWN_MARK = re.compile("|".join(_OWN_MARKS))
_MOST_RINGS = 1.5  # times the force's squares. Any more rings than that are water.


def is_marked_grid(table: Table, lexicon: Lexicon) -> bool:
    """Whether the sheet is a grid of marks, and not a list."""
    return is_grid(table, _placement_marks(lexicon), lexicon)


def read_marked_grid(table: Table, lexicon: Lexicon) -> FoundUnits:
    """The units that are marked in a grid."""
    marks, game = _placement_marks(lexicon), lexicon.game
    grid = Grid(table, marks)
    _refuse_other_text(grid, marks, lexicon)
    grid.ledger.read(grid.cells.values())

    meanings = {mark: grid.legend.get(mark) or marks.meaning(mark) for mark in grid.by_mark}
    by_mark = _without_background(grid, meanings, game)
    units = {mark: unit for mark in by_mark if isinstance(unit := meanings[mark], Unit)}
    by_mark = _without_misses(by_mark, units, grid.ledger, lexicon)
    if _are_bare(by_mark, units, game):
        if sign := spare_sign(by_mark, game):
            raise grid.fault(by_mark[sign][0], "may mark a miss. Leave those squares empty.")
        solution = _from_bare_marks(by_mark, game, grid.ledger)
    else:
        solution = _from_several_marks(by_mark, units, grid, lexicon)
    return FoundUnits(solution, grid.ledger, is_surely_a_placement=grid.is_labelled)


def _placement_marks(lexicon: Lexicon) -> Marks[Meaning]:
    """What may stand in the squares of a placement's grid, for the reader of all grids."""

    def meaning(text: str) -> Meaning | None:
        """What a text means with no legend: "K" is the Carrier, and "water" is sea."""
        if unit := lexicon.names.find(text):
            return unit
        ground = lexicon.words.meaning(typed_words.GROUND, text)
        return SquareKind(ground) if ground else _TICK_BOXES.get(text.upper())

    def is_mark(text: str) -> bool:
        """Whether a text has a meaning, or is short enough to be someone's own mark."""
        return bool(_OWN_MARK.fullmatch(text) or meaning(text))

    size = lexicon.game.map.size
    return Marks(lexicon.labels, size, is_mark, meaning, lexicon.matters, lexicon.is_from_the_form)


def _refuse_other_text(grid: Grid[Meaning], marks: Marks[Meaning], lexicon: Lexicon) -> None:
    """Refuse a square that holds something other than a mark, such as "Crusier" or "#REF!"."""
    for square, cell in grid.cells.items():
        if not marks.is_mark(cell.text):
            what = "a spreadsheet's doing" if is_mangled(cell.text) else "not a unit of this game"
            mend = "Type the unit's letter there, or leave it empty."
            raise grid.fault(square, f"is {what}. {lexicon.names.suggestion(cell.text) or mend}")


def _without_background(
    grid: Grid[Meaning], meanings: dict[str, Meaning | None], game: Game
) -> SquaresByMark:
    """The marks that stand for units: all but those for water, land and empty squares."""
    by_mark = {m: at for m, at in grid.by_mark.items() if not _means_empty(m, meanings[m])}
    if is_typed_over_the_map(by_mark, game.map):
        del by_mark[LAND]
    by_mark = _without_common_marks(by_mark, game, grid.ledger)
    for ring in sorted(_RINGS & by_mark.keys()):
        if not meanings[ring] and _is_a_spare_ring(ring, by_mark, game):
            del by_mark[ring]
            grid.ledger.state(_read_as_empty(ring))
    return by_mark


def _without_common_marks(by_mark: SquaresByMark, game: Game, ledger: Ledger) -> SquaresByMark:
    """The marks, but for any that covers the ground. The user is told, unless it is O or #."""
    kept = {}
    for mark, squares in by_mark.items():
        if not _covers_the_ground(squares, game):
            kept[mark] = squares
        elif mark not in (*_RINGS, LAND):
            ledger.state(_read_as_empty(mark))
    return kept


def _read_as_empty(mark: str) -> Note:
    """The note that tells the user that a mark was not taken for a unit."""
    return Note("Read {mark} as an empty square.", mark=quoted(mark))


def _means_empty(mark: str, meaning: Meaning | None) -> bool:
    """Whether a mark is said to be sea or land, or is one such as "." or "~~" with no meaning."""
    return meaning in (SquareKind.SEA, SquareKind.LAND) if meaning else set(mark) <= _EMPTY


def _covers_the_ground(squares: list[Square], game: Game) -> bool:
    """Whether a mark is too common to be units, as W for water is.

    It must outnumber the force's squares, and fill over half of the ground that it stands on,
    which is the land, the sea or both.
    """
    if len(squares) <= squares_in_force(game.rules):
        return False
    is_on_land = {game.map.suits("land", square) for square in squares}  # True, False or both
    ground = [square for square in game.map if game.map.is_land(square) in is_on_land]
    return len(squares) > len(ground) / 2


def _is_a_spare_ring(ring: str, by_mark: SquaresByMark, game: Game) -> bool:
    """Whether a mark such as O is water: the force is whole without it, or it is far too common."""
    force = squares_in_force(game.rules)
    others = sum(len(squares) for mark, squares in by_mark.items() if mark != ring)
    return others >= force or len(by_mark[ring]) > force * _MOST_RINGS


def _are_bare(by_mark: SquaresByMark, units: dict[str, Unit], game: Game) -> bool:
    """Whether the marks only show where units are, and not which, as with X for every ship.

    A lone S on seventeen squares is bare too, though it is the Submarine's letter.
    """
    if not units:
        return len(by_mark) == 1 or by_mark.keys() <= _ANY_UNIT
    if len(by_mark) > 1:
        return False
    [(mark, unit)] = units.items()
    return _is_too_common(by_mark[mark], unit, game)


def _is_too_common(squares: list[Square], unit: Unit, game: Game) -> bool:
    """Whether a unit's letter is on so many squares that it must stand for other kinds too."""
    most_with_one_stray = unit.size * unit.count + 1
    return len(game.rules.units) > 1 and len(squares) > most_with_one_stray


def _from_bare_marks(by_mark: SquaresByMark, game: Game, ledger: Ledger) -> Solution:
    """The units by their shapes alone. The user is told, unless the marks are usual ones like X."""
    if not by_mark.keys() <= _ANY_UNIT:
        ledger.state(_read_as_every_unit(by_mark))
    squares = [square for own in by_mark.values() for square in own]
    return from_marks([MarkedSquares(squares)], game)


def _from_several_marks(
    by_mark: SquaresByMark, units: dict[str, Unit], grid: Grid[Meaning], lexicon: Lexicon
) -> Solution:
    """The units, with each mark taken by itself, unless one of them is for the squares hit.

    A sign for hits hides which unit is under it, so it is refused beside marks that tell that.
    """
    game = lexicon.game
    marked = [MarkedSquares(squares, units.get(mark)) for mark, squares in by_mark.items()]
    apart = from_marks(marked, game)
    named = [mark for mark, unit in units.items() if not _is_too_common(by_mark[mark], unit, game)]
    together = joined_by_hits(by_mark, named, apart, game)
    if not together:
        _state_own_marks(apart.pieces, grid, units, lexicon)
        return apart
    if not can_be_one_mark(by_mark, named):
        sign = _likeliest_for_hits(by_mark.keys() - units)
        raise grid.fault(
            by_mark[sign][0], "may mark a hit. Type each unit's letter in all its squares."
        )
    grid.ledger.state(_read_as_every_unit(by_mark))
    return together


def _likeliest_for_hits(marks: set[str]) -> str:
    """The mark that is most likely to mean a hit: a sign, or else X, or else the first in order."""
    return min(marks, key=lambda mark: (mark.isalnum(), mark != "X", mark))


def _without_misses(
    by_mark: SquaresByMark, units: dict[str, Unit], ledger: Ledger, lexicon: Lexicon
) -> SquaresByMark:
    """The marks, but for one such as M, if the others are those for ships and for hits."""
    for mark in sorted(by_mark.keys() - units):
        others = {other: own for other, own in by_mark.items() if other != mark}
        is_a_miss = lexicon.words.has(typed_words.ANSWERS["miss"], mark)
        if is_a_miss and are_ships_and_hits(others, lexicon.game):
            ledger.state(_read_as_empty(mark))
            return others
    return by_mark


def _read_as_every_unit(by_mark: SquaresByMark) -> Note:
    """The note that tells the user that these marks were not taken to say which unit is which."""
    return Note("Read {marks} as the mark of every unit.", marks=tuple(map(quoted, by_mark)))


def _state_own_marks(
    pieces: list[Piece], grid: Grid[Meaning], units: dict[str, Unit], lexicon: Lexicon
) -> None:
    """Tell the user how each mark was read, unless it is its unit's own letter or name."""
    readings = []
    for unit, squares in pieces:
        mark = grid.cells[min(squares)].text.upper()
        if not unit or lexicon.names.by_letter(mark) == unit or mark == unit.name.upper():
            continue
        is_by_name = units.get(mark) == unit
        facts = {"mark": quoted(mark), "unit": unit.name}
        readings.append(
            Note("{mark} as {unit}", **facts)
            if is_by_name
            else Note("{mark} at {place}, by its shape, as {unit}", place=squares, **facts)
        )
    if readings:
        grid.ledger.state(Note("Read {readings}.", readings=tuple(dict.fromkeys(readings))))
