"""Every kit, read back from its PDF, meets the measures in docs/printing.md."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

import papergen
from papergen.codes.typos import CODE_IN_TEXT
from tests.helpers import (
    RULE_SETS,
    flags,
    games_with,
    rule_file,
    run,
    through_the_cli,
)
from tests.matrices import every_value
from tests.paper import PAPERS, SQUARES, kit, pages, shared_kit

GAMES = [
    *games_with(["a4", "letter"]),
    *(("land-sea-air", [], paper) for paper in PAPERS),
    *(("land-sea-air", ["gun-salvo", "blockbuster"], paper) for paper in ("a4", "letter")),
    # The larger papers have room to spare, so each other rule set is tried on just one of them.
    *every_value(RULE_SETS[1:], [[]], ["legal", "a3"]),
]
SIZES = ["12", "20", "26", "28x17"]
BY_TINT, BY_WAVES = False, True


def assert_shows_the_map(page, game, ways=(BY_TINT, BY_WAVES)):
    """Assert that each grid on a page has the game's land and sea, told apart in these ways."""
    assert page.frames
    for frame in page.frames:
        # Plain sea has only a few waves, and no coast.
        for way in ways if game.map.has_land else [BY_TINT]:
            assert page.terrain(frame, game.map.size, black_and_white=way) == game.map.rows


@pytest.mark.parametrize(("rules", "variants", "paper"), GAMES, ids=str)
def test_a_kit_meets_the_measures_and_shows_its_map(rules, variants, paper):
    game = papergen.generate(rules, seed=5, variants=variants)
    printed = kit("--rules", rules, "--seed", 5, *flags(variants), "--paper", paper)
    assert len(printed) == 4
    assert all(game.code in page.text for page in printed)
    for page in printed[1:]:  # The two sheets differ only in their label.
        page.meets_the_measures(paper)
    for number, sheet in enumerate(printed[:2], 1):
        assert f"Player {number}" in sheet.text and len(sheet.frames) == 2
        assert sheet.cell(game.map.width) >= SQUARES[paper]
        assert sheet.ink <= 0.11
        assert_shows_the_map(sheet, game)


@pytest.mark.parametrize(
    ("size", "paper"),
    [*every_value(SIZES, ["a4", "letter"]), *every_value(SIZES, ["letter", "legal", "a3", "a4"])],
)
def test_other_sizes_meet_the_measures_and_show_their_maps(size, paper):
    game = papergen.generate(seed=5, size=size)
    parts = ("--player", 1, "--parts", "sheets,tracking,cards,rules")
    printed = kit("--game", game.code, "--paper", paper, *parts)
    for page in printed:
        page.meets_the_measures(paper)
    grids = [page for page in printed[:-1] if page.frames]  # The last page is the rules.
    assert sum(len(page.frames) for page in grids) == 4
    for page in grids:
        assert page.cell(game.map.width) >= 6
        assert_shows_the_map(page, game)


@pytest.mark.parametrize(("size", "grids"), [(20, 2), (22, 1)])
def test_small_squares_get_a_page_to_each_grid(size, grids):
    assert len(kit("--seed", 1, "--size", size)[0].frames) == grids


def test_the_largest_map_is_printed_with_a_warning():
    result = run("kit", "--seed", 1, "--size", 52, "--player", 1, "--ready-placed", "-o", "k.pdf")
    assert "A3" in result.stderr
    sheet = pages("k.pdf")[0]
    sheet.meets_the_measures()
    assert {"AA", "AZ", "52"} <= {word.text for word in sheet.words}
    assert not run("kit", "--seed", 1, "--size", 52, "--paper", "a3", "-o", "k.pdf").stderr


def test_the_ink_saver_is_black_only_and_still_shows_the_map():
    printed = kit("--seed", 5, "--ink-saver")
    for page in printed:
        red, _, blue = page.picture.split()
        assert ImageChops.difference(red, blue).getbbox() is None
        assert page.ink <= 0.07
    assert_shows_the_map(printed[0], papergen.generate(seed=5), [BY_WAVES])


