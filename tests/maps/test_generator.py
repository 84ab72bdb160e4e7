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
THOUSAND_MAPS = "4d690209fa865df7441bc59641d7ee8d2a69e537a20db4d9a98e9780cfd21bbd"
PINNED = json.loads((DATA / "pinned-games.json").read_text())


@cache
def default_game(seed):
    return papergen.generate(seed=seed)


@pytest.mark.parametrize("hundred", range(10))
def test_default_maps_are_worth_playing(hundred):
    for seed in SEEDS[hundred::10]:
        game = default_game(seed)
        terrain = game.map
        land = {square for square in terrain if terrain.is_land(square)}
        sea = set(terrain) - land
        assert 48 <= 100 * len(land) / 225 <= 52
        assert min(len(group) for part in (land, sea) for group in joined_groups(part)) >= 4
        for corner in block(Square(0, 0), Square(13, 13)):
            a, b, c, d = (square in land for square in block(corner, corner.moved(1, 1)))
            assert not a == d != b == c
        assert sum(near in sea for square in land for near in square.neighbours()) >= 50
        carriers = (block(at, at.moved(*far)) for at in sea for far in ((1, 3), (3, 1)))
        assert sum(map(sea.issuperset, carriers)) >= 35
        assert not check(fit(terrain, game.rules).example, game.rules, terrain)
        placer, chance = Placer(terrain, game.rules), random.Random(seed).random
        assert sum(placer.careless(chance) is not None for _ in range(100)) >= 90


@pytest.mark.parametrize(("hash_seed", "noise"), [("1", "with"), ("2", "without")])
def test_a_thousand_maps_never_change(hash_seed, noise):
    script = """
import sys
if sys.argv[1] == "without":
    sys.modules["noise"] = None
import papergen
for seed in range(1000):
    game = papergen.generate(seed=seed)
    print(game.code, *game.map.rows, end=";")
"""
    result = process(noise, script=script, env={"PYTHONHASHSEED": hash_seed}, check=True)
    assert hashlib.sha256(result.stdout).hexdigest() == THOUSAND_MAPS


def test_the_twin_equals_noise_at_quarter_points():
    noise = pytest.importorskip("noise")
    for x, y in product(range(perlin.PERIOD), range(0, perlin.PERIOD, 13)):
        assert perlin.twin(x / 4, y / 4) == noise.pnoise2(x / 4, y / 4)


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["code"])
def test_pinned_seeds_and_codes(pinned):
    """People keep these on paper. If this fails, mend the code, never the pin."""
    for options in (pinned["options"], ["--game", pinned["code"]]):
        shown = run_json("map", *options)
        assert (shown["code"], shown["rows"]) == (pinned["code"], pinned["rows"])


@pytest.mark.parametrize(("size", "land"), [("20x12", 30), ("52", 70), ("9x40", 10), ("5", 20)])
def test_any_size_and_share(size, land):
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
