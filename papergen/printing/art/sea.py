"""Ships, submarines and carriers of any length. Each lies along y = 0, heading right."""

from functools import cache

from papergen.printing.art.air import small_plane
from papergen.printing.art.brush import (
    BOLD,
    GLASS,
    INK,
    NAVY,
    ORANGE,
    RED,
    SILVER,
    SLATE,
    SQUARE,
    STEEL,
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
from papergen.printing.draw.figures import Figure, Mark
from papergen.printing.draw.style import WHITE

_TURRET = 62  # the length of deck that a turret and its barrels take
_FUNNEL = 44
_LONGEST_HOUSE = 260
_HATCH_STEP = 36  # from one of a submarine's hatches to the next
_HATCH_CLEARANCE = 40  # No hatch is this near to the tower's middle, or to the tip.


def ship(length: int) -> Figure:
    """A warship, with more turrets the longer it is. Under two squares long, it is a boat."""
    if length < 2 * SQUARE:
        return boat(length)
    beam = 38 if length > 3.5 * SQUARE else 35
    bow = min(length // 2 - 10, 120)
    planks = "".join(f"M 24 {y} L {length - bow + 22} {y} " for y in (-18, -6, 6, 18))
    marks: list[Mark] = [
        *_wake(length, bow),
        solid(_hull(5, length - 5, beam, bow), STEEL, BOLD),
        solid(_hull(12, length - 19, beam - 7, bow - 14), TEAK, 2.1),
        stroke(planks, 1, WOOD),
        patch(disc(length - 40, 0, 3), INK),
    ]
    turrets = max(round(length / SQUARE) - 1, (length - 70 - _LONGEST_HOUSE) // _TURRET)
    aft = turrets // 2
    start, end = 20 + aft * _TURRET, length - 48 - (turrets - aft) * _TURRET
    marks += [put(turret(), start - 20 - n * _TURRET, 0, 180) for n in reversed(range(aft))]
    marks += [put(turret(), end + 20 + n * _TURRET, 0) for n in reversed(range(turrets - aft))]
    return group([*marks, *_house(start + 2, end - 2)])


def _hull(stern: int, tip: int, beam: int, bow: int) -> str:
    """The steps round a hull from `stern` to `tip`.

    `beam` is half of its width, and `bow` is the length over which it narrows to the tip.
    """
    full, shoulder, nose = tip - bow, tip - bow // 2, tip - bow // 6
    return (
        f"M {stern} 0 C {stern} {8 - beam} {stern + 14} {-beam} {stern + 44} {-beam} "
        f"L {full} {-beam} C {shoulder} {-beam} {nose} {-beam // 2} {tip} 0 "
        f"C {nose} {beam // 2} {shoulder} {beam} {full} {beam} "
        f"L {stern + 44} {beam} C {stern + 14} {beam} {stern} {beam - 8} {stern} 0 Z"
    )


def _wake(length: int, bow: int) -> list[Mark]:
    """The wave on each side of a ship's bow."""
    tip = length - 4
    wave = f"M {tip} 14 C {tip - 12} 30 {tip - bow // 3} 40 {tip - bow // 2 - 8} 45"
    return both_sides(stroke(wave, 2.6, GLASS))


def _house(start: int, end: int) -> list[Mark]:
    """The deckhouse between two places along the deck: a bridge, and funnels behind it."""
    bridge = end - 32
    funnels = max((bridge - start) // _FUNNEL, 1)
    step = (bridge - start - 4) // funnels
    places = [start + 4 + step // 2 + n * step for n in range(funnels)]
    boats = "".join(box(x - 13, 21, 26, 9, 4) for x in places)
    return [
        solid(box(start, -20, end - start, 40, 10), SILVER, 2.2),
        *(both_sides(solid(boats, ORANGE, 1.6)) if end - start > SQUARE else []),
        *(put(funnel(), x, 0) for x in places),
        put(_bridge(), bridge, 0),
    ]


@cache
def turret() -> Figure:
    """A turret whose two barrels point right."""
    return group(
        [
            solid(box(8, -9, 33, 6, 2) + box(8, 3, 33, 6, 2), SLATE, 2.2),
            solid(
                "M -6 -16 L 8 -16 L 17 -10 L 17 10 L 8 16 L -6 16 C -22 16 -22 -16 -6 -16 Z",
                STEEL,
                2.2,
            ),
            solid(disc(-4, 0, 5), SILVER, 1.4),
        ]
    )


@cache
def funnel() -> Figure:
    """A red funnel."""
    return group([solid(box(-15, -12, 30, 24, 12), RED, 2.2), patch(box(-9, -6, 18, 12, 6), INK)])


@cache
def _bridge() -> Figure:
    """A ship's bridge, with its window to the right."""
    return group(
        [
            solid("M 0 -26 L 14 -26 L 17 -18 C 33 -12 33 12 17 18 L 14 26 L 0 26 Z", WHITE),
            solid("M 14 -13 C 27 -8 27 8 14 13 C 18 5 18 -5 14 -13 Z", GLASS, 1.4),
            stroke("M 7 -14 L 7 14"),
        ]
    )


def boat(length: int) -> Figure:
    """A small hull with a funnel and a bridge, and no guns."""
    size = 0.7 if length < 2 * SQUARE else 0.85
    return group(
        [
            solid(_hull(5, length - 5, 28, 44), STEEL, BOLD),
            solid(_hull(11, length - 16, 21, 33), TEAK, 2.1),
            put(funnel(), length // 2 - 30 * size, 0, scale=size),
            put(_bridge(), length // 2 - 6, 0, scale=size),
        ]
    )


def submarine(length: int) -> Figure:
    """A yellow submarine. One of a single square has no deck and no forward fins."""
    short = length < 1.5 * SQUARE
    beam, tail, nose = (21, 44, 26) if short else (29, 100, 52)
    tip, tower = length - 5, length * 58 // 100
    hull = (
        f"M 14 -5 C {tail // 2} -12 {tail * 2 // 3} {-beam} {tail} {-beam} L {tip - nose} {-beam} "
        f"C {tip + 1} {-beam} {tip} -6 {tip} 0 C {tip} 6 {tip + 1} {beam} {tip - nose} {beam} "
        f"L {tail} {beam} C {tail * 2 // 3} {beam} {tail // 2} 12 14 5 Z"
    )
    fin = solid(f"M 19 0 L 17 {beam + 6} L 27 {beam + 6} L {tail // 2 + 6} 0 Z", RED, 2.4)
    propeller = solid("M 13 0 C 2 4 4 20 9 19 C 13 18 13 6 13 0 Z", SILVER)
    stern, body = both_sides(fin, propeller), solid(hull, YELLOW, BOLD)
    if short:
        return group([*stern, body, put(conning_tower(), tower + 2, 0, scale=0.62)])
    forward_fins = both_sides(solid(box(tip - 68, 10, 20, 33, 6), RED, 2.4))
    return group([*stern, *forward_fins, body, *_submarine_deck(tip, tower)])


def _submarine_deck(tip: int, tower: int) -> list[Mark]:
    """What is on top of a submarine's hull: a walkway, seams, the tower and a row of hatches.

    `tip` is the x of the bow, and `tower` that of the tower, from which the hatches are spaced.
    """
    first_hatch = tower % _HATCH_STEP + 2 * _HATCH_STEP  # Two steps clear the tail.
    places = range(first_hatch, tip - _HATCH_CLEARANCE, _HATCH_STEP)
    hatches = [x for x in places if abs(x - tower) > _HATCH_CLEARANCE]
    walkway = box(64, -13, tip - 98, 26, 13)
    bow_seam = f"M {tip - 30} -26 C {tip - 23} -10 {tip - 23} 10 {tip - 30} 26"
    tail_seam = "M 58 -17 C 54 -6 54 6 58 17"
    return [
        patch(walkway, ORANGE),
        stroke(f"{bow_seam} {tail_seam}", 1.6),
        put(conning_tower(), tower, 0),
        *(solid(disc(x, 0, 8), GLASS) for x in hatches),
    ]


@cache
def conning_tower() -> Figure:
    """A submarine's tower, with its hatch."""
    return group(
        [
            solid("M -36 0 C -24 -18 30 -26 30 0 C 30 26 -24 18 -36 0 Z", WHITE, 2.6),
            solid(disc(12, 0, 8), GLASS),
            patch(disc(-6, 0, 3.5) + disc(-17, 0, 2.5), INK),
        ]
    )


def carrier(length: int) -> Figure:
    """An aircraft carrier with parked planes. It is drawn two squares wide."""
    tip = length - 6
    deck = (
        f"M 8 -62 L 44 -88 L {tip - 104} -88 L {tip - 70} -58 L {tip - 14} -44 L {tip - 14} 44 "
        f"L {tip - 70} 58 L {tip - 104} 88 L 44 88 L 8 62 Z"
    )
    dashes = "".join(box(x, -2.5, 22, 5) for x in range(62, tip - 60, 40))
    keys = "".join(box(22, y, 24, 6) for y in range(-23, 20, 10))
    island = length * 52 // 100
    marks: list[Mark] = [
        solid(f"M {tip - 90} -70 C {tip + 28} -36 {tip + 28} 36 {tip - 90} 70 Z", STEEL, BOLD),
        solid(deck, SLATE, BOLD + 0.6),
        solid(box(15, -31, tip - 37, 62, 3), SILVER, 2.2),
        patch(keys, WHITE),
        solid(dashes, WHITE, 1.4),
        solid(f"M {tip - 56} -18 L {tip - 32} 0 L {tip - 56} 18 L {tip - 49} 0 Z", YELLOW, 1.4),
        *(put(small_plane(), x, -59, 60, 0.56) for x in range(72, tip - 108, 62)),
    ]
    if length >= 3 * SQUARE:
        marks.append(put(small_plane(), 78, 59, -60, 0.56))
    else:
        island = 80
    marks += [
        solid(box(island - 48, 41, 100, 38, 9), WHITE, 2.6),
        put(funnel(), island - 24, 60),
        solid(disc(island + 8, 60, 8), NAVY),
        put(_bridge(), island + 24, 60, scale=0.8),
    ]
    return group(marks)


def slim_carrier(length: int) -> Figure:
    """An aircraft carrier that is one square wide."""
    tip = length - 5
    deck = (
        f"M 6 -28 L 26 -42 L {tip - 80} -42 L {tip - 56} -30 L {tip - 10} -24 L {tip - 10} 24 "
        f"L {tip - 56} 30 L {tip - 80} 42 L 26 42 L 6 28 Z"
    )
    island = length * 52 // 100
    dashes = "".join(box(x, -4, 18, 4) for x in range(island - 40, tip - 60, 32))
    return group(
        [
            solid(f"M {tip - 60} -34 C {tip + 19} -18 {tip + 19} 18 {tip - 60} 34 Z", STEEL, BOLD),
            solid(deck, SLATE, BOLD),
            solid(box(13, -21, tip - 30, 38, 2), SILVER, 1.4),
            solid(dashes, WHITE, 1.2),
            solid(f"M {tip - 44} -14 L {tip - 26} -2 L {tip - 44} 10 Z", YELLOW, 1.4),
            *(put(small_plane(), x, -2, 0, 0.72) for x in range(54, island - 70, 90)),
            solid(box(island - 38, 18, 78, 24, 7), WHITE, 2.6),
            put(funnel(), island - 19, 30, scale=0.7),
            put(_bridge(), island + 18, 30, scale=0.5),
            solid(disc(island + 4, 30, 5), NAVY, 1.4),
        ]
    )
