"""A drawing or a coastline's silhouette, reduced to a map."""

import warnings
from io import BytesIO

from PIL import Image, ImageChops, ImageOps, ImageStat

from papergen.game.errors import PapergenError
from papergen.game.grid import Map, Size, Square

MOST_MEGAPIXELS = 50
_SAMPLES = 16  # pixels along a square's side, when each pixel is judged
_BLUER_BY = 24  # of 255: how much more blue than red makes a pixel blue
_SOME_BLUE = 0.02  # Less is a signature or a stray pen mark.
_CONTRAST = 48  # Between the darkest and lightest parts, for there to be two kinds.


def picture_map(data: bytes, size: Size) -> Map:
    width, height = size
    picture = _opened(data, (width * _SAMPLES, height * _SAMPLES))
    land = _not_blue(picture) or _dark(picture)
    shares = land.resize(size, Image.Resampling.BOX).tobytes()
    return Map.of(size, (Square(*divmod(i, width)) for i, part in enumerate(shares) if part > 127))


def _opened(data: bytes, size: Size) -> Image.Image:
    """Upright, on white, and no larger than it need be."""
    too_large = PapergenError(
        f"it is over the limit of {MOST_MEGAPIXELS} million pixels. Save a smaller copy."
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            picture.draft(None, (max(size), max(size)))
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith("I"):  # 16 bits of grey would be clipped, not scaled.
                picture = picture.point(lambda value: value / 256).convert("L")
            small = picture.convert("RGBA").resize(size, Image.Resampling.BOX)
    except Image.DecompressionBombError:
        raise too_large from None
    except PapergenError:
        raise
    except Exception:  # Pillow's decoders raise many kinds on a damaged file.
        raise PapergenError(
            "it is not a picture that can be opened. Save it as PNG or JPEG."
        ) from None
    return Image.alpha_composite(Image.new("RGBA", size, "white"), small).convert("RGB")


def _not_blue(picture: Image.Image) -> Image.Image | None:
    red, green, blue = picture.split()
    bluer = ImageChops.subtract(blue, red).point(lambda by: 255 * (by >= _BLUER_BY))
    # Cyan is sea, but a green with a little blue in it is not.
    not_green = ImageChops.subtract(green, blue).point(lambda by: 255 * (by < _BLUER_BY))
    sea = ImageChops.darker(bluer, not_green)
    return ImageChops.invert(sea) if ImageStat.Stat(sea).mean[0] >= 255 * _SOME_BLUE else None


def _dark(picture: Image.Image) -> Image.Image:
    """Darker than halfway between its extremes, so that grey pencil and dim photos work."""
    grey = picture.convert("L")
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    middle = (darkest + lightest) / 2 if lightest - darkest >= _CONTRAST else 128
    return grey.point(lambda value: 255 * (value < middle))
