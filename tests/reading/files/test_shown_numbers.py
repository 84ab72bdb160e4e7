"""A workbook's numbers as labels: printed as their cells show them, or refused with the mend."""

import io

import pytest
import xlsxwriter

from papergen.reading.files.as_typed import sheets_as_typed
from papergen.reading.files.spoilt import UNSHOWN
from tests.helpers import DATA, run, saved
from tests.paper import kit
from tests.reading.files.test_workbooks import edited

# What is stored, its format, and what is shown.
CELLS = [
    (12, "General", "12"),
    (-3, "General", "-3"),
    (0.5, "General", "0.5"),
    (0.1 + 0.2, "General", "0.3"),
    (7, "@", "7"),
    (7, "00", "07"),
    (2.5, "0", "3"),
    (0.5, "0.0#", "0.5"),
    (12000, 3, "12,000"),
    (1, 9, "100%"),
    (0.125, "0.0%", "12.5%"),
    (2, '"£"#,##0.00', "£2.00"),
    (-1.5, "[$£-809]#,##0.00;[Red]\\-[$£-809]#,##0.00", "-£1.50"),
    (1.5, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "£1.50"),
    (3, '0" <kg>"', "3 <kg>"),
    (3, '0"%"', "3%"),
    (1 / 3, 12, "1/3"),
    (1.5, "#\\ ?/?", "1 1/2"),
    (2, 12, "2"),
    (0.5, "?/8", "4/8"),
    (True, "General", "TRUE"),
    (1 / 3, "General", UNSHOWN),
    (46024, 14, UNSHOWN),
    (46024, "d-mmm", UNSHOWN),
    (0.5, "h:mm", UNSHOWN),
    (1000, "0.00E+00", UNSHOWN),
]


def workbook(*rows):
    """A workbook of these rows. A cell is text, or a value and its format."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.write(row, column, value, book.add_format({"num_format": code}))
    return file.getvalue()


def test_each_cell_is_as_it_is_shown():
    (sheet,) = sheets_as_typed(workbook(*(["x", (value, code)] for value, code, _ in CELLS)))
    assert [row.cell(1) for row in sheet.rows] == [shown for _, _, shown in CELLS]


def test_an_ods_file_says_what_it_shows():
    data = (DATA / "workbooks" / "seen.ods").read_bytes()
    data = edited(data, "content.xml", b"<text:p>3</text:p>", b"<text:p>300%</text:p>")
    assert "300%" in [text for t in sheets_as_typed(data) for row in t.rows for text in row.texts]


def test_fractions_and_per_cents_are_printed():
    sheet = kit("--rules", "mini", "--labels", DATA / "workbooks" / "fractions.xlsx")[0]
    assert {"1/3", "20%"} <= set(sheet.text.split()) and "0.33" not in sheet.text


@pytest.mark.parametrize(("column", "code"), [(1, 2), (2, 0)])
def test_a_date_is_refused_only_as_a_label(column, code):
    rows = [["across", "down", "set on"], *([letter, letter * 2, ""] for letter in "abcdef")]
    rows[2][column] = (46024, "d-mmm")
    labels = saved(workbook(*rows), "labels.xlsx")
    result = run("map", "--rules", "mini", "--labels", labels, code=code)
    assert ("line 3: a cell is a date" in result.stderr) == bool(code)
