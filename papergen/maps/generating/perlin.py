"""Perlin noise that is identical on every machine. FROZEN.

`noise` is sampled only at quarter points, with one octave. There its arithmetic is exact, so
builds that fuse multiply and add agree with those that don't. Its `base` is no seed: it indexes
past the end of a table. Seeds move the window instead.
"""

from papergen.game.grid import Size

_QUARTERS = 4  # sample points from one corner of the noise's lattice to the next
PERIOD = 1024  # quarter points, after which the noise repeats
_WHOLE = 2**20  # Every value at a quarter point is a multiple of 1/_WHOLE.

# Ken Perlin's published permutation, and the gradients that `noise` pairs with it.
_PERMUTATION = 2 * bytes.fromhex(
    "97a0895b5a0f830dc95f6035c2e907e18c24671e458e086325f0150a17be0694"
    "f778ea4b001ac53e5efcdbcb75230b2039b12158ed953857ae147d88aba844af"
    "4aa547868b301ba64d929ee7536fe57a3cd385e6dc695c29372ef528f4668f36"
    "41193fa101d85049d14c84bbd05912a9c8c4878274bc9f56a4646dc6adba0340"
    "34d9e2fa7c7b05ca2693767eff5255d4cfce3be32f103a11b6bd1c2adfb7aad5"
    "77f898022c9aa346dd99659ba72bac09811627fd13626c6e4f71e0e8b2b97068"
    "daf661e4fb22f2c1eed2900cbfb3a2f1513391ebf90eef6b31c0d61fb5c76a9d"
    "b854ccb07379322d7f0496fe8aeccd5dde72431d1848f38d80c34e42d73d9cb4"
)
_GRADIENT_X = (1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0, 1, -1, 0, 0)
_GRADIENT_Y = (1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1, 0, 0, -1, 1)
_BYTE, _NIBBLE = 0xFF, 0xF  # They wrap an index round the 256 of the permutation, or 16 gradients.


def twin(x: float, y: float) -> float:
    """What `noise.pnoise2` gives at a quarter point, for machines that cannot build it.

    Each of the four lattice corners round the point has a slope, picked by the permutation. The
    height is the sum of those slopes, each faded by the point's distance from its corner.
    """
    left, top = int(x), int(y)
    total = 0.0
    for i in (left, left + 1):
        for j in (top, top + 1):
            gradient = _PERMUTATION[_PERMUTATION[_PERMUTATION[i & _BYTE] + (j & _BYTE)]] & _NIBBLE
            slope = _GRADIENT_X[gradient] * (x - i) + _GRADIENT_Y[gradient] * (y - j)
            total += slope * _fade(1 - abs(x - i)) * _fade(1 - abs(y - j))
    return total


def _fade(t: float) -> float:
    """Perlin's smooth curve from 0 to 1, which is level at both ends."""
    return t * t * t * (t * (t * 6 - 15) + 10)


try:
    from noise import pnoise2 as _engine
except ImportError:
    _engine = twin


def layer(size: Size, period: int, left: int, top: int) -> list[int]:
    """A height for each square, in reading order, with hills about `period` squares apart.

    `left` and `top` say which window of the noise is sampled. Samples are blended with
    whole-number weights, so the heights are exact. They come out multiplied by `period` squared.
    """
    across, down = (_between_samples(side, period) for side in size)
    xs = [_coordinate(left + step) for step in range(_samples_needed(across))]
    stretched = []  # each row of samples, blended across to the map's width
    for step in range(_samples_needed(down)):
        y = _coordinate(top + step)
        row = [int(_engine(x, y) * _WHOLE) for x in xs]
        stretched.append([row[at] * (period - part) + row[at + 1] * part for at, part in across])
    return [
        above * (period - part) + below * part
        for at, part in down
        for above, below in zip(stretched[at], stretched[at + 1], strict=True)
    ]


def _between_samples(side: int, period: int) -> list[tuple[int, int]]:
    """For each square along a side, the sample before it and how far it is towards the next.

    With a period of 5, square 2 gives (1, 3): it lies 3/5 of the way from sample 1 to sample 2.
    """
    return [divmod(_QUARTERS * index, period) for index in range(side)]


def _samples_needed(places: list[tuple[int, int]]) -> int:
    """How many samples a side needs, so that its last square has one before it and one after."""
    last_before, _ = places[-1]
    return last_before + 2


def _coordinate(sample: int) -> float:
    """Where a sample lies in the noise: samples 0, 1 and 2 are at 0, 0.25 and 0.5."""
    return sample % PERIOD / _QUARTERS
