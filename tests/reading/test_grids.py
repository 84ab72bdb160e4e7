"""A placement typed as a grid."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import papergen
from papergen.game.grid import block
from papergen.game.labels import LETTERS
from papergen.solving.marks import splitting
from tests.helpers import (
    CLEAN,
    GRID,
    RULE_SETS,
    TYPED,
    as_grid,
    codes,
    refusal,
    rule_file,
    run,
    through_the_cli,
    units,
    validated,
)

SIZE = (15, 15)
CELLS = [row.split(",") for row in GRID.splitlines()]
MARKS = {(r, c): m for r, row in enumerate(CELLS[1:]) for c, m in enumerate(row[1:]) if m}
UNLABELLED = as_grid(MARKS, SIZE, labels=False)


def reads_as_clean(typed):
    report = validated(typed)
    assert report["valid"], report["problems"]
    assert units(report) == units(validated(CLEAN))
    return report


def joined(rows, separator=","):
    return "\n".join(separator.join(row) for row in rows)


def marked(text, mark="x"):
    ranges = ([*map(LETTERS.parse_square, ends.split("-"))] for ends in text.split())
    return {square: mark for ends in ranges for square in block(ends[0], ends[-1])}


LAYOUTS = {
    "four sides": joined([*row, row[0]] for row in [*CELLS, CELLS[0]]),
    "top": joined(row[1:] for row in CELLS),
    "left": joined(CELLS[1:]),
    "right": joined([*row[1:], row[0]] for row in CELLS[1:]),
    "bottom": joined([*(row[1:] for row in CELLS[1:]), CELLS[0][1:]]),
    "bottom and left": joined([*CELLS[1:], CELLS[0]]),
    "no corner cell": GRID[1:],
    "moved on the sheet": "My forces\n\n" + joined(["", "", *row] for row in CELLS),
    "rows left out": joined(row for row in CELLS if any(row[1:])),
    "rows upside down": joined([CELLS[0], *CELLS[:0:-1]]),
    "turned": joined(zip(*CELLS, strict=True)),
    "notes": joined([*row, "", "by the sea"] for row in CELLS) + "\nC is for cruiser",
    "ends dropped": "\n".join(row.rstrip(",") for row in UNLABELLED.splitlines()),
    "title": "Zoë's forces\n" + UNLABELLED,
    "a title like a code": "P1\n" + UNLABELLED,
    "title and gap": "Zoë's forces\n\n" + UNLABELLED + "\nGood luck",
    "a line of spaces": UNLABELLED.replace("\nC,", "\n  \nC,", 1),
    "double spaced": UNLABELLED.replace("\n", "\n\n"),
    "one space": GRID.replace(",", " "),
    "one space, no labels": UNLABELLED.replace(",", " "),
    "lined up": joined((f"{cell:>2}" for cell in row) for row in CELLS).replace(",", " "),
    "dots and spaces": as_grid(MARKS, SIZE, separator=" ", empty="."),
    "dots and spaces, no labels": as_grid(MARKS, SIZE, labels=False, separator=" ", empty="."),
    "no separator": "My forces, Friday\n"
    + as_grid(MARKS, SIZE, labels=False, separator="", empty="."),
    "no separator, labels": joined(
        [row[0].ljust(3), *(c or "." for c in row[1:])] for row in CELLS
    ).replace(",", ""),
    "markdown": joined(["", *row, ""] for row in [CELLS[0], ["---"] * 16, *CELLS[1:]]).replace(
        ",", " | "
    ),
    "a name, no separator": "Ann\n" + as_grid(MARKS, SIZE, labels=False, separator="", empty="."),
    "lower case": GRID.lower(),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    reads_as_clean(LAYOUTS[layout])


@pytest.mark.parametrize("empty", ".-~0o")
@pytest.mark.parametrize("labels", [True, False])
def test_marks_for_empty(empty, labels):
    reads_as_clean(as_grid(MARKS, SIZE, labels=labels, empty=empty))


@pytest.mark.parametrize("mark", "Xx1#")
@pytest.mark.parametrize("labels", [True, False])
def test_bare_marks(mark, labels):
    reads_as_clean(
        as_grid(dict.fromkeys(MARKS, mark), SIZE, labels=labels, empty="0" * (mark == "1"))
    )


@pytest.mark.parametrize("marks", [MARKS, dict.fromkeys(MARKS, "X")], ids=["letters", "bare"])
def test_units_typed_over_the_map(marks):
    rows = (TYPED / "map.txt").read_text().split()
    ground = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    reads_as_clean(as_grid(ground | marks, SIZE, labels=False, separator=""))


def test_units_may_be_lettered_x_and_o():
    force = [
        {"name": f"{x} boat", "letter": x, "shape": ["#" * n]} for x, n in (("X", 3), ("O", 2))
    ]
    game = ("--rules", rule_file(force, touching="allowed"))
    for last in "OX":
        assert validated(as_grid(marked("A1-C1", "X") | marked("C2-C3", last), (10, 10)), *game)[
            "valid"
        ]


@pytest.mark.parametrize("labels", [True, False])
@pytest.mark.parametrize(
    ("own", "reading"),
    [
        ({"A": "AA", "P": "A"}, "by its shape, as Aircraft"),
        ({"P": "A"}, "by its shape, as Aircraft"),
        ({"K": "AC", "H": "G"}, '"AC" at H3–I6, by its shape, as Aircraft carrier'),
        ({"K": "C"}, "as Aircraft carrier"),
        ({"S": "sub", "B": "Battleship"}, '"SUB" as Submarine'),
        ({"C": "C1"}, '"C1" as Cruiser'),
    ],
)
def test_own_codes_are_resolved_and_the_reading_stated(own, reading, labels):
    marks = {at: own.get(mark, mark) for at, mark in MARKS.items()}
    marks |= marked("C15-F15", "C2") if "C" in own else {}
    assert reading in reads_as_clean(as_grid(marks, SIZE, labels=labels))["notes"][0]


@pytest.mark.parametrize("mark", "Cx")
@pytest.mark.parametrize("second", ["A11-A14", "B11-B14"])
def test_two_cruisers_that_touch_are_one_problem(second, mark):
    marks = {at: m for at, m in MARKS.items() if m != "B" and at not in marked("C15-F15")}
    marks |= marked("J1-N1", "B") | marked(second, "C")
    marks = {at: m for at, m in marks.items() if at not in marked("M2-N4")} | marked(
        "K3-M3 L4", "P"
    )
    marks = dict.fromkeys(marks, "x") if mark == "x" else marks
    assert codes(validated(as_grid(marks, SIZE))) == ["touching"]


def test_two_cruisers_side_by_side_are_one_problem():
    marks = (
        marked("A1-D2", "K") | marked("A4-E4", "B") | marked("A6-D7", "C") | marked("A9-C9", "S")
    )
    assert codes(validated(as_grid(marks, (10, 10)), "--rules", "navy")) == ["touching"]


@pytest.mark.parametrize("mark", "Cx")
@pytest.mark.parametrize(
    ("change", "code"), [("A8", "shape"), ("A10", "shape"), ("A11", "shape"), ("A13", "extra")]
)
def test_one_square_too_few_or_too_many_is_one_problem(change, code, mark):
    marks = {at: MARKS.get(at, "C") for at in MARKS.keys() ^ marked(change).keys()}
    marks = dict.fromkeys(marks, "x") if mark == "x" else marks
    assert codes(validated(as_grid(marks, SIZE))) == [code]


def test_bare_marks_that_touch_are_split_and_a_choice_is_admitted():
    one_way = validated(
        as_grid(marked("A1-E1 E2-E5 A7-C7 A9-C9 J1-J2"), (10, 10)), "--rules", "classic"
    )
    assert one_way["valid"] and "several ways" in one_way["notes"][0]
    apart = validated(
        as_grid(marked("A1-E1 C2-C5 A7-C7 A9-C9 J1-J2"), (10, 10)), "--rules", "classic"
    )
    assert apart["valid"] and not apart["notes"]
    assert not validated(as_grid(marked("A1-A10 C1-C7 E1"), (10, 10)), "--rules", "classic")[
        "valid"
    ]


def test_the_split_has_a_budget(monkeypatch):
    monkeypatch.setattr(splitting, "STEPS", 5)
    typed = as_grid(marked("A1-E3 A4-B4"), (10, 10))
    assert "Type each unit's letter" in refusal(typed, "--rules", "classic")


@pytest.mark.parametrize("typed", ["", "\n\n", ",,,\n" * 15, as_grid({}, SIZE)])
def test_a_grid_of_only_colours(typed):
    assert "CSV does not keep colours: type a letter in each square" in refusal(typed)


@pytest.mark.parametrize(
    ("typed", "shift"),
    [
        ("," * 14 + "\n" + UNLABELLED, "up one row"),
        (UNLABELLED.split("\n", 1)[1], "down one row"),
        (joined(["", *row[1:]] for row in CELLS[1:]), "left one column"),
    ],
)
def test_everything_one_off_is_illegal_with_the_shift_suggested(typed, shift):
    report = validated(typed)
    assert not report["valid"]
    assert f"Shift everything {shift}" in report["notes"][-1]


def test_many_terrain_faults_ask_about_the_code_first():
    assert "right game code?" in validated(GRID, "--seed", 1)["notes"][0]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (GRID.replace("\n8,", "\n7,"), "line 9: this row has a label that is repeated"),
        (GRID.replace("\n8,", "\n,"), "line 9: this row has no label"),
        (GRID.replace("\n7,C,", "\n7,Crusier,"), 'line 8: "Crusier" at A7'),
        (GRID.replace("\n7,C,", "\n7,#VALUE!,"), 'line 8: "#VALUE!" at A7'),
        (GRID + GRID, "Keep one grid"),
        (joined(row + row for row in CELLS), "Keep one grid"),
        ("Mine\n,,,\n" + UNLABELLED, "line 2: is this empty line row 1"),
        (UNLABELLED.replace("\nC,", "\nhalf way\nC,", 1), "line 7"),
        ("  A B C D E F G\n3  S S S\n", "not under a column's letter"),
    ],
)
def test_what_is_ambiguous_is_refused(typed, words):
    assert words in refusal(typed)


@through_the_cli(examples=30)
@given(rules=st.sampled_from(RULE_SETS), seed=st.integers(0, 999), labels=st.booleans())
def test_whatever_place_writes_is_legal_in_each_form(rules, seed, labels):
    game = papergen.generate(rules, seed=seed)
    written = run("place", "--game", game.code, "--secret", seed).stdout
    report = validated(written, "--rules", rules)
    assert report["valid"]
    letters = {unit.name: unit.letter for unit in game.rules.units}
    marks = {s: letters[n] for n, squares in units(report) for s in marked(" ".join(squares))}
    forms = [
        "\n".join(",".join([name, *squares]) for name, squares in units(report)),
        "\n".join(f"{name}: {', '.join(squares)}" for name, squares in units(report)),
        as_grid(marks, game.map.size, labels=labels),
        as_grid(marks, game.map.size, labels=labels, separator=" ", empty="."),
    ]
    for typed in forms:
        assert units(validated(typed, "--game", game.code)) == units(report)
    bare = as_grid(dict.fromkeys(marks, "x"), game.map.size, labels=labels)
    assert validated(bare, "--game", game.code)["valid"]


@pytest.mark.parametrize(
    ("battery", "planes", "code"),
    [
        ("G2 G3", "B3 A4-C4 H9-J9 I10", "shape"),
        ("", "B3 A4-C4 H9-J9 I10", "missing"),
        ("G1-G3", "B3 A4-C4 H9-J9", "shape"),
        ("G1-G3", "B3 A4-C4 A2-C2 B1", "touching"),
    ],
)
def test_own_codes_and_one_mistake_are_one_problem(battery, planes, code):
    marks = marked("E4-E7", "C") | marked("I4-I6", "S") | marked("A8-B9", "H")
    marks |= marked(battery, "AA") | marked(planes, "A")
    assert codes(validated(as_grid(marks, (10, 10)), "--rules", "skirmish", "--seed", 2)) == [code]


@pytest.mark.parametrize(
    ("more", "code"), [("A3-B3", "shape"), ("A3-C3 F1", "extra"), ("A3-C4", "extra")]
)
def test_bare_marks_that_touch_and_one_mistake_are_one_problem(more, code):
    typed = as_grid(marked(f"A1-E1 A2-D2 A7-C7 A9-B9 {more}"), (10, 10))
    assert codes(validated(typed, "--rules", "classic")) == [code]


@pytest.mark.parametrize("labels", ["bottom", "right"])
def test_whole_names_with_labels_on_one_far_side(labels):
    reads_as_clean(re.sub(r"\bK\b(?!,L)", "Carrier", LAYOUTS[labels]).replace("P", "plane"))


def test_numbered_codes_keep_their_unit_when_another_is_missing():
    ships = {
        "B": "A1-D1",
        "C1": "F1-H1",
        "C2": "A3-C3",
        "D1": "E3-F3",
        "D2": "H3-I3",
        "D3": "A5-B5",
    }
    marks = {at: code for code, squares in ships.items() for at in marked(squares)}
    assert codes(validated(as_grid(marks, (10, 10)), "--rules", "russian")) == ["missing"]


@pytest.mark.parametrize("rows", [9, 11])
def test_empty_last_rows_may_be_left_off_or_run_on(rows):
    typed = as_grid(marked("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9"), (10, rows), labels=False, empty=".")
    report = validated(typed, "--rules", "classic")
    assert report["valid"] and f"has {rows} rows" in report["notes"][0]
    if rows == 9:
        ruled = ",".join("~" * 10) + "\n" + typed + ",".join("." * 10)
        assert "label the rows" in refusal(ruled, "--rules", "classic")


def test_a_padded_grid_whose_header_has_as_many_spaces_as_its_rows():
    ships = marked("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9")
    rows = [
        "  ".join([c, *(ships.get((r, n), "_") for r in range(10))])
        for n, c in enumerate("abcdefghij")
    ]
    typed = "\n".join(["   1  2  3  4  5  6  7  8  9 10", *rows])
    assert validated(typed, "--rules", "classic")["valid"]


def test_a_row_of_a_list_beside_a_grid_is_no_legend():
    grid = as_grid(marked("A1-E1 A3-D3 A5-C5 A7-C7 A9-B9"), (10, 10), separator=" ", empty=".")
    assert "I8 down" in str(validated(f"Destroyer I8 down\n{grid}", "--rules", "classic"))
