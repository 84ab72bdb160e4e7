"""How a class list is paired off: in which order, and for how many rounds."""

from collections.abc import Callable

from papergen.codes.code import any_seed, seed_from
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.wording import counted
from papergen.jobs.options.order import MOST_GAMES, SEATS, Order
from papergen.maps.chance import chance_from, secret_chance, shuffled
from papergen.reading.files.source import shown
from papergen.solving.rounds import MOST_GAMES_IN_ROUNDS, most_printed_rounds, most_rounds, schedule

# The pupils on each side of one game, by their places in the list from 0. Solo has one side.
PupilsBySide = list[list[int]]


def class_rounds(
    pupils: int, game: Game, order: Order, tell: Callable[[str], None]
) -> list[list[PupilsBySide]]:
    """The games of each round for a class of this size. Nobody is left out."""
    file, rounds = shown(order.class_list or ""), order.rounds or 1
    if order.solo:
        _refuse_too_many_alone(pupils, rounds, file)
        return [[[[pupil]] for pupil in range(pupils)]] * rounds
    _refuse_too_many_rounds(pupils, rounds, file)
    places = list(range(pupils))
    if order.shuffle:
        places = shuffled(chance_from("pairs", _seed_to_shuffle_by(game, tell)), places)
    return [
        [[[places[one]], sorted(places[other] for other in others)] for one, others in meetings]
        for meetings in schedule(pupils, rounds)
    ]


def _seed_to_shuffle_by(game: Game, tell: Callable[[str], None]) -> str:
    """The map's seed, or else the one that was typed, or else a new one that the user is told."""
    if game.recipe.seed is not None:
        return game.recipe.seed
    if game.origin.seed is not None:
        return seed_from(game.origin.seed)
    seed = any_seed(secret_chance(None))
    if not game.recipe.own_map:  # which takes no seed
        tell(f"For the same pairs again, add {option_name('seed', seed)}.")
    return seed


def _refuse_too_many_alone(pupils: int, rounds: int, file: str) -> None:
    """Refuse more solo games than a kit holds."""
    if pupils > MOST_GAMES:
        raise PapergenError(
            f"{file} has {pupils} pupils, and the limit is {MOST_GAMES} games. Split the list."
        )
    if pupils * rounds > MOST_GAMES_IN_ROUNDS:
        raise _over_the_limit(MOST_GAMES_IN_ROUNDS // pupils, pupils, file)


def _refuse_too_many_rounds(pupils: int, rounds: int, file: str) -> None:
    """Refuse a pupil with no opponent, and more rounds than the class can play or a kit holds."""
    if pupils < len(SEATS):
        raise PapergenError(
            f"{file} has only one name. Add the others, or add {option_name('solo')}."
        )
    most = most_printed_rounds(pupils)
    if rounds <= most:
        return
    if most < most_rounds(pupils):
        raise _over_the_limit(most, pupils, file)
    sharing = ", when they take turns to share a side" if pupils % 2 else ""
    raise PapergenError(
        f"The {pupils} pupils of {file} can play at most {counted(most, 'round')} without meeting "
        f"an opponent twice{sharing}. Use {option_name('rounds', str(most))}."
    )


def _over_the_limit(most: int, pupils: int, file: str) -> PapergenError:
    """The refusal of more rounds than the limit on games leaves room for."""
    return PapergenError(
        f"A kit holds {MOST_GAMES_IN_ROUNDS:,} games, which is at most {counted(most, 'round')} "
        f"for the {counted(pupils, 'pupil')} of {file}. Use {option_name('rounds', str(most))}."
    )
