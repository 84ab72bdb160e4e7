"""A placement typed as a list."""

import re

import pytest

from tests.helpers import (
    CLASSIC,
    CLEAN,
    TYPED,
    codes,
    refusal,
    rule_file,
    run,
    saved,
    units,
    validated,
)

CRUISER = "Cruiser,A7 A8 A9 A10"
PLANE = "Aircraft,I14 J14 J15 K14"
ROWS = [row.split(",") for row in CLEAN.splitlines()[1:]]


def reads_as_clean(typed):
    report = validated(typed)
    assert report["valid"], report["problems"]
    assert units(report) == sorted((name, sorted(squares.split())) for name, squares in ROWS)
    return report


@pytest.mark.parametrize("sample", sorted(TYPED.glob("[gl]*")), ids=lambda path: path.name)
def test_every_sample_reads_as_the_clean_one(sample):
    assert reads_as_clean(sample.read_bytes())["notes"] == []


@pytest.mark.parametrize(
    "row",
    [
        "Cruiser,A7,A8,A9,A10",
        "Cruiser: A7, A8, A9, A10",
        "Cruiser A7 A8 A9 A10",
        "Cruiser - A7/A8/A9/A10",
        "Cruiser = A7 & A8; A9 and A10.",
        "A7 A8 A9 A10,Cruiser",
        "A7-A10 cruiser",
        "cruiser,a7 A-8 A 9 10A",
        "Cruiser,A7-A10",
        "Cruiser,A7:A10",
        "Cruiser,A-7 to A-10",
        "Cruiser from A7 to A10",
        "Cruiser,A7-10",
        "Cruiser,A7–A10",
        "Cruiser,A7 - A10",
        "Cruiser,A10-A7",
        "Cruiser,A7-A8-A9-A10",
        "Cruiser,A7,A10",
        "Cruiser,A10 A7",
        "Cruiser,A7,down",
        "Cruiser,A7,V",
        "Cruiser A7 vertical",
        "Cruiser,A10,up",
        "C,A7,D",
        "Cruiser 2,A7-A10",
        "Cruiser #1: A7-A10",
        "3. Cruiser (4): A7-A10",
        "3,Cruiser,4,A7-A10",
        "CRUISERS,A7-A10",
        "c,A7-A10",
        "C1: A7-A10",
        "Cruiser,A7-A10,by the beach",
        "Cruiser,A7-A10 (by the beach)",
        "Cruiser,A7\nCruiser,A8\nCruiser,A9\nCruiser,A10",
        "Cruiser,A7\n,A8\n,A9\n,A10",
        "Cruiser:\nA7-A10",
        "Cruiser,A,7,V",
        "Cruiser,A,7,A,10",
        "Cruiser A7 down 4",
        "a cruiser at A7-A10, next to the battleship",
        'Cruiser,"A7\nA8\nA9\nA10"',
    ],
)
def test_ways_to_type_a_line(row):
    reads_as_clean(CLEAN.replace(CRUISER, row))


@pytest.mark.parametrize("way", ["across", "right", "H", "horizontal"])
def test_ways_to_say_across(way):
    reads_as_clean(CLEAN.replace("C15 D15 E15 F15", f"C15,{way}"))


@pytest.mark.parametrize("block", ["H3-I6", "I3:H6", "H3,I6", "H3-H6 I3-I6"])
def test_two_corners_give_a_block(block):
    reads_as_clean(CLEAN.replace("H3 H4 H5 H6 I3 I4 I5 I6", block))


def test_a_range_and_a_square():
    reads_as_clean(CLEAN.replace(PLANE, "plane,I14-K14 J15"))


@pytest.mark.parametrize("both", ["A7-A10 C15-F15", "A7 A8 A9 A10 C15 D15 E15 F15"])
def test_both_cruisers_in_one_row(both):
    reads_as_clean(
        CLEAN.replace("Cruiser,C15 D15 E15 F15\n", "").replace(CRUISER, f"Cruisers x2,{both}")
    )


