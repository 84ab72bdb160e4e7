"""Playing at the prompt. Nothing is shown that the rules would not say aloud."""

import sys
from contextlib import suppress
from importlib import import_module

from papergen.cli import terminal
from papergen.cli.drawing import draw
from papergen.game.errors import PapergenError
from papergen.game.game import Game, opponent
from papergen.game.grid import Square
from papergen.game.shooting.answers import Result, Shot
from papergen.game.shooting.play import Play
from papergen.game.shooting.turns import Turn
from papergen.game.wording import counted
from papergen.jobs.referee import Sides, forces_by_player
from papergen.language.captions import game_title
from papergen.language.play import answer_words, objection_words, why_won
from papergen.language.voice import Voice
from papergen.reading.shots.calls import calls_typed

_HELP = {"help", "h", "?"}
_QUIT = {"q", "quit", "exit", "stop"}


def play_at_prompt(sides: Sides) -> int:
    """Returns the exit code."""
    game, reports, _, language = sides
    if illegal := [report.file for report in reports if not report.valid]:
        for file in illegal:
            terminal.say(f"{file} is not legal. Its owner can see why with papergen validate.")
        return 1
    if sys.stdin.isatty():
        with suppress(ImportError):  # The Windows console edits lines by itself.
            import_module("readline")  # Loading it gives input() arrow keys and a history.
    practice = len(reports) == 1
    forces = forces_by_player(sides)
    play = Play(game, forces)
    terminal.say(f"{game_title(Voice(), game)}\n{_help(game)}")
    player = opponent(min(forces)) if practice else 1
    try:
        while not play.winner:
            _turn(play, player, language)
            player = player if practice else opponent(player)
    except (EOFError, KeyboardInterrupt):
        terminal.say("\nStopped. Nobody has won yet.")
        return 0
    _show(play, play.winner)
    squares = counted(len(play.called[play.winner]), "square")
    terminal.say(
        f"Player {play.winner} wins, after {squares}: {why_won(play, play.winner)}.", bold=True
    )
    return 0


def _help(game: Game) -> str:
    square = game.labels.square_name(Square(3, 1))
    bomb = f', or once a game "blockbuster {square}"' if game.rules.blockbuster else ""
    return f"Call a square such as {square}{bomb}. Type quit to stop."


def _turn(play: Play, player: int, language: str) -> None:
    """All the shots in hand are called before any is answered. A hit may then earn more."""
    game, turn = play.game, Turn(play, player)
    while turn.shots_left:
        _show(play, player)
        answered = len(turn.calls)
        while turn.shots_left:
            _ask(game, turn, language)
        for call in turn.calls[answered:]:
            shots = play.fire(player, call)
            for shot in shots:
                square, answer = (
                    game.labels.square_name(shot.square),
                    answer_words(game.rules, shot),
                )
                terminal.say(f"{square}: {answer}", bold=shot.result != Result.MISS)
            turn.hear(hit=any(shot.unit for shot in shots))


def _ask(game: Game, turn: Turn, language: str) -> None:
    """Take the calls on one typed line, up to the first that is not allowed."""
    typed = input(f"Player {turn.player}, {counted(turn.shots_left, 'shot')}> ")
    if typed.strip().lower() in _QUIT:
        raise EOFError
    if typed.strip().lower() in _HELP:
        terminal.say(_help(game))
        return
    try:
        for call in calls_typed(typed, game, language):
            if objections := turn.objections(call):
                raise PapergenError(objection_words(Voice(game.labels), game, call, objections[0]))
            turn.take(call)
    except PapergenError as error:
        terminal.say(str(error))


def _show(play: Play, player: int) -> None:
    terminal.say(f"\nPlayer {player}'s shots (o is a miss; x or a unit's letter is a hit):")
    draw(play.game, {square: _mark(shot) for square, shot in play.called[player].items()})


def _mark(shot: Shot) -> str:
    if shot.result == Result.MISS:
        return "o"
    return shot.spoken_unit.letter if shot.spoken_unit else "x"
