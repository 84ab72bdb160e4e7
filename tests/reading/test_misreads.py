"""Files that are easy to misread give the result of their clean twin, or are refused."""

import json
import tomllib

import pytest

from tests.helpers import DATA, run, saved

FOLDER = DATA / "misreads"
CASES = [
    case
    for path in sorted(FOLDER.glob("*.toml"))
    for case in tomllib.loads(path.read_text("utf-8"))["case"]
]
ANN = "Carrier,A1-E1\nBattleship,B3-B6\nCruiser,D4-F4\nSubmarine,H6-H8\nDestroyer,C9-D9\n"
BEN = "Carrier,J1-J5\nBattleship,A10-D10\nCruiser,A2-C2\nSubmarine,F6-F8\nDestroyer,H1-H2\n"
COMMANDS = {
    "placement": "validate {file}",
    "log": "referee {one} {two} --shots {file}",
    "one-side": "referee {one} --shots {file}",
    "map": "map --map {file}",
}


def asked(case, content, name):
    """The exit code and what was understood; and the error."""
    one, two = case.get("players", ["ann.csv", "ben.csv"])
    files = {"one": saved(ANN, one), "two": saved(BEN, two), "file": saved(content, name)}
    words = COMMANDS[case["kind"]].format(**files).split()
    result = run(*words, "--rules", "classic", "--json", *case.get("options", []), code=None)
    found = json.loads(result.stdout or "{}")
    return {
        "code": result.exit_code,
        "units": sorted(unit["squares"] for unit in found.get("units", [])),
        "shots": [(s["player"], s["square"], s["result"]) for s in found.get("shots", [])],
        "problems": sorted((p["code"], p["squares"]) for p in found.get("problems", [])),
        "winner": found.get("winner"),
        "rows": found.get("rows"),
    }, result.stderr


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_it_is_read_rightly_or_refused(case):
    content = (FOLDER / case["file"]).read_bytes() if "file" in case else case["typed"]
    meaning, error = asked(case, content, case.get("file", "typed.txt"))
    if meaning["code"] == 2 or case.get("must_refuse"):
        assert meaning["code"] == 2
        assert any(word.lower() in error.lower() for word in case.get("or_refusal_with", [])), error
    else:
        assert meaning == asked(case, case.get("clean", ANN), "clean.csv")[0]
