"""Playing at the prompt. Nothing is shown that the rules would not say aloud."""

from collections.abc import Sequence

from papergen.cli import terminal
from papergen.cli.drawing import draw
from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.mends import counted
from papergen.game.problems import Report
from papergen.game.shooting.play import Call, Play, opponent
from papergen.reading.names import names_in
from papergen.reading.shots import calls_typed

_HELP = {"help", "h", "?"}
_QUIT = {"q", "quit", "exit", "stop"}


def play_at_prompt(game: Game, reports: Sequence[Report]) -> int:
    """Returns the exit code."""
    if illegal := [report.file for report in reports if not report.valid]:
        for file in illegal:
            terminal.say(f"{file} is not legal. Its owner can see why with papergen validate.")
        return 1
    practice = len(reports) == 1
    play = Play(game, {n: r.placement for n, r in enumerate(reports, 2 if practice else 1)})
    terminal.say(f"{game.title}\n{_help(game)}")
    player = 1
    try:
        while not play.winner:
            _turn(play, player)
            player = player if practice else opponent(player)
    except (EOFError, KeyboardInterrupt):
        terminal.say("\nStopped. Nobody has won yet.")
        return 0
    _show(play, play.winner)
    squares = counted(len(play.called[play.winner]), "square")
    terminal.say(f"Player {play.winner} wins, after {squares}: {play.why}.", bold=True)
    return 0


def _help(game: Game) -> str:
    bomb = ', or once a game "blockbuster H7"' if game.rules.blockbuster else ""
    return f"Call a square such as B4{bomb}. Type quit to stop."


def _turn(play: Play, player: int) -> None:
    """A salvo is called in full before any of it is answered."""
    _show(play, player)
    calls: list[Call] = []
    while left := _shots_left(play, player, calls):
        typed = input(f"Player {player}, {counted(left, 'shot')}> ")
        if typed.strip().lower() in _QUIT:
            raise EOFError
        if typed.strip().lower() in _HELP:
            terminal.say(_help(play.game))
            continue
        try:
            for call in calls_typed(typed, names_in(play.game.rules)):
                _allow(play, player, call, calls)
                calls.append(call)
        except PapergenError as error:
            terminal.say(str(error))
    for call in calls:
        for shot in play.fire(player, call):
            terminal.say(f"{shot.square}: {shot.answer}", bold=shot.result != "miss")


def _covered(play: Play, player: int, calls: list[Call]) -> set[Square]:
    """The squares that have been called, in earlier turns and in this one."""
    return {*play.called[player], *(square for call in calls for square in play.squares_of(call))}


def _shots_left(play: Play, player: int, calls: list[Call]) -> int:
    uncalled = play.game.map.width * play.game.map.height - len(_covered(play, player, calls))
    return min(play.allowance(player) - len(calls), uncalled)


def _allow(play: Play, player: int, call: Call, calls: list[Call]) -> None:
    terrain = play.game.map
    if call.square not in terrain:
        raise PapergenError(f"{call.square} is off the map, which ends at {terrain.last}.")
    if not _shots_left(play, player, calls):
        raise PapergenError(f"{call.square} is one shot too many, so it was not fired.")
    if call.blockbuster and not play.game.rules.blockbuster:
        raise PapergenError("This game has no blockbuster. Call one square.")
    if call.blockbuster and (player in play.dropped or any(c.blockbuster for c in calls)):
        raise PapergenError("You have used your blockbuster. Call one square.")
    if _covered(play, player, calls).issuperset(play.squares_of(call)):
        raise PapergenError(f"{call.square} has been called before. Call another.")


def _show(play: Play, player: int) -> None:
    marks = {
        square: "o"
        if shot.result == "miss"
        else shot.spoken_unit.letter
        if shot.spoken_unit
        else "x"
        for square, shot in play.called[player].items()
    }
    terminal.say(f"\nPlayer {player}'s shots (o is a miss):")
    draw(play.game.map, marks)
