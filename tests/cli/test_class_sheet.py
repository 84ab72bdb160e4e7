"""One spreadsheet for a class: a verdict for each pupil, and no two players ever merged."""

import csv
import json
from io import BytesIO
from pathlib import Path

import pytest
from xlsxwriter import Workbook

import papergen
from tests.helpers import run, saved
from tests.paper import pages

MINI = ("--rules", "mini")
UNITS = "Cruiser,Destroyer 1,Destroyer 2"
LEGAL, OTHER, TOUCHING = "A1-C1,F1-F2,A5-A6", "A1-A3,C1-D1,F5-F6", "B2-B4,C5-D5,F1-F2"
FORM = f"""Timestamp,Name,{UNITS}
2026/03/02 10:11,Ada Apple,{LEGAL}
2026/03/02 10:12,Bo Birch,{TOUCHING}
"""
ADA_AND_BO = [("Ada Apple", "legal"), ("Bo Birch", "touching")]
HALVES = [("Ada", "missing"), ("Bo", "missing")]


def reports(content, *options, name="class.csv"):
    """The JSON objects for a file."""
    said = run("validate", saved(content, name), *(options or MINI), "--json", code=None).stdout
    return [json.loads(line) for line in said.splitlines()]


def verdicts(content, *options, name="class.csv"):
    """Each player, with "legal" or the code of the first problem."""
    return [
        (report["player"], "legal" if report["valid"] else report["problems"][0]["code"])
        for report in reports(content, *options, name=name)
    ]


def rows_of(name, force=LEGAL, first_only=False):
    """A force as rows of Player,Ship,Squares."""
    rows = zip(("Cruiser", "Destroyer", "Destroyer"), force.split(","), strict=True)
    return "".join(
        f"{'' if at and first_only else name},{unit},{place}\n"
        for at, (unit, place) in enumerate(rows)
    )


def workbook(hidden_row=None, **sheets):
    """The bytes of a workbook with a sheet for each CSV text."""
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for name, text in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(csv.reader(text.splitlines())):
                sheet.write_row(at, 0, row)
            if hidden_row:
                sheet.set_row(hidden_row - 1, options={"hidden": True})
    return file.getvalue()


def test_a_forms_export_has_a_line_for_each_pupil():
    lines = run("validate", saved(FORM), *MINI, "--summary", code=1).stdout.splitlines()
    assert lines[0] == "Ada Apple  legal"
    assert lines[1].startswith("Bo Birch   not legal  Cruiser (B2–B4) touches")
    assert lines[2:] == ["2 forces: 1 legal, 1 not legal, 0 not read."]


