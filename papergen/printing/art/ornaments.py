"""The heading's ship and waves, and small emblems."""

from functools import cache

from papergen.printing.art.brush import (
    GLASS,
    INK,
    NAVY,
    ORANGE,
    RED,
    SILVER,
    SLATE,
    STEEL,
    YELLOW,
    box,
    disc,
    group,
    in_look,
    patch,
    put,
    solid,
    stroke,
)
from papergen.printing.draw.figures import Figure, Mark, Path, Placed, scaled, shared
from papergen.printing.draw.style import WHITE, Colour, Look, Style

_CREST = 5  # millimetres from one wave to the next


def flagship(height: float, look: Look) -> Figure:
    """A battleship from the side, under steam. Its waterline is the foot of the figure."""
    return scaled(_flagship(look), height / 100)


@cache
def _flagship(look: Look) -> Figure:
    """The battleship at its own scale, 100 tall. A PDF stores it once."""
    smoke = (
        "M 92 22 C 84 26 76 23 74 19 C 64 24 52 20 54 13 C 46 8 54 0 63 4 C 68 -1 80 1 82 7 "
        "C 92 5 99 15 92 22 Z M 42 14 C 36 18 28 15 30 10 C 30 3 42 3 44 8 C 47 9 46 14 42 14 Z"
    )
    hull = (
        "M 4 72 L 150 72 C 180 72 210 68 236 62 C 228 76 220 88 214 100 L 16 100 C 8 92 4 82 4 72 Z"
    )
    barrels = (
        "M 186 58 L 218 44 L 220 49 L 188 63 Z M 160 46 L 190 31 L 192 36 L 162 51 Z "
        "M 42 62 L 14 50 L 12 55 L 40 67 Z"
    )
    turrets = (
        "M 168 72 L 168 62 C 168 52 194 52 196 70 Z M 146 60 L 146 50 C 146 41 168 41 170 60 Z "
        "M 32 72 C 34 55 58 55 58 64 L 58 72 Z"
    )
    marks = [
        solid(smoke, WHITE, 1.8),
        stroke("M 131 30 L 131 3 M 123 20 L 139 20", 2.4),
        solid("M 131 3 L 154 8 L 131 14 Z", RED),
        solid(barrels, SLATE),
        solid("M 72 56 L 69 34 L 86 34 L 89 56 Z M 96 56 L 93 28 L 110 28 L 113 56 Z", RED),
        patch("M 69 33 L 86 33 L 87 39 L 70 39 Z M 93 27 L 110 27 L 111 33 L 94 33 Z", INK),
        solid("M 118 56 L 118 30 L 143 30 L 146 42 L 141 44 L 141 56 Z", WHITE),
        solid("M 124 35 L 144 35 L 146 42 L 124 42 Z", GLASS, 1.6),
        solid(turrets, STEEL),
        solid(box(63, 55, 100, 18, 3), SILVER),
        patch("".join(box(x, 61, 8, 5) for x in range(72, 155, 15)), NAVY),
        solid(hull, STEEL, 2.8),
        solid("M 10 91 L 219 91 L 214 100 L 16 100 Z", RED),
        solid("".join(disc(x, 81, 3.5) for x in range(34, 200, 23)), YELLOW, 1.5),
    ]
    return shared(in_look(Figure(240, 100, marks), look))


def swell(width: float, height: float, water: Colour | None, crests: Colour) -> Figure:
    """A band of waves, which rules off the heading."""
    count, length = round(width / _CREST), width - 0.3  # The line's round end needs the rest.
    step, dip = length / count, min(height * 0.8, 1.6)
    line = "M 0 0 " + "".join(
        f"C {x + 0.2 * step:.1f} {dip:.1f} {x + 0.8 * step:.1f} {dip:.1f} {x + step:.1f} 0 "
        for x in (n * step for n in range(count))
    )
    band = f"{line} L {length:.1f} {height:.1f} L 0 {height:.1f} Z"
    return Figure(width, height, [Path(band, water or WHITE), Path(line, None, crests, 0.4)])


def seascape(width: float, height: float, style: Style) -> Figure:
    """The ship in action: a shot splashes down ahead of it, and a submarine slips by below."""
    surface, scale, look = height * 0.62, min(height * 0.62, width * 0.24) / 100, style.look
    ship = flagship(scale * 100, look)
    water = swell(width, height - surface, style.colours.shallows, style.colours.wave)
    splash_at, depth = width * 0.82, surface + water.height * 0.68
    marks: list[Mark] = [
        Placed(1, surface - ship.height + 1.4, ship),
        put(in_look(_shot(splash_at / scale), look), splash_at, surface + 1, scale=scale),
        Placed(0, surface, water),
        put(in_look(_diving_submarine(), look), width * 0.62, depth, scale=water.height / 72),
    ]
    return Figure(width, height, marks)


def _shot(distance: float) -> Figure:
    """A splash at the origin, and the flash of the gun on a ship whose stern is this far left."""
    splash = (
        "M -22 4 C -22 -12 -30 -22 -38 -28 C -24 -30 -16 -22 -12 -14 C -14 -34 -10 -50 0 -58 "
        "C 10 -50 14 -34 12 -14 C 16 -22 24 -30 38 -28 C 30 -22 22 -12 22 4 Z"
    )
    drops = disc(-28, -46, 4) + disc(27, -48, 4) + disc(-44, -12, 3) + disc(45, -14, 3)
    flash = solid("M -4 2 L 4 -14 L 8 -6 L 22 -14 L 18 -3 L 30 0 L 16 5 L 18 12 Z", ORANGE, 1.6)
    return group([solid(splash + drops, GLASS), put(group([flash]), 226 - distance, -55)])


def _diving_submarine() -> Figure:
    """A submarine from the side, with its periscope up and bubbles behind it."""
    fittings = "M -58 0 L -72 -13 L -72 13 Z M 6 -14 L 6 -34 L 18 -34 L 18 -29 L 11 -29 L 11 -14 Z"
    return group(
        [
            solid(fittings, RED),
            solid(box(-10, -24, 28, 14, 4) + box(-62, -14, 124, 30, 15), YELLOW),
            solid("".join(disc(x, 1, 6) for x in (-30, -8, 14, 36)), GLASS),
            solid(disc(-84, -6, 3) + disc(-94, -14, 4), WHITE, 1.4),
        ]
    )


def clock(side: float, colour: Colour) -> Figure:
    """A clock's face, to go beside how long the game takes."""
    face = Path(disc(50, 50, 44) + "M 50 24 L 50 52 L 68 62", None, colour, 11)
    return scaled(Figure(100, 100, [face]), side / 100)


def scissors(colour: Colour) -> Figure:
    """Scissors that point downwards, 4 mm by 6, on a white patch."""
    steps = disc(0.9, 0.9, 0.75) + disc(3.1, 0.9, 0.75) + "M 1.2 1.6 L 3 6 M 2.8 1.6 L 1 6"
    return Figure(4, 6.5, [Path(box(0, 0, 4, 6.5), WHITE), Path(steps, None, colour, 0.3)])


def star(side: float, look: Look) -> Figure:
    """A yellow star with five points."""
    points = "M 50 4 L 64 35 L 97 38 L 72 61 L 79 94 L 50 77 L 21 94 L 28 61 L 3 38 L 36 35 Z"
    return scaled(in_look(Figure(100, 100, [solid(points, YELLOW, 5)]), look), side / 100)
