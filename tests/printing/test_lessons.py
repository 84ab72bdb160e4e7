"""A teacher's pages: grids under every labelling, and sheets for a class."""

from itertools import product

import pytest

import papergen
from papergen.game.grid import Square
from papergen.language.voice import Voice
from tests.helpers import run, saved
from tests.matrices import every_value
from tests.paper import SQUARES, Box, kit, pages

GAME = ("--rules", "skirmish", "--seed", 4)
LABELLINGS = ("letters", "rows", "cyrillic", "xy", "quadrants", "words.csv")
BUILT_IN = ("rows", "cyrillic", "xy", "quadrants", "blank")
WORDS = {
    "short": [f"{letter}uv" for letter in "bcdfghjklmnp"],
    "phrases": [f"{letter}ls se sont bien amusées" for letter in "abcdefghijkl"],
    "unbroken": [f"Donaudampfschifffahrts{number:02}" for number in range(12)],
    "widest": [f"{'W' * 22}{number:02}" for number in range(12)],
}
FIRST_NAMES = ("Maximilian-Alexander", "María de los Ángeles", "Żaneta Małgorzata", "Åsa Ørjan")
PUPILS = [
    f"{FIRST_NAMES[n % 4]} Fernández-Gutiérrez{chr(97 + n % 26)}{'é' * (n // 26)}"
    for n in range(31)
]


def word_file(across, down):
    """Write a label file with these words for the columns and rows, and give its name."""
    rows = zip(["across", *across], ["down", *down, *[""] * 12], strict=False)
    return saved("\n".join(map(",".join, rows)), "words.csv")


def assert_meet_the_measures(printed, options):
    """Assert the measures that go with the paper and the size of print in a kit's options."""
    paper = "letter" if "letter" in options else "a4"
    for page in printed:
        page.meets_the_measures(paper, smallest=11 if "--large-print" in options else 7)


def labels_at(page, frame, size, square):
    """The text that lies nearest to the frame in a square's column, and in its row."""
    cell = (frame.right - frame.left) / size[0]
    x, y = frame.left + square.column * cell, frame.top + square.row * cell

    def text_in(*boxes):
        found = ([w.text for w in page.words if box.holds(*w.box.middle)] for box in boxes)
        return " ".join(next(filter(None, found)))

    above = Box(x, frame.top - 4.2, x + cell, frame.top)
    beside = Box(frame.left - 7, y, frame.left, y + cell)
    if not {"x", "y"} <= {word.text for word in page.words}:
        return text_in(above), text_in(beside)
    # The numbers stand by the axes, whose 0 is at the lower left of their crossing.
    numbers = [w for w in page.words if is_number(w.text) and frame.holds(*w.box.middle)]
    zero = next(word.box for word in numbers if word.text == "0")
    under = [
        w.text for w in numbers if abs(w.box.top - zero.top) < 1 and x < w.box.right < x + cell
    ]
    left = [
        w.text for w in numbers if abs(w.box.right - zero.right) < 1 and y < w.box.top < y + cell
    ]
    return under[0].replace("−", "-"), left[0].replace("−", "-")


def is_number(text):
    return text.removeprefix("−").isdigit()


def letters_in(page, frame):
    """The units' letters in a grid of twelve columns, by square."""
    cell = (frame.right - frame.left) / 12
    inside = [(w.text, *w.box.middle) for w in page.words if frame.holds(*w.box.middle)]
    return {
        Square(int((y - frame.top) / cell), int((x - frame.left) / cell)): text
        for text, x, y in inside
        if not is_number(text)
    }