EXPORTS = {
    "Google Forms": f"""\
Timestamp,Email Address,What is your name?,Class,Where is your Cruiser?,\
Where is your first Destroyer? (e.g. A1-A2),Battleships: where is your second destroyer?
3/2/2026 10:11:05,a1@example.org,Ada Apple,5B,{LEGAL}
3/2/2026 10:12:44,b2@example.org,Bo Birch,5B,{TOUCHING}
""",
    "a Google quiz": """\
Timestamp,Username,Total score,Name,Name [Score],\
Cruiser,Cruiser [Score],Cruiser [Feedback],Destroyers
2026/03/02 10:11:05 am GMT,a@example.org,0.00 / 0,Ada Apple,-- / 0,A1-C1,-- / 0,,"F1-F2, A5-A6"
2026/03/02 10:12:44 am GMT,b@example.org,0.00 / 0,Bo Birch,-- / 0,B2-B4,-- / 0,try A1-A3,C5-D5 F1-F2
""",
    "Microsoft Forms": f"""\
ID,Start time,Completion time,Email,Name,Total points,Last modified time,{UNITS},Points - Cruiser
1,3/2/26 10:11:05,3/2/26 10:13:05,ada@example.org,Ada Apple,0,,{LEGAL},0
2,3/2/26 10:12:44,3/2/26 10:14:00,bo@example.org,Bo Birch,0,,{TOUCHING},0
""",
    "with no signing in": f"""\
ID,Email,Name,Name2,Your partner's name,{UNITS}
1,anonymous,,Ada Apple,Cy,{LEGAL}
2,anonymous,,Bo Birch,Di,{TOUCHING}
""",
    "on one account": f"Name,Your name,{UNITS}\nLab,Ada Apple,{LEGAL}\nLab,Bo Birch,{TOUCHING}",
    "names in two parts": f"""\
Last name,What is your first name?,{UNITS}
Apple,Ada,{LEGAL}
Birch,Bo,{TOUCHING}
""",
    "an unknown heading": f"Who are you?,{UNITS}\nAda Apple,{LEGAL}\nBo Birch,{TOUCHING}",
    **{
        headings: f"Name,{headings}\nAda Apple,{LEGAL}\nBo Birch,{TOUCHING}"
        for headings in (
            "C,D1,D2",
            "Ship 1,Ship 2,Ship 3",
            "Q1,Q2,Q3",
            "Question 1,Question 2,Question 3",
            "3-square ship,First 2-square ship,Second 2-square ship",
        )
    },
    "a title and a total": f"Class 5B\n\n{FORM}Total,2",
    "starts and directions": """\
Pupil,Cruiser start,Cruiser direction,Is your Cruiser hidden?,Destroyers
Ada Apple,A1,across,Yes,F1-F2 A5-A6
Bo Birch,B2,down,No,C5-D5 F1-F2
""",
    "one answer for it all": """\
Name,Where are your ships?
Ada Apple,"Cruiser A1-C1
Destroyer F1-F2
Destroyer A5-A6"
Bo Birch,Cruiser B2-B4 Destroyer C5-D5 Destroyer F1-F2
""",
    "rows": "Player,Ship,Squares\n" + rows_of("Ada Apple") + rows_of("Bo Birch", TOUCHING),
    "rows with the name once": "Name,Ship,Squares\n"
    + rows_of("Ada Apple", first_only=True)
    + rows_of("Bo Birch", TOUCHING, first_only=True),
    "rows in any order, from a form": """\
ID,Start time,Email,Name,Class,Which ship?,Which squares is the ship on?
1,3/2/26 10:11,a1@example.org,Ada Apple,5B,Destroyer,F1-F2
2,3/2/26 10:12,b2@example.org,Bo Birch,5B,Cruiser,B2-B4
3,3/2/26 10:13,a1@example.org,ada apple,5B,Cruiser,A1-C1
4,3/2/26 10:14,b2@example.org,Bo Birch,5B,Destroyer,C5-D5
5,3/2/26 10:15,b2@example.org,Bo Birch,5B,Destroyer,F1-F2
6,3/2/26 10:16,a1@example.org,Ada Apple,5B,Destroyer,A5-A6
""",
    "rows with points": "Total points,Player,Ship,Squares\n"
    + rows_of("0,Ada Apple")
    + rows_of("0,Bo Birch", TOUCHING),
    "rows with no headings": rows_of("Ada Apple") + rows_of("Bo Birch", TOUCHING),
}


@pytest.mark.parametrize("form", EXPORTS)
def test_each_pupil_gets_a_verdict(form):
    assert verdicts(EXPORTS[form]) == ADA_AND_BO


@pytest.mark.parametrize(
    ("language", "headings"),
    [
        ("de", "Zeitstempel;Wie heißt du?;Wo liegt dein Kreuzer?;Zerstörer 1;Zerstörer 2"),
        ("fr", "Horodateur;Ton nom et prénom;Où est ton croiseur ?;Destroyer 1;Destroyer 2"),
        (
            "ru",
            "Отметка времени;Как тебя зовут?;Где твой крейсер?;Эсминец 1;Клетки второго эсминца",
        ),
    ],
)
def test_a_form_may_be_in_another_language(language, headings):
    typed = "\n".join([headings, *FORM.replace(",", ";").splitlines()[1:]])
    assert verdicts(typed, *MINI, "--language", language) == ADA_AND_BO


