"""Whatever papergen writes reads back, with no notes."""

import csv
from pathlib import Path
from random import Random

import pytest

import papergen
from papergen.game.labels import LETTERS
from papergen.language.catalogue import LANGUAGES
from papergen.reading.files.workbook import sheets
from tests.helpers import RULE_SETS, rule_file, run, run_json, saved, units
from tests.reading.typists import LABELLINGS, as_text, game_with

PARTS = [
    *[
        "Tank!",
        "Ship™",
        "x2",
        "№",
        "(big)",
        "[II]",
        "U-47",
        "B2",
        "A1-A3",
        "5",
        "10",
        "½",
        "#1",
        "#",
    ],
    *[
        "Łódź",
        "Крейсер",
        "戦艦",
        "जहाज़",
        "سفينة",
        "Ἀργώ",
        "İ",
        "ß",
        "🚀",
        "O'Neil",
        "’s",
        '"Q"',
        "=1+1",
    ],
    *[
        "down",
        "to",
        "unit",
        "squares",
        "Battleships",
        "Note",
        "sea",
        "game",
        "hit",
        "a",
        "the",
        "//",
    ],
    *["a,b", "a;b", "a|b", "-x", "@", "(", ")", ":", "…", "—", "file", "Name", "1st", "0", "'"],
]
LETTERS_OF_UNITS = "ABDHOSVWXÉЖΩ船"
SHAPES = [{"shape": ["#"]}, {"shape": ["##"]}, {"shape": ["###"]}, {"any_joined": 3}]


def random_rules(chance):
    """The options for a rule file that papergen accepts."""
    while True:
        force = [
            {
                "name": chance.choice([" ", ""]).join(chance.sample(PARTS, chance.randint(1, 3))),
                "letter": letter,
                "count": chance.randint(1, 2),
                **chance.choice(SHAPES),
            }
            for letter in chance.sample(LETTERS_OF_UNITS, chance.randint(1, 5))
        ]
        options = ["--rules", rule_file(force, size=[12, 10])]
        if run("rules", options[1], code=None).exit_code == 0:
            return options, {unit["name"]: unit["letter"] for unit in force}


def filled_in(form, report, letters):
    if form.endswith(".xlsx"):
        rows = sheets(Path(form).read_bytes())[0].rows
    else:
        rows = list(csv.reader(Path(form).read_text("utf-8-sig").splitlines()))
    for unit in report["units"]:
        for row, column in map(LETTERS.parse_square, unit["squares"]):
            rows[row + 1][column + 1] = letters[unit["unit"]]
    return saved(as_text(rows, ","), "filled.csv")


def reads_back(written_with, read_with, letters):
    run("place", *written_with, "--secret", 1, "-o", "placed.csv")
    placed = run_json("validate", "placed.csv", *read_with)
    assert placed["notes"] == []
    for form in ("form.csv", "form.xlsx"):
        run("form", *written_with, "-o", form)
        report = run_json("validate", filled_in(form, placed, letters), *read_with)
        assert (units(report), report["notes"]) == (units(placed), [])


@pytest.mark.parametrize("seed", range(40))
def test_for_random_rule_files(seed):
    options, letters = random_rules(Random(seed))
    reads_back(options, options, letters)
    copy = saved(run("rules", options[1], "--toml").stdout, "copy.toml")
    run("map", *options, "-o", "map.csv")
    drawn = run_json("map", *options)
    assert run_json("map", "--rules", copy)["code"] == drawn["code"]
    assert run_json("map", *options, "--map", "map.csv")["rows"] == drawn["rows"]


@pytest.mark.parametrize("labelling", LABELLINGS)
def test_for_every_labelling(labelling):
    game, options = game_with(labelling, "skirmish", 3)
    reads_back(options, options[2:], {unit.name: unit.letter for unit in game.rules.units})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_in_every_language_with_no_options(rules, language):
    game = papergen.generate(rules, seed=3)
    letters = {unit.name: unit.letter for unit in game.rules.units}
    reads_back(["--game", game.code, "--language", language], [], letters)


def test_a_file_with_word_labels_asks_for_them():
    _, options = game_with("verbs", "classic", 1)
    run("place", *options, "-o", "placed.csv")
    assert "Add --labels" in run("validate", "placed.csv", code=2).stderr
