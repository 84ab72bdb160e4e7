"""Who meets whom in each round of a class, so that nobody meets the same opponent twice.

Pupils are their places in the list, from 0. With an odd number, two of them share a side in each
round, and each of the two has then met the pupil who faces them. docs/teachers.md has the limits.
"""

from collections.abc import Iterator
from typing import NamedTuple

from papergen.maps.chance import Chance, chance_from, pick

MOST_GAMES_IN_ROUNDS = 1000
_STEPS_FOR_EACH_PUPIL = 100  # in a round. A search that takes more is stuck, and starts again.


class Meeting(NamedTuple):
    """One game: a pupil, and the one or two who are on the other side."""

    one: int
    others: tuple[int, ...]


Round = list[Meeting]

# Five pupils are a special case. These rounds give each a new opponent and change who shares,
# and no third round can follow them.
_FOR_FIVE = [[Meeting(0, (1,)), Meeting(2, (3, 4))], [Meeting(3, (4,)), Meeting(2, (0, 1))]]


def most_rounds(pupils: int) -> int:
    """The most rounds in which everyone plays, nobody meets twice, and the sharing is fair.

    Each pupil has `pupils - 1` opponents. With an odd number, whoever faces two uses up two of
    them in one round, so there is one round fewer.
    """
    if pupils == 5:
        return len(_FOR_FIVE)
    return pupils - 2 if pupils % 2 else pupils - 1


def most_printed_rounds(pupils: int) -> int:
    """The most rounds that a kit holds for so many pupils, within its limit on games."""
    return min(most_rounds(pupils), MOST_GAMES_IN_ROUNDS // (pupils // 2))


def schedule(pupils: int, rounds: int) -> list[Round]:
    """The games of each round. The first follows the list, and its last two pupils share if odd.

    Asking for more rounds leaves the earlier ones as they were.
    """
    if pupils == 5:
        return _FOR_FIVE[:rounds]
    if pupils % 2 == 0:
        return _renumbered([_turned_circle(pupils, turn) for turn in range(rounds)])
    # The search settles all rounds together, so any two or more come from the same search.
    searched = most_printed_rounds(pupils) if rounds > 1 else 1
    return _renumbered(_with_sharing(pupils, searched))[:rounds]


def _turned_circle(pupils: int, turn: int) -> Round:
    """A round for an even number: one pupil stays put, and the others move round a circle."""
    places = pupils - 1
    across = [
        Meeting((turn + step) % places, ((turn - step) % places,)) for step in range(1, pupils // 2)
    ]
    return [Meeting(places, (turn,)), *across]


def _with_sharing(pupils: int, rounds: int) -> list[Round]:
    """The rounds for an odd number. The choices are seeded, so they are the same in every run."""
    chance = chance_from("rounds", pupils)
    while True:
        shared = _shared_games(pupils, rounds, chance)
        search = _Search(pupils, shared, chance)
        if len(shared) == rounds and search.succeeds():
            return [[*search.meetings(number), game] for number, game in enumerate(shared)]


def _shared_games(pupils: int, rounds: int, chance: Chance) -> list[Meeting]:
    """Each round's game with a shared side. A round is left out if nobody is left to face it.

    The sharing moves two places along the list each round, and nobody faces two more than once.
    """
    games: list[Meeting] = []
    for first in range(0, 2 * rounds, 2):
        sharers = first % pupils, (first + 1) % pupils
        taken = {game.one for game in games}
        have_met = {other for game in games if game.one in sharers for other in game.others}
        if free := sorted(set(range(pupils)) - {*sharers, *taken, *have_met}):
            games.append(Meeting(pick(chance, free), sharers))
    return games


class _Search:
    """Pairs off, in every round, the pupils who are not in its game with a shared side.

    Each step takes a pupil who has no game in some round, and gives them an opponent. That undoes
    at most one other game, so the number of games never falls, and in time it is complete.
    """

    def __init__(self, pupils: int, shared: list[Meeting], chance: Chance) -> None:
        self._chance = chance
        self._met_in_shared = {
            frozenset((game.one, other)) for game in shared for other in game.others
        }
        self._to_pair = [sorted(set(range(pupils)) - {game.one, *game.others}) for game in shared]
        self._waiting = [list(some) for some in self._to_pair]  # by round: those with no game
        self._opponent: list[dict[int, int]] = [{} for _ in shared]  # by round, and then by pupil
        self._round_of: dict[frozenset[int], int] = {}  # by the two who meet

    def succeeds(self) -> bool:
        """Search until everyone has a game in every round, or the search seems to be stuck."""
        for _ in range(_STEPS_FOR_EACH_PUPIL * sum(map(len, self._to_pair)) + 1):
            unfinished = [round_at for round_at, waiting in enumerate(self._waiting) if waiting]
            if not unfinished:
                return True
            self._step(pick(self._chance, unfinished))
        return False

    def meetings(self, round_at: int) -> Iterator[Meeting]:
        """The games that were found for one round."""
        pairs = sorted(self._opponent[round_at].items())
        return (Meeting(one, (other,)) for one, other in pairs if one < other)

    def _step(self, round_at: int) -> None:
        """Give a waiting pupil an opponent in this round, if possible another who is waiting.

        If the opponent has a game in this round, or the two meet in another, that game is undone.
        If both are so, or the two meet in a game with a shared side, the step changes nothing.
        """
        waiting = self._waiting[round_at]
        one = pick(self._chance, waiting)
        other = pick(self._chance, waiting)
        if other == one or frozenset((one, other)) in self._round_of:
            other = pick(self._chance, self._to_pair[round_at])
        pair = frozenset((one, other))
        is_busy, has_met = other in self._opponent[round_at], pair in self._round_of
        if other == one or pair in self._met_in_shared or (is_busy and has_met):
            return
        if is_busy or has_met:
            self._part(round_at if is_busy else self._round_of[pair], other)
        self._join(round_at, one, other)

    def _join(self, round_at: int, one: int, other: int) -> None:
        """Give two waiting pupils a game in this round."""
        self._opponent[round_at] |= {one: other, other: one}
        self._round_of[frozenset((one, other))] = round_at
        self._waiting[round_at].remove(one)
        self._waiting[round_at].remove(other)

    def _part(self, round_at: int, one: int) -> None:
        """Undo a pupil's game in this round, so that both of its players are waiting again."""
        other = self._opponent[round_at].pop(one)
        del self._opponent[round_at][other], self._round_of[frozenset((one, other))]
        self._waiting[round_at] += [one, other]


def _renumbered(rounds: list[Round]) -> list[Round]:
    """The same rounds, with the pupils numbered in the order of the first round's games."""
    order = [pupil for game in rounds[0] for pupil in (game.one, *game.others)]
    place = {pupil: number for number, pupil in enumerate(order)}
    return [
        sorted(
            Meeting(place[game.one], tuple(sorted(place[other] for other in game.others)))
            for game in games
        )
        for games in rounds
    ]
