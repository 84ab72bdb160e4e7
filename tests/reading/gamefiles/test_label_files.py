"""A teacher's lists of labels."""

import datetime
import io
from itertools import zip_longest

import pytest
import xlsxwriter

from papergen import PapergenError
from papergen.game.word_labels import Words
from papergen.reading.gamefiles.labelfile import read_labels
from tests.helpers import saved

WHO = ("je", "tu", "il/elle", "nous", "vous", "ils/elles")
VERBS = ("être", "avoir", "s’appeler", "aller", "faire")


def table(across=WHO, down=VERBS, line="{},{}", top="across,down\n", end=""):
    pairs = zip_longest(across, down, fillvalue="")
    return top + "".join(line.format(*pair) + "\n" for pair in pairs) + end


def workbook(across, down, hidden=None, names=("Labels",)):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d-mmm"}) as book:
        book.add_worksheet("About").write("A1", "Our lesson")
        for sheet in map(book.add_worksheet, names):
            sheet.write_column("B2", ["Across", *across])
            sheet.write_column("C2", ["Down", *down])
            if hidden:
                sheet.set_row(hidden, options={"hidden": True})
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        table(),
        table().encode("cp1252"),
        table(line="{1};{0}", top="Down;Across\n"),
        table(line="{}\t{}\tsaid aloud", top="French verbs\n\nACROSS:\tDOWN:\tnotes\n"),
        table(line="| {} | {} |", top="| across | down |\n|---|---|\n"),
        table(line="{:12}{}", top="across      down\n"),
        table(line="{} {}", top="across down\n"),
        table(line="{},{}\n"),
        table(end="\n# for Monday\n"),
        table(top="```csv\nacross,down\n-,-\n", end="```\n"),
        table(line="\x1b[32m{}\x1b[0m,{}"),
        f"across,{','.join(WHO)}\ndown,{','.join(VERBS)}\n",
        workbook(WHO, VERBS),
        workbook(WHO, VERBS, names=("Labels", "Copy")),
        table(line="{};{}", top="Columns;Rows\n"),
        table(line="{1},{0}", top="Zeilen,Spalten\n"),
        table(top="Столбцы,Строки\n"),
        table(line="{},{},x", top="across,down,rows\n"),
        f"Across: {', '.join(WHO)}\nDown: {', '.join(VERBS)}\n",
        f"Down the river\nLignes : {'; '.join(VERBS)}\n\nColonnes : {'; '.join(WHO)}\n",
        f"Columns {' '.join(WHO)}\nRows {' '.join(VERBS)}\n",
        f"Across:\n{','.join(WHO)}\nDown:\n{','.join(VERBS)}\n",
        "\n".join(["Across", *WHO, "", "Down", *VERBS]),
        f"{', '.join(WHO)}\n{', '.join(VERBS)}\n",
        f"French verbs\n{', '.join(WHO)}\n{', '.join(VERBS)}\n",
        f"Pronouns: {', '.join(WHO)}\nVerbs: {', '.join(VERBS)}\n",
        f"Across - {', '.join(WHO)}\nDown = {', '.join(VERBS)}\n",
        "\n".join([f",{','.join(WHO)}", *VERBS]),
        "".join([f"Verbs;;\n;{';'.join(WHO)}\n", *(f"{verb};;;;;;\n" for verb in VERBS)]),
    ],
    ids=range(29),
)
def test_layouts(content):
    assert read_labels(saved(content))[0] == Words(WHO, VERBS)


def test_numbers_may_be_on_both_sides():
    numbers = tuple(map(str, range(1, 13)))
    assert read_labels(saved(workbook(range(1, 13), range(1, 13))))[0] == Words(numbers, numbers)


def test_a_sign_or_a_colon_may_be_part_of_the_first_label():
    assert read_labels(saved("Across -2,-1,0,1,2\nDown a,b,c,d,e"))[0].across[0] == "-2"
    assert (
        read_labels(saved("1: 2,1:3,1:4,1:5,1:6\n9:00,9:15,9:30,9:45,10:00"))[0].down[0] == "9:00"
    )


def test_a_sheet_over_the_limit_of_rows_is_refused_or_left_out():
    def book(**sheets):
        file = io.BytesIO()
        with xlsxwriter.Workbook(file) as made:
            for name, column in sheets.items():
                made.add_worksheet(name).write_column("A1", column)
        return saved(file.getvalue())

    long = ["word"] * 10_002
    with pytest.raises(PapergenError, match="limit of 10,000 rows"):
        read_labels(book(Data=long))
    words, _ = read_labels(book(Data=long, Lesson=["Across", *WHO, "Down", *VERBS]))
    assert words == Words(WHO, VERBS)


def test_labels_are_kept_as_typed():
    across = ("sie", "Sie", "=1+1", "-3", "er, es", "x²", "½", "'s", "x" * 24)
    assert read_labels(saved(table(across, line='"{}",{}')))[0].across == across


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (table(top=""), 'no columns headed "across" and "down"'),
        ("", "no columns headed"),
        (table(top="across,down,across\n"), "twice"),
        (f",{','.join(WHO)},Remarks\n" + ",\n".join(VERBS), '"Remarks" would be a column'),
        (table(WHO[:4]), '4 labels under "across"'),
        (table(down=range(53)), '53 labels under "down"'),
        (table((*WHO, "x" * 25)), "line 8: .* limit of 24 characters"),
        (table((*WHO, "tu")), 'line 8: "tu" is under "across" twice .first on line 3'),
        (table((*WHO, "on, ça")), 'line 8: .* "down"|under no heading'),
        (table(("on, ça", *WHO)), "line 2: .* under no heading"),
        (table(("on", "", *WHO)), 'line 4: "je" comes after a gap'),
        (table(end="\nMade for 5B\n"), '"Made for 5B" comes after a gap'),
        (table((*WHO, "#NAME?")), "spreadsheet's error"),
        (table((*WHO, "to", "to be"), (*VERBS, "be seen", "seen")), '"to be seen" could be more'),
        (table("abcde", ["by?e", *"12345"]), "UTF-8"),
        (workbook([datetime.date(2026, 2, 1), *WHO], VERBS), "is a date"),
        (workbook(WHO, VERBS, hidden=7), "hidden"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_what_is_unclear_is_refused(content, words):
    with pytest.raises(PapergenError, match=words):
        read_labels(saved(content))
