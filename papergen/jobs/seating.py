"""Who plays in each game of a kit, on which map, and with which hidden force."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from papergen.codes.series import series
from papergen.game.game import Game, opponent
from papergen.game.grid import Map, Square
from papergen.game.wording import listed, quoted
from papergen.jobs.options.order import SEATS, Order
from papergen.jobs.pairing import PupilsBySide, class_rounds
from papergen.language.voice import Voice
from papergen.maps.chance import Chance, secret_chance, shuffled
from papergen.printing.draw.fonts import can_print
from papergen.printing.matches import Match, Player
from papergen.reading.files.source import shown
from papergen.solving.fitting.hide import hide

Say = Callable[[str], None]
Names = dict[int, str]  # of one game's players, by seat. An empty one is a line to write on.

_LINE_TO_WRITE_ON = "_" * 12


class GameTable(NamedTuple):
    """Who plays one game of a kit."""

    names: Names
    round: int | None = None  # None in a kit without rounds
    pupils: Mapping[int, Sequence[int]] = {}  # by seat: their places in the class list


class Seating(NamedTuple):
    """Who plays each game of a kit, and the names in its class list if it has one."""

    tables: list[GameTable]
    pupils: Sequence[str] = ()


def seating(game: Game, order: Order, voice: Voice, warn: Say, tell: Say) -> Seating:
    """The players of each game of the kit, from the class list or from the options."""
    if order.class_list is None:
        return Seating([GameTable(_given_names(order, warn))] * (order.games or 1))
    typed = _read_pupils(order.class_list, order.name_columns, voice.language, tell)
    rounds = class_rounds(len(typed), game, order, tell)
    if len(sharers := rounds[0][-1][-1]) > 1:
        when = " in round 1. Then others take turns" if len(rounds) > 1 else ""
        tell(f"The number is odd, so {listed([typed[at] for at in sharers])} share a side{when}.")
    names = [_pupil_name(name, number, warn) for number, name in enumerate(typed, 1)]
    tables = [
        _table(sides, number if order.rounds else None, names, voice)
        for number, games in enumerate(rounds, 1)
        for sides in games
    ]
    return Seating(tables, names)


def _table(
    sides: PupilsBySide, round_number: int | None, names: list[str], voice: Voice
) -> GameTable:
    """The table of the pupils at these places in the list. Two who share are named together."""
    seated = dict(zip(SEATS, sides, strict=False))
    return GameTable(
        {seat: voice.listed(names[at] for at in side) for seat, side in seated.items()},
        round_number,
        seated,
    )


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


def matches(first: Game, order: Order, tables: list[GameTable]) -> Iterator[Match]:
    """A match for each table, with its map and players. A set is numbered through its rounds."""
    is_set = len(tables) > 1 or order.class_list is not None
    games = _games(first, order, tables)
    for number, (table, game) in enumerate(zip(tables, games, strict=False), 1):
        players = [_player(game, number, seat, table, order) for seat in order.seats]
        yield Match(game, number if is_set else None, players, table.round)


def _games(first: Game, order: Order, tables: list[GameTable]) -> Iterator[Game]:
    """The game for each table in turn. Even where all play on one map, each round has a new one."""
    if not order.same_map:
        return series(first)
    each_round = len(tables) // (order.rounds or 1)
    return (game for game in series(first) for _ in range(each_round))


def _player(game: Game, number: int, seat: int, table: GameTable, order: Order) -> Player:
    """The player in this seat of game `number`, with a hidden force if the kit has them."""
    against = table.names.get(opponent(seat), "") if order.class_list else ""
    pupils = table.pupils.get(seat, ())
    player = Player(seat, table.names.get(seat, ""), opponent=against, pupils=pupils)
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
