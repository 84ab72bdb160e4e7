"""Pictures as maps: which are opened, and what is said of their colours."""

import io
import struct

import pytest
from PIL import Image, ImageDraw, features

from papergen.reading.gamefiles.picture import read_picture
from tests.helpers import DATA, ROOT, run, run_json, saved, worded

GREEN, YELLOW, BLUE = (60, 150, 60), (240, 210, 20), (100, 160, 230)
PICTURES = DATA / "pictures"
ISLAND = (60, 60, 240, 240)


def drawn(background, *shapes, kind="PNG"):
    """Each shape is the keywords of an ellipse."""
    picture = Image.new("RGB", (300, 300), background)
    for shape in shapes:
        ImageDraw.Draw(picture).ellipse(**{"xy": ISLAND, **shape})
    file = io.BytesIO()
    picture.save(file, kind)
    return file.getvalue()


def rows(path):
    return run_json("map", "--map", path, "--size", 10, code=None)["rows"]


@pytest.mark.parametrize(
    "kind", ["GIF", "BMP", "TIFF", "WEBP", "AVIF", "JPEG", "TGA", "PPM", "PCX"]
)
def test_whatever_pillow_opens_is_a_map(kind):
    if kind in ("WEBP", "AVIF") and kind.lower() not in features.get_supported_modules():
        pytest.skip("This Pillow was built without it.")
    square = {"xy": (-900, -900, 150, 1200), "fill": "black"}
    expected = rows(saved(drawn("white", square), "plain.png"))
    assert expected == ["#####....."] * 10
    name = f"coast.{kind.lower()}" if kind in ("TGA", "PPM", "PCX") else "coast"
    assert rows(saved(drawn("white", square, kind=kind), name)) == expected


def test_a_fifty_megapixel_photo_is_accepted():
    photo = Image.new("L", (8160, 6144), 255)
    photo.paste(0, (0, 0, 4080, 6144))
    photo.save("photo.jpg")
    assert rows("photo.jpg") == ["#####....."] * 10


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(2**21), "HEIC"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
        (b"%PDF-1.4\n", "PDF"),
        (drawn("white", kind="EPS"), "PostScript"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("path", ["coast.jpg", "coast"])
def test_a_picture_that_cannot_be_opened_is_named(content, name, path):
    said = run("map", "--map", saved(content, path), code=2).stderr
    assert name in said and "PNG or JPEG" in said


def test_rich_text_is_not_read_as_a_map():
    content = "{\\rtf1\\ansi\n" + "##...\\\n" * 5 + "}"
    assert "plain text" in run("map", "--map", saved(content, "map.rtf"), code=2).stderr


CLEAR = {
    "the example": (ROOT / "examples" / "coast.png").read_bytes(),
    "black on white": drawn("white", {"fill": "black"}),
    "green on white": drawn("white", {"fill": GREEN}),
    "green on blue": drawn(BLUE, {"fill": GREEN}),
    "white on blue": drawn(BLUE, {"fill": "white"}),
    "a lake": drawn(GREEN, {"fill": BLUE}),
}


@pytest.mark.parametrize("name", CLEAR)
def test_a_clear_picture_gets_no_warning(name):
    assert read_picture(CLEAR[name], (15, 15)).warnings == ()


def test_the_reading_is_stated():
    assert "Blue was read as sea" in read_picture(CLEAR["green on blue"], (15, 15)).reading.worded()
    assert (
        "dark was read as land" in read_picture(CLEAR["black on white"], (15, 15)).reading.worded()
    )


TWO_COUNTRIES = (
    {"xy": (30, 60, 150, 240), "fill": GREEN},
    {"xy": (150, 60, 270, 240), "fill": YELLOW},
)
DOUBTFUL = {
    "a white sea": ((PICTURES / "white-sea.png").read_bytes(), "background became land"),
    "an outline on black": ((PICTURES / "outline-on-black.png").read_bytes(), "outline"),
    "blue land on white": (drawn("white", {"fill": BLUE}), "background became land"),
    "white on black": (drawn("black", {"fill": "white"}), "dark background"),
    "yellow beside green": (drawn("white", *TWO_COUNTRIES), "Pale colours"),
    "a thin outline": (drawn("white", {"outline": "black", "width": 2}), "No land"),
    "a thick outline": (drawn("white", {"outline": "black", "width": 20}), "thin ring"),
    "a blue outline": (drawn("white", {"outline": "blue", "width": 5}), "outline"),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubtful_picture_gets_a_warning(name):
    content, words = DOUBTFUL[name]
    assert words in " ".join(worded(read_picture(content, (15, 15)).warnings))


@pytest.mark.parametrize("bad_tag", [(0x011A, 2, 2, b"7"), (0x0132, 3, 1, b"7")])
def test_a_photo_with_a_badly_typed_exif_tag_is_read_upright(bad_tag):
    turned = (0x0112, 3, 1, b"\6")  # A tag has a number, a type, a count and a value.
    tags = b"".join(struct.pack("<HHI4s", *tag) for tag in (turned, bad_tag))
    picture, file = Image.new("RGB", (40, 40), "white"), io.BytesIO()
    picture.paste("black", (0, 0, 20, 40))
    picture.save(file, "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\2\0" + tags + bytes(4))
    assert rows(saved(file.getvalue(), "photo.jpg")) == ["#" * 10] * 5 + ["." * 10] * 5
