"""The pictures that go with the rules: a placed force, and a worked shot."""

from functools import lru_cache

from papergen.game.grid import CORNERS, LAND, SEA, SIDES, Map, Square, extent
from papergen.game.labels import LETTERS, Coordinates
from papergen.game.rules import Rules
from papergen.game.units import Piece, Placement, Unit
from papergen.language import captions
from papergen.printing.draw.figures import (
    Figure,
    Mark,
    Path,
    Placed,
    boxed,
    circles,
    panel,
    row,
    stack,
)
from papergen.printing.draw.style import WHITE, Colour, Style
from papergen.printing.draw.symbols import lettering, sign
from papergen.printing.draw.text import paragraph, unbroken_size
from papergen.printing.parts.board import Board
from papergen.printing.parts.portrait import shapes_shown
from papergen.printing.parts.ruling import TOP_LEFT, Scale, largest_scale

# The force is shown on a map of its own, so that it cannot be copied on to a sheet.
_COAST = Map(("......####", ".......###", ".......###", "......####", ".....#####", "....######"))
_OPEN_SEA = Map.of((9, 5))
_SHOT_SIZE = 4, 3  # the worked shot's columns and rows
_GAP = 3


def placed_force(rules: Rules, land: bool, width: float, height: float, style: Style) -> Figure:
    """Nothing, if no unit fits the small map."""
    terrain = _COAST if land else _OPEN_SEA
    if not (force := _some_units(rules, terrain)):
        return Figure(0, 0)
    board = Board(terrain, Scale(min(width / terrain.width, height / terrain.height)), style)
    words = _caption(style.voice.say(captions.SOME_UNITS), width, style)
    grid = board.with_units(force, look=style.look)
    return boxed(stack([grid, words], 1, across=0.5), width, across=0.5)


@lru_cache(maxsize=2)
def _some_units(rules: Rules, terrain: Map) -> Placement:
    """One of each kind that there is room for, with gaps between them, but never a whole force."""
    order = sorted(terrain, key=lambda square: (square.row * 2 + square.column * 3) % 11)
    free = {kind: {s for s in order if terrain.suits(kind, s)} for kind in ("land", "sea", "any")}
    pieces: list[Piece] = []
    # The terrains take turns, so that each is shown.
    ranks = {
        unit: [u for u in rules.units if u.terrain == unit.terrain].index(unit)
        for unit in rules.units
    }
    for unit in sorted(rules.units, key=ranks.__getitem__)[: max(len(rules.force) - 1, 1)]:
        shapes = shapes_shown(unit)
        turned = (*shapes[1:], shapes[0]) if unit.shape and len(pieces) % 2 else shapes
        ground = free[unit.terrain]
        places = (
            [(row + down, column + right) for down, right in shape]
            for shape in turned
            for row, column in order
            if (row, column) in ground
        )
        if place := next(filter(ground.issuperset, places), None):
            piece = Piece(unit, frozenset(Square(*square) for square in place))
            pieces.append(piece)
            taken = {near for at in piece.squares for near in at.neighbours(SIDES + CORNERS)}
            free = {kind: squares - taken - piece.squares for kind, squares in free.items()}
    return tuple(pieces)


