"""A drawing or a coastline's silhouette, reduced to a map.

Which pixels are land is FROZEN, since printed fingerprints depend on it. Where that reading may
not be what the artist meant, a warning says so, and how to redraw the picture.
"""

import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps, ImageStat

from papergen.game.errors import PapergenError
from papergen.game.grid import Map, Size, Square
from papergen.game.shapes import joined_groups
from papergen.reading.files.formats import format_of

MOST_MEGAPIXELS = 50  # rounded down, as phones do: 8160×6144 is a little more
# Pillow runs Ghostscript for EPS, which IPTC can hold, and asks Windows to draw WMF.
_NEVER_OPENED = ("EPS", "IPTC", "WMF")
_SAMPLES = 16  # pixels along a square's side, when each pixel is judged
_BLUER_BY = 24  # of 255: how much more blue than red makes a pixel blue
_SOME_BLUE = 0.02  # Less is a signature or a stray pen mark.
_CONTRAST = 48  # Between the darkest and lightest parts, for there to be two kinds.
_COLOURFUL = 40  # of 255: how far apart red, green and blue are in what is not white, grey or black
_SOME = 0.05  # of a picture: enough to be meant
_MOST = 0.8  # of a picture's edge: enough to be its background

_Mask = Image.Image  # 255 where something holds, and 0 elsewhere


class Pictured(NamedTuple):
    map: Map
    reading: str  # a sentence on how the colours were read
    warnings: tuple[str, ...]


def read_picture(data: bytes, size: Size) -> Pictured:
    width, height = size
    picture = _opened(data, (width * _SAMPLES, height * _SAMPLES))
    blue = _blue(picture)
    if _share(blue) >= _SOME_BLUE:
        land = ImageChops.invert(blue)
        reading = "Blue was read as sea, and every other colour, white too, as land."
        doubts = _doubts_on_blue(picture, land)
    else:
        land = _dark(picture)
        reading = "It has almost no blue, so dark was read as land, and light as sea."
        doubts = _doubts_on_dark(picture, land)
    shares = land.resize(size, Image.Resampling.BOX).tobytes()
    squares = (Square(*divmod(i, width)) for i, part in enumerate(shares) if part > 127)
    terrain = Map.of(size, squares)
    return Pictured(terrain, reading, (*_doubts_on_shapes(terrain, shares), *doubts))


def _opened(data: bytes, size: Size) -> Image.Image:
    """Upright, on white, and no larger than it need be."""
    too_large = PapergenError(
        f"it is over the limit of {MOST_MEGAPIXELS} million pixels. Save a smaller copy."
    )
    Image.init()
    formats = [name for name in Image.ID if name not in _NEVER_OPENED]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture: Image.Image = Image.open(BytesIO(data), formats=formats)
            if picture.width * picture.height // 10**6 > MOST_MEGAPIXELS:
                raise too_large
            picture.draft(None, (max(size), max(size)))
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits of grey would be clipped, not scaled.
                picture = picture.convert("I").point(lambda value: value / 256).convert("L")
            small = picture.convert("RGBA").resize(size, Image.Resampling.BOX)
    except Image.DecompressionBombError:
        raise too_large from None
    except PapergenError:
        raise
    except Exception:  # Pillow's decoders raise many kinds on a damaged file.
        found = format_of(data)
        what = f"{found.described} that cannot" if found else "not a picture that can"
        raise PapergenError(
            f"it is {what} be opened as a map. Save it as PNG or JPEG, or take a screenshot of it."
        ) from None
    return Image.alpha_composite(Image.new("RGBA", size, "white"), small).convert("RGB")


def _at_least(values: Image.Image, least: float) -> _Mask:
    return values.point(lambda value: 255 if value >= least else 0)


def _without(mask: _Mask, other: _Mask) -> _Mask:
    return ImageChops.subtract(mask, other)


