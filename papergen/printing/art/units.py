"""The picture of a unit, over any squares in any turn."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from papergen.game.grid import Square, Terrain, block, extent, is_block
from papergen.game.shapes import Shape
from papergen.game.units import Art, Unit
from papergen.printing.art import air, land, sea
from papergen.printing.art.brush import (
    BOLD,
    MOSS,
    SILVER,
    SLATE,
    SQUARE,
    STEEL,
    TEAK,
    WOOD,
    YELLOW,
    in_look,
    put,
    solid,
)
from papergen.printing.draw.figures import Figure, Mark, Turned, scaled, shared
from papergen.printing.draw.outlines import loops, steps_of
from papergen.printing.draw.style import Colour, Look

# What a unit is drawn as: what a rule file may ask for, and what only `art_of` chooses.
Subject = Art | Literal["boat", "platform", "cargo", "airship", "buildings"]

# Words in a unit's name or aliases that choose its picture. A rule file's `art` comes first.
_BY_NAME: dict[Terrain, dict[Subject, set[str]]] = {
    "sea": {
        "submarine": {"submarine"},
        "carrier": {"carrier"},
        "boat": {"barge", "ferry", "raft", "tug"},
    },
    "land": {"flak": {"flak"}, "stores": {"ammunition", "depot", "dump", "stores", "supplies"}},
    "any": {},
}
_VESSELS = {
    "ship": sea.ship,
    "submarine": sea.submarine,
    "carrier": sea.slim_carrier,
    "boat": sea.boat,
    "airship": air.airship,
}
_WAYS = {0: (0, 1), 180: (0, -1), 90: (1, 0), 270: (-1, 0)}  # degrees: a step down and right
_UPWARDS, _UP_AND_RIGHT = -90, -45  # degrees, for a picture that is drawn heading right
_SHORTEST_SLIM_CARRIER = 3  # squares


class _Patch(NamedTuple):
    """How a painted patch follows a shape's edge."""

    inset: float  # from the edge, as a share of a square
    radius: float  # of its corners, likewise
    thickness: float  # of its outline


_HULL = _Patch(inset=0.1, radius=0.38, thickness=BOLD)
_DECK = _Patch(inset=0.17, radius=0.31, thickness=1.5)
_CAMP = _Patch(inset=0.07, radius=0.22, thickness=2.4)


def picture(art: Subject, shape: Shape, cell: float, look: Look) -> Figure:
    """The picture over a shape whose squares are `cell` wide.

    The shape may be any squares at all, since an answer key draws wrong ones too.
    """
    return scaled(_picture(art, shape, look), cell / SQUARE)


@lru_cache(maxsize=64)
def art_of(unit: Unit) -> Subject:
    """What to draw a unit as: what its rule file asks, else what its name or its shape suggests."""
    if unit.art == "stores" and unit.terrain == "sea":
        return "cargo"
    if unit.art:
        return unit.art
    if named := _named_subject(unit):
        return named
    if unit.shape is None:
        return _free_form_subject(unit)
    return _shaped_subject(unit, unit.shape)


def _named_subject(unit: Unit) -> Subject | None:
    """The subject that a word of the unit's name or aliases gives: "Car ferry" is a boat."""
    words = set(" ".join([unit.name, *unit.aliases]).lower().replace("-", " ").split())
    return next((art for art, names in _BY_NAME[unit.terrain].items() if names & words), None)


def _free_form_subject(unit: Unit) -> Subject:
    """The subject that suits a unit whose player chooses its shape."""
    if unit.terrain == "sea":
        return "platform"
    if unit.terrain == "any":
        return "aircraft"
    return "flak" if unit.gun else "buildings"


def _shaped_subject(unit: Unit, shape: Shape) -> Subject:
    """The subject that suits a fixed shape: a wide block is a carrier, a flying line an airship."""
    if unit.terrain == "sea":
        return "carrier" if is_block(shape) and min(extent(shape)) > 1 else "ship"
    if unit.terrain == "any":
        return "airship" if _is_line(shape) else "aircraft"
    return "gun" if unit.gun else "buildings"


def _is_line(shape: Shape) -> bool:
    """Whether a shape is one straight line of two squares or more."""
    return is_block(shape) and min(extent(shape)) == 1 and len(shape) > 1


@lru_cache(maxsize=512)
def _picture(art: Subject, shape: Shape, look: Look) -> Figure:
    """The picture at its own scale, in one look. A PDF stores it once for all its sizes."""
    return shared(in_look(_painted(art, shape), look))


@lru_cache(maxsize=512)
def _painted(art: Subject, shape: Shape) -> Figure:
    """The picture in full colour, in hundredths of a square."""
    marks: list[Mark] = []
    if _has_one_hull(art, shape):
        marks = [_vessel(art, shape)]
    elif art in ("ship", "submarine", "carrier", "boat", "platform", "cargo"):
        marks = _bent_vessel(art, shape)
    elif art in ("aircraft", "airship"):
        marks = list(_squadron(shape))
    elif art != "none":
        marks = _camp(art, shape)
    columns, rows = extent(shape)
    return Figure(columns * SQUARE, rows * SQUARE, marks)


