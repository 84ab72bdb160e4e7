"""Kits for a class list, and forces that are saved for the referee."""

import os
from pathlib import Path

import pytest

import papergen
from tests.helpers import label, run, run_json, saved
from tests.paper import kit, pages

PUPILS = [f"Pupil{letter} Née-Łącka" for letter in "ABCDEFG"]
MINI = ("--rules", "mini")


def class_list(names=PUPILS):
    """Write a school's export with these names, and give the option that names it."""
    rows = [f"{40 + n},{name.replace(' ', ',')},p{n}@example.org" for n, name in enumerate(names)]
    return "--class-list", saved("\n".join(["ID,First name,Surname,E-mail", *rows]), "class.csv")


def pupils_on(page):
    """The pupils whose names are on a page."""
    return [pupil for pupil in PUPILS if pupil in page.text]


@pytest.mark.parametrize("more", [[], ["--duplex"], ["--same-map"], ["--ready-placed"]])
def test_pupils_are_paired_in_order_and_two_share_the_last_side(more):
    printed = kit("--rules", "skirmish", "--seed", 1, *class_list(), *more)
    sheets = [page for page in printed if "Opponent:" in page.text]
    games = [PUPILS[:2], PUPILS[2:4], PUPILS[4:]]
    assert list(map(pupils_on, sheets)) == [game for game in games for _ in range(2)]
    (pairs,) = [page for page in printed if pupils_on(page) == PUPILS]
    assert pairs.text.count("SKM10-") >= 3
    assert all("example.org" not in page.text for page in printed)


def test_a_pupil_whose_name_cannot_be_printed_is_still_among_the_pairs():
    printed = kit(*MINI, *class_list(["Ann Lee", "小明 Wang"]))
    assert sum("#2 Wang ___" in page.text for page in printed) == 3


def test_in_solo_each_pupil_has_a_game():
    sheets = [page for page in kit(*MINI, "--solo", *class_list()) if len(page.frames) == 2]
    assert [pupils_on(page) for page in sheets if pupils_on(page)] == [[pupil] for pupil in PUPILS]


@pytest.mark.parametrize(
    ("count", "more", "words"),
    [
        (1, [], "only one name"),
        (4, ["--games", 3], "Leave out --games"),
        (4, ["--names", "A", "B"], "Leave out --names"),
    ],
)
def test_a_class_list_is_refused_with_one_name_or_a_rival_option(count, more, words):
    assert words in run("kit", *class_list(PUPILS[:count]), *more, code=2).stderr


def letters_in(path):
    """The unit's letter on each square of a saved force."""
    game = papergen.from_code(Path(path).read_text().split("\n")[0].split(",")[2])
    letters = {unit.name: unit.letter for unit in game.rules.units}
    units = run_json("validate", path)["units"]
    return {square: letters[unit["unit"]] for unit in units for square in unit["squares"]}


def letters_on(page):
    """The letter on each square of a page's first grid."""
    return {label(square): text for square, text in page.written_in(page.frames[0], 15).items()}


def test_saved_forces_are_legal_and_are_those_on_the_sheets():
    printed = kit("--ready-placed", "--games", 2, "--save-forces", "new/forces")
    names = [f"game{game}-player{player}.csv" for game in "12" for player in "12"]
    assert sorted(os.listdir("new/forces")) == names
    for name, sheet in zip(names, printed, strict=False):
        assert letters_in(f"new/forces/{name}") == letters_on(sheet)


def test_a_solo_force_is_saved_and_no_saved_force_is_replaced():
    solution = kit("--solo", "--save-forces", ".")[-1]
    assert "player1.csv exists" in run("kit", "--ready-placed", "--save-forces", ".", code=2).stderr
    assert sorted(os.listdir()) == ["kit.pdf", "player1.csv"]
    assert letters_in("player1.csv") == letters_on(solution) == letters_on(pages("kit.pdf")[-1])
