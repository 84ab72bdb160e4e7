"""The key: a page for each placement that was validated, with its faults numbered."""

import pytest

from tests.helpers import CLEAN, ON_MAP, ROOT, run, saved
from tests.paper import pages


def test_a_key_has_a_page_for_each_file_with_its_faults_numbered():
    bad = CLEAN.replace("A7 A8 A9 A10", "B7 B8 B9 B10")
    files = [saved(CLEAN, "good.csv"), saved(bad, "bad.csv"), "lost.csv"]
    run("validate", *files, *ON_MAP, "--key", "key.pdf", code=2)
    good, faulty, lost = pages("key.pdf")
    for page in (good, faulty, lost):
        page.meets_the_measures()
    letters = good.written_in(good.frames[0], 15)
    assert len(letters) == 60 and letters[6, 0] == "C"
    assert "Not legal: 2 problems" in faulty.text and "touches" in faulty.text
    assert {"1", "2"} <= {w.text for w in faulty.words if faulty.frames[0].holds(*w.box.middle)}
    assert "no such file" in lost.text


def test_a_key_lists_each_kind_once_and_numbers_the_faulty_pieces():
    run("validate", ROOT / "examples" / "illegal.csv", "--key", "key.pdf", code=1)
    listed = pages("key.pdf")[0].text.partition("As placed")[2]
    assert "C Cruiser D3–D6 2 A12–D12 S Submarine G11–G13 1 P Aircraft D1 E1 F1 E2 2 K2" in listed


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Cruiser,A1 B2 C3", True),
        ("Cruiser,C1 B2 A3", True),
        ("Destroyer,A2 B1", True),
        ("Battleship,A1 B2 C3", True),
        ("Cruiser,A1 B1 C2", False),
        ("Cruiser,A1 C1 E1", False),
        ("Cruiser,A1", False),
    ],
)
def test_a_diagonal_ship_is_told_so(typed, told):
    said = run("validate", saved(f"CLA10-QB6\n{typed}"), "--key", "key.pdf", code=1).stdout
    assert ("may not lie diagonally" in said) == told
    assert pages("key.pdf")[0].says("may not lie diagonally") == told


@pytest.mark.parametrize("size", ["15", "8x30", "52"])
def test_a_key_with_very_many_faults_runs_on(size):
    heap = "".join(f"Carrier,{c}{r}-{c}{r + 2}\n" for c in "ABCDEFGH" for r in (0, 4, 7, 14))
    game = ("--rules", "classic", "--variant", "no-touch", "--size", size)
    run("validate", saved(heap), *game, "--key", "key.pdf", code=1)
    printed = pages("key.pdf")
    assert len(printed) > 1
    assert "Destroyer: 0 of 1" in printed[-1].text
    for page in printed[1:]:
        page.meets_the_measures()