@pytest.mark.parametrize("quote", ['"', ""])
def test_a_form_may_have_points(quote):
    places = ["(0,0) (1,0) (2,0)", "(5,5) (5,4)", "(0,3) (0,4)"]
    force = ",".join(f"{quote}{place}{quote}" for place in places)
    xy = (*MINI, "--labels", "xy")
    assert verdicts(f"Name,{UNITS}\nAda Apple,{force}", *xy) == [(None, "legal")]
    assert verdicts(f"Name,{UNITS}\nAda,{force}\nBo,{force.replace('2,0', '3,0')}", *xy) == [
        ("Ada", "legal"),
        ("Bo", "shape"),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        f"Name,{UNITS}\nAda,A1-C1,F1-F2,\nBo,,,A5-A6",
        f"{UNITS},Pupil\nA1-C1,F1-F2,,Ada\n,,A5-A6,Bo",
        "Name,Ship,Squares\nAda,Cruiser,A1-C1\nAda,Destroyer,F1-F2\nBo,Destroyer,A5-A6",
        "Ship,Squares,Name\nCruiser,A1-C1,Ada\nDestroyer,F1-F2,Bo\nDestroyer,A5-A6,Ada",
        "Player  Ship       Squares\nAda     Cruiser    A1-C1\nBo      Destroyer  F1-F2",
        "Ship,Ada,Bo\nCruiser,A1-C1,\nDestroyer,F1-F2,A5-A6",
        "Ada,Cruiser,A1-C1\nAda,Destroyer,F1-F2\nBo,Destroyer,A5-A6",
        "Ada: Cruiser A1-C1\nBo: Destroyer F1-F2\nAda: Destroyer A5-A6",
        "Ada\nCruiser A1-C1\nDestroyer F1-F2\n\nBo\nDestroyer A5-A6",
        "Name: Ada\nCruiser,A1-C1\nName: Bo\nDestroyer,F1-F2\nDestroyer,A5-A6",
        "Cruiser,A1-C1,Ada\nDestroyer,F1-F2,Ada\nDestroyer,A5-A6,Bo",
        "Ada's Cruiser A1-C1\nAda's Destroyer F1-F2\nBo's Destroyer A5-A6",
        "Player,Ship,Column,Row,Way\nAda,Cruiser,A,1,across\nBo,Destroyer,F,1,down",
        "Player,Ship,Squares\nAda\n,Cruiser,A1-C1\nBo\n,Destroyer,F1-F2\n,Destroyer,A5-A6",
        "Ada's fleet\nCruiser A1-C1\nDestroyer F1-F2\nBo's fleet\nDestroyer A5-A6",
        "Name,Ship,Squares\nAda,Cruiser,A1-C1\nBo,Destroyer,F1-F2 A5-A6",
        "Name,Ship,Squares\nAda,Cruiser,A1-C1\nBo,Destroyer,F1 down,A5 down",
        "[14:01] Ada: Cruiser A1-C1\nDestroyer F1-F2\n[14:03] Bo: Destroyer A5-A6",
        "12/29/26, 2:01 PM - Ada: Cruiser A1-C1\n12/29/26, 2:02 PM - Bo: Destroyer A5-A6",
        "Ada, [29.12.2026 14:01]\nCruiser A1-C1\nBo, [29.12.2026 14:03]\nDestroyer A5-A6",
        "Ada — Today at 14:01\nCruiser A1-C1\nBo — Today at 14:03\nDestroyer A5-A6",
        "From: Ada\nCruiser A1-C1\nOn 29 Dec at 14:02, Bo wrote:\n> Destroyer F1-F2 A5-A6",
        "1. Ada: Cruiser A1-C1\n2. Ada: Destroyer F1-F2\n3. Bo: Destroyer A5-A6",
        "8F,Ada,Cruiser,A1-C1\n8F,Ada,Destroyer,F1-F2\n8F,Bo,Destroyer,A5-A6",
        "Cruiser,Ada,A1-C1\nDestroyer,Ada,F1-F2\nDestroyer,Bo,A5-A6",
        "Ada (8F)\nCruiser A1-C1\nDestroyer F1-F2\nBo 8F\nDestroyer A5-A6",
    ],
)
def test_two_half_fleets_are_never_one_legal_fleet(typed):
    assert verdicts(typed) == HALVES


