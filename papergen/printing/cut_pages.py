"""Pages that hold several sheets each, with lines to cut along."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice

from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.draw.figures import Page
from papergen.printing.draw.style import Style
from papergen.printing.matches import Match, Player
from papergen.printing.packing import Bundle, Slot, packed
from papergen.printing.parts.cut_lines import to_cut

# What one player gets in one game, drawn at the size of a part: a sheet, and what may follow it.
Draw = Callable[[Match, Player], Iterable[Page]]


def cut_pages(matches: Sequence[Match], draw: Draw, style: Style) -> Iterator[Page]:
    """Every player's sheets, as many to a page as the style says. Each is drawn when it is due."""
    parts_each = len(list(draw(matches[0], matches[0].players[0])))
    pagefuls = packed(_bundles(matches, parts_each), style.per_page)
    in_order = (_whose(slot, matches) for slot, _ in groupby(chain.from_iterable(pagefuls)))
    parts = (part.figure for whose in in_order for part in draw(*whose))
    whole = style.whole_page()
    for slots in pagefuls:
        figures = list(islice(parts, len(slots)))
        figure = to_cut(figures, style.division, (whole.width, whole.height), style)
        yield Page(style.page, figure, _bookmark([_whose(s, matches) for s in slots], style.voice))


def _bundles(matches: Sequence[Match], parts_each: int) -> Iterator[Bundle]:
    """Each person's sheets, in the order of the games. A shared side's go to the first on it."""
    owned: dict[int, list[Slot]] = {}
    for index, match in enumerate(matches):
        for place, player in enumerate(match.players):
            owned.setdefault(_people(player)[0], []).extend([Slot(index, place)] * parts_each)
    secrets = _secret_games(matches)
    for slots in owned.values():
        named = {person for slot in slots for person in _people(_whose(slot, matches)[1])}
        yield Bundle(slots, {game for person in named for game in secrets.get(person, ())})


def _secret_games(matches: Sequence[Match]) -> dict[int, set[int]]:
    """For each person, the games in which their sheet shows a ready-placed force."""
    secrets: dict[int, set[int]] = {}
    for index, match in enumerate(matches):
        for player in match.players:
            if player.force and not player.is_solo:
                for person in _people(player):
                    secrets.setdefault(person, set()).add(index)
    return secrets


def _people(player: Player) -> Sequence[int]:
    """Who plays a side: its pupils or, with no class list, whoever has that seat in every game."""
    return player.pupils or [player.number]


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
        player.name or ("" if player.is_solo else voice.say(captions.PLAYER, number=player.number))
        for _, player in sheets
    ]
    games = voice.say(captions.GAME, number=", ".join(map(str, numbers)))
    return " · ".join(filter(None, [games, ", ".join(dict.fromkeys(filter(None, names)))]))
