"""Playing at the prompt. Nothing is shown that the rules would not say aloud."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from papergen.cli import exits, terminal
from papergen.cli.drawing import draw
from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.shooting.answers import Result, Shot
from papergen.game.shooting.live import Answered, LiveGame
from papergen.game.shooting.play import Play
from papergen.game.shooting.turns import Turn
from papergen.game.wording import counted
from papergen.jobs.saved_game import SavedGame
from papergen.jobs.sides import Sides, forces_by_player
from papergen.language.captions import game_title
from papergen.language.play import answer_words, objection_words, why_won
from papergen.language.voice import Voice
from papergen.reading.shots.calls import calls_typed

_HELP = {"help", "h", "?"}
_QUIT = {"q", "quit", "exit", "stop"}
_EXAMPLE_SQUARE = Square(3, 1)  # B4, which is on every map


def play_at_prompt(sides: Sides, save: str | None, inputs: Sequence[str]) -> int:
    """Play until someone wins or leaves, and return the exit code. Both forces must be legal.

    `save` is the file to keep the game in, which may not be one of the `inputs`.
    """
    if illegal := [report.file for report in sides.reports if not report.valid]:
        for file in illegal:
            terminal.say(f"{file} is not legal. Its owner can see why with papergen validate.")
        return exits.ANSWER_IS_NO
    _enable_line_editing()
    saved = None if save is None else SavedGame(save, sides, inputs)
    live = saved.live if saved else LiveGame(sides.game, forces_by_player(sides))
    terminal.say(f"{game_title(Voice(), sides.game)}\n{_help(sides.game)}")
    _start_keeping(saved)
    try:
        winner = _play_to_the_end(live, saved, sides.language)
    except (EOFError, KeyboardInterrupt):
        terminal.say(f"\n{_how_to_go_on(saved)}\nStopped. Nobody has won yet.")
    else:
        _announce(live.play, winner)
    return exits.DONE


def _enable_line_editing() -> None:
    """Give the prompt arrow keys and a history, which loading readline does for `input`."""
    if sys.stdin.isatty():
        with suppress(ImportError):  # The Windows console edits lines by itself.
            import_module("readline")


def _help(game: Game) -> str:
    """The line that says what can be typed at the prompt."""
    square = game.labels.square_name(_EXAMPLE_SQUARE)
    bomb = f', or once a game "blockbuster {square}"' if game.rules.blockbuster else ""
    return f"Call a square such as {square}{bomb}. Type quit to stop."


def _start_keeping(saved: SavedGame | None) -> None:
    """Say whether the game is kept, and how far it has come. A new game's file is made at once."""
    if saved is None:
        terminal.say("To stop and go on later, start with --save game.csv.")
        return
    live = saved.live
    if saved.had_half_a_line:
        terminal.say(
            f"The last line of {saved.path} was cut short, so that call is to be made again."
        )
    if live.play.winner:
        terminal.say(f"The game in {saved.path} is over. For a new one, give --save another name.")
    elif live.play.shots or live.waiting:
        terminal.say(f"Going on from {saved.path}.")
    else:
        saved.keep()
        terminal.say(
            f"Each call is saved in {saved.path}. To take one back, quit and delete its row."
        )
    if live.waiting:
        called = ", ".join(live.play.game.labels.square_name(call.square) for call in live.waiting)
        terminal.say(f"In this turn, player {live.turn.player} has called {called}.")


def _how_to_go_on(saved: SavedGame | None) -> str:
    """What a player who leaves is told of the game."""
    if saved is None:
        return "This game was not saved. Next time, add --save game.csv."
    return f"The game is saved in {saved.path}. Give the same command to go on."


def _play_to_the_end(live: LiveGame, saved: SavedGame | None, language: str) -> int:
    """Take calls and answer them until somebody has won, and return the winner."""
    while not live.play.winner:
        _show_shots(live.play, live.turn.player)
        for answered in _next_answers(live, saved, language):
            _say_answer(live.play.game, answered)
    return live.play.winner


def _next_answers(live: LiveGame, saved: SavedGame | None, language: str) -> list[Answered]:
    """Ask for all the shots in hand, and fire them. Each is saved before it is answered."""
    answers: list[Answered] = []
    while not answers:
        before = live.waiting
        _ask(live.play.game, live.turn, language)
        if live.waiting != before:
            answers = live.answer()
            if saved:
                saved.keep(answers)
    return answers


def _ask(game: Game, turn: Turn, language: str) -> None:
    """Ask for one line, and act on it. "quit" raises EOFError, as the end of the input does."""
    typed = input(f"Player {turn.player}, {counted(turn.shots_left, 'shot')}> ")
    word = typed.strip().lower()
    if word in _QUIT:
        raise EOFError
    if word in _HELP:
        terminal.say(_help(game))
        return
    try:
        _take_calls(typed, game, turn, language)
    except PapergenError as error:
        terminal.say(str(error))


def _take_calls(typed: str, game: Game, turn: Turn, language: str) -> None:
    """Add the calls on a typed line to the turn, and raise at the first that is not allowed."""
    for call in calls_typed(typed, game, language):
        if objections := turn.objections(call):
            raise PapergenError(objection_words(Voice(game.labels), game, call, objections[0]))
        turn.take(call)


def _say_answer(game: Game, answered: Answered) -> None:
    """Print the answer for each square that a call covered."""
    for shot in answered.shots:
        square, answer = game.labels.square_name(shot.square), answer_words(game.rules, shot)
        terminal.say(f"{square}: {answer}", bold=shot.result != Result.MISS)


def _announce(play: Play, winner: int) -> None:
    """Print the winner's shots, and say how the game was won."""
    _show_shots(play, winner)
    squares = counted(len(play.called[winner]), "square")
    terminal.say(f"Player {winner} wins, after {squares}: {why_won(play, winner)}.", bold=True)


def _show_shots(play: Play, player: int) -> None:
    """Print the map with the shots that this player has fired."""
    terminal.say(f"\nPlayer {player}'s shots (o is a miss; x or a unit's letter is a hit):")
    draw(play.game, {square: _mark(shot) for square, shot in play.called[player].items()})


def _mark(shot: Shot) -> str:
    """The mark for a shot: o for a miss, and for a hit x, or the unit's letter if it was named."""
    if shot.result == Result.MISS:
        return "o"
    return shot.spoken_unit.letter if shot.spoken_unit else "x"
