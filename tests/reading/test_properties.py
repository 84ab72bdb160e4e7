"""For every form and labelling: it reads back, a change shows, and furniture changes nothing."""

import json
from random import Random

import pytest

from papergen.game.labels import LETTERS
from papergen.game.units import by_square
from papergen.language.voice import Voice
from papergen.solving.fitting.hide import hide
from papergen.writing.tables import placement_csv
from tests.helpers import run, saved
from tests.reading.alterations import changed, furnished, mislabelled
from tests.reading.typists import (
    GRIDS,
    LABELLINGS,
    LINES_ONLY,
    LISTS,
    LOGS,
    Label,
    as_text,
    game_with,
    gridded,
    listed,
)

every_labelling = pytest.mark.parametrize("labelling", LABELLINGS)
CHANGES = 2  # tried on each file
TURNS = 6  # in each log


@pytest.fixture
def chance(request):
    """Random numbers that are the same on every run, and differ from test to test."""
    return Random(request.node.name)


def answer(*command):
    """The JSON that a command prints, or None if it refuses the file."""
    result = run(*command, "--json", code=None)
    return None if result.exit_code == 2 else json.loads(result.stdout)


def assert_read_faithfully(typed, read, meaning, expected, chance, *, is_grid):
    """Assert that a file reads back, that a changed fact shows, and that furniture does not.

    An odd or missing label on a grid must change nothing, or else show too.

    `typed` is the file's rows and the separators that suit them. `read` gives the JSON for a text,
    and `meaning` takes from it the part that must be `expected`.
    """
    rows, separators = typed
    separator = chance.choice(separators)

    text = as_text(rows, separator)
    clean = read(text)
    assert clean and meaning(clean) == expected, text

    for _ in range(CHANGES):
        text = as_text(changed(rows, chance, is_grid=is_grid), separator)
        other = read(text)
        assert not other or meaning(other) != expected or other["notes"] != clean["notes"], text

    is_labelled = any(isinstance(cell, Label) for cell in rows[0])
    for _ in range(CHANGES if is_labelled else 0):
        text = as_text(mislabelled(rows, chance), separator)
        other = read(text)
        assert not other or meaning(other) == expected or other["notes"] != clean["notes"], text

    text = furnished(rows, separator, chance, is_grid=is_grid)
    dressed = read(text)
    assert dressed and meaning(dressed) == expected, text


def placed(labelling, rules, chance):
    """A game, the options that name it, and a legal placement in it."""
    game, options = game_with(labelling, rules, chance.randrange(1000))
    return game, options, hide(game.map, game.rules, chance.random)


def assert_placement_is_read_faithfully(typed, placement, options, chance, *, is_grid):
    """Assert the three properties of a file that must be read as this placement."""

    def read(text):
        return answer("validate", saved(text), *options)

    def meaning(report):
        return sorted(unit["squares"] for unit in report["units"]), report["valid"]

    squares = sorted([LETTERS.square_name(at) for at in sorted(p.squares)] for p in placement)
    assert_read_faithfully(typed, read, meaning, (squares, True), chance, is_grid=is_grid)


@every_labelling
@pytest.mark.parametrize("form", [*LISTS, *LINES_ONLY])
def test_a_list_is_read_faithfully(form, labelling, chance):
    game, options, placement = placed(labelling, "skirmish" if form in LISTS else "classic", chance)
    typed = listed((LISTS | LINES_ONLY)[form], game, placement)
    assert_placement_is_read_faithfully(typed, placement, options, chance, is_grid=False)


@every_labelling
@pytest.mark.parametrize("form", GRIDS)
def test_a_grid_is_read_faithfully(form, labelling, chance):
    game, options, placement = placed(labelling, "skirmish", chance)
    one_mark = chance.choice([None, None, "X", "S"])
    marks = {at: one_mark or piece.letter for at, piece in by_square(placement).items()}
    typed = gridded(GRIDS[form], game.labels, game.map, marks, sorted({*marks.values()}))
    assert_placement_is_read_faithfully(typed, placement, options, chance, is_grid=True)


@every_labelling
@pytest.mark.parametrize("form", LOGS)
def test_a_log_is_read_faithfully(form, labelling, chance):
    game, options, _ = placed(labelling, "classic", chance)
    forces = {player: hide(game.map, game.rules, chance.random) for player in (1, 2)}
    files = [
        saved(placement_csv(Voice.of(game), game, forces[player]), name)
        for player, name in ((1, "ann.csv"), (2, "ben.csv"))
    ]
    targets = {player: chance.sample(list(game.map), TURNS) for player in (1, 2)}
    shots = [(player, targets[player][turn]) for turn in range(TURNS) for player in (1, 2)]
    heading, row_of, separators = LOGS[form]
    rows = [
        row_of(game, number, player, at, at in by_square(forces[3 - player]))
        for number, (player, at) in enumerate(shots, 1)
    ]

    def read(text):
        return answer("referee", *files, "--shots", saved(text, "log.txt"), *options)

    def meaning(ruling):
        return [(shot["player"], shot["square"]) for shot in ruling["shots"]], ruling["problems"]

    expected = [(player, LETTERS.square_name(at)) for player, at in shots], []
    typed = [heading, *rows] if heading else rows, separators
    assert_read_faithfully(typed, read, meaning, expected, chance, is_grid=False)


@every_labelling
@pytest.mark.parametrize("form", GRIDS)
def test_a_tracking_grid_is_read_faithfully(form, labelling, chance):
    game, options, placement = placed(labelling, "classic", chance)
    force = saved(placement_csv(Voice.of(game), game, placement), "force.csv")
    hit, miss = chance.choice(["xo", "HM", "*o", "✓✗"])
    afloat = sorted(by_square(placement))
    called = sorted({*chance.sample(list(game.map), 20), *chance.sample(afloat, 3)})
    marks = {at: hit if at in afloat else miss for at in called}

    def read(text):
        return answer("referee", force, "--shots", saved(text, "shots.txt"), *options)

    def meaning(ruling):
        return [shot["square"] for shot in ruling["shots"]], ruling["problems"]

    typed = gridded(GRIDS[form], game.labels, game.map, marks, [hit, miss])
    assert_read_faithfully(
        typed, read, meaning, ([*map(LETTERS.square_name, called)], []), chance, is_grid=True
    )


@pytest.mark.parametrize("land", "#X1L")
@pytest.mark.parametrize("form", GRIDS)
def test_a_map_is_read_faithfully(form, land, chance):
    game, _ = game_with("letters", "skirmish", chance.randrange(1000))
    marks = {at: land for at in game.map if game.map.is_land(at)}

    def read(text):
        found = answer("map", "--map", saved(text), "--rules", "classic", "--size", "11x9")
        return found and {"rows": found["rows"], "notes": []}

    typed = gridded(GRIDS[form], LETTERS, game.map, marks, [land])
    assert_read_faithfully(
        typed, read, lambda found: found["rows"], list(game.map.rows), chance, is_grid=True
    )
