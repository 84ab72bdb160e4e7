"""referee --save: a game at the prompt is kept, and goes on."""

import errno
import os
import re
from pathlib import Path

import pytest

from papergen.codes.forces_stamp import forces_stamp
from papergen.game.grid import Square
from papergen.game.units import Piece
from tests.helpers import CLASSIC, flags, run, run_json, saved

OTHER = CLASSIC.replace("A9-B9", "J1-J2")
GAME = Path("game.csv")


def play(typed, *more, forces=(CLASSIC, OTHER), code=0):
    files = [saved(force, f"{name}.csv") for name, force in zip("ab", forces, strict=False)]
    options = ("--rules", "classic", "--save", GAME, *more)
    return run("referee", *files, *options, input=typed, code=code).output


def answers(said):
    return re.findall(r"[A-J]\d+: [mhs].*", said)


@pytest.mark.parametrize(
    ("variants", "first", "then"),
    [
        ([], "J1\nA9\nJ2\n", "B9\n"),
        (["salvo", "blockbuster"], "J1 J2\nblockbuster B2\n", "J3 J4\nA9 B9 C9 D9\n"),
        (["shoot-again"], "J1\n", "J5\nA9\n"),
    ],
)
def test_a_game_goes_on_as_if_it_had_never_stopped(variants, first, then):
    in_two = answers(play(first, *flags(variants))) + answers(play(then, *flags(variants)))
    kept = GAME.read_text()
    ruling = run_json("referee", "a.csv", "b.csv", "--shots", GAME)
    assert (len(ruling["shots"]), ruling["notes"]) == (len(in_two), [])
    GAME.unlink()
    assert answers(play(first + then, *flags(variants))) == in_two
    assert GAME.read_text() == kept


def test_shots_tells_when_a_saved_game_had_other_forces():
    play("J1\nA9\n")
    swapped = run("referee", "b.csv", "a.csv", "--shots", GAME, code=2)
    assert "the other way round" in swapped.stderr
    moved = saved(OTHER.replace("J1-J2", "J1-I1"), "c.csv")
    notes = run_json("referee", "a.csv", moved, "--shots", GAME)["notes"]
    assert notes == ["The log was saved with other forces than these."]


def test_the_file_holds_only_what_was_said_aloud():
    play("J1\nA9\nJ2\n", *flags(["three-shots"]), forces=[OTHER])
    play("A1\n", *flags(["three-shots"]), forces=[OTHER])
    rows = GAME.read_text().splitlines()[1:]
    assert rows == ["1,J1,hit", "1,A9,miss", '1,J2,"sunk, Destroyer"', "1,A1,"]


def test_a_finished_game_stays_finished():
    every_square = "\n".join(f"{column}{row}" for column in "ABCDE" for row in (1, 3, 5, 7, 9))
    assert "Player 1 wins" in play(every_square, forces=[CLASSIC])
    kept = GAME.read_bytes()
    assert "Player 1 wins" in play("J1\n", forces=[CLASSIC])
    assert GAME.read_bytes() == kept


@pytest.mark.parametrize(
    ("more", "forces", "words"),
    [
        (["--variant", "salvo"], (CLASSIC, OTHER), "log of game CLA10-"),
        ([], (OTHER, CLASSIC), "other forces"),
    ],
)
def test_another_games_file_is_refused_and_left_as_it_is(more, forces, words):
    play("H8\n")
    kept = GAME.read_bytes()
    assert words in play("H9\n", *more, forces=forces, code=2)
    assert GAME.read_bytes() == kept


@pytest.mark.parametrize(
    "content",
    [
        OTHER,
        "milk\neggs\n",
        "\0\1\2",
        "player,shot,said\n1,J1,miss",
        "player,shot,said\nAnn,J1,hit\n",
    ],
)
def test_a_file_that_is_no_log_of_this_game_is_neither_changed_nor_quoted(content):
    saved(content, GAME)
    said = play("H8\n", code=2)
    assert "left as it is" in said and "J1" not in said
    assert GAME.read_text() == content


def test_a_placement_in_play_is_never_the_file():
    options = ("--rules", "classic", "--save", saved(OTHER, "b.csv"))
    assert "being read" in run("referee", "b.csv", *options, input="H8\n", code=2).stderr
    assert Path("b.csv").read_text() == OTHER


def test_a_typed_log_goes_on_too():
    saved("Player;Shot;Said\r\n2;A9;hit;lucky", GAME)
    assert answers(play("J1\n")) == ["J1: hit"]
    assert GAME.read_text().splitlines()[1:] == ["2,A9,hit,lucky", "1,J1,hit"]


@pytest.mark.parametrize("torn", ["2,A1", "2,A10,mi"])
def test_half_a_last_line_is_called_again(torn):
    play("J1\n")
    GAME.write_text(GAME.read_text() + torn)
    assert "cut short" in play("A10\n")
    assert GAME.read_text().splitlines()[1:] == ["1,J1,hit", "2,A10,miss"]


def test_a_call_that_cannot_be_saved_is_not_answered(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    play("J1\n")
    kept = GAME.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    said = play("A9\n", code=2)
    assert "No space left" in said and not answers(said)
    assert (GAME.read_bytes(), sorted(os.listdir())) == (kept, ["a.csv", "b.csv", "game.csv"])


def test_a_player_who_leaves_without_saving_is_told_how():
    assert "add --save" in run("referee", saved(CLASSIC), "--rules", "classic", input="A1\n").stdout


def test_the_stamp_of_the_forces_is_pinned():
    assert forces_stamp({1: (Piece(None, frozenset([Square(0, 0)])),)}) == "forces-483"
