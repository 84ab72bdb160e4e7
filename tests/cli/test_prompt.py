"""Playing at the prompt, and what changes on a real terminal."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.helpers import CLASSIC, flags, run, saved


def played(typed, *variants, sides=2, force=CLASSIC, code=0):
    """What the referee prints when these lines are typed at its prompt."""
    files = [saved(force, f"{name}.csv") for name in "ab"[:sides]]
    return run(
        "referee", *files, "--rules", "classic", *flags(variants), input=typed, code=code
    ).stdout


def prompts(said):
    """The player and the number of shots left, at each prompt in the output."""
    return re.findall(r"Player (\d), (\d+) shots?>", said)


def test_players_take_turns_and_nothing_hidden_is_shown():
    said = played("b-9\nJ1\nA9\n")
    assert [player for player, _ in prompts(said)] == ["1", "2", "1", "2"]
    assert re.findall(r"\w+: [mhs].*", said) == ["B9: hit", "J1: miss", "A9: sunk, Destroyer"]
    grids = "".join(line[3:] for line in said.splitlines() if re.match(r"[ \d]\d  ", line))
    assert set(grids) == set(" .xo")
    assert said.endswith("Stopped. Nobody has won yet.\n")


@pytest.mark.parametrize(
    "typo", ["", "banana", "05", "K11", "blockbuster H7", "A1", "A2 B", "\x1b[A"]
)
def test_a_typo_or_a_repeat_costs_nothing(typo):
    assert [player for player, _ in prompts(played(f"A1\nA1\n{typo}\n"))] == ["1", "2", "1", "1"]


def test_a_salvo_is_called_in_full_before_it_is_answered():
    said = played("A9 B9\nA9\nblockbuster H7\nblockbuster C3\nJ1, J2\n", "salvo", "blockbuster")
    assert [f"{p}:{n}" for p, n in prompts(said)] == ["1:5", "1:3", "1:3", "1:2", "1:2", "2:4"]
    assert said.index("A9: hit") > said.rindex("Player 1, ")
    assert "G6: miss" in said and "used your blockbuster" in said


def test_a_hit_earns_another_shot_and_three_shots_are_answered_together():
    again = played("A9\nB9\nJ1\nJ1\n", "shoot-again")
    assert [player for player, _ in prompts(again)] == ["1", "1", "1", "2", "1"]
    three = played("A9\nB9 J1\n", "three-shots")
    assert [f"{p}:{n}" for p, n in prompts(three)] == ["1:3", "1:2", "2:3"]
    assert three.index("A9: hit") > three.rindex("Player 1, ")


def test_one_player_can_practise_against_a_hidden_force():
    run("place", "--rules", "classic", "-o", "hidden.csv")
    every_square = "\n".join(f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11))
    said = run("referee", "hidden.csv", input=every_square).stdout
    assert said.count("sunk, ") == 5 and "Player 1 wins" in said


def test_a_files_name_says_whose_force_it_is():
    one = saved(CLASSIC, "player1.csv")
    two = saved(CLASSIC.replace("A9-B9", "J1-J2"), "player2.csv")
    assert prompts(run("referee", one, "--rules", "classic", input="").stdout) == [("2", "1")]
    assert "J1: hit" in run("referee", two, one, "--rules", "classic", input="J1\n").stdout


def test_an_illegal_force_stays_hidden():
    said = played("", force=CLASSIC.replace("B9", "C9"), code=1)
    assert "not legal" in said and "A9" not in said


def on_a_terminal(*arguments, env=None, interrupt_at=None, typed=()):
    """Run papergen on a pseudo-terminal, and give the bytes that it shows.

    `typed` has the keys to press at each prompt. Ctrl-C is sent when `interrupt_at` is shown.
    """
    typed = list(typed)
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    # A background job may have been told to ignore Ctrl-C, so that is undone.
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from papergen.__main__ import main; main()"
    )
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    command = [sys.executable, "-c", script, *arguments]
    child = subprocess.Popen(command, env=os.environ | (env or {}), **streams)
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as screen:
        while chunk := screen.read(4096):
            shown += chunk
            if typed and shown.endswith(b"> "):
                os.write(ours, typed.pop(0))
            if interrupt_at and shown.endswith(interrupt_at):
                child.send_signal(signal.SIGINT)
                os.write(ours, b"\n")  # A signal just before the read begins is seen only after it.
    assert child.wait() == 0
    return shown


def test_ctrl_c_leaves_cleanly():
    shown = on_a_terminal("referee", saved(CLASSIC), "--rules", "classic", interrupt_at=b"> ")
    assert b"Stopped" in shown and b"Traceback" not in shown


def test_the_prompt_has_line_editing():
    pytest.importorskip("readline")
    typed = [b"9\x01A\n", b"quit\n"]  # Ctrl-A goes to the start of the line.
    assert b"A9: hit" in on_a_terminal("referee", saved(CLASSIC), "--rules", "classic", typed=typed)


def test_colour_only_on_a_terminal_that_wants_it():
    assert b"\x1b[" in on_a_terminal("map")
    assert b"\x1b[" not in on_a_terminal("map", env={"NO_COLOR": "1"})


def test_a_long_run_shows_progress_only_on_a_terminal():
    many = ("kit", "--rules", "mini", "--games", "20")
    assert b"100%" in on_a_terminal(*many)
    assert not run(*many).stderr


def test_a_placement_that_cannot_be_read_stays_hidden():
    path = saved(CLASSIC.replace("A9-B9", "A9,left"))
    assert "A9" not in run("referee", path, "--rules", "classic", code=2).output
