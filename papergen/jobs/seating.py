"""Who plays in each game of a kit, on which map, and with which hidden force."""

from collections.abc import Callable, Iterator
from itertools import repeat

from papergen.codes.series import series
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game, opponent
from papergen.game.wording import listed, quoted
from papergen.jobs.options.order import MOST_GAMES, Order
from papergen.language.voice import Voice
from papergen.maps.chance import secret_chance, shuffled
from papergen.printing.draw.fonts import can_print
from papergen.printing.kit import Match, Player
from papergen.reading.files.source import shown
from papergen.solving.fitting.hide import hide

Say = Callable[[str], None]
Names = dict[int, str]  # of one game's players, by seat. An empty one is a line to write on.


def seating(order: Order, voice: Voice, warn: Say, tell: Say) -> list[Names]:
    """The names for each game of the kit."""
    if order.class_list is not None:
        from papergen.reading.classlists.classlist import read_class_list

        pupils, notes = read_class_list(order.class_list)
        for note in notes:
            tell(f"{shown(order.class_list)}: {note.worded()}")
        if len(pupils) % 2 and len(pupils) > 1 and not order.solo:
            tell(f"The number is odd, so {listed(pupils[-2:])} share a side.")
        shown_as = [_pupil(name, number, warn) for number, name in enumerate(pupils, 1)]
        return _class_seating(shown_as, order, voice)
    # One name is for the one player who is printed.
    seats = order.seats if len(order.names) == 1 else [1, 2]
    names = {seat: _printable(name, warn) for seat, name in zip(seats, order.names, strict=False)}
    return [names] * (order.games or 1)


def matches(first: Game, order: Order, seated: list[Names]) -> Iterator[Match]:
    games = repeat(first) if order.same_map else series(first)
    is_set = len(seated) > 1 or order.class_list is not None
    for number, (names, game) in enumerate(zip(seated, games, strict=False), 1):
        players = [_player(game, number, seat, names, order) for seat in order.seats]
        yield Match(game, number if is_set else None, players)


def _class_seating(pupils: list[str], order: Order, voice: Voice) -> list[Names]:
    file = shown(order.class_list or "")
    if order.solo and len(pupils) > MOST_GAMES:
        raise PapergenError(
            f"{file} has {len(pupils)} pupils, and the limit is {MOST_GAMES} games. Split the list."
        )
    if order.solo:
        return [{1: pupil} for pupil in pupils]
    if len(pupils) < 2:
        raise PapergenError(
            f"{file} has only one name. Add the others, or add {option_name('solo')}."
        )
    pairs = [{1: one, 2: other} for one, other in zip(pupils[::2], pupils[1::2], strict=False)]
    if len(pupils) % 2:
        pairs[-1][2] = voice.listed(pupils[-2:])
    return pairs


def _pupil(name: str, number: int, warn: Say) -> str:
    """A pupil whose name the font lacks must still be found among the pairs."""
    if printed := _printable(name, warn):
        return printed
    return " ".join([f"#{number}", *filter(can_print, name.split()), "_" * 12])


def _printable(typed: str, warn: Say) -> str:
    name = " ".join(str(typed).split())
    if can_print(name):
        return name
    warn(f"The font cannot print {quoted(name)}, so the sheet has a line to write it on.")
    return ""


def _player(game: Game, number: int, seat: int, names: Names, order: Order) -> Player:
    against = names.get(opponent(seat), "") if order.class_list else ""
    player = Player(seat, names.get(seat, ""), opponent=against)
    if not order.hides_forces:
        return player
    chance = secret_chance(order.secret, "solo" if order.solo else "sheet", game.code, number, seat)
    player = player._replace(force=hide(game.map, game.rules, chance))
    if not order.solo:
        return player
    squares = shuffled(chance, list(game.map))
    return player._replace(numbers=dict(sorted((at, n) for n, at in enumerate(squares, 1))))
