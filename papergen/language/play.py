"""What the referee says. It speaks only in the terminal, so only in English."""

from typing import NamedTuple, assert_never

from papergen.game.game import Game, opponent
from papergen.game.rules import Rules
from papergen.game.shooting import fouls
from papergen.game.shooting.answers import Result, Said, Shot
from papergen.game.shooting.fouls import Foul
from papergen.game.shooting.play import Call, Play
from papergen.game.shooting.turns import Objection
from papergen.game.wording import counted
from papergen.language.voice import Voice

_OBJECTIONS: dict[Objection, str] = {
    Objection.OFF_MAP: "{square} is off the map, which runs from {first} to {last}.",
    Objection.NO_SHOTS_LEFT: "{square} is one shot too many, so it was not fired.",
    Objection.NO_BLOCKBUSTER: "This game has no blockbuster. Call one square.",
    Objection.SECOND_BLOCKBUSTER: "You have used your blockbuster. Call one square.",
    Objection.REPEAT: "{square} has been called before. Call another.",
}


class PlayerNames(NamedTuple):
    """What a log calls players 1 and 2. Either name may be unknown, and is then empty."""

    first: str = ""
    second: str = ""

    def of(self, player: int) -> str:
        """A player in the middle of a sentence: "Ann", "Ann's opponent" or "player 2"."""
        own, other = (self.first, self.second) if player == 1 else (self.second, self.first)
        return own or (f"{other}'s opponent" if other else f"player {player}")

    def leading(self, player: int) -> str:
        """A player at the start of a line: "Ann" or "Player 2"."""
        name = self.of(player)
        return name[0].upper() + name[1:]


BY_NUMBER = PlayerNames()


def answer_words(rules: Rules, shot: Shot) -> str:
    """The true answer to a shot as the rules have it said aloud, such as "hit, Cruiser"."""
    return _said(rules, Said(shot.result, shot.spoken_unit))


def objection_words(voice: Voice, game: Game, call: Call, objection: Objection) -> str:
    """Why a call is not allowed, in a sentence for the player who made it."""
    first, last = voice.corners(game.map)
    return _OBJECTIONS[objection].format(square=voice.square(call.square), first=first, last=last)


def why_won(play: Play, winner: int, names: PlayerNames = BY_NUMBER) -> str:
    """Why the winner has won, as the end of a sentence."""
    loser = opponent(winner)
    if play.is_wiped_out(loser):
        return f"{names.of(loser)}'s whole force is destroyed"
    return f"{names.of(loser)} has no shots left"


def foul_words(voice: Voice, game: Game, foul: Foul, names: PlayerNames = BY_NUMBER) -> str:
    """A foul in words, after the number of its line in the log."""
    return f"Line {foul.line}: {_foul(voice, game, foul, names)}"


def _foul(voice: Voice, game: Game, foul: Foul, names: PlayerNames) -> str:
    """What went wrong in a foul, and the rule behind it where that is not obvious."""
    match foul:
        case fouls.ShotOffMap():
            return objection_words(voice, game, Call(min(foul.squares)), Objection.OFF_MAP)
        case fouls.AfterTheEnd():
            winner = names.of(foul.winner)
            return f"{voice.squares(foul.squares)} was called after {winner} had won."
        case fouls.TooFewShots() if foul.repeated:
            return f"{_tally(foul, names)} A square called twice is free: call another."
        case fouls.TooFewShots() if game.rules.shoot_again:
            return f"{_tally(foul, names)} A hit earns another shot."
        case fouls.TooManyShots() | fouls.TooFewShots():
            return _tally(foul, names)
        case fouls.SecondBlockbuster():
            return f"{names.of(foul.player)} has already used the blockbuster. It is once a game."
        case fouls.WrongAnswer():
            return _wrong_answer(voice, game.rules, foul, names)
        case _:
            assert_never(foul)


def _tally(foul: fouls.TooManyShots | fouls.TooFewShots, names: PlayerNames) -> str:
    """Say how many shots a player fired in a turn, and how many they had."""
    return f"{names.of(foul.player)} fired {counted(foul.fired, 'shot')}, but had {foul.allowed}."


def _wrong_answer(voice: Voice, rules: Rules, foul: fouls.WrongAnswer, names: PlayerNames) -> str:
    """Say what a player answered and what was true, for a shot or a whole blockbuster."""
    if len(foul.truth) > 1:
        what = f"the blockbuster at {voice.square(foul.call.square)}"
        truth = "; ".join(f"{voice.square(s.square)} {answer_words(rules, s)}" for s in foul.truth)
    else:
        shot = foul.truth[0]
        # If a unit was named, so is the true one. Else "hit" would seem to be called wrong.
        unit = shot.unit if foul.said.unit else shot.spoken_unit
        what, truth = voice.square(shot.square), _said(rules, Said(shot.result, unit))
    said = _said(rules, foul.said)
    return f'{names.of(foul.player)} answered "{said}" to {what}, but it is "{truth}".'


def _said(rules: Rules, said: Said) -> str:
    """An answer in words, such as "miss", "2 hits" or "sunk, Cruiser"."""
    result = _result(rules, said)
    return f"{result}, {said.unit.name}" if said.unit else result


def _result(rules: Rules, said: Said) -> str:
    """An answer without its unit: a number of hits, or the word that these rules use."""
    if said.hits:
        return counted(said.hits, "hit")
    if said.result == Result.DESTROYED and rules.name_unit_on == "destroyed":
        return "sunk"
    return said.result or Result.HIT  # A unit's name alone says that it was hit.
