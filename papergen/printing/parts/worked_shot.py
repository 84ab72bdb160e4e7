"""The worked shot on the rules page: what each player says, and how each marks it."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.grid import LAND, SEA, Map, Square, extent
from papergen.game.labels import Coordinates
from papergen.game.rules import Rules
from papergen.game.units import Piece, Unit
from papergen.language import captions
from papergen.language.rule_text import lead_in
from papergen.language.shots import has_volleys
from papergen.printing.draw.figures import (
    SLACK,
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
from papergen.printing.draw.symbols import Pencil, lettering, miss_mark, sign
from papergen.printing.draw.text import paragraph, unbroken_size
from papergen.printing.parts.board import Board
from papergen.printing.parts.pencil import first_turn, pencilled_units
from papergen.printing.parts.portrait import (
    EXAMPLE_COLUMNS,
    EXAMPLE_ROWS,
    example_unit,
    shapes_shown,
)
from papergen.printing.parts.scale import TOP_LEFT, Scale, largest_scale

_SHOT_SIZE = 4, 3  # the worked shot's columns and rows
_MISS = Square(2, 3)
_GAP = 3
_BUBBLE_GAP = 0.6
_ARROW = 5  # the room between a call and its answer
_RING = 0.44  # the radius of the circle round a used number, in squares
_MOST_HITS = 3  # A larger unit is not followed until it sinks.
_LARGEST_CELL, _ANY_HEIGHT = 8.5, 200
_LEFT, _RIGHT = -1, 1  # the side of a speech bubble's tail
_CALLS_SHARE, _WORD_CALLS_SHARE = 0.31, 0.52  # of the width, for calls like "B3" and for words


class _Reply(NamedTuple):
    """The side that answers the shots: an opponent, or a solo game's numbers."""

    grid: Figure
    answers: list[str]  # to the miss, and then to each hit
    speakers: tuple[str, str]  # the captions over the calls and over the answers
    sheets: tuple[str, str]  # the captions under the two grids


def worked_shot(
    rules: Rules, land: bool, solo: bool, width: float, style: Style, *, brief: bool, art: bool
) -> Figure:
    """A few shots: what each player says, above how each marks them. `brief` stops at one hit.

    With `art` the unit is a picture, as on a ready-placed sheet.
    """
    style = style.labelled()
    unit = example_unit(rules)
    hits = _hits_shown(rules, unit, style, brief=brief or solo)
    yours, theirs = _small_boards(unit, land, width, style)
    reply = (
        _solo_reply(theirs, unit, hits[0])
        if solo
        else _opponent_reply(theirs, rules, unit, hits, art=art)
    )
    named = solo or rules.name_unit_on == "hit"
    volley = has_volleys(rules)
    tracking = _tracking_grid(yours, hits, unit.letter if named else Pencil.CROSS, volley=volley)
    talk = _talk([_MISS, *hits], reply, width, style, volley=volley)
    grids = _captioned_grids((tracking, reply.grid), reply.sheets, width, style)
    return boxed(stack([*talk, grids], 0.9, across=0.5), width, across=0.5)


def _hits_shown(rules: Rules, unit: Unit, style: Style, *, brief: bool) -> list[Square]:
    """The squares that are hit after the miss: only one, if more would make the example long."""
    only_one = brief or style.voice.labels.name == "words" or unit.size > _MOST_HITS
    return sorted(_target(unit))[: 1 if only_one else _most_hits(rules)]


def _tracking_grid(board: Board, hits: list[Square], mark: Pencil | str, *, volley: bool) -> Figure:
    """The caller's grid with its pencil marks, and in a `volley` the turn's number by each."""
    marks = _pencilled(board, hits, mark)
    if volley:
        marks += [note for square in (_MISS, *hits) for note in first_turn(board, square)]
    return board.with_units((), marks)


def _most_hits(rules: Rules) -> int:
    """How many hits follow the miss. Where a turn has several shots, the example is one turn."""
    shots = rules.salvo.opening_shots(rules.units) if rules.salvo else rules.shots
    return min(shots - 1, _MOST_HITS - 1) if shots > 1 else _MOST_HITS