@pytest.mark.parametrize(
    ("heading", "one", "other", "players"),
    [
        ("Name", "P1", "P2", ["P1", "P2"]),
        ("Name", "李", "王", ["李", "王"]),
        ("Student ID", "1001", "1002", ["1001", "1002"]),
        ("ID", "1", "2", ["", ""]),
        ("Email", "a@example.org", "b@example.org", ["", ""]),
    ],
)
def test_rows_are_kept_apart_whatever_stands_for_a_name(heading, one, other, players):
    typed = f"{heading},{UNITS}\n{one},A1-C1,F1-F2,\n{other},,,A5-A6"
    assert verdicts(typed) == [(player, "missing") for player in players]


def test_a_reply_is_not_merged_with_the_force_that_it_quotes():
    typed = "Cruiser A1-C1\nDestroyer F1-F2\nBo wrote:\n> Destroyer A5-A6"
    assert verdicts(typed) == [("", "missing"), ("Bo", "missing")]


def test_names_that_are_taken_for_the_ships_own_are_pointed_out():
    typed = "Name,Ship,Squares\nAda,Cruiser,A1-C1\nBo,Destroyer,F1-F2\nCy,Destroyer,A5-A6"
    assert 'For players, head it "Player"' in run("validate", saved(typed), *MINI).output


@pytest.mark.parametrize(
    "typed",
    [
        "Ada,Cruiser,A1-C1\nBo,Destroyer,F1-F2\nBo,Destroyer,A5-A6",
        "Name,Ship,Squares\nAda,Cruiser,A1-C1\n,Destroyer,F1-F2\nBo,Destroyer,A5-A6",
    ],
)
def test_names_that_may_be_players_or_ships_or_groups_of_ships_are_refused(typed):
    assert '"Ada" and "Bo" may be' in run("validate", saved(typed), *MINI, code=2).stderr


@pytest.mark.parametrize(
    "typed",
    [
        "Name,Squares\nCruiser,A1-C1\nDestroyer,F1-F2\nDestroyer,A5-A6",
        "Name,Ship,Squares\nVictory,Cruiser,A1-C1\nSwift,Destroyer,F1-F2\nBold,Destroyer,A5-A6",
        "Ship,Name,Squares\nCruiser,Victory,A1-C1\nDestroyer,,F1-F2\nDestroyer,Bold,A5-A6",
        "Name,Ship,Squares\n,Cruiser,A1-C1\nSwift,Destroyer,F1-F2\n,Destroyer,A5-A6",
        "Ship name,Ship,Squares\nHood,Cruiser,A1-C1\n,Destroyer,F1-F2\nBold,Destroyer,A5-A6",
        "Notes,Ship,Squares\nNice,Cruiser,A1-C1\nNice,Destroyer,F1-F2\nSly,Destroyer,A5-A6",
        "Kind,Ship,Squares\nBig,Cruiser,A1-C1\nSmall,Destroyer,F1-F2\nSmall,Destroyer,A5-A6",
        "Name,Ship,Square\nHood,Cruiser,A1\nHood,Cruiser,B1\nHood,Cruiser,C1\n"
        "Swift,Destroyer,F1\nSwift,Destroyer,F2\nBold,Destroyer,A5\nBold,Destroyer,A6",
        "Name,Ship,Squares\n" + rows_of("Ada"),
        "Player,Ship,Squares\n" + rows_of("Ada", first_only=True),
        f"Name,{UNITS}\nAda,{LEGAL}",
        "Name,Cruiser,Destroyer\nAda,A1-C1,F1-F2\nAda,,A5-A6",
        "Big ships\nCruiser A1-C1\nSmall ships\nDestroyer F1-F2\nDestroyer A5-A6",
        "Hood\nCruiser A1-C1\nSwift\nDestroyer F1-F2\nBold\nDestroyer A5-A6",
    ],
)
def test_one_players_file_is_not_split(typed):
    assert verdicts(typed) == [(None, "legal")]