def worked_shot(rules: Rules, solo: bool, width: float, style: Style) -> Figure:
    """A miss and a hit: what each player says, above how each marks it."""
    if style.voice.labels.name == "blank":  # Letters stand for what the players will write.
        style = style._replace(voice=style.voice._replace(labels=LETTERS))
    voice, colours, half = style.voice, style.colours, (width - _GAP) / 2
    unit, piece = _target(rules)
    hit, miss = min(piece.squares), Square(_SHOT_SIZE[1] - 1, _SHOT_SIZE[0] - 1)
    board, origin = _small_board(unit, half, style)
    if one_above_the_other := board.cell < 5 * style.zoom:
        board, origin = _small_board(unit, width, style)
    name, named = voice.unit_name(unit), solo or rules.name_unit_on == "hit"
    slash, cross, dot = (
        sign(mark, board.corner(square), board.cell, colours.fault)
        for mark, square in (("slash", hit), ("cross", hit), ("dot", miss))
    )
    letter = lettering(board.centre(hit), unit.letter, board.cell * 1.9, colours.fault)
    if voice.labels.on_crossings:
        letter.insert(0, circles([board.centre(hit)], board.cell * 0.36, WHITE))
    yours = board.with_units((), [*(letter if named else [cross]), dot])
    if solo:
        numbers = {square: n * 5 % 12 + 1 for n, square in enumerate(board.terrain)}
        theirs = board.with_units((), board.numbers(numbers, style.type(9)))
        headings = captions.YOU_PICK, captions.YOU_LOOK_UP, captions.MY_SHOTS, captions.NUMBERS
        answers = [
            f"{numbers[miss]} – {voice.say(captions.MISS)}",
            f"{numbers[hit]} – {voice.say(captions.HIT_UNIT, unit=name)}",
        ]
    else:
        theirs = board.with_units((piece,), [*board.letters((piece,)), slash, dot])
        headings = captions.YOU_CALL, captions.THEY_ANSWER, captions.YOUR_GRID, captions.THEIR_GRID
        said = captions.SAID_HIT_UNIT if named else captions.SAID_HIT
        answers = [voice.say(captions.SAID_MISS), voice.say(said, unit=name)]
    calling, answering, your_grid, their_grid = (
        _caption(voice.say(h), half, style) for h in headings
    )
    pairs = [(calling, answering)] + [
        (
            _bubble(voice.square(square.moved(*origin)), half, colours.badge, -1, style),
            _bubble(answer, half, colours.other_badge, 1, style),
        )
        for square, answer in zip((miss, hit), answers, strict=True)
    ]
    talk = [row([boxed(part, half, across=0.5) for part in pair], _GAP, 0.5) for pair in pairs]
    grids = [
        boxed(stack(parts, 0.3, across=0.5), half, across=0.5)
        for parts in ((yours, your_grid), (theirs, their_grid))
    ]
    both = stack(grids, 1) if one_above_the_other else row(grids, _GAP)
    return boxed(stack([*talk, both], 1.2, across=0.5), width, across=0.5)


def _target(rules: Rules) -> tuple[Unit, Piece]:
    """A ship of three squares, or the nearest thing. Of a large unit only a corner is shown."""

    def unsuited(unit: Unit) -> tuple[bool, bool, int]:
        columns, rows = extent(shapes_shown(unit)[0])
        return columns > 3 or rows > 2, unit.terrain != "sea", abs(unit.size - 3)

    unit = min(rules.units, key=unsuited)
    shape = shapes_shown(unit)[0]
    first = max(min(shape).column - 1, 0)
    down = 1 if max(shape).row == 0 else 0
    shown = (at.moved(down, -first) for at in shape if at.row < 2 and 0 <= at.column - first < 3)
    return unit, Piece(unit, frozenset(shown))


def _small_board(unit: Unit, width: float, style: Style) -> tuple[Board, Square]:
    """A corner of the real grid, and its first square. With coordinates it holds the origin."""
    labels, (columns, rows) = style.voice.labels, _SHOT_SIZE
    origin = TOP_LEFT
    if isinstance(labels, Coordinates):
        origin = (
            labels.origin.moved(1 - rows, 0) if labels.name == "xy" else labels.origin.moved(-1, -1)
        )
    scale = largest_scale(_SHOT_SIZE, width, 100, style, origin, largest=9, far_labels=False)
    ground = LAND if unit.terrain == "land" else SEA
    return Board(Map((ground * columns,) * rows), scale, style, origin), origin


def _caption(text: str, width: float, style: Style) -> Figure:
    return paragraph(text, width, style.type(8), style.colours.quiet, across=0.5)


def _bubble(text: str, width: float, fill: Colour | None, side: int, style: Style) -> Figure:
    """A speech bubble. `side` is -1 for a tail on the left, and 1 for one on the right."""
    ink = style.colours.ink
    size = unbroken_size(text, width - 8, style.type(9.5), style.type())
    words = paragraph("", width - 8, size, ink, lead=text, across=0.5)
    body = panel(words, (2, 0.7), fill or WHITE, ink, 2.2)
    x, y = 2 + (body.width - 0.5 if side > 0 else 0.5), body.height / 2
    corners = ((0.45, -0.9), (2.4, 1.2), (0.4, 0.9))
    tail = "M " + " L ".join(f"{x + out * side:.2f} {y + down:.2f}" for out, down in corners)
    marks: list[Mark] = [
        Placed(2, 0, body),
        Path(f"{tail} L {x:.2f} {y:.2f} Z", fill or WHITE),
        Path(tail, None, ink),
    ]
    return Figure(body.width + 4, body.height, marks)