@pytest.mark.parametrize(
    "typed",
    [
        "\n".join(f"{squares},{name}" for name, squares in [("unit", "squares"), *ROWS]),
        "\n".join(f"{name},{square}" for name, squares in ROWS for square in squares.split()),
        "\n".join(f"{name} {squares}" for name, squares in ROWS),
        "Ann's battleships\n" + "\n".join(squares for _, squares in ROWS),
        "\n".join(
            f"| {name} | {squares} |"
            for name, squares in [("Unit", "Where"), ("---", "---"), *ROWS]
        ),
        "\n".join(f'"{name},{squares}"' for name, squares in ROWS),
    ],
    ids=["swapped", "row-per-square", "spaces", "no-names", "markdown", "one-column"],
)
def test_other_layouts(typed):
    reads_as_clean(typed)


def test_codes_that_look_like_squares_are_names_when_every_row_has_one():
    typed = "K1,A1-E1\nB1,A3-D3\nC1,A5-C5\nS1,A7-C7\nD1,A9-B9"
    assert units(validated(typed, "--rules", "classic")) == units(
        validated(CLASSIC, "--rules", "classic")
    )


def test_a_square_in_a_note_is_not_read_and_not_passed_over_in_silence():
    typed = CLEAN.replace("unit,squares", "Class B2 on Friday\nunit,squares,notes")
    notes = reads_as_clean(typed.replace(CRUISER, f"{CRUISER},B2"))["notes"]
    assert [re.match(r'Line \d+: ".*"', note)[0] for note in notes] == [
        'Line 1: "Class B2 on Friday"',
        'Line 5: "B2"',
    ]


def test_a_direction_is_not_enough_for_other_shapes():
    assert "List all its squares" in refusal(CLEAN.replace(PLANE, "Aircraft,I14,across"))


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Crusier,A7-A9", 'Did you mean "Cruiser"'),
        ("Crusier: A7", 'Did you mean "Cruiser"'),
        ("Destroyer,A7-A8", "--rules classic"),
        ("Zeppelin,A7-A9", "Submarine or Aircraft"),
        ("Cruiser,05 06 07 08", "letter O"),
        ("Cruiser,O2 O3 O4 05", '"05" starts with a zero'),
        ("Cruiser,I2,I3,I4,15", '"15" starts with a one'),
        ('Cruiser,"(2,10)"', '"(2,10)" has no column letter'),
        ("Cruiser,5.00E+01", "has become a number"),
        ("Cruiser,2026-03-07", "has become a date"),
        ("Cruiser,07-Mar", "has become a date"),
        ("Cruiser,#VALUE!", "spreadsheet's error"),
        ("Cruiser,A7 A8 A9 #REF!", "spreadsheet's error"),
        ("Cruiser,A1-ZZZZ99999999", "is not a square"),
        ("Cruiser,A1-ZZ9999", "longer than any map"),
        ("Cruiser A7-A1O", '"A1O" is not a square'),
        ("Cruiser A7A8A9A10", "is not a square"),
        ("Cruiser \u04107-\u041010", "is not a square"),
        ("Cruiser A7 A8 Ag A10", '"Ag" is not a square'),
        ("Aircraft carier,H3-I6", 'Did you mean "Aircraft carrier"'),
        ("Aircraft carier H3-I6", 'Did you mean "Aircraft carrier"'),
        ("Cruiser A7 dwon", "Did you mean down?"),
        ("Cruiser: column A, 7 to 10", "is not a square"),
        ("Big gun,E7-F8", 'Did you mean "Heavy gun battery"'),
        ("Cruiser,A7,left", "runs off the map"),
    ],
)
def test_what_cannot_be_read_names_the_line_and_the_mend(row, words):
    message = refusal(CLEAN.replace(CRUISER, row))
    assert "mine.csv: line 4: " in message and words in message


def test_two_squares_too_far_apart_are_a_wrong_shape():
    assert codes(validated(CLEAN.replace(CRUISER, "Cruiser,A7,A11"))) == ["shape"]


