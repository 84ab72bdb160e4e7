"""Marking a folder of placements."""

import csv
import os
import zipfile
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from tests.helpers import CLASSIC, run, saved
from tests.paper import pages

GAME = ("--rules", "classic")


@pytest.fixture(autouse=True)
def homework(in_an_empty_folder):
    """A class's folder: two legal files, an illegal one, a PDF, and what computers leave about."""
    os.makedirs("5b/Dev")
    os.makedirs("5b/__MACOSX")
    saved(CLASSIC, "5b/ann.csv")
    saved(CLASSIC.replace("A9-B9", "A9-C9"), "5b/Ben.csv")
    saved(b"%PDF-1.4", "5b/cy.pdf")
    saved("\n".join(reversed(CLASSIC.split())), "5b/Dev/fleet.txt")
    for stray in (".DS_Store", "Thumbs.db", "desktop.ini", "~$a.xlsx", "__MACOSX/a", "ann.csv~"):
        saved(b"\0", f"5b/{stray}")


def test_a_summary_has_a_line_for_each_file_and_the_totals():
    assert run("validate", "5b", *GAME, "--summary", code=2).stdout.splitlines()[:2] == [
        "5b/ann.csv        legal",
        "5b/Ben.csv        not legal  Destroyer (A9–C9) has 3 squares, not 2. Make it 2 in a line.",
    ]
    *_, unread, _, totals, same = run(
        "validate", "5b", *GAME, "--summary", code=2
    ).output.splitlines()
    assert unread.startswith("5b/cy.pdf         not read   it is a PDF")
    assert totals == "4 files: 2 legal, 1 not legal, 1 not read."
    assert same == "The same force is in 5b/ann.csv and 5b/Dev/fleet.txt."


def test_a_quiet_summary_gives_away_no_position():
    assert "A9" not in run("validate", "5b", *GAME, "--summary", "--quiet", code=2).output


def table_in(path):
    """The rows of a CSV file or a workbook."""
    if path.endswith(".csv"):
        return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines()))
    return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()


@pytest.mark.parametrize("marks", ["5b/marks.csv", "5b/marks.xlsx"])
def test_the_marks_and_the_key_are_written_and_never_marked_themselves(marks):
    line = ("validate", "5b", *GAME, "-o", marks, "--key", "5b/key.pdf")
    run(*line, code=2)
    assert "--force" in run(*line, code=2).stderr
    run(*line, "--force", code=2)
    heading, *rows = table_in(marks)
    assert heading == ["file", "verdict", "first problem", "same force as"]
    assert [row[1] for row in rows] == ["legal", "not legal", "not read", "legal"]
    assert [row[3] for row in rows] == ["5b/Dev/fleet.txt", "", "", "5b/ann.csv"]


def test_a_name_like_a_formula_stays_text():
    path = saved(CLASSIC, "=1+1.csv")
    run("validate", path, *GAME, "-o", "marks.csv")
    run("validate", path, *GAME, "-o", "marks.xlsx")
    assert [table_in(f"marks.{kind}")[1][0] for kind in ("csv", "xlsx")] == [f"'{path}", path]
    assert b"<f>" not in zipfile.ZipFile("marks.xlsx").read("xl/worksheets/sheet1.xml")


def test_one_file_named_twice_is_no_copy():
    assert "same force" not in run("validate", "5b/ann.csv", "./5b/ann.csv", *GAME).stdout


@pytest.mark.parametrize(
    "slip", ["--rules clasic", "--game CLA10-XXX", "--variant slavo", "--map x"]
)
def test_a_mistyped_option_leaves_the_marks_alone(slip):
    run("validate", "5b", "-o", saved("old", "marks.csv"), "--force", *slip.split(), code=2)
    assert Path("marks.csv").read_text() == "old"


def test_no_pupil_is_passed_over_and_no_key_is_marked():
    os.mkdir("elsewhere")
    saved(CLASSIC, "elsewhere/a.csv")
    os.symlink("../elsewhere", "5b/Eve")
    os.symlink("..", "5b/Dev/up")
    run("kit", "--rules", "mini", "-o", "5b/fay.pdf")
    run("form", *GAME, "-o", "form.xlsx")
    book = Path("form.xlsx").read_bytes()
    at = book.index(b"docProps/core.xml") + 20
    saved(book[:at] + b"\xff" * 40 + book[at + 40 :], "5b/gus.xlsx")
    run("validate", "5b/ann.csv", *GAME, "--key", "5b/key.png")
    said = run("validate", "5b", *GAME, "--summary", code=2).stdout
    assert "7 files: 3 legal, 1 not legal, 3 not read." in said


def test_keys_are_headed_with_what_tells_the_files_apart():
    for pupil in ("Ada", "Bo"):
        os.makedirs(f"handed in/{pupil}/week 1")
        saved(CLASSIC, f"handed in/{pupil}/week 1/ships.csv")
    run("validate", "handed in", *GAME, "--key", "key.pdf")
    ada, bo = (page.text for page in pages("key.pdf"))
    assert "Ada/ships.csv" in ada and "Bo/ships.csv" in bo and "handed" not in ada


@pytest.mark.parametrize(("folder", "is_copying"), [("Ada", False), ("7b", True), ("Year 7", True)])
def test_two_attempts_in_a_pupils_own_folder_are_not_copying(folder, is_copying):
    os.makedirs(f"all/{folder}/old")
    saved(CLASSIC, f"all/{folder}/ships.csv")
    saved(CLASSIC, f"all/{folder}/old/ships.csv")
    saved(CLASSIC.replace("A9-B9", "B9-C9"), "all/bo.csv")
    assert ("same force" in run("validate", "all", *GAME, "--summary").stdout) == is_copying