@pytest.mark.parametrize("labels", LABELLINGS)
def test_a_square_has_one_name_on_the_sheet_in_the_saved_force_and_on_the_key(labels):
    word_file(WORDS["short"], [f"{letter}o" for letter in "bcdfghjkl"])
    game = (*GAME, "--size", "12x9", "--labels", labels)
    sheet, *others = kit(*game, "--ready-placed", "--player", 1, "--save-forces", "forces")
    made = papergen.generate("skirmish", seed=4, size="12x9", labels=labels)
    frame, voice = sheet.frames[0], Voice.of(made)
    letters = letters_in(sheet, frame)
    for square in letters:
        across, down = labels_at(sheet, frame, (12, 9), square)
        names = {"rows": down + across, "words.csv": f"{across} {down}"}
        names |= dict.fromkeys(["xy", "quadrants"], f"({across}, {down})")
        assert voice.square(square) == names.get(labels, across + down)
    run("validate", "forces/player1.csv", *game, "--key", "key.pdf")
    (key,) = pages("key.pdf")
    assert letters_in(key, key.frames[0]) == letters
    for square in letters:
        assert labels_at(key, key.frames[0], (12, 9), square) == labels_at(
            sheet, frame, (12, 9), square
        )
    terrain = made.map.rows
    for black_and_white in (False, True):
        found = sheet.terrain(sheet.frames[1], (12, 9), black_and_white=black_and_white)
        # The x axis has its numbers where the ground is sampled.
        rows = [row for row in range(9) if made.labels.row_name(row) != "0"]
        assert [found[row] for row in rows] == [terrain[row] for row in rows]
    for page in (sheet, *others, key):
        page.meets_the_measures()


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        ("rows", "row and column, such as D2"),
        ("cyrillic", "column and row, such as Б4"),
        ("xy", "first x, across, and then y, upwards, such as (1, 6)"),
        ("quadrants", "up or down, such as (2, −1)"),
        ("blank", "Write a label in each space"),
    ],
)
def test_the_rules_say_how_a_square_is_called(labels, words):
    assert kit(*GAME, "--labels", labels, "--parts", "rules")[0].says(words)


def test_blank_labels_are_left_to_write_in():
    assert not {"J", "10"} & {word.text for word in kit(*GAME, "--labels", "blank")[0].words}


@pytest.mark.parametrize(
    ("labels", "more"),
    [
        *every_value(BUILT_IN, [["--solo"], ["--duplex", "--variant", "gun-salvo"]]),
        # On the largest map, these have the longest labels of their kinds.
        *product(["rows", "cyrillic", "quadrants"], [["--size", 52]]),
    ],
    ids=str,
)
def test_every_labelling_meets_the_measures(labels, more):
    printed = kit("--seed", 4, "--labels", labels, *more)
    run("map", "--seed", 4, "--labels", labels, "-o", "map.pdf")
    for page in [*printed[:1], *printed[-2:], *pages("map.pdf")]:
        page.meets_the_measures()
    if labels != "blank" and "--size" not in more:
        assert printed[0].cell(15) >= SQUARES["a4"]


LAYOUTS = [[], ["--paper", "letter", "--duplex"], ["--solo"], ["--large-print"]]


@pytest.mark.parametrize(
    ("words", "more"),
    [*product(["phrases", "widest"], LAYOUTS), ("short", []), ("unbroken", LAYOUTS[1])],
    ids=str,
)
def test_twelve_long_words_on_each_side_are_whole(words, more):
    printed = kit(*GAME, "--labels", word_file(WORDS[words], WORDS[words]), *more)
    assert_meet_the_measures(printed, more)
    assert printed[0].cell(12) >= 6
    text = "".join(printed[0].text.split())
    assert all(
        text.count("".join(word.split())) == 2 * len(printed[0].frames) for word in WORDS[words]
    )


@pytest.mark.parametrize(
    "more",
    [
        [],
        ["--paper", "letter", "--variant", "blockbuster", "--duplex"],
        ["--large-print"],
        ["--solo"],
    ],
)
def test_long_names_in_a_class_are_printed_whole(more):
    printed = kit("--rules", "mini", "--class-list", saved("\n".join(PUPILS), "class.csv"), *more)
    sheets = [
        page
        for page in printed
        if "My shots" in [word.text for word in page.words[:12]] or page.says("Opponent:")
    ]
    lists = [page for page in printed if page.says("Who plays which game")]
    assert_meet_the_measures([sheets[0], *sheets[-3:], *lists], more)
    assert all(sum(page.says(pupil) for page in lists) >= 1 for pupil in PUPILS)
    assert all(any(page.says(pupil) for page in sheets) for pupil in PUPILS)
    if "--solo" not in more:
        last_game = [page for page in sheets if page.says("Game 15 ·")]
        assert all(page.says(pupil) for page in last_game for pupil in PUPILS[-3:])