def test_own_names_may_hold_squares_directions_and_accents():
    names = ["U 47", "Type B2", "Down", "Łódź podwodna", "=SUM(1)", "Ship of the line"]
    force = [
        {"name": n, "letter": letter, "shape": ["###"]}
        for n, letter in zip(names, "UTDLSP", strict=True)
    ]
    game = ("--rules", rule_file(force, touching="allowed"))
    for between in (",", ": ", " "):
        typed = "\n".join(f"{name}{between}A{row}-C{row}" for row, name in enumerate(names, 1))
        assert [
            unit["unit"] for unit in validated(typed, *game)["units"] if unit["squares"]
        ] == names
        assert validated(typed, *game)["valid"]


CLASSIC_ROWS = [row.split(",") for row in CLASSIC.split()]


@pytest.mark.parametrize(
    "typed",
    [
        ", ".join(map(" ".join, CLASSIC_ROWS)),
        " ".join(map(" ".join, CLASSIC_ROWS)),
        "; ".join(f"{squares} {name}" for name, squares in CLASSIC_ROWS),
        CLASSIC.replace("E1\n", "E1,,"),
        "\n".join(map(",".join, zip(*CLASSIC_ROWS, strict=True))),
        "Carrier,Battleship,Cruiser,Sub,Patrol boat\nA1,A3,A5,A7,A9\nE1,D3,B5,B7,B9\n,,C5,C7",
        "A1-E1,K\nA3-D3,B\nA5,Cruiser 1\nB5,Cruiser 1\nC5,Cruiser 1\nA7,H,S\nA9,D\nB9,D",
        "unit,squares,hits\n" + CLASSIC.replace("A1-E1", "A1 E1,C1"),
    ],
    ids=[
        "commas",
        "spaces",
        "names-last",
        "two-on-a-row",
        "columns",
        "tall-columns",
        "letters",
        "spilt",
    ],
)
def test_several_units_on_a_row_or_a_column_for_each(typed):
    game = ("--rules", "classic")
    assert units(validated(typed, *game)) == units(validated(CLASSIC, *game))


@pytest.mark.parametrize(
    "note", [" (was F1-J1)", " # not J10", " but not J10", ",was at J10", ",Il"]
)
def test_a_note_after_a_unit_is_no_part_of_it(note):
    report = reads_as_clean(CLEAN.replace(CRUISER, CRUISER + note))
    assert "Line 4" in report["notes"][0]


@pytest.mark.parametrize(
    "title",
    [
        "Battleships",
        "BATTLESHIPS 2026",
        "Battleships,25/12/2026",
        "Year 5, Class 2B",
        "Battleship",
        "Al",
    ],
)
@pytest.mark.parametrize("sample", ["list-clean.csv", "grid-labelled.csv", "grid-unlabelled.csv"])
def test_titles_that_look_like_units(title, sample):
    reads_as_clean(f"{title}\n{(TYPED / sample).read_text()}")


@pytest.mark.parametrize("between", [" ", "\nCruiser,"])
def test_a_square_typed_twice_for_two_cruisers_is_an_overlap(between):
    cruisers = between.join(["A8", "B8", "C8", "D8", "D8", "E8", "F8", "G8"])
    typed = f"Carrier,A1-D2\nBattleship,A4-E4\nSub,A6-C6\nCruiser,{cruisers}"
    assert codes(validated(typed, "--rules", "navy")) == ["overlap"]


@pytest.mark.parametrize(("notes", "code"), [(1000, 1), (1001, 2)])
def test_notes_that_hold_a_square_are_limited(notes, code):
    file = saved("look near B2\n" * notes + "Carrier,A1-E1\n", "notes.txt")
    result = run("validate", file, "--rules", "classic", code=code)
    assert ("limit of 1,000 lines" in result.stderr) == (code == 2)


def test_named_units_are_limited_too():
    assert "limit of 400" in refusal("Destroyer,A1,Z99\n" * 401, "--rules", "classic")


@pytest.mark.parametrize("between", [",", " "])
def test_a_column_for_each_unit_of_only_two_kinds(between):
    typed = "Cruiser,Destroyer,Destroyer\nA3,E1,D5\nA4,E2,E5\nA5".replace(",", between)
    clean = "Cruiser,A3-A5\nDestroyer,E1-E2\nDestroyer,D5-E5"
    assert units(validated(typed, "--rules", "mini")) == units(validated(clean, "--rules", "mini"))
