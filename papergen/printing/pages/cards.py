"""The unit cards: each unit's picture on its squares, its other turns, and what may touch."""

from collections.abc import Sequence

from papergen.game.grid import Square, block, extent
from papergen.game.rules import Rules
from papergen.game.shapes import shape_of
from papergen.game.units import Unit
from papergen.language import captions
from papergen.language.placing import touching
from papergen.language.units import card_words, has_any_shape, only_ships
from papergen.printing.art.ornaments import seascape
from papergen.printing.art.units import art_of, picture
from papergen.printing.draw.figures import (
    CORNER,
    Boxes,
    Clipped,
    Figure,
    Mark,
    Placed,
    apart,
    batches,
    boxed,
    centred_in,
    panel,
    row,
    stack,
    wrapped,
)
from papergen.printing.draw.outlines import rectangle
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import roundel, sign, squares
from papergen.printing.draw.text import TIGHT, line, paragraph
from papergen.printing.parts.portrait import portrait, shapes_shown

GAP = 2.6  # between cards
_PADDING = 2.2
_NARROWEST = 58
_LEAST_PICTURE, _USUAL_PICTURE, _MOST_PICTURE = 11, 22, 54  # the height of a picture's room
_LARGEST_CELL = 30
_TURN_CELL = 2.2  # the squares of the other turns, when room is set aside for them
_LEAST_HEAD = 15  # what a card takes besides its picture

# Where a second unit starts, seen from the end of the first, and whether that is allowed.
_GAP_BETWEEN, _AT_A_CORNER, _SIDE_TO_SIDE = (0, 2), (1, 1), (1, 0)
_MEETINGS = {
    "never": [
        (captions.A_GAP, _GAP_BETWEEN, True),
        (captions.CORNERS_MEET, _AT_A_CORNER, False),
        (captions.SIDES_MEET, _SIDE_TO_SIDE, False),
    ],
    "corners": [
        (captions.CORNERS_MAY_MEET, _AT_A_CORNER, True),
        (captions.SIDES_MEET, _SIDE_TO_SIDE, False),
    ],
    "allowed": [],
}


def cards_within(rules: Rules, width: float, height: float, style: Style) -> Figure | None:
    """All the cards in this room, with the largest pictures. None if they would be too small."""
    footer = _touching(rules, width, style)
    least, most = _LEAST_PICTURE * style.zoom, _MOST_PICTURE * style.zoom
    ways = []
    for across in range(1, _most_across(width, style) + 1):
        if len(rules.units) / across * (least + _LEAST_HEAD) > height:
            continue
        heads = _heads(rules, width, across, style)
        taken = sum(max(head.height for head in run) + 2 * _PADDING + GAP for run in heads)
        room = min((height - footer.height - taken - 1) / len(heads), most)
        if room >= least:
            cell = min(_cell(unit, heads[0][0].width, room, style) for unit in rules.units)
            ways.append((cell, room, heads))
    if not ways:
        return None
    _, room, heads = max(ways, key=lambda way: way[:2])
    return stack([stack(_rows(rules, heads, room, style), GAP), footer], GAP + 1)


def card_rows(rules: Rules, width: float, style: Style) -> list[Figure]:
    """The cards in rows of the usual height, for a force that needs more than one page."""
    heads = _heads(rules, width, _most_across(width, style), style)
    rows = _rows(rules, heads, _USUAL_PICTURE * style.zoom, style)
    return [*rows, _touching(rules, width, style)]


def _most_across(width: float, style: Style) -> int:
    return max(int((width + GAP) / (_NARROWEST * style.zoom + GAP)), 1)


def _heads(rules: Rules, width: float, across: int, style: Style) -> list[Sequence[Figure]]:
    each = (width + GAP) / across - GAP
    return batches([_head(unit, rules, each, style) for unit in rules.units], across)


def _head(unit: Unit, rules: Rules, width: float, style: Style) -> Figure:
    """The letter, the name, the shape in words, and how many."""
    colours, voice = style.colours, style.voice
    letter = roundel(unit.letter, style.type(13), WHITE, colours.ink)
    count = line(f"×{unit.count}", style.type(14), colours.wave, bold=True)
    room = width - letter.width - count.width - 2 * _PADDING - 3
    for size in (12.4, 10.5, 9):  # One line, if a smaller size allows it.
        name = paragraph(
            voice.unit_name(unit), room, style.type(size), colours.ink, bold=True, spacing=TIGHT
        )
        if name.height < style.type(size) * 0.6:
            break
    shape = paragraph(
        card_words(voice, unit, with_terrain=not only_ships(rules)),
        room,
        style.type(8),
        colours.ink,
        spacing=TIGHT,
    )
    lines = stack([name, shape], -0.3)
    if rules.salvo and rules.salvo.fired_by == "guns" and unit.gun:
        lines = stack([lines, _guns_badge(room, style)], 0.4)
    words = row([letter, lines], 1.8, down=0.5)
    head = apart(words, count, width - 2 * _PADDING)
    return Figure(width, head.height + 2.2, [Placed(_PADDING, 1, head)])


def _guns_badge(width: float, style: Style) -> Figure:
    colours, text = style.colours, style.voice.say(captions.GUNS)
    words = paragraph(text, width - 3, style.type(), colours.ink, bold=True, spacing=TIGHT)
    return panel(words, (1.5, 0.2), colours.badge, colours.ink, 1.7)


