"""Playing at the prompt. Nothing is shown that the rules would not say aloud."""

import sys
from contextlib import suppress
from importlib import import_module

from papergen.cli import exits, terminal
from papergen.cli.drawing import draw
from papergen.game.errors import PapergenError
from papergen.game.game import Game, opponent
from papergen.game.grid import Square
from papergen.game.shooting.answers import Result, Shot
from papergen.game.shooting.play import Call, Forces, Play
from papergen.game.shooting.turns import Turn
from papergen.game.wording import counted
from papergen.jobs.sides import Sides, forces_by_player
from papergen.language.captions import game_title
from papergen.language.play import answer_words, objection_words, why_won
from papergen.language.voice import Voice
from papergen.reading.shots.calls import calls_typed

_HELP = {"help", "h", "?"}
_QUIT = {"q", "quit", "exit", "stop"}
_EXAMPLE_SQUARE = Square(3, 1)  # B4, which is on every map


def play_at_prompt(sides: Sides) -> int:
    """Play until someone wins or leaves, and return the exit code. Both forces must be legal."""
    if illegal := [report.file for report in sides.reports if not report.valid]:
        for file in illegal:
            terminal.say(f"{file} is not legal. Its owner can see why with papergen validate.")
        return exits.ANSWER_IS_NO
    _enable_line_editing()
    forces = forces_by_player(sides)
    play = Play(sides.game, forces)
    terminal.say(f"{game_title(Voice(), sides.game)}\n{_help(sides.game)}")
    try:
        winner = _play_to_the_end(play, forces, sides.language)
    except (EOFError, KeyboardInterrupt):
        terminal.say("\nStopped. Nobody has won yet.")
    else:
        _announce(play, winner)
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


def _play_to_the_end(play: Play, forces: Forces, language: str) -> int:
    """Play turn after turn, and return the winner. Against one force, one player has every turn."""
    is_practice = len(forces) == 1
    player = opponent(min(forces)) if is_practice else 1
    while not play.winner:
        _play_turn(play, player, language)
        player = player if is_practice else opponent(player)
    return play.winner


def _play_turn(play: Play, player: int, language: str) -> None:
    """Play one turn. All shots in hand are called before any is answered; a hit may earn more."""
    turn = Turn(play, player)
    while turn.shots_left:
        _show_shots(play, player)
        answered = len(turn.calls)
        while turn.shots_left:
            _ask(play.game, turn, language)
        for call in turn.calls[answered:]:
            _answer(play, turn, call)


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


def _answer(play: Play, turn: Turn, call: Call) -> None:
    """Fire a call, print the answer for each square that it covers, and tell the turn of a hit."""
    shots = play.fire(turn.player, call)
    for shot in shots:
        square = play.game.labels.square_name(shot.square)
        answer = answer_words(play.game.rules, shot)
        terminal.say(f"{square}: {answer}", bold=shot.result != Result.MISS)
    turn.hear(hit=any(shot.unit for shot in shots))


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
