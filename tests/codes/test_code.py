"""A game code rebuilds its game, never changes, and is refused when it is mistyped."""

import re
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import papergen
from papergen.codes.code import decode, has_no_slip, tidy
from papergen.game.labels import Labelling
from papergen.language.voice import Voice
from tests.helpers import CLASSIC, DATA, ON_MAP, ROOT, RULE_SETS, TYPED, run, run_json, saved
from tests.paper import kit

HOUSE = ROOT / "examples" / "house.toml"


def slips(code):
    """Every text that is one slip from a code: a symbol left out, swapped, replaced or added."""
    for at in range(len(code) + 1):
        yield code[:at] + code[at + 1 :]
        yield code[:at] + code[at + 1 : at + 2] + code[at : at + 1] + code[at + 2 :]
        for symbol in string.ascii_uppercase + string.digits + "-":
            yield code[:at] + symbol + code[at + 1 :]
            yield code[:at] + symbol + code[at:]


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 48213},
        {
            "seed": "birthday",
            "size": (20, 12),
            "land": 40,
            "variants": ["gun-salvo", "blockbuster"],
        },
        {"rules": "classic", "variants": ["no-touch"]},
        {"rules": "skirmish", "seed": 3},
        {"rules": "mini", "variants": ["three-shots"], "labels": "quadrants"},
        {"rules": "russian", "variants": ["shoot-again"], "labels": "cyrillic"},
    ],
)
def test_every_slip_or_swap_is_refused(options):
    code = papergen.generate(**options).code
    mistyped = sorted(set(slips(code)) - {code})
    # A refusal is slow, since it looks for the code that was meant. So of the slips that the
    # check itself catches, only one in ten is followed that far.
    uncaught = [slip for slip in mistyped if decode(tidy(slip)) and has_no_slip(tidy(slip))]
    for slip in [*uncaught, *mistyped[::10]]:
        with pytest.raises(papergen.PapergenError):
            papergen.from_code(slip)


@settings(max_examples=25)
@given(
    rules=st.sampled_from(RULE_SETS),
    seed=st.integers() | st.text(min_size=1).filter(str.strip),
    size=st.none() | st.tuples(st.integers(15, 30), st.integers(15, 30)),
    land=st.none() | st.integers(35, 60),
    variants=st.sets(st.sampled_from(["salvo", "blockbuster", "no-touch"])),
    labels=st.sampled_from([None, "rows", "cyrillic", "xy", "quadrants"]),
)
def test_a_code_rebuilds_its_game(rules, seed, size, land, variants, labels):
    game = papergen.generate(
        rules, seed=seed, size=size, land=land, variants=variants, labels=labels
    )
    assert papergen.from_code(f"  {game.code.lower()}\n") == game


def test_the_default_code_is_short():
    assert max(len(papergen.generate(seed=seed).code) for seed in range(99_900, 100_000)) <= 16


def test_a_code_may_be_typed_with_spaces_or_dashes():
    assert papergen.from_code("lsa15 7 – 25q").code == "LSA15-7-25Q"


@pytest.mark.parametrize(
    ("option", "agrees", "contradicts"),
    [
        ("--seed", 7, 8),
        ("--size", 15, 16),
        ("--land", 50, 40),
        ("--rules", "land-sea-air", "navy"),
        ("--variant", "no-touch", "salvo"),
    ],
)
def test_options_beside_a_code_must_agree_with_it(option, agrees, contradicts):
    run("map", "--game", "LSA15-7-25Q", option, agrees)
    assert option in run("map", "--game", "LSA15-7-25Q", option, contradicts, code=2).stderr


def test_a_fingerprint_asks_for_its_files_and_verifies_them():
    code = run_json("map", "--rules", HOUSE, *ON_MAP)["code"]
    assert "--rules FILE.toml and --map FILE" in run("map", "--game", code, code=2).stderr
    assert run_json("map", "--game", code, "--rules", HOUSE, *ON_MAP)["code"] == code
    other_map = saved("#" + (TYPED / "map.txt").read_text()[1:], "map.txt")
    other_rules = saved(HOUSE.read_text().replace("count = 3", "count = 2"), "other.toml")
    for files in (["--rules", HOUSE, "--map", other_map], ["--rules", other_rules, *ON_MAP]):
        assert "do not make the game" in run("map", "--game", code, *files, code=2).stderr


def test_fingerprints_are_pinned():
    assert run_json("map", *ON_MAP)["code"] == "LSA15-MAP-JKCD2Z"
    house = ("--rules", HOUSE, "--seed", 1, "--variant", "gun-salvo")
    assert run_json("map", *house)["code"] == "OWN12G-1-634H9Q"


