"""A drawing or a coastline's silhouette, reduced to a map.

Which pixels are land is FROZEN, since printed fingerprints depend on it. Where that reading may
not be what the artist meant, a warning says so, and how to redraw the picture.
"""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from papergen.game.errors import PapergenError
from papergen.game.grid import Map, Size, Square
from papergen.game.notes import Note
from papergen.game.shapes import joined_groups
from papergen.reading.files.formats import format_of
from papergen.reading.gamefiles import masks
from papergen.reading.gamefiles.masks import FULL, HALF, SAMPLES, Mask

MOST_MEGAPIXELS = 50  # rounded down, as phones do: 8160×6144 is a little more
# Pillow runs Ghostscript for EPS, which IPTC can hold, and asks Windows to draw WMF.
_NEVER_OPENED = ("EPS", "IPTC", "WMF")
_MEGAPIXEL = 10**6
_SOME_BLUE = 0.02  # of a picture. Less is a signature or a stray pen mark.
_SOME = 0.05  # of a picture: enough to be meant
_BACKGROUND = 0.8  # of a picture's edge: enough to be its background
_BACKGROUND_BESIDE_COLOURS = 0.4  # Less is enough where coloured shapes may reach the edge.
_FILL_IN = Note("Fill the shapes in: an outline is not enough.")


class PictureMap(NamedTuple):
    """The map that a picture makes, and what the user should know about it."""

    map: Map
    reading: Note  # how the colours were read
    warnings: tuple[Note, ...]


def read_picture(data: bytes, size: Size) -> PictureMap:
    """Reduce a picture to a map of this size. A square is land if over half of its pixels are.

    If the picture has blue, that is the sea. Otherwise dark is land.
    """
    width, height = size
    picture = _opened(data, (width * SAMPLES, height * SAMPLES))
    blue = masks.blue(picture)
    if masks.share(blue) >= _SOME_BLUE:
        land = masks.opposite(blue)
        reading = Note("Blue was read as sea, and every other colour, white too, as land.")
        doubts = _doubts_on_blue(picture, land)
    else:
        land = masks.dark(picture)
        reading = Note("It has almost no blue, so dark was read as land, and light as sea.")
        doubts = _doubts_on_dark(picture, land)
    land_in_squares = land.resize(size, Image.Resampling.BOX).tobytes()  # each from 0 to FULL
    squares = (Square(*divmod(i, width)) for i, part in enumerate(land_in_squares) if part >= HALF)
    terrain = Map.of(size, squares)
    return PictureMap(terrain, reading, (*_doubts_on_shapes(terrain, land_in_squares), *doubts))


def _opened(data: bytes, size: Size) -> Image.Image:
    """The picture at this size in pixels, on white. One that is huge or damaged is refused."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            small = _upright_and_resized(data, size)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except PapergenError:
        raise
    except Exception:  # Pillow's decoders raise many kinds on a damaged file.
        raise _cannot_be_opened(data) from None
    return Image.alpha_composite(Image.new("RGBA", size, "white"), small).convert("RGB")


def _upright_and_resized(data: bytes, size: Size) -> Image.Image:
    """Decode a picture, turn it as its camera was held, and bring it to this size in RGBA."""
    Image.init()
    formats = [name for name in Image.ID if name not in _NEVER_OPENED]
    picture: Image.Image = Image.open(BytesIO(data), formats=formats)
    if picture.width * picture.height // _MEGAPIXEL > MOST_MEGAPIXELS:
        raise _too_large()
    picture.draft(None, (max(size), max(size)))  # A JPEG decodes faster at a smaller size.
    picture.load()
    # Pillow turns the picture, and then writes its EXIF tags anew, which fails on a bad one.
    with suppress(Exception):
        ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # 16 bits of grey would be clipped, not scaled.
        picture = picture.convert("I").point(lambda value: value / (FULL + 1)).convert("L")
    return picture.convert("RGBA").resize(size, Image.Resampling.BOX)


def _too_large() -> PapergenError:
    """The refusal of a picture with too many pixels."""
    return PapergenError(
        f"it is over the limit of {MOST_MEGAPIXELS} million pixels. Save a smaller copy."
    )


def _cannot_be_opened(data: bytes) -> PapergenError:
    """The refusal of a file that Pillow cannot decode. It names the format, if that is known."""
    found = format_of(data)
    what = f"{found.described} that cannot" if found else "not a picture that can"
    return PapergenError(
        f"it is {what} be opened as a map. Save it as PNG or JPEG, or take a screenshot of it."
    )


def _doubts_on_blue(picture: Image.Image, land: Mask) -> Iterator[Note]:
    """Warn if a plain background became land, as a white ocean does when one country is blue."""
    plain_land = masks.without(land, masks.colourful(picture))
    has_coloured_land = masks.share(masks.without(land, plain_land)) >= _SOME
    enough = _BACKGROUND_BESIDE_COLOURS if has_coloured_land else _BACKGROUND
    if masks.share_of_edge(plain_land) >= enough:
        yield Note(
            "Its white, grey or black background became land. If that is meant as sea, colour it "
            "blue, and give any blue land another colour. If it is a margin, crop it off."
        )


def _doubts_on_dark(picture: Image.Image, land: Mask) -> Iterator[Note]:
    """Warn if a dark background became land, or if pale shapes on white became sea."""
    sea = masks.opposite(land)
    plain_sea = masks.without(sea, masks.colourful(picture))
    coloured_sea = masks.without(sea, plain_sea)
    if masks.share_of_edge(land) >= _BACKGROUND:
        yield Note(
            "Its dark background became land. If that is meant as sea, colour it blue, or draw "
            "the land dark on white."
        )
    elif masks.share(plain_sea) >= _SOME and masks.share(coloured_sea) >= _SOME:
        yield Note(
            "Pale colours, such as yellow, became sea, as the white did. If they are meant as "
            "land, colour the sea blue."
        )


def _doubts_on_shapes(terrain: Map, land_in_squares: bytes) -> Iterator[Note]:
    """Warn if the map has little of one kind of ground, as when shapes are only outlined.

    `land_in_squares` is how much of each square was land in the picture, from 0 to FULL.
    """
    land = {square for square in terrain if terrain.is_land(square)}
    sea = set(terrain) - land
    if len(land) < len(sea):
        scarce, ground, in_squares = land, "land", land_in_squares
    else:
        scarce, ground, in_squares = sea, "sea", bytes(FULL - part for part in land_in_squares)
    if not scarce:
        yield Note("No {ground} was found in it. {mend}", ground=ground, mend=_FILL_IN)
    elif len(scarce) < _SOME * len(in_squares):
        yield Note("Almost no {ground} was found in it. {mend}", ground=ground, mend=_FILL_IN)
    elif _is_mostly_lost(in_squares):
        yield Note(
            "Most of its {ground} is in lines or specks too fine for the squares. {mend}",
            ground=ground,
            mend=_FILL_IN,
        )
    elif _enclosed(sea, terrain) > len(land):
        yield Note(
            "Its land is a thin ring with sea inside. Is it meant as an island? {mend}",
            mend=_FILL_IN,
        )


def _is_mostly_lost(in_squares: bytes) -> bool:
    """Whether most pixels of one kind of ground lie in squares that went to the other kind."""
    return sum(part for part in in_squares if part < HALF) > sum(in_squares) / 2


def _enclosed(sea: set[Square], terrain: Map) -> int:
    """How many sea squares have no way by sea to the edge."""
    return sum(
        len(water)
        for water in joined_groups(sea)
        if all(beside in terrain for square in water for beside in square.neighbours())
    )
