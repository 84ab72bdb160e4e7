"""Who plays in each game of a kit, on which map, and with which hidden force."""

from collections.abc import Callable, Iterator
from itertools import repeat

from papergen.codes.series import series
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game, opponent
from papergen.game.grid import Map, Square
from papergen.game.wording import listed, quoted
from papergen.jobs.options.order import MOST_GAMES, SEATS, Order
from papergen.language.voice import Voice
from papergen.maps.chance import Chance, secret_chance, shuffled
from papergen.printing.draw.fonts import can_print
from papergen.printing.matches import Match, Player
from papergen.reading.files.source import shown
from papergen.solving.fitting.hide import hide

Say = Callable[[str], None]
Names = dict[int, str]  # of one game's players, by seat. An empty one is a line to write on.

_LINE_TO_WRITE_ON = "_" * 12


def seating(order: Order, voice: Voice, warn: Say, tell: Say) -> list[Names]:
    """The players' names for each game of the kit, from the class list or from the options."""
    if order.class_list is None:
        return [_given_names(order, warn)] * (order.games or 1)
    file = shown(order.class_list)
    pupils = _read_pupils(order.class_list, order.name_columns, voice.language, tell)
    if not order.solo and (sharers := _sharers(pupils)):
        tell(f"The number is odd, so {listed(sharers)} share a side.")
    names = [_pupil_name(name, number, warn) for number, name in enumerate(pupils, 1)]
    return _each_alone(names, file) if order.solo else _in_pairs(names, file, voice)


def _given_names(order: Order, warn: Say) -> Names:
    """The names in the options, by seat. A lone name is that of the one player who gets pages."""
    seats = order.seats if len(order.names) == 1 else SEATS
    return {seat: _printable(name, warn) for seat, name in zip(seats, order.names, strict=False)}


def _read_pupils(path: str, columns: tuple[str, ...], language: str, tell: Say) -> list[str]:
    """Read the names in a class list, and tell of how it was read."""
    from papergen.reading.classlists.classlist import read_class_list  # Few kits need it.

    pupils, notes = read_class_list(path, language, columns)
    for note in notes:
        tell(f"{shown(path)}: {note.worded()}")
    return pupils


def _sharers(pupils: list[str]) -> list[str]:
    """The pupils who share a side: the last two, if pairing the class leaves one over."""
    return pupils[-2:] if len(pupils) % 2 and len(pupils) > 1 else []


def _each_alone(pupils: list[str], file: str) -> list[Names]:
    """A solo game for each pupil of the class list `file`."""
    if len(pupils) > MOST_GAMES:
        raise PapergenError(
            f"{file} has {len(pupils)} pupils, and the limit is {MOST_GAMES} games. Split the list."
        )
    return [{1: pupil} for pupil in pupils]


def _in_pairs(pupils: list[str], file: str, voice: Voice) -> list[Names]:
    """A game for each two pupils of the class list `file`, in its order. Nobody is left out."""
    if len(pupils) < len(SEATS):
        raise PapergenError(
            f"{file} has only one name. Add the others, or add {option_name('solo')}."
        )
    pairs = [{1: one, 2: other} for one, other in zip(pupils[::2], pupils[1::2], strict=False)]
    if sharers := _sharers(pupils):
        pairs[-1][2] = voice.listed(sharers)
    return pairs


def _pupil_name(name: str, number: int, warn: Say) -> str:
    """A pupil's name as it is printed.

    If the font lacks some of it, the pupil must still be found among the pairs. It is then their
    number in the list, the words that can be printed, and a line: "#7 Li ____________".
    """
    if printed := _printable(name, warn):
        return printed
    return " ".join([f"#{number}", *filter(can_print, name.split()), _LINE_TO_WRITE_ON])


def _printable(typed: str, warn: Say) -> str:
    """The name with its spaces tidied; or "", with a warning, if the font cannot print it."""
    name = " ".join(str(typed).split())
    if can_print(name):
        return name
    warn(f"The font cannot print {quoted(name)}, so the sheet has a line to write it on.")
    return ""


def matches(first: Game, order: Order, seated: list[Names]) -> Iterator[Match]:
    """A match for each entry of `seated`, with its map and players. A set's are numbered."""
    games = repeat(first) if order.same_map else series(first)
    is_set = len(seated) > 1 or order.class_list is not None
    for number, (names, game) in enumerate(zip(seated, games, strict=False), 1):
        players = [_player(game, number, seat, names, order) for seat in order.seats]
        yield Match(game, number if is_set else None, players)


def _player(game: Game, number: int, seat: int, names: Names, order: Order) -> Player:
    """The player in this seat of game `number`, with a hidden force if the kit has them."""
    against = names.get(opponent(seat), "") if order.class_list else ""
    pupil = (number - 1) * len(order.seats) + seat if order.class_list else None
    player = Player(seat, names.get(seat, ""), opponent=against, pupil=pupil)
    if not order.hides_forces:
        return player
    chance = secret_chance(order.secret, "solo" if order.solo else "sheet", game.code, number, seat)
    force = hide(game.map, game.rules, chance)
    numbers = _numbered_at_random(game.map, chance) if order.solo else None
    return player._replace(force=force, numbers=numbers)


def _numbered_at_random(terrain: Map, chance: Chance) -> dict[Square, int]:
    """A different number for each square, by which a solo player looks up what a shot hit."""
    numbered = enumerate(shuffled(chance, list(terrain)), 1)
    return dict(sorted((square, number) for number, square in numbered))