def _has_one_hull(art: Subject, shape: Shape) -> bool:
    """Whether one straight hull can fill the shape: a line for an airship, any block for a ship."""
    if art == "airship":
        return _is_line(shape)
    return art in _VESSELS and is_block(shape)


def _middle(square: Square) -> tuple[float, float]:
    """The middle of a square, in the picture's hundredths."""
    return (square.column + 0.5) * SQUARE, (square.row + 0.5) * SQUARE


def _patch_over(shape: Shape, patch: _Patch, paint: Colour) -> Mark:
    """A painted patch that follows the shape's edge, a little within it."""
    return solid(steps_of(loops(shape, SQUARE, patch.radius, patch.inset)), paint, patch.thickness)


def _vessel(art: Subject, shape: Shape) -> Turned:
    """One hull that fills a line or a block, heading right or up.

    A carrier that is wide or short gets the broad deck, which is drawn two squares wide.
    """
    columns, rows = extent(shape)
    beam, length = sorted((columns, rows))
    scale: float = beam
    draw = _VESSELS[art]
    if art == "carrier" and (beam > 1 or length < _SHORTEST_SLIM_CARRIER):
        draw, scale = sea.carrier, beam / 2
    hull = draw(int(length * SQUARE / scale))
    if columns >= rows:
        return put(hull, 0, rows * SQUARE / 2, 0, scale)
    return put(hull, columns * SQUARE / 2, rows * SQUARE, _UPWARDS, scale)


def _bent_vessel(art: Subject, shape: Shape) -> list[Mark]:
    """A hull that follows a bent shape, with a fitting such as a funnel on each square.

    The fittings take turns like the colours of a chessboard, and slant so as to suit either arm.
    """
    hull_paint, deck_paint, fittings, fitting_scale = {
        "submarine": (YELLOW, YELLOW, [sea.conning_tower()], 0.85),
        "carrier": (SLATE, SILVER, [air.small_plane()], 0.62),
        "cargo": (WOOD, TEAK, land.stores()[:2], 0.8),
        "boat": (STEEL, TEAK, [sea.funnel()], 1),
    }.get(art, (STEEL, TEAK, [sea.turret(), sea.funnel()], 0.95))
    return [
        _patch_over(shape, _HULL, hull_paint),
        _patch_over(shape, _DECK, deck_paint),
        *(
            put(
                fittings[sum(square) % len(fittings)],
                *_middle(square),
                _UP_AND_RIGHT,
                fitting_scale,
            )
            for square in sorted(shape)
        ),
    ]


def _squadron(shape: Shape) -> Iterator[Mark]:
    """A large aircraft on each plus sign or T in the shape, and a small one on each square left."""
    left = set(shape)
    for wings in sorted(shape):
        for angle, (down, right) in _WAYS.items():
            nose, tail = wings.moved(down, right), wings.moved(-down, -right)
            needed = {wings, wings.moved(right, down), wings.moved(-right, -down), tail}
            if needed <= left:
                yield put(air.bomber() if nose in left else air.fighter(), *_middle(wings), angle)
                left -= {*needed, nose}
    yield from (put(air.small_plane(), *_middle(square), _UPWARDS) for square in sorted(left))


def _camp(art: Subject, shape: Shape) -> list[Mark]:
    """Guns, stores or buildings on one patch of ground, which shows them to be one unit."""
    heavy_guns, left = _heavy_guns(shape) if art == "gun" else ([], set(shape))
    if len(heavy_guns) == 1 and not left:  # Its own wall goes round the whole unit.
        return heavy_guns
    things = _things_for_one_square(art)
    others = [  # A row down counts double, so that the pattern shifts from row to row.
        put(things[(square.column + 2 * square.row) % len(things)], *_middle(square))
        for square in sorted(left)
    ]
    return [_patch_over(shape, _CAMP, MOSS), *heavy_guns, *others]


def _heavy_guns(shape: Shape) -> tuple[list[Mark], set[Square]]:
    """A heavy gun on each block of two by two in the shape, and the squares that are left."""
    left = set(shape)
    guns: list[Mark] = []
    for corner in sorted(shape):
        four = block(corner, corner.moved(1, 1))
        if left.issuperset(four):
            left.difference_update(four)
            middle = (corner.column + 1) * SQUARE, (corner.row + 1) * SQUARE
            guns.append(put(land.heavy_gun(), *middle))
    return guns, left


def _things_for_one_square(art: Subject) -> list[Figure]:
    """The small pictures that take turns on the squares of a land unit."""
    if art == "stores":
        return land.stores()
    if art == "buildings":
        return land.buildings()
    return [land.flak() if art == "flak" else land.field_gun()]
