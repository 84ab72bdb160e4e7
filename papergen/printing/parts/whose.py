"""The part of a header that says whose page it is: a label, a name and a note."""

from papergen.language import captions
from papergen.printing.draw.figures import Figure, Point, panel, row, stack
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import blank
from papergen.printing.draw.text import TIGHT, fitted, line, paragraph

_GAP = 3  # after the label
_LABEL_PADDING = 2.5, 0.6
_LABEL_SHARE = 0.55  # of the width, if a name or a note follows
_MANY_LETTERS = 120  # With more in the name and the note, the label shrinks to make room.
_NAME_TYPE = 13, 11, 9, 8, 7
_LONGEST_NAME_LINE = 55
_SLIM_LABEL_TYPE, _SLIM_NAME_TYPE, _SLIM_PADDING, _SLIM_GAP = 8.5, 10, (1.8, 0.35), 2
_SHORTEST_NAME_LINE = 32  # with its word. Any less, and the note goes under the line.
_NAME_LINE_GAP = 1.5  # between the word "Name" and the line to write on


def label_badge(
    label: str, name: str | None, note: str, second_player: bool, width: float, style: Style
) -> Figure:
    """The label on its coloured badge. It leaves part of the width for any name and note."""
    colours, padding = style.colours, 2 * _LABEL_PADDING[0]
    most = width * _LABEL_SHARE if name is not None or note else width
    if len(name or "") + len(note) > _MANY_LETTERS:
        most = min(most, width_of(label, style.type(), True) + padding + 0.1)
    words = fitted(label, most - padding, style.type(11), style.type(), colours.ink, bold=True)
    fill = colours.other_badge if second_player else colours.badge
    return panel(words, _LABEL_PADDING, fill, colours.ink, 5)


def with_name(
    badge: Figure, name: str | None, note: str, width: float, height: float, style: Style
) -> Figure:
    """The badge followed by the name and the note. A name of "" gets a line to write it on."""
    room = width - badge.width - _GAP
    if name:
        return row([badge, _name_and_note(name, note, room, height, style)], _GAP, down=0.5)
    words = paragraph(note, room, style.type(7.5), style.colours.quiet, spacing=TIGHT)
    if name is None:
        return row([badge, words], _GAP, down=0.5)
    return row([badge, stack([_name_line(room, style), words], 0.2)], _GAP, down=0.7)


def slim_who(
    label: str, name: str | None, note: str, second_player: bool, size: Point, style: Style
) -> Figure:
    """A small badge, the name and the note: on one line if they fit, and else on several."""
    colours, (width, height) = style.colours, size
    most = width if name is None else width * _LABEL_SHARE
    most -= 2 * _SLIM_PADDING[0]
    words = fitted(label, most, _SLIM_LABEL_TYPE, style.type(), colours.ink, bold=True)
    fill = colours.other_badge if second_player else colours.badge
    badge = panel(words, _SLIM_PADDING, fill, colours.ink, 5)
    if name is None:
        return badge
    room = width - badge.width - _SLIM_GAP
    after = line(note, style.type(), colours.quiet)
    left = room - after.width - _SLIM_GAP
    first = line(name, _SLIM_NAME_TYPE, colours.ink, bold=True)
    if not name and (left >= _SHORTEST_NAME_LINE or not note):
        return row([badge, _name_line(left, style), after], _SLIM_GAP, down=0.5)
    if name and first.width <= left:
        return row([badge, first, after], _SLIM_GAP, down=0.5)
    if name:
        return row([badge, _name_and_note(name, note, room, height + 0.3, style)], _SLIM_GAP, 0.5)
    under = fitted(note, room, style.type(), style.type(), colours.quiet)
    return row([badge, stack([_name_line(room, style), under], -0.4)], _SLIM_GAP, down=0.5)


def _name_line(width: float, style: Style) -> Figure:
    """The word "Name", and a line to write one on."""
    word = line(style.voice.say(captions.NAME), style.type(8), style.colours.quiet)
    length = max(min(width - word.width - _NAME_LINE_GAP, _LONGEST_NAME_LINE), 0)
    return row([word, blank(length, word.height * 0.85, style)], _NAME_LINE_GAP)


def _name_and_note(name: str, note: str, width: float, height: float, style: Style) -> Figure:
    """The name with the note under it. They are made smaller, then wrapped, and only then cut."""
    ink, quiet = style.colours.ink, style.colours.quiet
    for size in _NAME_TYPE:
        upper = paragraph(name, width, style.type(size), ink, bold=True, spacing=TIGHT)
        lower = paragraph(note, width, style.type(size * 0.7), quiet, spacing=TIGHT)
        both = stack([upper, lower], -0.25)
        if both.height <= height:
            return both
    small = style.type()
    upper = fitted(name, width, small, small, ink, bold=True)
    return stack([upper, fitted(note, width, small, small, quiet)], -0.25)
