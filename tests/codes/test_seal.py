"""A seal proves that no unit was moved, and never accuses anyone of a slip."""

import csv
import random
import re
from pathlib import Path

import pytest
import xlsxwriter

from papergen.codes.seal import parse_seal
from tests.helpers import CLASSIC, ROOT, codes, run, run_json, saved

# People keep these. If a test of them fails, mend the code, never the pin.
PINNED = ROOT / "examples" / "sealed.csv"
SEAL = "43RMZV-6PEKH8-45VN8R"
TEXT = PINNED.read_text()
DIGITS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def checked(text, seal=SEAL, *more, code):
    """Validate a placement against a seal, expecting this exit code, and give the JSON report."""
    return run_json("validate", saved(text), "--seal", seal, *more, code=code)


def test_a_pinned_seal_holds():
    assert "The seal holds" in run("validate", PINNED, "--seal", SEAL).stdout
    checked(TEXT, SEAL.lower().replace("-", " "), "--variant", "salvo", code=0)


def test_each_sealing_gives_a_new_short_seal_and_an_ordinary_placement():
    mine = saved(CLASSIC)
    seals = [run_json("seal", mine, "--rules", "classic", "-o", f"{n}.csv")["seal"] for n in "12"]
    assert seals[0] != seals[1] and len(seals[0]) <= 20
    run("validate", "1.csv", "--seal", seals[0])
    assert codes(run_json("validate", "1.csv", "--seal", seals[1], code=1)) == ["seal"]
    assert not run_json("validate", "2.csv")["notes"]
    run("referee", "1.csv", "2.csv", "--shots", saved("1,A1,hit", "log.csv"))


@pytest.mark.parametrize("row", "13579")
def test_moving_any_unit_breaks_the_seal(row):
    moved = re.sub(rf"\b([A-E]){row}\b", rf"\g<1>{int(row) + 1}", TEXT)
    assert codes(checked(moved, code=1)) == ["seal"]


def test_a_broken_seal_is_named_even_when_quiet():
    path = saved(TEXT.replace("A9 B9", "J9 J10"))
    said = run("validate", path, "--seal", SEAL, "--quiet", code=1).stdout
    assert "not the force that was sealed" in said and "J9" not in said


def test_swapping_two_units_or_the_game_breaks_the_seal():
    swapped = TEXT.replace("Cruiser", "?").replace("Submarine", "Cruiser").replace("?", "Submarine")
    assert codes(checked(swapped, code=1)) == ["seal"]
    assert codes(checked(TEXT.replace("CLA10-QB6", "CLA10SN-Q4W"), code=1)) == ["seal"]


def test_saving_again_or_reordering_keeps_the_seal():
    rows = list(csv.reader(TEXT.splitlines()))
    for order in (rows[::-1], sorted(rows), [rows[0], *rows[:0:-1]]):
        padded = "".join(";".join([*row, "", ""][:4]) + "\r\n" for row in order)
        checked(padded.lower().encode("utf-16"), code=0)
    with xlsxwriter.Workbook("sealed.xlsx") as book:
        sheet = book.add_worksheet()
        for index, row in enumerate(rows):
            sheet.write_row(index, 0, row)
    run("validate", "sealed.xlsx", "--seal", SEAL)


def test_any_one_or_two_slips_are_caught_by_the_seals_own_check():
    bare, chance = SEAL.replace("-", ""), random.Random(1)
    ones = [(at, digit) for at in range(len(bare)) for digit in DIGITS if digit != bare[at]]
    for slips in [*([one] for one in ones), *(chance.sample(ones, 2) for _ in range(3000))]:
        typed = "".join(dict(slips).get(at, digit) for at, digit in enumerate(bare))
        assert parse_seal(typed) is None


def test_a_mistyped_seal_accuses_nobody():
    bare = SEAL.replace("-", "")
    threes = (a + b + c + bare[3:] for a in DIGITS for b in DIGITS for c in DIGITS)
    passes_the_check = next(typed for typed in threes if typed != bare and parse_seal(typed))
    for typed in (SEAL[:-1], SEAL + "2", "O" + SEAL[1:], "", passes_the_check):
        assert "mistyped" in run("validate", PINNED, "--seal", typed, code=2).stderr


@pytest.mark.parametrize("damage", [r",salt-\w+", r"(?<=salt-)\w"])
def test_the_wrong_file_accuses_nobody(damage):
    path = saved(re.sub(damage, "", TEXT))
    assert "no whole salt" in run("validate", path, "--seal", SEAL, code=2).stderr


def test_an_illegal_placement_is_not_sealed():
    mine = saved(CLASSIC.replace("B9", "C9"))
    result = run("seal", mine, "--rules", "classic", "-o", "sealed.csv", code=1)
    assert "Not legal" in result.stdout and not Path("sealed.csv").exists()
