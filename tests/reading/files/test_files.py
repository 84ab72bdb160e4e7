"""The same typing, saved in other ways; and files that are damaged or too large."""

import csv
import io
import sys
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import example, given
from hypothesis import strategies as st

from tests.helpers import (
    CLASSIC,
    CLEAN,
    DATA,
    GRID,
    ON_MAP,
    TYPED,
    process,
    refusal,
    run,
    run_json,
    saved,
    through_the_cli,
    units,
    validated,
)

OFFICE = DATA / "libreoffice"


@through_the_cli(examples=100)
@given(
    sample=st.sampled_from(
        [path for path in sorted(TYPED.glob("*.csv")) if "excel" not in path.name]
    ),
    separator=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    case=st.sampled_from([str, str.lower, str.upper]),
    pad=st.sampled_from(["", " ", "\u00a0"]),
    declared=st.booleans(),
    title=st.sampled_from([[], [["Zoë’s forces, 25 Dec 2026"]], [["Player 1"], []]]),
    gap=st.none() | st.integers(0, 16),
)
def test_saved_again_it_reads_the_same(
    sample, separator, encoding, ending, quoting, case, pad, declared, title, gap
):
    rows = [
        [f"{pad}{case(c)}{pad}" for c in row] for row in csv.reader(sample.read_text().splitlines())
    ]
    if gap is not None:
        rows.insert(gap, [])
    text = io.StringIO()
    text.write(f"sep={separator}{ending}" * declared)
    csv.writer(text, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(
        title + rows
    )
    assert units(validated(text.getvalue().encode(encoding))) == units(validated(CLEAN))


@pytest.mark.parametrize("path", sorted(OFFICE.glob("[gl]*")), ids=lambda path: path.name)
def test_files_saved_by_libreoffice(path):
    assert units(run_json("validate", path, *ON_MAP)) == units(validated(CLEAN))


@pytest.mark.parametrize("path", sorted(OFFICE.glob("form*")), ids=lambda path: path.name)
def test_a_form_filled_in_and_saved_by_libreoffice_needs_no_options(path):
    assert len(run_json("validate", path)["units"]) == 13


@pytest.mark.parametrize("path", sorted(OFFICE.glob("error*")), ids=lambda path: path.name)
def test_an_error_in_a_workbook_is_named(path):
    assert '"#VALUE!"' in run("validate", path, *ON_MAP, code=2).stderr


def test_standard_input():
    assert "Legal" in run("validate", "-", *ON_MAP, input=GRID.encode("utf-16")).stdout


def test_a_stray_quote_swallows_nothing():
    assert validated('"My forces\n' + CLEAN)["valid"]


@pytest.mark.parametrize(
    "line",
    [
        "cla10-QB6\n{}",
        "Game code: CLA10 QB6\n{}",
        "{}\nWe played game CLA10–QB6.",
        "unit,squares,CLA10-QB6\n{}",
    ],
)
def test_a_code_anywhere_in_the_file_is_used_and_must_agree(line):
    path = saved(line.format(CLASSIC))
    run("validate", path)
    run("validate", path, "--rules", "classic", "--variant", "no-touch")
    assert "does not agree" in run("validate", path, "--rules", "navy", code=2).stderr
    assert "carries the code" in run("validate", path, "--game", "LSA15-7-25Q", code=2).stderr


def test_a_files_variant_is_not_dropped_by_another_code():
    path = saved(f"CLA10SN-Q4W\n{CLASSIC}")
    assert "carries the code" in run("validate", path, "--game", "CLA10-QB6", code=2).stderr
    run("validate", saved(f"CLA10-QB6\n{CLASSIC}"), "--game", "CLA10SN-Q4W")


def test_a_mistyped_or_second_code_is_refused():
    assert "not a game code" in refusal(f"LSA15-8-25Q\n{CLEAN}", "--rules", "land-sea-air")
    assert "more than one" in refusal(f"LSA15-7-25Q\nCLA10-QB6\n{CLEAN}")


def workbook(cells):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for address, value in cells.items():
            sheet.write(address, value)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def repeated_ods():
    with zipfile.ZipFile(OFFICE / "list-clean.ods") as source:
        parts = {name: source.read(name) for name in source.namelist()}
    many = b'<table:table-row table:number-rows-repeated="1000000" '
    return zipped(parts | {"content.xml": parts["content.xml"].replace(b"<table:table-row ", many)})


TOO_LARGE = {
    "1 MB": lambda: b"x" * (2**20 + 1),
    "20 MB": lambda: zipped({"a.xml": b" " * 21 * 2**20}),
    "20 MB.": lambda: workbook({f"A{row}": "note " * 6000 for row in range(1, 9000)}),
    "100,000 cells": lambda: workbook({"A1": "Cruiser", "XFD1048576": "x"}),
    "100,000 cells.": repeated_ods,
    "10,000 squares": lambda: b"Cruiser,A1-AZ52\n" * 9000,
    "20,000 words": lambda: b"Cruiser," + b"1," * 90_000 + b"A1",
    "10,000 rows": lambda: b"a note\n" * 100_000,
    "10,000 squares.": lambda: b"x,x,x,x,x\n" * 9000,
}


@pytest.mark.skipif(sys.platform != "linux", reason="The memory cap is Linux's.")
@pytest.mark.parametrize("limit", TOO_LARGE)
def test_input_over_a_limit_is_refused_within_a_memory_cap(limit):
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))\n"
        "from papergen.__main__ import main; main()"
    )
    result = process("validate", saved(TOO_LARGE[limit]()), *ON_MAP, script=script, text=True)
    assert result.returncode == 2 and f"limit of {limit}" in result.stderr


PIECES = [
    *'\n\n,,;\t" -:#.|()xC1',
    "A1",
    "B10",
    "Cruiser",
    "down",
    "hit",
    "blockbuster",
    "A,B,C,D,E",
    "é",
    "\0",
    "ı1",
]
DAMAGED = st.builds(
    lambda whole, at, junk: whole[:at] + junk + whole[at + len(junk) :],
    st.sampled_from([CLEAN.encode(), GRID.encode(), workbook({"A1": "Cruiser", "B1": "A1-A4"})]),
    st.integers(0, 3000),
    st.binary(max_size=9),
)
ANYTHING = st.binary() | DAMAGED | st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


@through_the_cli(examples=120)
@given(ANYTHING)
@example("Ann,Ben\nblockbuster")
@example("1.0Turn,Ann,Ben")
def test_no_file_causes_a_traceback(content):
    path, force = saved(content, "any"), saved(CLASSIC)
    for command in (
        ["validate", path, "--rules", "classic"],
        ["map", "--map", path, "--rules", "classic"],
        ["rules", path],
        ["referee", force, "--shots", path, "--rules", "classic", "--variant", "blockbuster"],
    ):
        result = run(*command, code=None)
        assert result.exit_code < 2 or result.stderr.startswith("Error: any: ")


def test_a_folder_or_a_picture_is_not_a_placement():
    Path("folder").mkdir()
    assert "cannot be read" in run("validate", "folder", *ON_MAP, code=2).stderr
    assert "it is a picture" in refusal(b"\x89PNG\r\n")
