"""A placement typed as a grid. Its marks mean what their use shows."""

import re
from collections import defaultdict

from papergen.game.game import Game
from papergen.game.grid import LAND, Square
from papergen.game.mends import listed, quoted
from papergen.game.units import Piece, Unit
from papergen.language import typed
from papergen.language.voice import ENGLISH
from papergen.maps.marks.solver import Mark, Solution, from_marks
from papergen.reading.files.table import Table
from papergen.reading.grids.form import is_grid
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.squares import is_mangled

Meaning = Unit | str  # a unit, or a key of `typed.GROUND`
ByCode = dict[str, list[Square]]

_EMPTY = {*".-~_·•∙⋅□☐⬜"}
_RINGS = {"O", "0", "О"}  # Water, unless the force is short without them.
_BARE = {*"X1#*×Х■█"}
_TICK_BOXES = {"TRUE": "ship", "FALSE": "sea"}
_OWN_CODE = re.compile(r"[^\s\[\]]|\[\]|(\S)\1\1?|[^\W_]{2}|[A-Z]{3}|[^\W\d_]{1,2} ?\d\d?")


def _marks(lexicon: Lexicon) -> Marks[Meaning]:
    def meaning(text: str) -> Meaning | None:
        known = lexicon.names.find(text) or lexicon.words.meaning(typed.GROUND, text)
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
    by_code = _by_code(grid, marks, lexicon)
    meanings = {code: grid.legend.get(code) or marks.meaning(code) for code in by_code}
    by_code = _without_water(by_code, meanings, game, grid.ledger)
    units = {code: m for code in by_code if isinstance(m := meanings[code], Unit)}
    if _are_bare(by_code, units, game):
        if not by_code.keys() <= _BARE:
            grid.ledger.state(f"Read {listed(map(quoted, by_code))} as the mark of every unit.")
        squares = [square for squares in by_code.values() for square in squares]
        return from_marks([Mark(squares)], game), grid.ledger, grid.is_labelled
    solution = from_marks([Mark(at, units.get(code)) for code, at in by_code.items()], game)
    if readings := _own_codes(solution.pieces, by_code, units, lexicon):
        grid.ledger.state(f"Read {listed(readings)}.")
    return solution, grid.ledger, grid.is_labelled


def _by_code(grid: Grid[Meaning], marks: Marks[Meaning], lexicon: Lexicon) -> ByCode:
    by_code = defaultdict(list)
    for square, cell in grid.cells.items():
        if not marks.is_mark(cell.text):
            what = "a spreadsheet's doing" if is_mangled(cell.text) else "not a unit of this game"
            mend = lexicon.names.suggestion(cell.text)
            mend = mend or "Type the unit's letter there, or leave it empty."
            raise grid.fault(square, f"is {what}. {mend}")
        by_code[cell.text.upper()].append(square)
    grid.ledger.read(grid.cells.values())
    return by_code


def _without_water(
    by_code: ByCode, meanings: dict[str, Meaning | None], game: Game, ledger: Ledger
) -> ByCode:
    force = sum(unit.size for unit in game.rules.force)
    left = {}
    for code, squares in by_code.items():
        if meanings[code] in ("sea", "land") or (set(code) <= _EMPTY and not meanings[code]):
            continue
        if len(squares) <= force or not _covers_the_ground(squares, game):
            left[code] = squares
        elif code not in (*_RINGS, LAND):
            ledger.state(f"Read {quoted(code)} as an empty square.")
    # The units may have been typed over the map.
    if len(left) > 1 and all(game.map.suits("land", square) for square in left.get(LAND, ())):
        left.pop(LAND, None)
    for code in sorted(_RINGS & left.keys()):
        is_short = sum(len(squares) for other, squares in left.items() if other != code) < force
        if not meanings[code] and not (is_short and len(left[code]) <= force * 1.5):
            ledger.state(f"Read {quoted(code)} as an empty square.")
            del left[code]
    return left


def _covers_the_ground(squares: list[Square], game: Game) -> bool:
    """Whether a mark is on most of the map, or on most of its land or sea and nowhere else."""
    terrain = game.map
    land = sum(row.count(LAND) for row in terrain.rows)
    area = terrain.width * terrain.height
    on_land = sum(terrain.suits("land", square) for square in squares)
    ground = {0: area - land, len(squares): land}.get(on_land, area)
    return len(squares) * 2 > ground


def _are_bare(by_code: ByCode, units: dict[str, Unit], game: Game) -> bool:
    """One mark for every ship says nothing of the unit, even if it is a unit's letter."""
    if by_code.keys() <= _BARE and len(by_code) != 1:
        return not units
    if len(by_code) != 1:
        return False
    [(code, squares)] = by_code.items()
    if code not in units:
        return True
    unit = units[code]
    return len(game.rules.units) > 1 and len(squares) > unit.size * unit.count + 1


def _own_codes(
    pieces: list[Piece], by_code: ByCode, units: dict[str, Unit], lexicon: Lexicon
) -> list[str]:
    """How every code but a unit's own letter or name was read."""
    code_at = {square: code for code, squares in by_code.items() for square in squares}
    readings: dict[str, None] = {}
    for unit, squares in pieces:
        code = code_at[min(squares)]
        if unit and lexicon.names.by_letter(code) != unit and code != unit.name.upper():
            by_shape = f" at {ENGLISH.squares(squares)}, by its shape,"
            where = "" if units.get(code) == unit else by_shape
            readings[f"{quoted(code)}{where} as {unit.name}"] = None
    return list(readings)
