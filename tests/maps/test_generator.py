"""Default maps meet the table in docs/maps.md, and never change.

The land, coast and positions are measured here square by square. The room to place the force is
measured with the generator's own placer, but on other random numbers.
"""

import hashlib
import json
import random
from functools import cache
from itertools import product

import pytest

import papergen
from papergen.game.check import check
from papergen.game.grid import Square, block
from papergen.game.shapes import joined_groups
from papergen.maps.generating import perlin
from papergen.maps.placer import Placer
from papergen.solving.fitting.fit import fit
from tests.helpers import DATA, process, run, run_json

SEEDS = range(1000)
SAMPLE = SEEDS[::10]  # for the slow checks. The hash shows a change in any of the thousand.
THOUSAND_MAPS = "4d690209fa865df7441bc59641d7ee8d2a69e537a20db4d9a98e9780cfd21bbd"
PINNED = json.loads((DATA / "pinned-games.json").read_text())


@cache
def default_game(seed):
    """The default game of a seed, made once for all the tests."""
    return papergen.generate(seed=seed)


def pinned_text(seeds):
    """The code and the map of each seed, in the form that THOUSAND_MAPS is the hash of."""
    games = map(default_game, seeds)
    return "".join(f"{game.code} {' '.join(game.map.rows)};" for game in games)


def land_and_sea(terrain):
    """The squares of a map, as two sets."""
    land = {square for square in terrain if terrain.is_land(square)}
    return land, set(terrain) - land


def test_a_thousand_maps_never_change():
    """People keep these on paper. If this fails, mend the code, never the pin."""
    assert hashlib.sha256(pinned_text(SEEDS).encode()).hexdigest() == THOUSAND_MAPS


def test_the_maps_are_the_same_without_noise_and_under_another_hash_seed():
    script = """
import sys
sys.modules["noise"] = None
import papergen
for seed in sys.argv[1:]:
    game = papergen.generate(seed=int(seed))
    print(game.code, *game.map.rows, end=";")
"""
    result = process(*SAMPLE, script=script, env={"PYTHONHASHSEED": "2"}, check=True, text=True)
    assert result.stdout == pinned_text(SAMPLE)


def test_default_maps_are_half_land():
    for seed in SEEDS:
        assert 48 <= 100 * "".join(default_game(seed).map.rows).count("#") / 225 <= 52, seed


def test_default_maps_have_no_specks_and_no_land_that_meets_only_at_a_corner():
    for seed in SAMPLE:
        land, sea = land_and_sea(default_game(seed).map)
        assert min(len(group) for part in (land, sea) for group in joined_groups(part)) >= 4, seed
        for corner in block(Square(0, 0), Square(13, 13)):
            a, b, c, d = (square in land for square in block(corner, corner.moved(1, 1)))
            assert not a == d != b == c, seed


def test_default_maps_have_a_long_coast_and_many_positions_for_the_carrier():
    for seed in SAMPLE:
        land, sea = land_and_sea(default_game(seed).map)
        assert sum(near in sea for square in land for near in square.neighbours()) >= 50, seed
        carriers = (block(at, at.moved(*far)) for at in sea for far in ((1, 3), (3, 1)))
        assert sum(map(sea.issuperset, carriers)) >= 35, seed


def test_default_maps_hold_the_force_even_when_it_is_placed_carelessly():
    for seed in SAMPLE:
        game = default_game(seed)
        assert not check(fit(game.map, game.rules).example, game.rules, game.map), seed
        placer, chance = Placer(game.map, game.rules), random.Random(seed).random
        assert sum(placer.careless(chance) is not None for _ in range(100)) >= 90, seed


def test_the_twin_equals_noise_at_quarter_points():
    noise = pytest.importorskip("noise")
    for x, y in product(range(perlin.PERIOD), range(0, perlin.PERIOD, 13)):
        assert perlin.twin(x / 4, y / 4) == noise.pnoise2(x / 4, y / 4)


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["code"])
def test_a_pinned_seed_and_its_code_give_the_pinned_map(pinned):
    """People keep these on paper. If this fails, mend the code, never the pin."""
    for options in (pinned["options"], ["--game", pinned["code"]]):
        shown = run_json("map", *options)
        assert (shown["code"], shown["rows"]) == (pinned["code"], pinned["rows"])


@pytest.mark.parametrize(("size", "land"), [("20x12", 30), ("52", 70), ("9x40", 10), ("5", 20)])
def test_any_size_gets_the_share_of_land_that_was_asked_for(size, land):
    rules = "classic" if size == "5" else "skirmish"
    rows = run_json("map", "--rules", rules, "--seed", 3, "--size", size, "--land", land)["rows"]
    squares = "".join(rows)
    assert abs(100 * squares.count("#") / len(squares) - land) <= 2


def test_a_text_seed_ignores_case_outer_spaces_and_normal_form():
    codes = {papergen.generate(seed=seed).code for seed in ("Zoë", " ZOË ", "zoe\u0308")}
    assert len(codes) == 1
    assert papergen.generate(seed="Zoe").code not in codes
    assert papergen.generate(seed="007").code == default_game(7).code


def test_variants_do_not_change_the_map():
    assert papergen.generate(seed=7, variants=["salvo", "blockbuster"]).map == default_game(7).map
    plain, varied = (
        papergen.generate("classic", seed=1, land=30, variants=v) for v in ([], ["no-touch"])
    )
    assert plain.map == varied.map


def test_a_cramped_size_gets_a_warning():
    assert "cramped" in run("kit", "--seed", 1, "--size", 13).stderr
    assert not run("kit", "--seed", 1).stderr