def _rows(rules: Rules, heads: list[Sequence[Figure]], room: float, style: Style) -> list[Figure]:
    width = heads[0][0].width
    # The units are drawn to one scale, unless a very large one would make the rest tiny.
    common = max(min(_cell(unit, width, room, style) for unit in rules.units), 10 * style.zoom)
    units, rows = iter(rules.units), []
    for run in heads:
        tall = max(head.height for head in run)
        cards = [_card(next(units), centred_in(head, 0, tall), room, common, style) for head in run]
        if len(run) < len(heads[0]):  # A picture fills the hole in the last row.
            tall = min(cards[0].height, width * 0.55)
            scene = seascape(width, tall, style)
            cards.append(stack([Figure(0, cards[0].height - tall), scene]))
        rows.append(row(cards, GAP))
    return rows


def _turns_width(unit: Unit, width: float, style: Style) -> float:
    """The room that is kept beside the picture for the other turns."""
    others = shapes_shown(unit)[1:]
    if not others:
        return 0
    word = line(style.voice.say(captions.OR), style.type(), WHITE).width + 1.2
    wanted = word + max(extent(shape)[0] for shape in others) * _TURN_CELL + 3
    return min(wanted * (1 if len(others) < 2 else 1.9), width * 0.45)


def _cell(unit: Unit, width: float, room: float, style: Style) -> float:
    columns, rows = extent(shapes_shown(unit)[0])
    free = width - 2 * _PADDING - _turns_width(unit, width, style)
    return min(free / columns, room / rows, _LARGEST_CELL * style.zoom)


def _card(unit: Unit, head: Figure, room: float, cell: float, style: Style) -> Figure:
    colours, width = style.colours, head.width
    tint, inner = colours.tint(unit.terrain), width - 2 * _PADDING
    larger = 1.5 if unit.size <= 2 and cell < 15 else 1  # A tiny unit would be a speck on its card.
    cell = min(cell * larger, _cell(unit, width, room, style))
    ground = colours.sea if unit.terrain == "sea" else tint
    main = portrait(unit, cell, style.look, ground, colours.ink)
    turns = _turns(unit, inner - main.width - 2.4, room, style)
    body = centred_in(row([main, turns], 2.4, down=0.5), inner, room)
    height = head.height + body.height + 2 * _PADDING
    whole = [(0.0, 0.0, width, height)]
    marks: list[Mark] = [
        Clipped(rectangle(width, head.height), [Boxes(whole, tint, radius=CORNER)]),
        Boxes(whole, None, colours.ink, 0.3 if tint else 0.15, CORNER),
        Placed(0, 0, head),
        Placed(_PADDING, head.height + _PADDING, body),
    ]
    return Figure(width, height, marks)


def _turns(unit: Unit, width: float, height: float, style: Style) -> Figure:
    """Small outlines, each after "or", so that nobody takes them for more units."""
    colours, others = style.colours, shapes_shown(unit)[1:]
    if not others:
        return Figure(0, 0)
    word = line(style.voice.say(captions.OR), style.type(), colours.quiet)
    more = style.voice.say(captions.OR_OTHERS) if has_any_shape(unit) else ""
    last = paragraph(more, width, style.type(), colours.quiet)
    cell = min(
        max(height / 6, _TURN_CELL * 1.2), 5, height / max(extent(shape)[1] for shape in others)
    )
    while True:
        small = [squares(shape, cell, colours.tint(unit.terrain), colours.ink) for shape in others]
        each = [row([word, outline], 1, down=0.5) for outline in small]
        # Where "or" leaves no room, it is said only once.
        each = each if cell > 1.3 else [word, *small]
        turns = stack([wrapped(each, width, 1.6, down=0.5), last], 0.6)
        if (turns.width <= width and turns.height <= height + 1e-6) or cell < 0.1:
            return turns
        cell *= 0.85


def _touching(rules: Rules, width: float, style: Style) -> Figure:
    text = paragraph(
        touching(style.voice, rules), width, style.type(9), style.colours.ink, bold=True
    )
    art = art_of(rules.units[0]) if all(unit.terrain != "sea" for unit in rules.units) else "ship"
    each = min(width / 3, 60 * style.zoom)
    pictures = (_meeting(art, *way, each, style) for way in _MEETINGS[rules.touching])
    return stack([text, row(pictures)], 1.2)


def _meeting(
    art: str, caption: str, step: tuple[int, int], allowed: bool, width: float, style: Style
) -> Figure:
    colours, cell = style.colours, min(width / 9, 5.4 * style.zoom)
    paper, start = frozenset(block(Square(0, 0), Square(1, 4))), Square(0, 1).moved(*step)
    unit = picture(art, shape_of([Square(0, 0), Square(0, 1)]), cell, style.look)
    layers = [
        Placed(0, 0, squares(paper, cell, colours.sea if art == "ship" else colours.land, None)),
        Placed(0, 0, unit),
        Placed(start.column * cell, start.row * cell, unit),
        Placed(0, 0, squares(paper, cell, None, colours.quiet)),
    ]
    colour, side = colours.ink if allowed else colours.fault, 1.7 * cell
    verdict = Figure(side, side, [sign("tick" if allowed else "cross", (0, 0), side, colour)])
    words = paragraph(style.voice.say(caption), width - 2, style.type(8), colour)
    return boxed(
        stack([row([Figure(5 * cell, 2 * cell, layers), verdict], 1.2, 0.5), words], 0.6), width
    )
