"""The unit cards: each unit's picture on its squares, its other turns, and what may touch."""

from collections.abc import Sequence

from papergen.game.grid import extent
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.language import captions
from papergen.language.units import card_words, has_any_shape, only_ships
from papergen.printing.art.ornaments import seascape
from papergen.printing.draw.figures import (
    CORNER,
    SLACK,
    Boxes,
    Clipped,
    Figure,
    Mark,
    Placed,
    apart,
    batches,
    centred_in,
    panel,
    row,
    stack,
    wrapped,
)
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.outlines import rectangle
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import roundel, squares
from papergen.printing.draw.text import LINE, TIGHT, line, paragraph
from papergen.printing.pages.touching import touching_rule
from papergen.printing.parts.points import joined_dots
from papergen.printing.parts.portrait import portrait, shapes_shown

GAP = 2.6  # between cards
_PADDING = 2.2
_NARROWEST = 58
_LEAST_PICTURE, _USUAL_PICTURE, _MOST_PICTURE = 11, 22, 54  # the height of a picture's room
_LARGEST_CELL = 30
_TURN_CELL = 2.2  # the squares of the other turns, when room is set aside for them
_LEAST_HEAD = 15  # what a card takes besides its picture

_NAME_TYPE = 12.4, 10.5, 9
_LEAST_COMMON_CELL = 10  # One very large unit never makes the others' squares smaller than this.
# A unit of so few squares would be a speck on its card, so it is drawn larger, unless they are big.
_TINY_UNIT, _TINY_ZOOM, _BIG_CELL = 2, 1.5, 15
_TURNS_SHARE = 0.45  # the most of a card's width that is kept for the other turns
_SHRINK, _SMALLEST_TURN_CELL = 0.85, 0.1  # The other turns shrink by steps, until they fit.
_TURN_GAP, _TURN_GAP_SHARE = 1.6, 0.8  # Larger turns stand further apart, so as not to read as one.
_SMALLEST_WITH_OR = 1.3  # With smaller squares, "or" leaves no room and is said only once.
_TURNS_GAP = 2.4  # between a unit's picture and its other turns
_TINTED_EDGE, _PLAIN_EDGE = 0.3, 0.15  # the thickness of a card's outline


def cards_within(rules: Rules, width: float, height: float, style: Style) -> Figure | None:
    """All the cards in this room, in as many columns as give the largest pictures.

    It is None if the pictures would be too small.
    """
    footer = touching_rule(rules, width, style)
    least, most = _LEAST_PICTURE * style.zoom, _MOST_PICTURE * style.zoom
    ways = []
    for across in range(1, _most_across(width, style) + 1):
        if len(rules.units) / across * (least + _LEAST_HEAD) > height:
            continue
        heads = _heads(rules, width, across, style)
        taken = sum(max(head.height for head in run) + 2 * _PADDING + GAP for run in heads)
        room = min((height - footer.height - taken - 1) / len(heads), most)
        if room >= least:
            cell = min(_largest_cell(unit, heads[0][0].width, room, style) for unit in rules.units)
            ways.append((cell, room, heads))
    if not ways:
        return None
    _, room, heads = max(ways, key=lambda way: way[:2])
    return stack([stack(_rows_of_cards(rules, heads, room, style), GAP), footer], GAP + 1)


def card_rows(rules: Rules, width: float, style: Style) -> list[Figure]:
    """The cards in rows of the usual height, for a force that needs more than one page."""
    heads = _heads(rules, width, _most_across(width, style), style)
    rows = _rows_of_cards(rules, heads, _USUAL_PICTURE * style.zoom, style)
    return [*rows, touching_rule(rules, width, style)]


def _most_across(width: float, style: Style) -> int:
    """How many of the narrowest cards fit side by side in this width."""
    return max(int((width + GAP) / (_NARROWEST * style.zoom + GAP)), 1)


def _heads(rules: Rules, width: float, across: int, style: Style) -> list[Sequence[Figure]]:
    """The head of every unit's card, in rows of `across` that fill this width."""
    each = (width + GAP) / across - GAP
    return batches([_head(unit, rules, each, style) for unit in rules.units], across)


def _head(unit: Unit, rules: Rules, width: float, style: Style) -> Figure:
    """The top of a card: the unit's letter, its name, its shape in words, and how many."""
    colours, voice = style.colours, style.voice
    letter = roundel(unit.letter, style.type(13), WHITE, colours.ink)
    count = line(f"×{unit.count}", style.type(14), colours.wave, bold=True)
    room = width - letter.width - count.width - 2 * _PADDING - 3
    about = card_words(voice, unit, with_terrain=not only_ships(rules))
    shape = paragraph(about, room, style.type(8), colours.ink, spacing=TIGHT)
    lines = stack([_name(voice.unit_name(unit), room, style), shape], -0.3)
    if rules.salvo and rules.salvo.fired_by == "guns" and unit.gun:
        lines = stack([lines, _guns_badge(room, style)], 0.4)
    words = row([letter, lines], 1.8, down=0.5)
    head = apart(words, count, width - 2 * _PADDING)
    return Figure(width, head.height + 2.2, [Placed(_PADDING, 1, head)])