def test_a_bad_row_names_its_pupil_and_line_and_stops_no_other():
    typed = f"{FORM}10:13,Cy,A1-C1,F1-F2x,A5-A6\n10:14,Di,A1,B1,C1,F1-F2\n10:15,Ed,,,\n"
    found = reports(f"{typed}10:16,Flo,{OTHER}")
    assert [report["valid"] for report in found] == [True, False, False, False, False, True]
    for report, place in zip(found[2:], ("Cy: line 4", "Di: line 5", "Ed: line 6"), strict=False):
        assert report["problems"][0]["message"].startswith(f"class.csv: {place}: ")
    quiet = run("validate", "class.csv", *MINI, "--quiet", code=2).output
    assert "class.csv: Cy: a line could not be read" in quiet and "F1" not in quiet


@pytest.mark.parametrize(("labels", "noun"), [("letters", "square"), ("xy", "point")])
def test_an_answer_of_only_words_is_quoted_as_it_was_typed(labels, noun):
    typed = f'Name,{UNITS}\nAda,no idea,,\nBo,"(0,0) A1",,'
    problem = reports(typed, *MINI, "--labels", labels)[0]["problems"][0]
    assert f'Ada: line 2: "no idea" names no {noun}.' in problem["message"]


def test_a_heading_like_a_square_is_never_read_as_one():
    found = reports(f"Name,Cruiser,Q2,Q3\nAda,{LEGAL}\nBo,{OTHER}")
    messages = [report["problems"][0]["message"] for report in found]
    assert ['"Q2" is a heading that names no unit' in each for each in messages] == [True, True]


def test_a_remark_that_may_correct_a_unit_is_not_passed_over():
    typed = f"Name,{UNITS},Anything else?\nAda,{LEGAL},I like it\nBo,{OTHER},oops I meant A2-A4"
    assert verdicts(typed) == [("Ada", "legal"), ("Bo", "unreadable")]


@pytest.mark.parametrize(
    "typed",
    [
        f"Name,{UNITS}\nSam,{LEGAL}\nSam,{TOUCHING}\n,{OTHER}",
        f"Player,Ship,Squares\n{rows_of('Sam')}{rows_of('Sam', TOUCHING)}{rows_of('Bo', OTHER)}",
    ],
)
def test_answers_under_one_name_are_kept_apart_and_pointed_out(typed):
    found = reports(typed)
    assert [(each["player"], each["valid"]) for each in found[:2]] == [
        ("Sam", True),
        ("Sam", False),
    ]
    assert "This name is on line 2 and line " in found[0]["notes"][0]
    assert "Sam (line 2)" in run("validate", "class.csv", *MINI, "--summary", code=1).stdout


@pytest.mark.parametrize(
    "typed",
    [
        f"{FORM}2026/03/02 10:13,,A1-C1,,",
        f"Player,Ship,Squares\n{rows_of('Ada')}{rows_of('Bo')},Cruiser,A1-C1",
        f"Timestamp,{UNITS}\n10:11,{LEGAL}\n10:12,{OTHER}\n10:13,A1-C1,,",
    ],
)
def test_a_row_with_no_name_is_checked_by_itself(typed):
    assert verdicts(typed)[2:] == [("", "missing")]
    assert "No name (line " in run("validate", "class.csv", *MINI, "--summary", code=1).stdout


def test_each_pupil_may_have_a_game_code_of_their_own():
    small, large = (papergen.generate("mini", size=size).code for size in (6, 8))
    far = "A1-C1,H1-H2,A5-A6"
    answers = [("Al", small[:-1] + "?"), ("Bo", small), ("Cy", large.lower()), ("Di", "dunno")]
    typed = f"Name,Game code,{UNITS}\n" + "".join(f"{a},{code},{far}\n" for a, code in answers)
    assert verdicts(typed, "--language", "en") == [
        ("Al", "unreadable"),
        ("Bo", "off-map"),
        ("Cy", "legal"),
        ("Di", "unreadable"),
    ]


