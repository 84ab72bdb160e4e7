"""Pages that hold several sheets each, with lines to cut along."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice

from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.draw.figures import Page
from papergen.printing.draw.style import Style
from papergen.printing.matches import Match, Player
from papergen.printing.packing import Slot, packed
from papergen.printing.parts.cut_lines import to_cut

# What one player gets in one game, drawn at the size of a part: a sheet, and what may follow it.
Draw = Callable[[Match, Player], Iterable[Page]]


def cut_pages(matches: Sequence[Match], draw: Draw, style: Style) -> Iterator[Page]:
    """Every player's sheets, as many to a page as the style says. Each is drawn when it is due."""
    first = matches[0].players[0]
    parts_each = len(list(draw(matches[0], first)))
    bundles = ([slot for slot in slots for _ in range(parts_each)] for slots in _by_owner(matches))
    pagefuls = packed(bundles, style.per_page, secret=bool(first.force) and not first.numbers)
    in_order = (_whose(slot, matches) for slot, _ in groupby(chain.from_iterable(pagefuls)))
    parts = (part.figure for whose in in_order for part in draw(*whose))
    whole = style.whole_page()
    for slots in pagefuls:
        figures = list(islice(parts, len(slots)))
        figure = to_cut(figures, style.division, (whole.width, whole.height), style)
        yield Page(style.page, figure, _bookmark([_whose(s, matches) for s in slots], style.voice))


def _by_owner(matches: Sequence[Match]) -> Iterable[list[Slot]]:
    """The sheets of each person, in the order of the games."""
    owned: dict[Hashable, list[Slot]] = {}
    for index, match in enumerate(matches):
        for place, player in enumerate(match.players):
            owned.setdefault((player.pupil or -player.number), []).append(Slot(index, place))
    return owned.values()


def _whose(slot: Slot, matches: Sequence[Match]) -> tuple[Match, Player]:
    """The game and the player whose sheet goes in a slot."""
    match = matches[slot.match]
    return match, match.players[slot.player]


def _bookmark(sheets: list[tuple[Match, Player]], voice: Voice) -> str:
    """A page's bookmark, such as "Game 1, 2 · Player 1". A kit of one game has none."""
    numbers = sorted({match.number for match, _ in sheets if match.number})
    if not numbers:
        return ""
    names = [
        player.name or ("" if player.numbers else voice.say(captions.PLAYER, number=player.number))
        for _, player in sheets
    ]
    games = voice.say(captions.GAME, number=", ".join(map(str, numbers)))
    return " · ".join(filter(None, [games, ", ".join(dict.fromkeys(filter(None, names)))]))