def _share(mask: _Mask) -> float:
    return ImageStat.Stat(mask).mean[0] / 255


def _share_of_edge(mask: _Mask) -> float:
    """The edge is half a square deep, so that a thin frame does not count as the background."""
    edge = Image.new("L", mask.size, 255)
    depth = _SAMPLES // 2
    edge.paste(0, (depth, depth, mask.width - depth, mask.height - depth))
    return ImageStat.Stat(mask, edge).mean[0] / 255


def _blue(picture: Image.Image) -> _Mask:
    red, green, blue = picture.split()
    bluer = _at_least(ImageChops.subtract(blue, red), _BLUER_BY)
    # Cyan is sea, but a green with a little blue in it is not.
    return _without(bluer, _at_least(ImageChops.subtract(green, blue), _BLUER_BY))


def _dark(picture: Image.Image) -> _Mask:
    """Darker than halfway between its extremes, so that grey pencil and dim photos work."""
    grey = picture.convert("L")
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    middle = (darkest + lightest) / 2 if lightest - darkest >= _CONTRAST else 128
    return ImageChops.invert(_at_least(grey, middle))


def _colourful(picture: Image.Image) -> _Mask:
    red, green, blue = picture.split()
    most = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    least = ImageChops.darker(red, ImageChops.darker(green, blue))
    return _at_least(ImageChops.subtract(most, least), _COLOURFUL)


def _doubts_on_blue(picture: Image.Image, land: _Mask) -> Iterator[str]:
    """Such as coloured countries on a white ocean, one of them blue."""
    plain_land = _without(land, _colourful(picture))
    beside_colours = _share(_without(land, plain_land)) >= _SOME
    if _share_of_edge(plain_land) >= (_MOST / 2 if beside_colours else _MOST):
        yield (
            "Its white, grey or black background became land. If that is meant as sea, colour it "
            "blue, and give any blue land another colour. If it is a margin, crop it off."
        )


def _doubts_on_dark(picture: Image.Image, land: _Mask) -> Iterator[str]:
    """Such as light shapes on black, or yellow countries beside green ones on white."""
    sea = ImageChops.invert(land)
    plain_sea = _without(sea, _colourful(picture))
    if _share_of_edge(land) >= _MOST:
        yield (
            "Its dark background became land. If that is meant as sea, colour it blue, or draw "
            "the land dark on white."
        )
    elif min(_share(plain_sea), _share(_without(sea, plain_sea))) >= _SOME:
        yield (
            "Pale colours, such as yellow, became sea, as the white did. If they are meant as "
            "land, colour the sea blue."
        )


def _doubts_on_shapes(terrain: Map, shares: bytes) -> Iterator[str]:
    """`shares` is how much of each square is land, from 0 to 255."""
    fill = "Fill the shapes in: an outline is not enough."
    land = {square for square in terrain if terrain.is_land(square)}
    sea = set(terrain) - land
    scarce, name = (land, "land") if len(land) < len(sea) else (sea, "sea")
    # Of the pixels of the scarcer kind, those in squares that went to the other kind are lost.
    scarce_shares = shares if scarce is land else bytes(255 - part for part in shares)
    lost = sum(part for part in scarce_shares if part <= 127)
    if not scarce:
        yield f"No {name} was found in it. {fill}"
    elif len(scarce) < _SOME * len(shares):
        yield f"Almost no {name} was found in it. {fill}"
    elif lost > sum(scarce_shares) / 2:
        yield f"Most of its {name} is in lines or specks too fine for the squares. {fill}"
    elif _enclosed(sea, terrain) > len(land):
        yield f"Its land is a thin ring with sea inside. Is it meant as an island? {fill}"


def _enclosed(sea: set[Square], terrain: Map) -> int:
    """How many sea squares have no way by sea to the edge."""
    return sum(
        len(water)
        for water in joined_groups(sea)
        if all(beside in terrain for square in water for beside in square.neighbours())
    )
