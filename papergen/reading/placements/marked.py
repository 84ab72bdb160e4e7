"""A placement typed as a grid. Its marks mean what their use shows."""

import re

from papergen.game.game import Game
from papergen.game.grid import LAND, Square
from papergen.game.notes import Note
from papergen.game.units import Piece, Unit
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.reading.files.table import Table
from papergen.reading.grids.form import is_grid
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.squares import is_mangled
from papergen.solving.marks.solver import Mark, Solution, from_marks

Meaning = Unit | str  # a unit, or a key of `typed_words.GROUND`
ByCode = dict[str, list[Square]]

_EMPTY = {*".-~_·∙⋅"}
_RINGS = {*"O0О•□☐⬜"}  # Water, unless the force is short without them.
_BARE = {*"X1#*×Х■█"}
_TICK_BOXES = {"TRUE": "ship", "FALSE": "sea"}
_MEND = "Type the unit's letter there, or leave it empty."
# K, [], ###, Ca, SUB or C 2
_OWN_CODE = re.compile(r"[^\s\[\]]|\[\]|(\S)\1\1?|[^\W_]{2}|[A-Z]{3}|[^\W\d_]{1,2} ?\d\d?")


def _marks(lexicon: Lexicon) -> Marks[Meaning]:
    def meaning(text: str) -> Meaning | None:
        known = lexicon.names.find(text) or lexicon.words.meaning(typed_words.GROUND, text)
        return known or _TICK_BOXES.get(text.upper())

    def is_mark(text: str) -> bool:
        return bool(_OWN_CODE.fullmatch(text) or meaning(text))

    size = lexicon.game.map.size
    return Marks(lexicon.labels, size, is_mark, meaning, lexicon.matters, lexicon.is_from_the_form)


def is_marked_grid(table: Table, lexicon: Lexicon) -> bool:
    return is_grid(table, _marks(lexicon), lexicon)


def read_marked_grid(table: Table, lexicon: Lexicon) -> tuple[Solution, Ledger, bool]:
    """The units; the account of the file; and whether the grid had labels."""
    marks, game = _marks(lexicon), lexicon.game
    grid = Grid(table, marks)
    for square, cell in grid.cells.items():
        if not marks.is_mark(cell.text):
            what = "a spreadsheet's doing" if is_mangled(cell.text) else "not a unit of this game"
            raise grid.fault(square, f"is {what}. {lexicon.names.suggestion(cell.text) or _MEND}")
    grid.ledger.read(grid.cells.values())
    meanings = {code: grid.legend.get(code) or marks.meaning(code) for code in grid.by_mark}
    by_code = _without_water(grid, meanings, game)
    units = {code: unit for code in by_code if isinstance(unit := meanings[code], Unit)}
    if _are_bare(by_code, units, game):
        if not by_code.keys() <= _BARE:
            grid.ledger.state(
                Note("Read {marks} as the mark of every unit.", marks=tuple(map(quoted, by_code)))
            )
        solution = from_marks([Mark([at for each in by_code.values() for at in each])], game)
    else:
        solution = from_marks([Mark(at, units.get(code)) for code, at in by_code.items()], game)
        if readings := _own_codes(solution.pieces, grid, units, lexicon):
            grid.ledger.state(Note("Read {readings}.", readings=tuple(readings)))
    return solution, grid.ledger, grid.is_labelled


def _without_water(grid: Grid[Meaning], meanings: dict[str, Meaning | None], game: Game) -> ByCode:
    force = sum(unit.size for unit in game.rules.force)
    left = {
        code: squares
        for code, squares in grid.by_mark.items()
        if meanings[code] not in ("sea", "land") and (meanings[code] or not {*code} <= _EMPTY)
    }
    # The units may have been typed over the map.
    if len(left) > 1 and all(game.map.suits("land", square) for square in left.get(LAND, ())):
        left.pop(LAND, None)
    for code, squares in list(left.items()):
        if len(squares) > force and _covers_the_ground(squares, game):
            del left[code]
            if code not in (*_RINGS, LAND):
                grid.ledger.state(Note("Read {mark} as an empty square.", mark=quoted(code)))
    for code in sorted(_RINGS & left.keys()):
        others = sum(len(squares) for other, squares in left.items() if other != code)
        if not meanings[code] and (others >= force or len(left[code]) > force * 1.5):
            del left[code]
            grid.ledger.state(Note("Read {mark} as an empty square.", mark=quoted(code)))
    return left


def _covers_the_ground(squares: list[Square], game: Game) -> bool:
    """Whether a mark is on most of the map, or on most of its land or sea and nowhere else."""
    grounds = {game.map.suits("land", square) for square in squares}
    return len(squares) * 2 > sum(game.map.is_land(square) in grounds for square in game.map)


def _are_bare(by_code: ByCode, units: dict[str, Unit], game: Game) -> bool:
    """One mark for every ship says nothing of the unit, even if it is a unit's letter."""
    if not units:
        return len(by_code) == 1 or by_code.keys() <= _BARE
    code, unit = next(iter(units.items()))
    is_too_many = len(by_code[code]) > unit.size * unit.count + 1
    return len(by_code) == 1 and len(game.rules.units) > 1 and is_too_many


def _own_codes(
    pieces: list[Piece], grid: Grid[Meaning], units: dict[str, Unit], lexicon: Lexicon
) -> list[Note]:
    """How every code but a unit's own letter or name was read."""
    readings = []
    for unit, squares in pieces:
        code = grid.cells[min(squares)].text.upper()
        if unit and lexicon.names.by_letter(code) != unit and code != unit.name.upper():
            facts = {"mark": quoted(code), "unit": unit.name}
            if units.get(code) == unit:
                readings.append(Note("{mark} as {unit}", **facts))
            else:
                readings.append(
                    Note("{mark} at {place}, by its shape, as {unit}", place=squares, **facts)
                )
    return list(dict.fromkeys(readings))
