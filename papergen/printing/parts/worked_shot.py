"""The worked shot on the rules page: what each player says, and how each marks it."""

from papergen.game.grid import LAND, SEA, Map, Square, extent
from papergen.game.labels import Coordinates
from papergen.game.rules import Rules
from papergen.game.units import Piece, Unit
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
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.style import WHITE, Colour, Style
from papergen.printing.draw.symbols import lettering, sign
from papergen.printing.draw.text import paragraph, unbroken_size
from papergen.printing.parts.board import Board
from papergen.printing.parts.gridlines import TOP_LEFT, Scale, largest_scale
from papergen.printing.parts.portrait import example_unit, shapes_shown

_SHOT_SIZE = 4, 3  # the worked shot's columns and rows
_MISS = Square(2, 3)
_GAP = 3
_ARROW = 5  # the room between a call and its answer


def worked_shot(
    rules: Rules, land: bool, solo: bool, width: float, style: Style, *, brief: bool
) -> Figure:
    """A few shots: what each player says, above how each marks them. `brief` stops at one hit."""
    style = style.labelled()
    voice, half, unit = style.voice, (width - _GAP) / 2, example_unit(rules)
    piece, origin = _target(unit), _first_square(style)
    to_the_end = 1 < unit.size <= 3 and not (brief or solo or voice.labels.name == "words")
    hits = sorted(piece.squares) if to_the_end else [min(piece.squares)]
    yours, theirs = _small_boards(unit, land, width, style)
    if solo:
        # Steps of five shuffle the twelve numbers.
        numbers = {square: n * 5 % 12 + 1 for n, square in enumerate(theirs.terrain)}
        second = theirs.with_units((), theirs.numbers(numbers, style.type(9)))
        speakers = captions.YOU_PICK, captions.YOU_LOOK_UP
        sheets = captions.MY_SHOTS, captions.NUMBERS
        hit = voice.say(captions.HIT_LETTER, letter=unit.letter)
        answers = [f"{numbers[_MISS]} – {voice.say(captions.MISS)}", f"{numbers[hits[0]]} – {hit}"]
    else:
        marks = [*_pencilled(theirs, hits, "slash"), *theirs.letters((piece,))]
        second = theirs.with_units((piece,), marks)
        speakers = captions.YOU_CALL, captions.THEY_ANSWER
        sheets = captions.YOUR_GRID, captions.THEIR_GRID
        answers = _answers(rules, unit, len(hits), style)
    named = solo or rules.name_unit_on == "hit"
    first = yours.with_units((), _pencilled(yours, hits, "" if named else "cross", unit.letter))
    calling, answering = (
        caption(voice.say(text), room - 1, style)
        for text, room in zip(speakers, _sides(width, style), strict=True)
    )
    names = [caption(voice.say(text), half, style) for text in sheets]
    talk = [_two_sides(calling, Figure(_ARROW, 0), answering, width, style)]
    for square, answer in zip([_MISS, *hits], answers, strict=True):
        talk.append(_exchange(voice.square(square.moved(*origin)), answer, width, style))
    grids = [
        boxed(stack(parts, 0.3, across=0.5), half, across=0.5)
        for parts in zip((first, second), names, strict=True)
    ]
    both = row(grids, _GAP) if first.width <= half + 1e-6 else stack(grids, 1, across=1)
    return boxed(stack([*talk, both], 0.9, across=0.5), width, across=0.5)


def _answers(rules: Rules, unit: Unit, hits: int, style: Style) -> list[str]:
    named = rules.name_unit_on == "hit"
    said = [captions.SAID_MISS] + [captions.SAID_HIT_UNIT if named else captions.SAID_HIT] * hits
    if hits == unit.size:
        said[-1] = captions.SAID_DESTROYED if named else captions.SAID_SUNK
    return [style.voice.say(words, unit=style.voice.unit_name(unit)) for words in said]


