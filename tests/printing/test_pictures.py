"""The units' pictures keep to their squares, and leave those squares countable."""

from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageStat

from papergen.game.units import Art
from papergen.printing.art.units import art_of
from papergen.reading.gamefiles.rulefile import built_in, read_rules
from tests.helpers import rule_file, through_the_cli
from tests.paper import kit

ARTS = [art for art in get_args(Art) if art != "none"]
DOTS = 16  # to the millimetre
SIDE = 18
SHAPES = [
    *(["#" * length] for length in (1, 2, 3, 5, 9)),
    *(["#" * length] * width for length, width in ((2, 2), (3, 2), (4, 2), (3, 3))),
    ["###", ".#."],
    [".#.", "###", ".#."],
    ["###", "#.."],
    ["###", "#.#", "###"],
    [".##", "##.", ".#."],
]
FORMS = st.one_of(
    st.fixed_dictionaries({"shape": st.sampled_from(SHAPES)}),
    st.fixed_dictionaries({"any_joined": st.integers(1, 9)}),
)


def placed(units, *more):
    """The grid of a ready-placed sheet, its lettered squares, and the kit's pages."""
    rules = rule_file(
        units, size=SIDE, touching="corners", land=70 if units[0]["terrain"] == "land" else 0
    )
    printed = kit(
        "--rules", rules, "--ready-placed", "--seed", 1, "--secret", "s", "--player", 1, *more
    )
    sheet = printed[0]
    return sheet.enlarged(sheet.frames[0], DOTS), sheet.written_in(sheet.frames[0], SIDE), printed


def assert_pictured_cleanly(forms, *more):
    """Assert that each unit's picture is on all its squares and no others, and hides no grid line.

    The pictures are found by comparing the sheet with one that has none.
    """
    units = [
        {"terrain": "sea"}
        | form
        | {"name": f"{form.get('name', 'Unit')} {letter}{letter}x", "letter": letter}
        for letter, form in zip("ABCDEFGHIJKLMN", forms, strict=False)
    ]
    drawn, letters, printed = placed(units, *more)
    bare, same_letters, _ = placed([unit | {"art": "none"} for unit in units], *more)
    assert letters == same_letters
    for page in printed:
        page.meets_the_measures()

    cell, line = drawn.width / SIDE, 0.2 * DOTS
    paint = ImageChops.difference(drawn, bare).convert("L").point(lambda level: 255 * (level > 8))
    outside = Image.new("L", drawn.size, 255)
    for row, column in letters:
        left, top = column * cell, row * cell
        assert paint.crop((left, top, left + cell, top + cell)).getbbox(), "a square has no picture"
        square = (left - line, top - line, left + cell + line, top + cell + line)
        ImageDraw.Draw(outside).rectangle(square, fill=0)
    assert ImageChops.multiply(paint, outside).getbbox() is None

    grey = drawn.convert("L")
    for (row, column), letter in letters.items():
        x, y = (column + 1) * cell, (row + 1) * cell
        if letters.get((row, column + 1)) == letter:
            assert is_ruled(grey.crop((x - 3, y - cell, x + 3, y)))
        if letters.get((row + 1, column)) == letter:
            assert is_ruled(grey.crop((x - cell, y - 3, x, y + 3)).rotate(90, expand=True))


def is_ruled(strip):
    """Whether a dark line runs down the whole of a narrow strip."""
    columns = (strip.crop((x, 0, x + 1, strip.height)) for x in range(strip.width))
    return any(ImageStat.Stat(column).extrema[0][1] < 150 for column in columns)


@pytest.mark.parametrize("art", ARTS)
def test_every_picture_keeps_to_every_shape(art):
    assert_pictured_cleanly([{"shape": shape, "art": art} for shape in SHAPES])


@pytest.mark.parametrize(
    "kind",
    [
        {"terrain": "any"},
        {"terrain": "land"},
        {"terrain": "land", "art": "stores"},
        {"name": "Tug"},
        {"any_joined": 5},
    ],
)
def test_a_picture_that_is_chosen_for_a_unit_keeps_to_its_shape(kind):
    forms = [kind] if "any_joined" in kind else [{"shape": shape} | kind for shape in SHAPES[:9]]
    assert_pictured_cleanly(forms)


@through_the_cli(examples=6)
@given(
    units=st.lists(
        st.tuples(FORMS, st.sampled_from(ARTS), st.integers(1, 2)), min_size=1, max_size=6
    ),
    more=st.sets(st.sampled_from(["--ink-saver", "--duplex"])),
)
def test_any_force_is_pictured_within_its_squares(units, more):
    assert_pictured_cleanly(
        [form | {"art": art, "count": count} for form, art, count in units], *sorted(more)
    )


def test_the_built_in_units_get_their_own_pictures_with_no_art_in_their_files():
    assert [art_of(unit) for unit in built_in("land-sea-air").units] == [
        *("gun", "flak", "stores", "carrier", "ship", "ship", "submarine", "aircraft")
    ]
    assert [art_of(unit) for unit in built_in("classic").units] == [
        *("carrier", "ship", "ship", "submarine", "ship")
    ]


@pytest.mark.parametrize(
    ("unit", "art"),
    [
        ({"terrain": "sea", "shape": ["###"]}, "ship"),
        ({"terrain": "sea", "shape": ["###", "###"]}, "carrier"),
        ({"terrain": "any", "any_joined": 3}, "aircraft"),
        ({"terrain": "land", "shape": ["###"], "gun": True}, "gun"),
        ({"terrain": "land", "any_joined": 3}, "buildings"),
        ({"terrain": "land", "any_joined": 3, "name": "Fuel depot"}, "stores"),
        ({"terrain": "any", "shape": ["###"]}, "airship"),
        ({"terrain": "sea", "shape": ["##"], "art": "stores"}, "cargo"),
        ({"terrain": "sea", "shape": ["##"], "name": "Tug"}, "boat"),
        ({"terrain": "land", "any_joined": 3, "name": "Troop carrier"}, "buildings"),
        ({"terrain": "sea", "shape": ["###"], "name": "Submarine", "art": "ship"}, "ship"),
    ],
)
def test_a_house_unit_gets_a_picture_that_suits_it(unit, art):
    rules = read_rules(rule_file([{"name": "Thing", "letter": "T"} | unit], land=50)).rules
    assert art_of(rules.units[0]) == art
