"""Coordinates are points in every word and picture."""

import re
from pathlib import Path

import pytest

from papergen.language.catalogue import LANGUAGES, catalogue
from papergen.language.points import ON_POINTS, PLURALS_ON_POINTS
from tests.catalogues import messages
from tests.helpers import ROOT, run, run_json, saved, units, validated
from tests.paper import kit, pages, shared_kit

QUADRANTS = ("--rules", ROOT / "examples" / "lessons" / "coordinates.toml", "--labels", "quadrants")
EVERY_PART = ("--parts", "sheets,tracking,cards,rules,log")
FORCE = "Galleon,(−4, 2) to (−1, 2)\nSloop,(1, 4)–(3, 4)\nSloop,(0, −4)-(0, −2)\n"
FORCE += "Treasure chest,(3,−3) (4,−3) (3,−4) (4,−4)\n"
A_SQUARE = {
    "en": r"square|\bdots?\b|corner|chessboard",
    "de": "feld",
    "es": "casilla",
    "fr": r"\bcases?\b",
    "it": "casell",
    "nl": "vakje",
    "pl": r"\bp[oó]l[eau]?\b",
    "pt": r"\bcasas?\b",
    "ru": "клет",
    "uk": "клітин",
}
# Puzzles, typed files and other labellings have squares, whatever a kit is played on.
ALWAYS_SQUARES = {"puzzles.py", "forms.py", "lessons.py", "typed_words.py"}


def says_square(text, language):
    return re.findall(A_SQUARE[language], re.sub(r"\{\w+\}", "", text), re.IGNORECASE)


def test_no_sentence_that_a_game_on_points_can_print_speaks_of_squares():
    """If one does, give it a twin in language/points.py."""
    entries = {entry.msgid: entry for entry in messages() if not entry.msgctxt}
    assert ON_POINTS.keys() | PLURALS_ON_POINTS.keys() <= entries.keys()
    printed = [
        entry
        for text, entry in entries.items()
        if text not in ON_POINTS and text not in PLURALS_ON_POINTS
        if entry.occurrences[0][0] not in ALWAYS_SQUARES and not text.startswith("Name a square")
    ]
    for language in LANGUAGES:
        words = catalogue(language)
        texts = [
            words.ngettext(e.msgid, e.msgid_plural, 5) if e.msgid_plural else words.gettext(e.msgid)
            for e in printed
        ]
        assert [text for text in texts if says_square(text, language)] == []


@pytest.mark.parametrize(
    "more",
    [["--variant", "gun-salvo", "--variant", "blockbuster", *EVERY_PART], ["--solo"]],
    ids=["for two", "solo"],
)
def test_no_page_of_a_kit_says_square(more):
    for page in kit("--seed", 7, "--labels", "quadrants", *more):
        assert not says_square(page.text, "en")


def test_the_sheet_and_the_log_give_the_order_of_x_and_y():
    sheet, _, log, *_ = shared_kit(*QUADRANTS, *EVERY_PART)
    assert sheet.says("call out a point. Name a point as (x, y)")
    assert log.says("Write each point as (x, y)")


def test_the_numbers_stand_by_the_axes_with_a_true_minus():
    sheet = shared_kit(*QUADRANTS, *EVERY_PART)[0]
    frame, cell = sheet.frames[0], sheet.cell(9)
    x0, y0 = frame.middle
    found = {
        (word.text, round((x - x0) / cell), round((y0 - y) / cell))
        for word in sheet.words
        for x, y in [word.box.middle]
        if frame.holds(x, y)
    }
    names = {n: str(n).replace("-", "−") for n in range(-4, 5)}
    assert found == {at for n, name in names.items() for at in [(name, n, 0), (name, 0, n)]}


def test_a_true_minus_is_read_in_a_file_and_at_the_prompt():
    typed, plain = (validated(text, *QUADRANTS) for text in (FORCE, FORCE.replace("−", "-")))
    assert typed["valid"] and units(typed) == units(plain)
    force, log = saved(FORCE), saved("Player,Shot\n1,(−4, 2)\n2,(0,−4)\n", "log.csv")
    shots = run_json("referee", force, force, "--shots", log, *QUADRANTS)["shots"]
    assert [shot["square"] for shot in shots] == ["A3", "E9"]
    assert "Galleon" in run("referee", force, force, *QUADRANTS, input="(−4, 2)\n").stdout


def test_the_key_has_points_and_a_true_minus_and_a_saved_force_has_a_hyphen():
    run("validate", saved(FORCE.replace("(1, 4)–(3, 4)", "(0, 1) (1, 1)")), *QUADRANTS,
        "--key", "key.pdf", code=1)  # fmt: skip
    (key,) = pages("key.pdf")
    assert key.says("has 2 points, not 3") and key.says("at (−1, 2)/(0, 1), diagonally")
    kit(*QUADRANTS, "--ready-placed", "--secret", 1, "--parts", "sheets", "--save-forces", "f")
    saved_force = Path("f/player1.csv").read_text("utf-8")
    assert "(-" in saved_force and "−" not in saved_force