def _pencilled(board: Board, hits: list[Square], mark: str, letter: str = "") -> list[Mark]:
    """The miss's dot, and at each hit the mark that is named, or else the letter."""
    red, marks = board.style.colours.fault, list[Mark]()
    for square in hits:
        if mark:
            marks.append(sign(mark, board.corner(square), board.cell, red))
            continue
        if board.style.voice.labels.on_crossings:
            marks.append(circles([board.centre(square)], board.cell * 0.36, WHITE))
        marks += lettering(board.centre(square), letter, board.cell * 1.9, red)
    return [*marks, sign("dot", board.corner(_MISS), board.cell, red)]


def _target(unit: Unit) -> Piece:
    """Of a large unit only a corner is shown."""
    shape = shapes_shown(unit)[0]
    first = max(min(shape).column - 1, 0)
    down, right = 1 if max(shape).row == 0 else 0, 1 if extent(shape)[0] < 3 else 0
    shown = (at for at in shape if at.row < 2 and 0 <= at.column - first < 3)
    return Piece(unit, frozenset(at.moved(down, right - first) for at in shown))


def _first_square(style: Style) -> Square:
    """The worked shot is in a corner of the real grid, or round the origin of its coordinates."""
    labels = style.voice.labels
    if not isinstance(labels, Coordinates):
        return TOP_LEFT
    return labels.origin.moved(-2, 0) if labels.name == "xy" else labels.origin.moved(-1, -1)


def _small_boards(unit: Unit, land: bool, width: float, style: Style) -> tuple[Board, Board]:
    """Two that fit side by side. If long labels prevent that, only the first has them."""
    (columns, rows), origin = _SHOT_SIZE, _first_square(style)
    terrain = Map(((LAND if unit.terrain == "land" else SEA) * columns,) * rows)

    def scale(room: float) -> Scale:
        return largest_scale(_SHOT_SIZE, room, 200, style, origin, largest=8.5, far_labels=False)

    least = 2.4 * style.type() * POINT  # for two lines of a label
    first = second = scale((width - _GAP) / 2)
    if first.cell < least or first.upright:
        first = scale(width)
        first = first._replace(cell=max(first.cell, least))
        second = Scale(first.cell, right=first.right)
    yours, theirs = (Board(terrain, each, style, origin, coastal=land) for each in (first, second))
    return yours, theirs


def _sides(width: float, style: Style) -> tuple[float, float]:
    """The room for the calls and for the answers, with an arrow between them."""
    calls = width * (0.52 if style.voice.labels.name == "words" else 0.31)
    return calls, width - calls - _ARROW


def _two_sides(left: Figure, between: Figure, right: Figure, width: float, style: Style) -> Figure:
    return boxed(
        row([boxed(left, _sides(width, style)[0], across=1), between, right], down=0.5), width
    )


def _exchange(call: str, answer: str, width: float, style: Style) -> Figure:
    colours, rooms = style.colours, _sides(width, style)
    arrow = Path("M 0.7 1 L 4.2 1 M 3.1 0 L 4.2 1 L 3.1 2", None, colours.quiet, 0.3)
    left = _bubble(call, rooms[0], colours.badge, -1, style)
    right = _bubble(answer, rooms[1], colours.other_badge, 1, style)
    return _two_sides(left, Figure(_ARROW, 2, [arrow]), right, width, style)


def caption(text: str, width: float, style: Style) -> Figure:
    return paragraph(text, width, style.type(8), style.colours.quiet, across=0.5)


def _bubble(text: str, width: float, fill: Colour | None, side: int, style: Style) -> Figure:
    """A speech bubble. `side` is -1 for a tail on the left, and 1 for one on the right."""
    ink = style.colours.ink
    size = unbroken_size(text, width - 6, style.type(9), style.type())
    words = paragraph(text, width - 6, size, ink, bold=True, across=0.5)
    body = panel(words, (2, 0.45), fill or WHITE, ink, 2.2)
    x, y = body.width - 0.5 if side > 0 else 2.5, body.height / 2
    corners = ((0.45, -0.9), (2.4, 1.2), (0.4, 0.9))
    tail = "M " + " L ".join(f"{x + out * side:.2f} {y + down:.2f}" for out, down in corners)
    marks: list[Mark] = [
        Placed(0 if side > 0 else 2, 0, body),
        Path(f"{tail} L {x:.2f} {y:.2f} Z", fill or WHITE),
        Path(tail, None, ink),
    ]
    return Figure(body.width + 2, body.height, marks)
