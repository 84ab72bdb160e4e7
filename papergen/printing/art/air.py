"""Aircraft. Each flies along y = 0 to the right, with its wings at x = 0."""

from functools import cache

from papergen.printing.art.brush import (
    BOLD,
    GLASS,
    NAVY,
    RED,
    SILVER,
    YELLOW,
    both_sides,
    box,
    disc,
    group,
    patch,
    solid,
    stroke,
)
from papergen.printing.draw.figures import Figure
from papergen.printing.draw.style import WHITE


@cache
def fighter() -> Figure:
    """A fighter that fills a T: wings three squares across, and the tail behind them."""
    wing = "M 26 0 L 20 112 C 18 154 -18 154 -24 116 L -42 0 Z"
    tail = "M -108 0 L -118 36 C -122 48 -138 48 -140 36 L -140 0 Z"
    body = (
        "M 38 -14 C 20 -21 -20 -21 -50 -16 L -138 -4 C -148 -3 -148 3 -138 4 L -50 16 "
        "C -20 21 20 21 38 14 Z"
    )
    return group(
        [
            *both_sides(
                solid(wing, RED, BOLD),
                patch("M 21.5 44 L 20.7 58 L -31.2 58 L -33.4 44 Z", WHITE),
                stroke("M -24 66 L -15 122", 1.4),
                solid(disc(1, 100, 13), WHITE, 1.6),
                patch(disc(1, 100, 7), NAVY),
                solid(tail, RED, BOLD),
                solid("M 42 0 C 36 16 38 38 42 38 C 47 38 47 16 42 0 Z", SILVER, 1.8),
            ),
            solid(body, SILVER, BOLD),
            solid("M 38 -14 L 24 -17.5 L 24 17.5 L 38 14 C 50 6 50 -6 38 -14 Z", YELLOW),
            solid("M -74 -12.5 L -88 -10.5 L -88 10.5 L -74 12.5 Z", YELLOW, 1.6),
            solid(box(-40, -10, 50, 20, 10), GLASS),
            stroke("M -4 -10 L -4 10 M -24 -10 L -24 10 M -112 0 L -142 0"),
        ]
    )


@cache
def bomber() -> Figure:
    """A bomber that fills a plus sign: wings three squares across, a nose and a tail."""
    wing = "M 32 0 L 16 118 C 12 153 -16 153 -20 120 L -38 0 Z"
    tail = "M -102 0 L -116 38 C -122 48 -138 48 -139 36 L -138 0 Z"
    body = "M 90 -22 C 162 -22 162 22 90 22 L -30 22 L -136 6 C -149 4 -149 -4 -136 -6 L -30 -22 Z"
    return group(
        [
            *both_sides(
                solid(wing, RED, BOLD),
                solid(box(-14, 54, 56, 22, 10), YELLOW),
                stroke("M 45 44 L 45 86", 3),
                solid(disc(-2, 112, 12), WHITE, 1.6),
                patch(disc(-2, 112, 6.5), NAVY),
                solid(tail, RED, BOLD),
            ),
            solid(body, SILVER, BOLD),
            solid("M 98 -14 C 126 -14 126 14 98 14 C 104 6 104 -6 98 -14 Z", GLASS),
            solid(disc(40, 0, 10) + disc(-20, 0, 10), GLASS),
            solid("M -70 -16 L -84 -14 L -84 14 L -70 16 Z", YELLOW, 1.6),
            stroke("M -108 0 L -142 0"),
        ]
    )


@cache
def small_plane() -> Figure:
    """A plane for one square, or for a carrier's deck."""
    wings = "M 22 0 L 16 -36 C 14 -47 1 -47 0 -36 L -6 0 L 0 36 C 1 47 14 47 16 36 Z"
    tail = "M -26 0 L -33 -18 L -42 -18 L -41 0 L -42 18 L -33 18 Z"
    return group(
        [
            solid(wings + tail, RED, 3),
            solid("M 28 -8 C 46 -8 46 8 28 8 L 0 8 L -43 2 L -43 -2 L 0 -8 Z", WHITE, 3),
            patch(box(2, -4, 18, 8, 4), NAVY),
            stroke("M 42 -14 L 42 14", 3),
        ]
    )


def airship(length: int) -> Figure:
    """An airship that fills a line of squares. Its tail is at x = 0."""
    tip, belly = length - 5, length * 6 // 10

    def side(beam: int) -> str:
        """The steps of a curve from tail to nose that bulges this far from the middle."""
        flank = f"M 10 0 C 60 {beam} {belly - 40} {beam} {belly} {beam}"
        return f"{flank} C {tip + 10} {beam} {tip} 6 {tip} 0 "

    return group(
        [
            *both_sides(solid("M 14 0 L 9 40 L 34 40 L 70 0 Z", RED, 2.4)),
            solid(side(39) + side(-39), SILVER, BOLD),
            stroke(side(14) + side(-14) + side(28) + side(-28), 1.6),
            solid(disc(belly, 0, 18), RED, 2.2),
            solid(disc(belly, 0, 8), WHITE),
        ]
    )
