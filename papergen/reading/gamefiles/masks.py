"""Masks of a picture: images that are 255 where something holds of a pixel, and 0 elsewhere.

`blue` and `dark` decide which pixels are land, so what they compute is FROZEN.
"""

from PIL import Image, ImageChops, ImageStat

FULL = 255  # the largest value of a pixel
HALF = 128  # the least value that is over half of that
SAMPLES = 16  # pixels along a square's side, when each pixel is judged

_BLUER_BY = 24  # how much more blue than red makes a pixel blue
_CONTRAST = 48  # between the darkest and lightest parts, for there to be two kinds
_COLOURFUL = 40  # how far apart red, green and blue are in what is not white, grey or black

Mask = Image.Image


def blue(picture: Image.Image) -> Mask:
    """The pixels that are blue. Cyan is, but a green with a little blue in it is not."""
    reds, greens, blues = picture.split()
    bluer_than_red = _at_least(ImageChops.subtract(blues, reds), _BLUER_BY)
    greener_than_blue = _at_least(ImageChops.subtract(greens, blues), _BLUER_BY)
    return without(bluer_than_red, greener_than_blue)


def dark(picture: Image.Image) -> Mask:
    """The pixels that are darker than halfway between the picture's darkest and lightest.

    So grey pencil and dim photos work. A picture of one shade is judged against middle grey.
    """
    grey = picture.convert("L")
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    middle = (darkest + lightest) / 2 if lightest - darkest >= _CONTRAST else HALF
    return opposite(_at_least(grey, middle))


def colourful(picture: Image.Image) -> Mask:
    """The pixels that are not white, grey or black."""
    reds, greens, blues = picture.split()
    most = ImageChops.lighter(reds, ImageChops.lighter(greens, blues))
    least = ImageChops.darker(reds, ImageChops.darker(greens, blues))
    return _at_least(ImageChops.subtract(most, least), _COLOURFUL)


def opposite(mask: Mask) -> Mask:
    """The pixels that are not in the mask."""
    return ImageChops.invert(mask)


def without(mask: Mask, other: Mask) -> Mask:
    """The pixels that are in the first mask and not in the other."""
    return ImageChops.subtract(mask, other)


def share(mask: Mask) -> float:
    """How much of the picture is in the mask, from 0 to 1."""
    return ImageStat.Stat(mask).mean[0] / FULL


def share_of_edge(mask: Mask) -> float:
    """How much of the picture's edge is in the mask, from 0 to 1.

    The edge is half a square deep, so that a thin frame does not count as the background.
    """
    edge = Image.new("L", mask.size, FULL)
    depth = SAMPLES // 2
    edge.paste(0, (depth, depth, mask.width - depth, mask.height - depth))
    return ImageStat.Stat(mask, edge).mean[0] / FULL


def _at_least(values: Image.Image, least: float) -> Mask:
    """The pixels of a one-channel image that have at least this value."""
    return values.point(lambda value: FULL if value >= least else 0)
