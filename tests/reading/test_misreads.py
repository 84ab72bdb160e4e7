"""Files that are easy to misread give the result of their clean twin, or a certain refusal.

The cases are in tests/data/misreads/, in a file for each topic. All are in the classic game.

    name           What the case shows.
    kind           A key of COMMANDS.
    typed, file    The text that was typed, or the name of a file in the same folder.
    clean          The same facts, plainly typed. By default it is Ann's fleet.
    refusal        Words that the error must hold. A case with this key has no clean twin.
    options        More flags for the command.
    players        Other names for the two placements' files.
    first_release  The first release read this rare form rightly, so it may never be refused.
"""

import json
import tomllib
from functools import cache

import pytest

from tests.helpers import DATA, run, saved

FOLDER = DATA / "misreads"
CASES = {
    f"{path.stem}: {case['name']}": case
    for path in sorted(FOLDER.glob("*.toml"))
    for case in tomllib.loads(path.read_text("utf-8"))["case"]
}
READ = [name for name, case in CASES.items() if "refusal" not in case]
REFUSED = [name for name, case in CASES.items() if "refusal" in case]

ANN = "Carrier,A1-E1\nBattleship,B3-B6\nCruiser,D4-F4\nSubmarine,H6-H8\nDestroyer,C9-D9\n"
BEN = "Carrier,J1-J5\nBattleship,A10-D10\nCruiser,A2-C2\nSubmarine,F6-F8\nDestroyer,H1-H2\n"
COMMANDS = {
    "placement": "validate {file}",
    "log": "referee {one} {two} --shots {file}",
    "one-side": "referee {one} --shots {file}",
    "map": "map --map {file}",
}


def setting(case):
    """What a case's file and its clean twin share: the command, the players and the flags."""
    players = case.get("players", ["ann.csv", "ben.csv"])
    return case["kind"], tuple(players), tuple(case.get("options", []))


def run_on(content, name, kind, players, options):
    one, two = players
    files = {"one": saved(ANN, one), "two": saved(BEN, two), "file": saved(content, name)}
    words = COMMANDS[kind].format(**files).split()
    return run(*words, "--rules", "classic", "--json", *options, code=None)


def run_case(case):
    content = (FOLDER / case["file"]).read_bytes() if "file" in case else case["typed"]
    return run_on(content, case.get("file", "typed.txt"), *setting(case))


def understood(result):
    """What a run made of a file that it did not refuse, without its notes."""
    assert result.exit_code != 2, result.stderr
    found = json.loads(result.stdout)
    return {
        "code": result.exit_code,
        "units": sorted(unit["squares"] for unit in found.get("units", [])),
        "shots": [(s["player"], s["square"], s["result"]) for s in found.get("shots", [])],
        "problems": sorted((p["code"], p["squares"]) for p in found.get("problems", [])),
        "winner": found.get("winner"),
        "rows": found.get("rows"),
    }


@cache
def understood_from_clean(clean, shared):
    return understood(run_on(clean, "clean.csv", *shared))


@pytest.mark.parametrize("name", READ)
def test_it_gives_the_result_of_its_clean_twin(name):
    case = CASES[name]
    expected = understood_from_clean(case.get("clean", ANN), setting(case))
    assert understood(run_case(case)) == expected


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_with_its_cause(name):
    case = CASES[name]
    assert "first_release" not in case, "What the first release read must still open."
    result = run_case(case)
    assert result.exit_code == 2
    assert case["refusal"].lower() in result.stderr.lower()
