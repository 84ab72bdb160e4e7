"""A word in every square, with --words."""

import re

import pytest

import papergen
from papergen.game.grid import Square
from papergen.reading.gamefiles.wordfile import read_words
from tests.helpers import ROOT, run, saved
from tests.paper import kit, pages

EXAMPLE = ROOT / "examples" / "lessons" / "irregular-verbs.csv"
TABLE = EXAMPLE.read_text("utf-8")
MINI = ("--rules", "mini", "--parts", "sheets", "--player", 1)


def test_each_word_is_in_its_square_on_both_grids_and_empty_cells_stay_empty():
    rows = [[f"w{r}{c}" if (r + c) % 4 and r != 2 else "" for c in range(7)] for r in range(6)]
    rows[0][1] = "=1+1 (\\)"
    (sheet,) = kit(*MINI, "--words", saved("\n".join(map(";".join, rows))))
    wanted = {
        Square(r, c): word for r, row in enumerate(rows) for c, word in enumerate(row) if word
    }
    assert [sheet.written_in(frame, 7) for frame in sheet.frames] == [wanted, wanted]
    sheet.meets_the_measures()


@pytest.mark.parametrize("more", [["--ready-placed"], ["--solo"]], ids=str)
def test_the_lower_half_of_a_square_is_left_for_the_pencil(more):
    file = saved(TABLE.replace("begin", "get up early"))
    sheet = kit("--rules", "mini", "--words", file, "--ink-saver", "--secret", 1, *more)[0]
    frame, cell = sheet.frames[0], sheet.cell(6)
    words = [word for word in sheet.words if word.text.islower() and frame.holds(*word.box.middle)]
    assert len(words) >= 36
    assert all((word.box.bottom - frame.top) % cell <= cell / 2 for word in words)
    sheet.meets_the_measures()


def test_the_words_set_the_size_and_are_no_part_of_the_code():
    plain = run("kit", *MINI, "--size", "6x5").stdout.splitlines()[-1]
    assert plain in run("kit", *MINI, "--words", saved(TABLE.split("swim")[0])).stdout


def test_long_words_are_refused_with_options_that_do_fit():
    file = saved("\n".join([",".join(["Magnesium"] * 11)] * 11))
    error = run("kit", *MINI, "--words", file, code=2).stderr
    assert '"Magnesium" cannot fit' in error and "7 pt" in error and "letters" in error
    for way in re.findall(r"use (--[\w -]+),", error) or [None]:
        assert kit(*MINI, "--words", file, *way.replace(" and", "").split())[0].says("Magnesium")


@pytest.mark.parametrize(
    ("content", "more", "words"),
    [
        ("a,b,c\nd,e,f", [], "3 columns and 2 rows"),
        ("", [], "0 columns"),
        ("a,b,c,d,e\n" * 53, [], "5 to 52"),
        (TABLE.replace("begin", "x" * 41), [], "limit of 40 characters"),
        ("Irregular verbs,,,,,\n" + TABLE, [], "like a title"),
        (TABLE, ["--size", 8], "--size 6x6"),
        (TABLE, ["--labels", EXAMPLE.with_name("verbs.csv")], "the game has 6×8"),
        (TABLE, ["--labels", "xy"], "played on points"),
    ],
    ids=range(8),
)
def test_what_cannot_be_printed_is_refused(content, more, words):
    assert words in run("kit", *MINI, "--words", saved(content), *more, code=2).stderr


def test_blank_lines_and_empty_edges_are_no_squares():
    padded = "".join(f",{line},,\n\n" for line in TABLE.splitlines()) + ",,,,,,,,\n"
    assert read_words(saved(padded)) == read_words(str(EXAMPLE))


def test_a_few_words_keep_the_empty_squares_that_were_typed_round_them():
    words, _ = read_words(saved(",,,,\n,go,,,\n,,see,,\n,,,,\n,,,,\n"))
    assert (len(words), words[1]) == (5, ("", "go", "", "", ""))


def test_programs_give_words_to_write_kit():
    papergen.write_kit(papergen.generate("mini"), "kit.pdf", parts="sheets", words=EXAMPLE)
    assert pages("kit.pdf")[1].says("forget")
    with pytest.raises(papergen.PapergenError, match="6×6 squares, and the game has 10×10"):
        papergen.write_kit(papergen.generate("classic"), "kit.pdf", words=EXAMPLE)
