"""Workbooks are read as their owner sees them."""

import io
import zipfile

import pytest

from papergen import PapergenError
from papergen.reading.files.sheets import sheets_in
from papergen.reading.files.unread import HiddenParts
from papergen.reading.files.workbook import sheets
from tests.helpers import CLASSIC, DATA, refusal, units, validated, worded, workbook

WORKBOOKS = DATA / "workbooks"
FLEET = [line.split(",") for line in CLASSIC.splitlines()]


def edited(data, part, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        assert old in source.read(part)
        for name in source.namelist():
            xml = source.read(name)
            target.writestr(name, xml.replace(old, new, 1) if name == part else xml)
    return file.getvalue()


@pytest.mark.parametrize("name", ["seen.xlsx", "seen.ods"])
def test_only_what_can_be_seen_is_read(name):
    """The file has a hidden and an empty sheet, a hidden row and column, and text under a merge."""
    fleet, notes = sheets((WORKBOOKS / name).read_bytes())
    filled = {
        (r, c): text for r, row in enumerate(fleet.rows) for c, text in enumerate(row) if text
    }
    assert (fleet.name, filled) == ("Fleet", {(1, 1): "Cruiser", (2, 0): "B", (4, 7): "3"})
    assert fleet.merged == [(1, 1, 1, 3), (2, 0, 5, 0)]
    assert fleet.hidden == HiddenParts(rows=(3,), columns=(5,))
    assert worded(fleet.hidden.notes) == (
        "Row 4 of the sheet is hidden, and was not read.",
        "Column F of the sheet is hidden, and was not read.",
    )
    assert notes == ("Notes", [["", ""], ["", "a note"]], [], HiddenParts(), ())


@pytest.mark.parametrize("name", ["locked.xlsx", "locked.ods"])
def test_a_password_is_named(name):
    assert "protected by a password" in refusal((WORKBOOKS / name).read_bytes())


def test_a_workbook_with_everything_hidden_says_so():
    assert 'Show the sheet "Old"' in refusal(workbook(["Old"], Old=FLEET, New=[]))


def test_a_large_unrelated_sheet_is_left_out_with_a_note():
    accounts = [[f"n{row}", *((row + 1 / n) ** 0.5 for n in range(3, 30))] for row in range(4000)]
    data = workbook(Accounts=accounts, Fleet=FLEET)
    assert len(data) > 2**20
    (sheet,) = sheets_in(data)
    assert worded(sheet.notes) == ('The sheet "Accounts" is too large, and was not read.',)
    classic = ("--rules", "classic")
    assert units(validated(data, *classic)) == units(validated(CLASSIC, *classic))


def test_a_large_ods_sheet_is_left_out_too():
    cell = b'<table:table-cell office:value-type="float" office:value="1"/>'
    large = (
        b'<table:table table:name="Large"><table:table-row table:number-rows-repeated="999999">'
        b"%s</table:table-row></table:table><table:table " % cell
    )
    data = edited((WORKBOOKS / "seen.ods").read_bytes(), "content.xml", b"<table:table ", large)
    found = sheets_in(data)
    assert [sheet.sheet for sheet in found] == ["Fleet", "Notes"]
    assert worded(found[1].notes) == ('The sheet "Large" is too large, and was not read.',)


def test_many_sheets_share_one_limit():
    corner = [[]] * 299 + [[None] * 299 + ["x"]]
    found = sheets_in(workbook(**{f"Sheet{number}": corner for number in range(30)}))
    assert len(found) == 2 and "too large" in found[0].notes[0].worded()


def test_the_number_of_sheets_has_a_limit():
    many = b"".join(b'<table:table table:name="%d"/>' % number for number in range(1001))
    data = (WORKBOOKS / "seen.ods").read_bytes()
    data = edited(data, "content.xml", b"<table:table ", many + b"<table:table ")
    assert refusal(data).startswith("Error: mine.csv: it is over the limit of 1,000 sheets.")


def test_merged_cells_that_overlap_are_damage():
    data = (WORKBOOKS / "seen.xlsx").read_bytes()
    with pytest.raises(PapergenError, match="not a workbook that can be opened"):
        sheets(edited(data, "xl/worksheets/sheet2.xml", b'"A3:A6"', b'"A1:C6"'))
