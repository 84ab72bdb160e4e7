"""Labels in the game code, and the same name for a square in every command."""

import pytest

import papergen
from tests.helpers import run, run_json, saved
from tests.paper import kit

GAME = ("--rules", "skirmish", "--seed", 4, "--size", "12x9")
ACROSS = ["ich", "du", "er", "sie", "es", "wir", "ihr", "man", "Anna", "Otto", "wer", "alle"]
DOWN = ["gehen", "sehen", "haben", "sein", "lesen", "essen", "geben", "rufen", "malen"]
# Each labelling's names for the top left square and the bottom right one.
CORNERS = {
    "letters": ("A1", "L9"),
    "rows": ("A1", "I12"),
    "cyrillic": ("А1", "М9"),
    "xy": ("(0, 8)", "(11, 0)"),
    "quadrants": ("(-5, 4)", "(6, -4)"),
    "blank": ("A1", "L9"),
    "words.csv": ("ich gehen", "alle malen"),
}


@pytest.fixture(autouse=True)
def label_file(in_an_empty_folder):
    """Give every test a label file, words.csv."""
    rows = zip(["across", *ACROSS], ["down", *DOWN, "", "", ""], strict=True)
    saved("\n".join(map(",".join, rows)), "words.csv")


@pytest.mark.parametrize("labels", CORNERS)
def test_labels_never_change_the_map_and_a_code_keeps_those_that_it_can(labels):
    plain, labelled = run_json("map", *GAME), run_json("map", *GAME, "--labels", labels)
    assert labelled | {"code": plain["code"]} == plain
    in_code = labels in ("rows", "cyrillic", "xy", "quadrants")
    assert (labelled["code"] != plain["code"]) == in_code
    game = papergen.generate("skirmish", seed=4, size="12x9", labels=labels)
    assert (papergen.from_code(game.code) == game) == (in_code or labels == "letters")


@pytest.mark.parametrize("labels", CORNERS)
def test_every_command_calls_a_square_by_its_label(labels):
    game, (first, last) = (*GAME, "--labels", labels), CORNERS[labels]
    for name, more in (("mine.csv", game), ("plain.csv", GAME)):
        run("place", *more, "-o", name)
    assert run_json("validate", "mine.csv", *game)["notes"] == []

    typed = saved(f'Cruiser,"{first}"\nSubmarine,"{last}"', "bad.csv")
    shown = run("validate", typed, *game, "--key", "key.pdf", code=1).stdout
    assert f"Cruiser ({first})" in shown and f"Submarine ({last})" in shown
    in_letters = saved("Cruiser,A1\nSubmarine,L9", "letters.csv")
    expected = run_json("validate", in_letters, *GAME, code=1) | {"file": typed}
    assert run_json("validate", typed, *game, code=1) == expected

    log = saved(f'player,shot\n2,"{last}"', "log.csv")
    assert last in run("referee", "mine.csv", "--shots", log, *game).stdout
    assert run_json("referee", "mine.csv", "--shots", log, *game)["shots"][0]["square"] == "L9"
    assert f"{last}: " in run("referee", "mine.csv", *game, input=f"{last}\n").stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("map --game CLA10-QB6 --labels rows", "--labels does not agree"),
        ("map --game CLA10-QB6 --labels words.csv", "--labels does not agree"),
        ("map --labels words.csv --size 10", "does not agree with --size"),
        ("map --labels cyrilic", 'Did you mean "cyrillic"'),
        ("validate rows.csv --game CLA10-QB6", "carries the code"),
        ("validate rows.csv --labels blank", "--labels does not agree"),
    ],
)
def test_labels_that_disagree_are_refused(line, words):
    run("place", "--rules", "classic", "--labels", "rows", "-o", "rows.csv")
    assert words in run(*line.split(), code=2).stderr


def test_a_note_has_the_games_labels_except_in_json():
    grid = saved("Q,Q,Q,,,\n,,,,,\nD,D,,,,\n,,,,,\nD,D,,,,\n,,,,,")
    plain, rows = ("validate", grid, "--rules", "mini"), ("--labels", "rows")
    assert run_json(*plain, *rows) == run_json(*plain)
    assert '"Q" at A1–A3, by its shape' in run(*plain, *rows).stdout


def test_coordinates_run_from_the_bottom_left():
    typed = saved('Cruiser,"(8, 0) (9, 0) (10, 0)"')
    said = run("validate", typed, "--rules", "classic", "--labels", "xy", code=1).stdout
    assert "Keep within (0, 0)–(9, 9)" in said


def test_a_file_of_words_sets_the_size_of_every_game_in_a_set():
    printed = kit("--rules", "skirmish", "--labels", "words.csv", "--games", 2, "--parts", "sheets")
    assert all("SKM12X9-" in page.text and "malen" in page.text for page in printed)