def test_a_workbook_may_have_a_sheet_for_each_class_and_says_what_it_left_out():
    other = f"Name,{UNITS}\nCy,{OTHER}\nDi,{OTHER}\nEd,{LEGAL}"
    book = workbook(hidden_row=4, first=FORM, second=other, plan="Monday")
    assert verdicts(book, name="class.xlsx") == [*ADA_AND_BO, ("Cy", "legal"), ("Di", "legal")]
    said = run("validate", "class.xlsx", *MINI, "--summary", code=1).stdout
    assert said.count('The sheet "plan"') == 1 and "Row 4 of the sheet is hidden" in said


def test_the_summary_and_the_marks_carry_a_files_notes():
    book = workbook(hidden_row=4, mine="Cruiser,A1-C1\nDestroyer,F1-F2\nDestroyer,A5-A6\nC,C3-E3")
    said = run("validate", saved(book, "mine.xlsx"), *MINI, "-o", "marks.csv").stdout
    note = "Row 4 of the sheet is hidden, and was not read."
    assert said.splitlines()[:2] == ["mine.xlsx  legal", f"  Note: {note}"]
    assert note in Path("marks.csv").read_text()


def test_the_marks_and_the_keys_carry_the_names_as_text():
    typed = f"{FORM}10:13,=1+1 <b>\x1b[31m,{LEGAL}\n10:14,Ada Apple,{LEGAL}"
    said = run(
        "validate", saved(typed), *MINI, "-o", "marks.csv", "--key", "key.pdf", code=1
    ).stdout
    assert "Ada Apple (line 2) and =1+1 <b> have the same force." in said
    marks = list(csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row["player"][:9] for row in marks] == [
        "Ada Apple",
        "Bo Birch",
        "'=1+1 <b>",
        "Ada Apple",
    ]
    assert [row["same force as"][:5] for row in marks] == ["'=1+1", "", "Ada A", "'=1+1"]
    names = ["Ada Apple (line 2)", "Bo Birch", "=1+1 <b>", "Ada Apple (line 5)"]
    assert all(name in page.text for name, page in zip(names, pages("key.pdf"), strict=True))


def test_accented_names_from_a_file_that_is_not_unicode_are_shown():
    found = reports(FORM.replace("Ada", "Zoë").encode("cp1252"))
    assert found[0]["player"] == "Zoë Apple" and "UTF-8" in found[0]["notes"][0]


@pytest.mark.parametrize("has_codes", [False, True])
def test_whatever_needs_one_force_refuses_a_class(has_codes):
    one, other = (papergen.generate("mini", size=size).code for size in (7, 8))
    path = saved(f"Name,Code,{UNITS}\nAda,{one},{LEGAL}\nBo,{other},{OTHER}" if has_codes else FORM)
    options = () if has_codes else MINI
    for command in (["seal", path, "-o", "sealed.csv"], ["referee", path]):
        assert "several players" in run(*command, *options, code=2).stderr
    with pytest.raises(papergen.PapergenError, match="several players"):
        papergen.validate(papergen.generate("mini"), path)


def test_a_sheet_over_the_limit_is_refused():
    typed = f"Name,{UNITS}\n" + f"Ada,{LEGAL}\n" * 1001
    assert "limit of 1,000 players" in run("validate", saved(typed), *MINI, code=2).stderr


def test_two_half_fleets_under_one_name_are_not_merged():
    typed = saved("Name,Cruiser,Destroyer 1,Destroyer 2\nSam,A1-C1,F1-F2,\nSam,,,A5-A6\n")
    said = run("validate", typed, "--rules", "mini", "--summary", code=1).stdout
    assert "0 legal, 2 not legal" in said