@pytest.mark.parametrize(("more", "most"), [([], 0.11), (["--ink-saver"], 0.07)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_fullest_sheet_keeps_to_its_ink(paper, more, most):
    full = ("--ready-placed", "--secret", "s", *flags(["gun-salvo", "blockbuster"]))
    sheet = kit("--seed", 5, "--paper", paper, *full, *more)[0]
    assert sheet.ink_at(24) <= most


def test_grid_frame_and_coast_have_their_own_thicknesses():
    assert shared_kit("--seed", 1)[0].thicknesses >= {0.1, 0.35, 0.6}


@pytest.mark.parametrize(
    ("paper", "more"),
    [
        ("a4", []),
        ("letter", []),
        ("letter", flags(["gun-salvo", "blockbuster"])),
        ("a4", ["--solo"]),
        ("letter", ["--duplex", "--games", 2, "--ready-placed"]),
    ],
    ids=str,
)
def test_large_print_has_large_text_and_one_large_grid_to_a_page(paper, more):
    printed = kit("--seed", 5, "--large-print", "--paper", paper, *more)
    for page in printed:
        page.meets_the_measures(paper, smallest=11)
    assert len(printed[0].frames) == 1
    assert printed[0].cell(15) >= 11.5


def test_large_print_labels_and_names_grow_with_the_squares():
    sizes = {word.text: word.size for word in kit("--rules", "classic", "--large-print")[0].words}
    assert min(sizes[text] for text in ("J", "10", "Battleship")) >= 16


@pytest.mark.parametrize("more", [[], ["--duplex"], ["--large-print"], ["--solo"]])
def test_the_longest_house_rule_is_printed_whole(more):
    words = [f"w{number:03}" for number in range(80)]
    units = [{"name": "Raft", "letter": "R", "shape": ["##"]}]
    printed = kit("--rules", rule_file(units, note=" ".join(words)), *more)
    for page in printed:
        page.meets_the_measures()
    assert set(words) <= {word for page in printed for word in page.text.split()}


@pytest.mark.parametrize(
    ("count", "size"), [(2, "15"), (24, "15"), (7, "40x12"), (24, "40x12"), (2, "52"), (24, "52")]
)
def test_a_choice_of_maps_is_one_page_of_maps_over_their_codes(count, size):
    seed = "a long text seed" if size == "52" else 3
    run("map", "--choices", count, "--seed", seed, "--size", size, "-o", "maps.pdf")
    (page,) = pages("maps.pdf")
    page.meets_the_measures()
    codes = [match[0] for match in CODE_IN_TEXT.finditer(page.text)]
    assert len(set(codes)) == count and page.says(f"{count} · {codes[-1]}")
    if size == "15":
        shown = [page.terrain(frame, (15, 15), black_and_white=False) for frame in page.frames]
        assert shown == [papergen.from_code(code).map.rows for code in codes]


NAMES = st.text("abcdeéłżÅЖΩW '<&", min_size=1, max_size=70)
SHAPES = [["#"], ["###"], ["#########"], ["##", "##"], ["###", "#.."], [".##", "##.", ".#."]]
UNITS = st.fixed_dictionaries(
    {"name": NAMES, "count": st.integers(1, 3), "terrain": st.sampled_from(["land", "sea", "any"])}
)
FORMS = st.one_of(
    st.fixed_dictionaries({"shape": st.sampled_from(SHAPES)}),
    st.fixed_dictionaries({"any_joined": st.integers(1, 12)}),
)


@through_the_cli(examples=12)
@given(
    kinds=st.integers(1, 20).flatmap(
        lambda n: st.lists(st.tuples(UNITS, FORMS), min_size=n, max_size=n)
    ),
    title=NAMES,
    paper=st.sampled_from(list(PAPERS)),
    named=st.sampled_from(["hit", "destroyed"]),
    more=st.sets(
        st.sampled_from(
            ["--large-print", "--duplex", "--variant=gun-salvo", "--variant=blockbuster"]
        )
    ),
)
def test_any_force_is_laid_out_cleanly(kinds, title, paper, named, more):
    units = [
        unit | form | {"letter": letter, "name": f"{ord(letter)}{unit['name']}", "gun": True}
        for letter, (unit, form) in zip("ABCDEFGHIJKLMNOPÅЖΩW", kinds, strict=False)
    ]
    side = 15 if len(units) < 4 else 26
    settings = {"size": side, "land": 50, "touching": "allowed", "name_unit_on": named}
    rules = rule_file(units, name=f"T{title}", **settings)
    printed = kit("--rules", rules, "--seed", 1, "--paper", paper, "--player", 1, *sorted(more))
    for page in printed:
        page.meets_the_measures(paper)
    text = "".join(page.text for page in printed).replace(" ", "")
    for unit in units:
        assert text.count(unit["name"].replace(" ", "")) >= 3  # two rosters and the card
