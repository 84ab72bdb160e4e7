"""The picture of a unit, over any squares in any turn."""

from collections.abc import Iterator
from functools import lru_cache

from papergen.game.grid import Square, Terrain, block, extent, is_block
from papergen.game.shapes import Shape
from papergen.game.units import Unit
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

# Words in a unit's name or aliases that choose its picture. A rule file's `art` comes first.
_BY_NAME: dict[Terrain, dict[str, set[str]]] = {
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


def picture(art: str, shape: Shape, cell: float, look: Look) -> Figure:
    """The shape may be any squares at all, since an answer key draws wrong ones too."""
    return scaled(_picture(art, shape, look), cell / SQUARE)


@lru_cache(maxsize=64)
def art_of(unit: Unit) -> str:
    """What the rule file asks for; else the picture that it is named after, or one that suits."""
    if unit.art == "stores" and unit.terrain == "sea":
        return "cargo"
    if unit.art:
        return unit.art
    words = set(" ".join([unit.name, *unit.aliases]).lower().replace("-", " ").split())
    if named := [art for art, names in _BY_NAME[unit.terrain].items() if names & words]:
        return named[0]
    if unit.shape is None:
        on_land = "flak" if unit.gun else "buildings"
        return {"sea": "platform", "any": "aircraft", "land": on_land}[unit.terrain]
    beam = min(extent(unit.shape)) if is_block(unit.shape) else 0
    if unit.terrain == "sea":
        return "carrier" if beam > 1 else "ship"
    if unit.terrain == "any":
        return "airship" if beam == 1 and unit.size > 1 else "aircraft"
    return "gun" if unit.gun else "buildings"


@lru_cache(maxsize=512)
def _picture(art: str, shape: Shape, look: Look) -> Figure:
    return shared(in_look(_painted(art, shape), look))


@lru_cache(maxsize=512)
def _painted(art: str, shape: Shape) -> Figure:
    marks: list[Mark] = []
    if _has_one_hull(art, shape):
        marks = [_vessel(art, shape)]
    elif art in ("ship", "submarine", "carrier", "boat", "platform", "cargo"):
        marks = _odd_vessel(art, shape)
    elif art in ("aircraft", "airship"):
        marks = list(_squadron(shape))
    elif art != "none":
        marks = _camp(art, shape)
    columns, rows = extent(shape)
    return Figure(columns * SQUARE, rows * SQUARE, marks)


def _has_one_hull(art: str, shape: Shape) -> bool:
    if art not in _VESSELS or not is_block(shape):
        return False
    return art != "airship" or (min(extent(shape)) == 1 and len(shape) > 1)


def _middle(square: Square) -> tuple[float, float]:
    return (square.column + 0.5) * SQUARE, (square.row + 0.5) * SQUARE


def _ground(shape: Shape, inset: float, radius: float, paint: Colour, thickness: float) -> Mark:
    return solid(steps_of(loops(shape, SQUARE, radius, inset)), paint, thickness)


def _vessel(art: str, shape: Shape) -> Turned:
    """One hull that fills a line or a block, heading right or up."""
    columns, rows = extent(shape)
    beam, length = sorted((columns, rows))
    scale: float = beam
    draw = _VESSELS[art]
    if art == "carrier" and (beam > 1 or length < 3):
        draw, scale = sea.carrier, beam / 2
    hull = draw(int(length * SQUARE / scale))
    if columns >= rows:
        return put(hull, 0, rows * SQUARE / 2, 0, scale)
    return put(hull, columns * SQUARE / 2, rows * SQUARE, -90, scale)


def _odd_vessel(art: str, shape: Shape) -> list[Mark]:
    """A hull that follows a bent shape, with something on deck in each square."""
    hull, deck, fittings, scale = {
        "submarine": (YELLOW, YELLOW, [sea.conning_tower()], 0.85),
        "carrier": (SLATE, SILVER, [air.small_plane()], 0.62),
        "cargo": (WOOD, TEAK, land.stores()[:2], 0.8),
        "boat": (STEEL, TEAK, [sea.funnel()], 1),
    }.get(art, (STEEL, TEAK, [sea.turret(), sea.funnel()], 0.95))
    return [
        _ground(shape, 0.1, 0.38, hull, BOLD),
        _ground(shape, 0.17, 0.31, deck, 1.5),
        *(
            put(fittings[sum(square) % len(fittings)], *_middle(square), -45, scale)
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
    yield from (put(air.small_plane(), *_middle(square), -90) for square in sorted(left))


def _camp(art: str, shape: Shape) -> list[Mark]:
    """One patch of ground, so that what stands on it is seen to be one unit."""
    left = set(shape)
    marks: list[Mark] = []
    for corner in sorted(shape) if art == "gun" else ():
        four = block(corner, corner.moved(1, 1))
        if left.issuperset(four):
            left.difference_update(four)
            marks.append(
                put(land.heavy_gun(), (corner.column + 1) * SQUARE, (corner.row + 1) * SQUARE)
            )
    if not left and len(marks) == 1:
        return marks
    if art in ("stores", "buildings"):
        things = land.stores() if art == "stores" else land.buildings()
    else:
        things = [land.flak() if art == "flak" else land.field_gun()]
    for square in sorted(left):
        marks.append(put(things[(square.column + 2 * square.row) % len(things)], *_middle(square)))
    return [_ground(shape, 0.07, 0.22, MOSS, 2.4), *marks]