def _solo_reply(board: Board, unit: Unit, hit: Square) -> _Reply:
    """A grid of shuffled numbers, and what the list of answers says of the miss and of the hit."""
    say = board.style.voice.say
    # Steps of five shuffle the twelve numbers.
    numbers = {square: n * 5 % 12 + 1 for n, square in enumerate(board.terrain)}
    answers = [
        f"{numbers[_MISS]} – {say(captions.MISS)}",
        f"{numbers[hit]} – {say(captions.HIT_LETTER, letter=unit.letter)}",
    ]
    used = [board.centre(_MISS), board.centre(hit)]
    rings = circles(used, board.cell * _RING, None, board.style.colours.fault, 0.3)
    return _Reply(
        board.labelled_at_edges().with_units(
            (), [*board.numbers(numbers, board.style.type(9)), rings]
        ),
        answers,
        speakers=(captions.YOU_PICK, captions.YOU_LOOK_UP),
        sheets=(captions.MY_SHOTS, captions.NUMBERS),
    )


def _opponent_reply(
    board: Board, rules: Rules, unit: Unit, hits: list[Square], *, art: bool
) -> _Reply:
    """The opponent's own grid with the unit crossed where it is hit, and what the opponent says."""
    placement = (Piece(unit, _target(unit)),)
    crosses = _pencilled(board, hits, Pencil.CROSS)
    if art:
        grid = board.with_units(placement, [*crosses, *board.letters(placement)])
    else:
        grid = board.with_units((), pencilled_units(board, placement, crosses))
    return _Reply(
        grid,
        _answers(rules, unit, len(hits), board.style),
        speakers=(captions.YOU_CALL, captions.THEY_ANSWER),
        sheets=(captions.YOUR_GRID, captions.THEIR_GRID),
    )


def _talk(
    shots: list[Square], reply: _Reply, width: float, style: Style, *, volley: bool
) -> list[Figure]:
    """A row that says who speaks, and then a row for each shot's call and answer.

    In a `volley` all the calls come in one breath, and then each answer with its square.
    """
    voice, origin = style.voice, _first_square(style)
    calling, answering = (
        caption(voice.say(text), room - 1, style)
        for text, room in zip(reply.speakers, _sides(width, style), strict=True)
    )
    rows = [_two_sides(calling, Figure(_ARROW, 0), answering, width, style)]
    calls = [voice.labels.call_name(square.moved(*origin)) for square in shots]
    pairs = list(zip(calls, reply.answers, strict=True))
    if volley:
        answers = [f"{lead_in(voice, call)} {answer}" for call, answer in pairs]
        return [*rows, _exchange(voice.listed(calls), answers, width, style)]
    return [*rows, *(_exchange(call, [answer], width, style) for call, answer in pairs)]


def _captioned_grids(
    grids: Sequence[Figure], names: Sequence[str], width: float, style: Style
) -> Figure:
    """Two grids, each above its name: side by side if they fit, and else one above the other."""
    half, both = (width - _GAP) / 2, []
    for grid, name in zip(grids, names, strict=True):
        words = caption(style.voice.say(name), half, style)
        both.append(boxed(stack([grid, words], 0.3, across=0.5), half, across=0.5))
    return row(both, _GAP) if grids[0].width <= half + SLACK else stack(both, 1, across=1)


def _answers(rules: Rules, unit: Unit, hits: int, style: Style) -> list[str]:
    """What the opponent says to one miss, and then to this many hits on the unit."""
    named = rules.name_unit_on == "hit"
    said = [captions.SAID_MISS] + [captions.SAID_HIT_UNIT if named else captions.SAID_HIT] * hits
    if hits == unit.size:
        said[-1] = captions.SAID_DESTROYED if named else captions.SAID_SUNK
    return [style.voice.say(words, unit=style.voice.unit_name(unit)) for words in said]


def _pencilled(board: Board, hits: list[Square], mark: Pencil | str) -> list[Mark]:
    """What a player pencils in: a sign or a unit's letter at each hit, and one at the miss."""
    red, marks = board.style.colours.fault, list[Mark]()
    for square in hits:
        if isinstance(mark, Pencil):
            marks.append(sign(mark, board.corner(square), board.cell, red))
            continue
        if board.style.voice.labels.on_crossings:  # Lines would cross the letter.
            marks.append(circles([board.centre(square)], board.cell * 0.36, WHITE))
        marks += lettering(board.centre(square), mark, board.cell * 1.9, red)
    return [*marks, sign(miss_mark(board.style.voice), board.corner(_MISS), board.cell, red)]


def _target(unit: Unit) -> frozenset[Square]:
    """The squares that the unit takes on the small grid. Of a large unit only a corner is shown."""
    shape = shapes_shown(unit)[0]
    columns, rows = extent(shape)
    first = max(min(shape).column - 1, 0)  # the first of its columns to be shown
    # A small unit is moved away from the grid's corner.
    down, right = int(rows < EXAMPLE_ROWS), int(columns < EXAMPLE_COLUMNS)
    shown = (
        at for at in shape if at.row < EXAMPLE_ROWS and 0 <= at.column - first < EXAMPLE_COLUMNS
    )
    return frozenset(at.moved(down, right - first) for at in shown)


