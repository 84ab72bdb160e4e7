"""A workbook with several sheets, or with merged cells."""

from io import BytesIO

from xlsxwriter import Workbook

from tests.helpers import CLASSIC, refusal, run, run_json, saved, units, validated

GAME = ("--rules", "classic")
COVER = "Welcome to our game\nType your fleet on the next sheet"
LOG = "player,shot,said\n1,A1,hit\n2,J1,miss\n1,B10,miss\n2,J2,miss"


def book(merged=(), **sheets):
    file = BytesIO()
    with Workbook(file) as workbook:
        for name, text in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(text.splitlines()):
                sheet.write_row(number, 0, row.split(","))
            for cells, mark in merged:
                sheet.merge_range(cells, mark)
    return file.getvalue()


def test_each_job_takes_its_own_sheet_and_names_it():
    island = "\n".join(["#,#,.,.,.,.,.,.,.,."] * 10)
    path = saved(book(Cover=COVER, Shots=LOG, Fleet=CLASSIC), "game.xlsx")
    report = run_json("validate", path, *GAME)
    assert report["notes"] == ['Read the sheet "Fleet", and no other.']
    ruling = run_json("referee", path, path, "--shots", path, *GAME)
    assert len(ruling["shots"]) == 4 and '"Shots"' in " ".join(ruling["notes"])
    path = saved(book(Cover=COVER, Island=island), "map.xlsx")
    assert run_json("map", "--map", path, *GAME)["rows"] == ["##........"] * 10


def test_two_sheets_must_agree():
    assert validated(book(One=CLASSIC, Copy=CLASSIC), *GAME)["valid"]
    moved = CLASSIC.replace("A9-B9", "C9-D9")
    assert '"Old" and "New" read differently' in refusal(book(Old=CLASSIC, New=moved), *GAME)


def test_an_example_is_not_judged_in_place_of_a_sheet_with_a_slip():
    typed = book(Example=CLASSIC, Mine=CLASSIC.replace("B9", "B1O"))
    assert 'sheet "Mine": line 5: "B1O"' in refusal(typed, *GAME)


def test_merged_cells_are_ships_in_an_unlabelled_grid():
    ships = [("A1:E1", "Carrier"), ("A3:D3", "B"), ("A5:C5", "C"), ("A7:C7", "S"), ("A9:B9", "D")]
    assert units(validated(book(ships, Grid=""), *GAME)) == units(validated(CLASSIC, *GAME))


def test_a_merged_answer_holds_for_each_row_beside_it():
    log = saved(book([("B2:B3", "miss")], Shots="shot,said\nJ1\nA1"), "log.xlsx")
    ruling = run_json("referee", saved(CLASSIC), "--shots", log, *GAME, code=1)
    assert [problem["squares"] for problem in ruling["problems"]] == [["A1"]]


def test_nor_in_place_of_a_grid_or_a_log_with_a_slip():
    typed = book(Example=CLASSIC, Mine=",A,B,C,D,E,F,G,H,I,J\n1,X,X,X,X,oops")
    assert 'sheet "Mine"' in refusal(typed, *GAME)
    log = saved(book(Example=LOG, Mine="A1 hit\nJO miss\nB1 hit\nJ2 miss"), "log.xlsx")
    said = run("referee", saved(CLASSIC), "--shots", log, *GAME, code=2).stderr
    assert 'sheet "Mine"' in said


def test_the_sheets_share_one_limit_on_words():
    diary = "we played again today\n" * 3000
    notes = validated(book(One=diary, Two=diary + "more", Fleet=CLASSIC), *GAME)["notes"]
    assert notes[1:] == ['The sheet "Two" is too large, and was not read.']