def test_no_change_in_how_squares_and_units_are_shown_reaches_a_code(monkeypatch):
    games = [["--seed", 7], ["--rules", HOUSE, *ON_MAP]]
    before = [run_json("map", *game)["code"] for game in games]
    monkeypatch.setattr(Labelling, "row_name", lambda self, row: str(row + 51))
    monkeypatch.setattr(Labelling, "square_name", lambda self, at: f"{at.row}/{at.column}")
    monkeypatch.setattr(Voice, "unit_name", lambda self, unit: unit.name[::-1])
    assert [run_json("map", *game)["code"] for game in games] == before
    shown = " ".join(page.text for page in kit("--game", before[0], "--paper", "legal"))
    assert before[0] in shown and "resiurC" in shown and "Cruiser" not in shown
    assert re.search(r"\b\d/\d\b", shown) and " 65 " in shown


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("LSA15725Q", "LSA15-7-25Q"),
        ("lsa15-725q", "LSA15-7-25Q"),
        ("LSA15-7-25O", "LSA15-7-25Q"),
        ("LSA15-7-250", "LSA15-7-25Q"),
        ("L5AI5 7 Z5O", "LSA15-7-25Q"),
        ("LSA15-58O97-9X3", "LSA15-58097-9X3"),
        ("CLA1OOB6", "CLA10-QB6"),
        ("СLА10-QВ6", "CLA10-QB6"),
        ("LFA15-7-25U", "LSA15-7-25Q"),
        ("LSA15-8-25Q", None),
    ],
)
def test_a_near_miss_is_refused_with_the_code_that_was_meant(typed, meant):
    said = run("map", "--game", typed, code=2).stderr
    assert re.findall(r"Did you mean (\S+)\?", said) == ([meant] if meant else [])


@pytest.mark.parametrize("game", [[], ["--game", "CLA10-QB6"], ["--rules", "classic"]])
@pytest.mark.parametrize("typed", ["CLA10QB6", "CLA1O-OB6"])
def test_a_near_miss_in_a_file_is_refused_too(typed, game):
    said = run("validate", saved(f"Nav2026\n{typed}\n{CLASSIC}"), *game, code=2).stderr
    assert "Did you mean CLA10-QB6?" in said


def test_a_fingerprint_gets_a_suggestion_too():
    assert (
        "mean LSA15-MAP-JKCD2Z?" in run("map", "--game", "LSA15MAPJKCDZZ", *ON_MAP, code=2).stderr
    )


@pytest.mark.parametrize("path", sorted((DATA / "released").iterdir()), ids=lambda path: path.stem)
def test_a_copy_of_a_released_template_is_the_built_in_game(path):
    built_in = run_json("map", "--rules", path.stem, "--seed", 1)
    decorated = saved(f'note = "No peeking."\n{path.read_text()}art = "none"', "house.toml")
    for copy in (path, decorated):
        assert run_json("map", "--rules", copy, "--seed", 1) == built_in


def test_a_rule_files_variants_always_apply_and_are_in_the_code():
    house = saved(f'variants = ["shoot-again"]\n{HOUSE.read_text()}', "house.toml")
    code = run_json("map", "--rules", house, "--seed", 1)["code"]
    assert (
        code == run_json("map", "--rules", HOUSE, "--seed", 1, "--variant", "shoot-again")["code"]
    )
    run("map", "--game", code, "--rules", house)
    said = run("map", "--rules", house, "--variant", "salvo", code=2).stderr
    assert "The rule file has shoot-again" in said
    plain = run_json("map", "--rules", HOUSE, "--seed", 1)["code"]
    assert code in run("map", "--game", plain, "--rules", house, code=2).stderr


def test_the_letters_for_variants_and_labels_are_pinned():
    games = ["mini shoot-again rows", "russian three-shots cyrillic", "navy salvo xy"]
    found = [
        papergen.generate(rules, variants=[variant], labels=labels).code
        for rules, variant, labels in map(str.split, [*games, "classic blockbuster quadrants"])
    ]
    assert found == ["MIN6AR-K4X", "RUS10TC-P9Z", "NAV10SY-ZZB", "CLA10BQ-PZK"]


def test_a_code_given_as_a_seed_keeps_its_map_and_gets_a_warning():
    result = run("map", "--seed", "LSA15-7-25Q")
    assert "LSA15-XCNHP-HVX" in result.stdout and "--game LSA15-7-25Q" in result.stderr
