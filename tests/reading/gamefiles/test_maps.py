"""Someone's own map: typed, or a picture."""

import pytest
from PIL import Image

from tests.helpers import DATA, ON_MAP, TYPED, as_grid, run, run_json, saved

TEXT = (TYPED / "map.txt").read_text()
ROWS = TEXT.split()


def read(path, *options):
    return run_json("map", "--map", path, *options, code=None)["rows"]


def typed(land, sea, **layout):
    marks = {
        (r, c): land for r, row in enumerate(ROWS) for c, mark in enumerate(row) if mark == "#"
    }
    return as_grid(marks, (15, 15), empty=sea, **layout)


@pytest.mark.parametrize("labels", [True, False])
@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
@pytest.mark.parametrize(
    ("land", "sea"), ["#.", "LS", ("Land", "sea"), "10", "#~", ("X", ""), ("", "~")]
)
def test_marks_and_layouts(land, sea, separator, labels):
    assert read(saved(typed(land, sea, separator=separator, labels=labels))) == ROWS


@pytest.mark.parametrize(("land", "sea"), ["#.", "ls", "10", "X "])
def test_marks_with_no_separator(land, sea):
    assert read(saved(TEXT.replace("#", land).replace(".", sea))) == ROWS


def test_titles_gaps_and_indents():
    assert read(saved("Our island\n\n" + "".join(f"  {row} \r\n\r\n" for row in ROWS))) == ROWS
    assert read(saved(f"My island\n{TEXT}# = land, . = sea")) == ROWS


def test_x_on_blank_with_the_ends_dropped():
    short = "\n".join(row.rstrip(",") for row in typed("x", "", labels=False).splitlines()[:13])
    assert "row 4" in run("map", "--map", saved(short), code=2).stderr
    assert read("mine.csv", "--size", 15) == ROWS[:13] + ["." * 15] * 2


@pytest.mark.parametrize("path", sorted((DATA / "libreoffice").glob("map*")), ids=lambda p: p.name)
def test_workbooks(path):
    assert read(path) == ROWS


@pytest.mark.parametrize("name", ["map.txt", "map.csv"])
@pytest.mark.parametrize("game", [["--size", "30x12"], ["--rules", "classic"], ["--land", 100]])
def test_whatever_map_writes_reads_back(name, game):
    rows = run_json("map", "--seed", 1, *game, "-o", name, code=None)["rows"]
    assert read(name) == rows


def test_what_map_shows_reads_back():
    assert read(saved(run("map", *ON_MAP).stdout)) == ROWS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (TEXT.replace(ROWS[3], ROWS[3][:-1]), "row 4 has 14 squares"),
        (TEXT.replace(ROWS[0], ROWS[0] + "#"), "row 1 has 16 squares"),
        (TEXT.replace(ROWS[3], "?" + ROWS[3][1:]), 'line 4: "?" at A4'),
        (typed("#", ".").replace("\n4,.", "\n4,"), "row 4"),
        (TEXT.replace("#", "~"), "both mean sea"),
        ("##.\n...\n", "3×2"),
        (("#." * 30 + "\n") * 10, "60×10"),
        ("", "no map"),
    ],
)
def test_a_ragged_or_ambiguous_map_is_refused(content, words):
    assert words in run("map", "--map", saved(content), code=2).stderr


def test_a_size_must_agree_with_a_typed_map():
    assert "does not agree" in run("map", *ON_MAP, "--size", 20, code=2).stderr


def drawn(land, sea, mode="RGB"):
    picture = Image.new(mode, (15, 15))
    picture.putdata([land if mark == "#" else sea for mark in "".join(ROWS)])
    return picture.resize((410, 290), Image.Resampling.NEAREST)


@pytest.mark.parametrize(
    ("land", "sea", "mode", "name"),
    [
        ((0, 0, 0), (255, 255, 255), "RGB", "map.jpg"),
        ((245, 240, 225), (10, 30, 110), "RGB", "map.png"),
        ((40, 140, 70), (170, 211, 223), "RGB", "map.jpeg"),
        ((0, 0, 0, 255), (0, 0, 0, 0), "RGBA", "map.png"),
        ((0, 0, 255, 0), (0, 0, 255, 255), "RGBA", "map.png"),
        (150, 230, "L", "map.png"),
        (9000, 60000, "I;16", "map.png"),
    ],
)
def test_blue_is_sea_or_else_dark_is_land(land, sea, mode, name):
    drawn(land, sea, mode).save(name)
    assert read(name, "--size", 15) == ROWS


def test_a_photo_is_turned_upright_and_shown():
    exif = Image.Exif()
    exif[0x0112] = 6
    drawn(0, 255, "L").rotate(90, expand=True).save("photo.jpg", exif=exif)
    assert read("photo.jpg") == ROWS
    assert " 1  .  #  #  .  .  .  #" in run("kit", "--map", "photo.jpg", "--size", 15).stdout


def test_an_oversized_or_damaged_picture_is_refused():
    Image.new("1", (9000, 9000)).save("huge.png")
    assert "50 million pixels" in run("map", "--map", "huge.png", code=2).stderr
    with open("huge.png", "rb") as file:
        assert "PNG or JPEG" in run("map", "--map", saved(file.read(30), "cut.png"), code=2).stderr


def test_a_picture_with_no_land_gets_a_warning():
    Image.new("RGB", (50, 50), "white").save("blank.png")
    assert "No land was found" in run("kit", "--rules", "classic", "--map", "blank.png").stderr


def test_a_map_that_is_smaller_than_its_labels_says_so():
    short = typed("#", ".").rpartition("\n15,")[0] + "\n15,"
    assert "so the map is 15×14" in run("map", "--map", saved(short), code=None).stderr