def _first_square(style: Style) -> Square:
    """The square of the real grid at which the small one starts.

    That is the top left corner, or with coordinates a square that brings their origin into view.
    """
    labels = style.voice.labels
    if not isinstance(labels, Coordinates):
        return TOP_LEFT
    if labels.name == "xy":
        return labels.origin.moved(-2, 0)
    # The unit lies in the third quadrant, clear of the axes' numbers, if the map is wide enough.
    return labels.origin.moved(0, -min(_SHOT_SIZE[0] - 1, labels.origin.column))


def _small_boards(unit: Unit, land: bool, width: float, style: Style) -> tuple[Board, Board]:
    """The caller's small board and the answerer's, sized to fit side by side.

    If long labels prevent that, each takes the whole width. Words that stand upright are too tall
    to repeat, so the lower board then shares those of the upper.
    """
    (columns, rows), origin = _SHOT_SIZE, _first_square(style)
    terrain = Map(((LAND if unit.terrain == "land" else SEA) * columns,) * rows)

    def scale(room: float) -> Scale:
        """The largest scale at which a small grid and its labels fit this width."""
        return largest_scale(
            _SHOT_SIZE, room, _ANY_HEIGHT, style, origin, largest=_LARGEST_CELL, far_labels=False
        )

    least = 2.4 * style.type() * POINT  # for two lines of a label
    chosen = scale((width - _GAP) / 2)
    if chosen.cell < least or chosen.upright:
        chosen = scale(width)
        chosen = chosen._replace(cell=max(chosen.cell, least))
    lower = chosen._replace(top=0) if chosen.upright else chosen
    yours, theirs = (Board(terrain, each, style, origin, coastal=land) for each in (chosen, lower))
    # On a small board, or in large print, the pencil would run into numbers along an axis.
    if chosen.cell < _LARGEST_CELL or style.large_print:
        return yours.labelled_at_edges(), theirs.labelled_at_edges()
    return yours, theirs


def _sides(width: float, style: Style) -> tuple[float, float]:
    """The room for the calls and for the answers, with an arrow between them."""
    calls = width * (_WORD_CALLS_SHARE if style.voice.labels.name == "words" else _CALLS_SHARE)
    return calls, width - calls - _ARROW


def _two_sides(left: Figure, between: Figure, right: Figure, width: float, style: Style) -> Figure:
    """One row of the talk: `left` ends where the calls end, and the others follow it."""
    return boxed(
        row([boxed(left, _sides(width, style)[0], across=1), between, right], down=0.5), width
    )


def _exchange(call: str, answers: list[str], width: float, style: Style) -> Figure:
    """A call and its answers in speech bubbles, with an arrow between them."""
    colours, rooms = style.colours, _sides(width, style)
    arrow = Path("M 0.7 1 L 4.2 1 M 3.1 0 L 4.2 1 L 3.1 2", None, colours.quiet, 0.3)
    left = _bubble(call, rooms[0], colours.badge, _LEFT, style)
    bubbles = (_bubble(each, rooms[1], colours.other_badge, _RIGHT, style) for each in answers)
    right = stack(bubbles, _BUBBLE_GAP)
    return _two_sides(left, Figure(_ARROW, 2, [arrow]), right, width, style)


def caption(text: str, width: float, style: Style) -> Figure:
    """Small, quiet, centred words that go with a picture."""
    return paragraph(text, width, style.type(8), style.colours.quiet, across=0.5)


def _bubble(text: str, width: float, fill: Colour | None, side: int, style: Style) -> Figure:
    """A speech bubble, with its tail on the `_LEFT` or the `_RIGHT` side."""
    ink = style.colours.ink
    size = unbroken_size(text, width - 6, style.type(9), style.type())
    words = paragraph(text, width - 6, size, ink, bold=True, across=0.5)
    body = panel(words, (2, 0.45), fill or WHITE, ink, 2.2)
    x, y = body.width - 0.5 if side == _RIGHT else 2.5, body.height / 2
    corners = ((0.45, -0.9), (2.4, 1.2), (0.4, 0.9))
    tail = "M " + " L ".join(f"{x + out * side:.2f} {y + down:.2f}" for out, down in corners)
    marks: list[Mark] = [
        Placed(0 if side == _RIGHT else 2, 0, body),
        Path(f"{tail} L {x:.2f} {y:.2f} Z", fill or WHITE),
        Path(tail, None, ink),
    ]
    return Figure(body.width + 2, body.height, marks)