def _name(text: str, width: float, style: Style) -> Figure:
    """A unit's name in the largest type that keeps it on one line, or wrapped in the smallest."""
    for size in map(style.type, _NAME_TYPE):
        name = paragraph(text, width, size, style.colours.ink, bold=True, spacing=TIGHT)
        if name.height <= LINE * size * POINT + SLACK:
            break
    return name


def _guns_badge(width: float, style: Style) -> Figure:
    """The badge on a unit whose guns add to a salvo."""
    colours, text = style.colours, style.voice.say(captions.GUNS)
    words = paragraph(text, width - 3, style.type(), colours.ink, bold=True, spacing=TIGHT)
    return panel(words, (1.5, 0.2), colours.badge, colours.ink, 1.7)


def _rows_of_cards(
    rules: Rules, heads: list[Sequence[Figure]], room: float, style: Style
) -> list[Figure]:
    """Each row of heads made into whole cards, with pictures `room` tall."""
    width = heads[0][0].width
    # The units are drawn to one scale, unless a very large one would make the rest tiny.
    fits_all = min(_largest_cell(unit, width, room, style) for unit in rules.units)
    common = max(fits_all, _LEAST_COMMON_CELL * style.zoom)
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
    """The width that a card keeps beside the picture, for the unit's other turns."""
    others = shapes_shown(unit)[1:]
    if not others:
        return 0
    word = line(style.voice.say(captions.OR), style.type(), WHITE).width + 1.2
    wanted = word + max(extent(shape)[0] for shape in others) * _TURN_CELL * style.zoom + 3
    return min(wanted * (1 if len(others) < 2 else 1.9), width * _TURNS_SHARE)


def _largest_cell(unit: Unit, width: float, room: float, style: Style) -> float:
    """The largest squares at which a unit fits a card this wide, with `room` in height."""
    columns, rows = extent(shapes_shown(unit)[0])
    free = width - 2 * _PADDING - _turns_width(unit, width, style)
    return min(free / columns, room / rows, _LARGEST_CELL * style.zoom)


def _card(unit: Unit, head: Figure, room: float, cell: float, style: Style) -> Figure:
    """One card: its head on a tint, above the unit's picture and its other turns.

    `room` is the height for the picture, and `cell` the size of square that the cards share.
    """
    colours, width = style.colours, head.width
    tint, inner = colours.tint(unit.terrain), width - 2 * _PADDING
    would_look_lost = unit.size <= _TINY_UNIT and cell < _BIG_CELL
    zoom = _TINY_ZOOM if would_look_lost else 1
    cell = min(cell * zoom, _largest_cell(unit, width, room, style))
    ground = colours.sea if unit.terrain == "sea" else tint
    main = portrait(unit, cell, style.look, ground, colours.ink, style.voice)
    turns = _other_turns(unit, inner - main.width - _TURNS_GAP, room, style)
    body = centred_in(row([main, turns], _TURNS_GAP, down=0.5), inner, room)
    height = head.height + body.height + 2 * _PADDING
    whole = [(0.0, 0.0, width, height)]
    marks: list[Mark] = [
        Clipped(rectangle(width, head.height), [Boxes(whole, tint, radius=CORNER)]),
        Boxes(whole, None, colours.ink, _TINTED_EDGE if tint else _PLAIN_EDGE, CORNER),
        Placed(0, 0, head),
        Placed(_PADDING, head.height + _PADDING, body),
    ]
    return Figure(width, height, marks)


def _other_turns(unit: Unit, width: float, height: float, style: Style) -> Figure:
    """Small outlines of the unit's other turns, shrunk until they fit this width and height."""
    others = shapes_shown(unit)[1:]
    if not others:
        return Figure(0, 0)
    most_rows = max(extent(shape)[1] for shape in others)
    cell = min(max(height / 6, _TURN_CELL * 1.2), 5, height / most_rows)
    turns = _turns_at(cell, unit, width, style)
    while (turns.width > width or turns.height > height + SLACK) and cell >= _SMALLEST_TURN_CELL:
        cell *= _SHRINK
        turns = _turns_at(cell, unit, width, style)
    return turns


def _turns_at(cell: float, unit: Unit, width: float, style: Style) -> Figure:
    """Outlines of the other ways in which a unit may lie, with squares `cell` millimetres wide.

    Each follows "or", so that nobody takes it for another unit. Tiny ones share a single "or".
    A unit that may have any shape ends with a line that says so.
    """
    colours, say = style.colours, style.voice.say
    word, tint = line(say(captions.OR), style.type(), colours.quiet), colours.tint(unit.terrain)
    outlines = [
        joined_dots(shape, cell, colours.ink)
        if style.voice.labels.on_crossings
        else squares(shape, cell, tint, colours.ink)
        for shape in shapes_shown(unit)[1:]
    ]
    if cell > _SMALLEST_WITH_OR:
        parts = [row([word, outline], 1, down=0.5) for outline in outlines]
    else:
        parts = [word, *outlines]
    gap = max(_TURN_GAP, cell * _TURN_GAP_SHARE)
    more = say(captions.OR_OTHERS) if has_any_shape(unit) else ""
    last = paragraph(more, width, style.type(), colours.quiet)
    return stack([wrapped(parts, width, gap, down=0.5), last], 0.6)
