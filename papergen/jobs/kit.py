"""From a game and the kit's options, to files."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, repeat
from typing import Any, NamedTuple

from papergen.game.errors import PapergenError, option
from papergen.game.game import Game
from papergen.game.mends import listed, quoted
from papergen.jobs.options import parts_from, text_from
from papergen.jobs.printouts import save
from papergen.jobs.series import series
from papergen.jobs.which_game import require_fit
from papergen.language import captions
from papergen.language.fit import flaw_words
from papergen.maps.chance import secret_chance, shuffled
from papergen.maps.fitting.fit import flaws
from papergen.maps.fitting.hide import hide
from papergen.printing.draw.fonts import can_print
from papergen.printing.draw.style import Style
from papergen.printing.kit import Kit, Match, Player
from papergen.writing.files import PRINTED, kind_of

MOST_GAMES = 500
_SMALL_SQUARE = 5  # millimetres

Warn = Callable[[str], None]
Progress = Callable[[Iterator[Match]], Iterable[Match]]


class Order(NamedTuple):
    """What a kit is to hold."""

    parts: tuple[str, ...]
    names: tuple[str, ...] = ()
    player: int | None = None
    duplex: bool = False
    games: int | None = None
    same_map: bool = False
    ready_placed: bool = False
    solo: bool = False
    secret: str | None = None

    @classmethod
    def of(
        cls,
        parts: str | Iterable[str] | None,
        names: Iterable[str] | None,
        secret: str | None,
        **others: Any,
    ) -> "Order":
        """From the options as they were given."""
        names = (names,) if isinstance(names, str) else tuple(names or ())
        return cls(parts_from(parts), names, secret=text_from(secret, "secret"), **others)


def make_kit(
    game: Game, path: str, order: Order, style: Style, warn: Warn, progress: Progress = iter
) -> list[str]:
    """Write the kit, and return the files' names."""
    if refusal := next(_refusals(game, order), None):
        raise PapergenError(refusal)
    kind_of(path, PRINTED)
    require_fit(game)
    for warning in _warnings(game, order):
        warn(warning)
    matches = _matches(game, order, _names(order, warn))
    first = next(matches)
    kit = Kit(first, order.parts, style, order.duplex)
    if kit.cell < _SMALL_SQUARE and {"sheets", "tracking"} & set(order.parts):
        mend = f"A3 ({option('paper', 'a3')})"
        if style.paper == "a3":
            mend = f"a smaller {option('size')}"
        warn(f"The squares are only {kit.cell:.1f} mm wide: {mend} would be better.")
    title = f"{style.voice.say(captions.BATTLESHIPS)} {game.code}"
    return save(path, kit.pages(progress(chain([first], matches))), title)


def _refusals(game: Game, order: Order) -> Iterator[str]:
    games, player, solo, placed = map(option, ("games", "player", "solo", "ready_placed"))
    if order.games is not None and not _is_within(order.games, MOST_GAMES):
        yield f"{games} is {quoted(order.games)}. Give a number from 1 to {MOST_GAMES}."
    if order.player is not None and not _is_within(order.player, 2):
        yield f"{player} is {quoted(order.player)}. Give 1 or 2."
    if len(order.names) > 2:
        yield f"{option('names')} has {len(order.names)} names. Give two, one for each player."
    if order.same_map and order.games is None:
        yield (
            f"{option('same_map')} is for a set of games. "
            f"Add {games} and how many, or leave it out."
        )
    if order.secret is not None and not (order.ready_placed or order.solo):
        yield f"{option('secret')} decides hidden forces. Add {placed} or {solo}, or leave it out."
    if order.ready_placed and "sheets" not in order.parts:
        yield f"{placed} draws on the sheets. Add sheets to {option('parts')}, or leave it out."
    if order.solo and (order.ready_placed or order.player):
        other = placed if order.ready_placed else player
        yield f"{solo} is a game for one, and {other} is for two. Leave one of them out."
    if order.solo and game.rules.salvo:
        yield (
            f"A salvo needs an opponent to shoot at your units. Leave it out, or leave out {solo}."
        )


def _is_within(number: object, most: int) -> bool:
    return isinstance(number, int) and 1 <= number <= most


def _warnings(game: Game, order: Order) -> Iterator[str]:
    by_hand = not (order.ready_placed or order.solo)
    yield from flaw_words(flaws(game.map, game.rules, by_hand=by_hand), game)
    texts = [game.rules.name, *(text for u in game.rules.units for text in (u.name, u.letter))]
    if lacking := [quoted(text) for text in texts if not can_print(text)]:
        yield (
            f"The font cannot print all of {listed(lacking)}, so ? stands for what it lacks. "
            "Use Latin, Greek or Cyrillic letters in the rule file."
        )


def _names(order: Order, warn: Warn) -> list[str]:
    names = [" ".join(str(name).split()) for name in (*order.names, "", "")[:2]]
    for name in names:
        if not can_print(name):
            warn(f"The font cannot print {quoted(name)}, so the sheet has a line to write it on.")
    return [name if can_print(name) else "" for name in names]


def _matches(first: Game, order: Order, names: list[str]) -> Iterator[Match]:
    count = order.games or 1
    seats = [1] if order.solo else [order.player] if order.player else [1, 2]
    games = repeat(first) if order.same_map else series(first)
    for number, game in enumerate(islice(games, count), 1):
        players = [_player(game, number, seat, names[seat - 1], order) for seat in seats]
        yield Match(game, number if count > 1 else None, players)


def _player(game: Game, number: int, seat: int, name: str, order: Order) -> Player:
    if not (order.ready_placed or order.solo):
        return Player(seat, name)
    chance = secret_chance(order.secret, "solo" if order.solo else "sheet", game.code, number, seat)
    force = hide(game.map, game.rules, chance)
    if not order.solo:
        return Player(seat, name, force)
    squares = shuffled(chance, list(game.map))
    return Player(seat, name, force, dict(sorted((at, n) for n, at in enumerate(squares, 1))))
