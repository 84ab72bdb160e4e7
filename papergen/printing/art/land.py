"""Guns, flak, stores and buildings. Each is drawn round the middle of its squares."""

from functools import cache

from papergen.printing.art.brush import (
    BOLD,
    GLASS,
    INK,
    MOSS,
    OLIVE,
    ORANGE,
    RED,
    SAND,
    SILVER,
    SLATE,
    TEAK,
    WOOD,
    YELLOW,
    both_sides,
    box,
    disc,
    group,
    patch,
    put,
    solid,
    stroke,
)
from papergen.printing.draw.figures import Figure
from papergen.printing.draw.style import WHITE


@cache
def heavy_gun() -> Figure:
    """A turret within a wall of sandbags, aimed at a corner. It fills two squares by two."""
    bags = solid("".join(box(x, -90, 33, 19, 8) for x in (-66, -33, 0, 33)), SAND)
    corner_bag = group([solid(box(-14, -9, 28, 19, 8), SAND)])
    wall = group([bags, put(corner_bag, 76, -76, 45)])
    return group(
        [
            solid(box(-84, -84, 168, 168, 22), TEAK, 2.4),
            *(put(wall, 0, 0, angle) for angle in (0, 90, 180, 270)),
            solid(disc(0, 0, 56), SILVER, 2.2),
            put(_heavy_turret(), 0, 0, -45),
        ]
    )


def _heavy_turret() -> Figure:
    """A turret with a star on its roof, and two long barrels that point right."""
    armour = "M -18 -36 L 16 -36 L 36 -22 L 36 22 L 16 36 L -18 36 C -52 36 -52 -36 -18 -36 Z"
    roof = "M -16 -25 L 12 -25 L 24 -16 L 24 16 L 12 25 L -16 25 C -37 25 -37 -25 -16 -25 Z"
    star = "M 14 0 L 1 4 L 1 17 L -7 7 L -20 11 L -12 0 L -20 -11 L -7 -7 L 1 -17 L 1 -4 Z"
    barrels = both_sides(
        solid(box(20, 5, 80, 12), SLATE, 2.6),
        solid(box(20, 3, 36, 16, 3) + box(94, 3, 14, 16, 3), OLIVE, 2.6),
    )
    return group(
        [*barrels, solid(armour, OLIVE, BOLD), solid(roof, MOSS, 1.4), solid(star, WHITE, 1.4)]
    )


@cache
def field_gun() -> Figure:
    """A gun on two wheels, for one square."""
    gun = group(
        [
            *both_sides(stroke("M -6 4 L -36 15", 5), solid(box(-18, 15, 32, 10, 4), SLATE)),
            solid(box(0, -4, 44, 8) + box(40, -6, 8, 12, 2), SLATE, 2.2),
            solid(box(-18, -9, 30, 18, 4), OLIVE, 2.2),
            solid("M 8 -20 C 18 -8 18 8 8 20 L 14 20 C 25 8 25 -8 14 -20 Z", OLIVE),
        ]
    )
    return group([put(gun, -2, 2, -45, 0.95)])


@cache
def flak() -> Figure:
    """A twin anti-aircraft gun in a round pit, for one square."""
    gun = group(
        [
            *both_sides(solid(box(4, 3, 40, 5) + box(38, 1.5, 9, 8, 2), SLATE, 2.2)),
            solid(box(-17, -15, 32, 30, 8), OLIVE, 2.2),
            solid(disc(-3, 0, 6), YELLOW, 1.4),
        ]
    )
    joints = group([stroke("M 24 0 L 34 0 M -24 0 L -34 0 M 0 24 L 0 34 M 0 -24 L 0 -34", 1.6)])
    return group(
        [
            solid(disc(0, 0, 34), SAND, 2.4),
            solid(disc(0, 0, 24), SILVER, 1.6),
            *(put(joints, 0, 0, angle) for angle in (0, 30, 60)),
            put(gun, 0, 0, -45),
        ]
    )


@cache
def stores() -> list[Figure]:
    """Four pictures of one square each: a crate, barrels, shells and a lorry."""
    crate = group(
        [
            solid(box(-26, -26, 52, 52, 2), WOOD, 2.6),
            solid(box(-18, -18, 36, 36), TEAK, 1.6),
            solid("M -18 12 L 12 -18 L 18 -18 L 18 -12 L -12 18 L -18 18 Z", WOOD, 1.6),
        ]
    )
    barrel = group(
        [solid(disc(0, 0, 15), RED, 2.4), stroke(disc(0, 0, 10), 1.2), patch(disc(3, -3, 2.5), INK)]
    )
    shell = group(
        [
            solid(box(-7, -8, 14, 34) + box(-9, 25, 18, 5), YELLOW, 2.2),
            solid("M -7 -8 C -7 -18 -4 -26 0 -31 C 4 -26 7 -18 7 -8 Z", RED, 2.2),
        ]
    )
    lorry = group(
        [
            patch(box(-28, -21, 15, 42, 3) + box(12, -20, 14, 40, 3), INK),
            solid(box(8, -15, 28, 30, 7), OLIVE, 2.4),
            solid(box(20, -11, 7, 22, 2), GLASS, 1.4),
            solid(box(-36, -17, 46, 34, 3), WHITE, 2.4),
            stroke("M -24 -17 L -24 17 M -13 -17 L -13 17 M -2 -17 L -2 17", 1.4),
        ]
    )
    return [
        group([put(crate, 0, 0, -8)]),
        group(put(barrel, x, y) for x, y in ((-17, -14), (17, -14), (0, 15))),
        group(put(shell, x, 0) for x in (-21, 0, 21)),
        group([put(lorry, 0, 0, -20)]),
    ]


@cache
def buildings() -> list[Figure]:
    """Four pictures of one square each: two roofs, a tower, and a roof among trees."""
    roof = group(
        [
            solid(box(-32, -22, 64, 44, 2), RED, 2.6),
            solid("M -32 -22 L 32 -22 L 16 0 L -16 0 Z", ORANGE, 1.6),
            stroke("M -32 22 L -16 0 M 32 22 L 16 0", 1.6),
            solid(box(6, 6, 10, 10), WHITE, 1.6),
        ]
    )
    notches = group([stroke("M 21 0 L 31 0 M -21 0 L -31 0 M 0 21 L 0 31 M 0 -21 L 0 -31", 1.6)])
    tower = [
        solid(disc(0, 0, 31), SILVER, 2.6),
        solid(disc(0, 0, 21), SLATE),
        solid("M -4 10 L -4 -13 L 13 -7 L -4 -1 Z", YELLOW),
    ]
    trees = [solid(disc(x, y, size), OLIVE, 2.2) for x, y, size in ((21, -20, 14), (-22, 21, 13))]
    return [
        group([put(roof, 0, 0, -6)]),
        group([*tower, put(notches, 0, 0), put(notches, 0, 0, 45)]),
        group([put(roof, 0, 0, 96)]),
        group([*trees, put(roof, 0, 0, 45, 0.8)]),
    ]
