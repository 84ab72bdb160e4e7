"""Random whole games, and the tie between play and the printed rules."""

from dataclasses import replace
from itertools import combinations

import pytest

import papergen
from papergen.game.firing import Salvo, blast
from papergen.game.game import opponent
from papergen.game.rules import Rules
from papergen.game.shooting.play import Call, Play
from papergen.game.shooting.turns import Turn
from papergen.language.play import answer_words
from papergen.language.rules import how_to_play, reminders
from papergen.language.voice import ENGLISH
from papergen.maps.chance import chance_from, shuffled
from papergen.solving.fitting.hide import hide
from papergen.writing.tables import placement_csv
from tests.helpers import (
    games_with,
    label,
    run_json,
    saved,
)


def honest_game(game, forces, chance, first):
    """The rows of a whole game's log, and its winner, worked out here and not by the referee."""
    rules, rows = game.rules, []
    to_call = {player: shuffled(chance, list(game.map)) for player in forces}
    called, bombs = {1: set(), 2: set()}, {1, 2} if rules.blockbuster else set()

    def shots(player):
        """The number of shots in a player's turn, which is 0 once the player has lost."""
        left = [(p.unit, p.squares - called[opponent(player)]) for p in forces[player]]
        if not any(squares for _, squares in left):
            return 0
        if not rules.salvo:
            return rules.shots
        if rules.salvo.fired_by == "guns":
            return sum(len(squares) for unit, squares in left if unit.gun)
        return sum(bool(squares) for unit, squares in left if unit.terrain == "sea")

    def call(player):
        """Log one shot at a random square, and say whether it hit anything new."""
        square = next((s for s in to_call[player] if s not in called[player]), None)
        targets = {s for piece in forces[opponent(player)] for s in piece.squares} - called[player]
        if square and player in bombs and chance() < 0.1:
            bombs.remove(player)
            called[player] |= set(blast(square))
            rows.append([player, f"blockbuster {label(square)}", ""])
        elif square:
            called[player].add(square)
            hit = next((p for p in forces[opponent(player)] if square in p.squares), None)
            said = "destroyed" if hit and hit.squares <= called[player] else "hit"
            named = hit and (said == "destroyed" or rules.name_unit_on == "hit")
            said = f"{said} {hit.name}" if named else said if hit else "miss"
            rows.append([player, label(square), said])
        return bool(targets & called[player])

    player = first
    while shots(player):
        for _ in range(shots(player)):
            while call(player) and rules.shoot_again and shots(opponent(player)):
                pass
        player = opponent(player)
    return rows, opponent(player)


GAMES = games_with([None, 1, 2])


@pytest.mark.parametrize(("rules", "variants", "first"), GAMES, ids=str)
def test_an_honest_game_is_clean_and_one_lie_is_found(rules, variants, first):
    """`first` is the player who starts, or None for a log that names no players."""
    seed = GAMES.index((rules, variants, first))
    game, chance = papergen.generate(rules, seed=seed, variants=variants), chance_from(seed)
    forces = {player: hide(game.map, game.rules, chance) for player in (1, 2)}
    sides = [
        saved(placement_csv(ENGLISH, game, forces[player]), f"{player}.csv") for player in forces
    ]
    rows, winner = honest_game(game, forces, chance, first or 1)

    def rule_on(code):
        log = saved(
            "\n".join(",".join(map(str, row if first else row[1:])) for row in rows), "log.csv"
        )
        return run_json("referee", *sides, "--shots", log, code=code)

    assert rule_on(code=0)["winner"] == winner
    lie = shuffled(chance, [row for row in rows if row[2]])[0]
    lie[2] = "hit" if lie[2] == "miss" else "miss"
    assert [(p["code"], p["squares"]) for p in rule_on(code=1)["problems"]] == [
        ("wrong-answer", [str(lie[1])])
    ]


BASE = papergen.generate(seed=1, variants=["salvo"])
CHANGES = [
    {"name_unit_on": "destroyed"},
    {"blockbuster": True},
    {"salvo": None},
    {"salvo": None, "shots": 3},
    {"salvo": None, "shoot_again": True},
    {"variants": ("salvo",)},
    {"note": "The youngest starts."},
    {"salvo": Salvo("guns")},
    {
        "units": tuple(
            replace(unit, terrain="any") if unit.letter == "S" else unit
            for unit in BASE.rules.units
        )
    },
    {"touching": "corners"},
    {"name": "Other"},
    {"size": (20, 20)},
    {"land": 30},
]


def behaviour(rules):
    """What one blockbuster does under these rules: the shots that are left, and its answers."""
    units = {unit.letter: unit for unit in rules.units}
    force = hide(BASE.map, BASE.rules, chance_from(1))
    force = tuple(piece._replace(unit=units[piece.letter]) for piece in force)
    play = Play(replace(BASE, rules=rules), {1: force, 2: force})
    turn = Turn(play, 1)
    shots = play.fire(1, Call(min(force[0].squares), blockbuster=True))
    turn.hear(hit=True)
    return turn.shots_left, [answer_words(rules, shot) for shot in shots]


def test_each_field_that_changes_play_changes_the_printed_rules():
    assert {field for change in CHANGES for field in change} == set(Rules._fields)
    changed = [BASE.rules._replace(**change) for change in CHANGES]
    in_play = [rules for rules in changed if behaviour(rules) != behaviour(BASE.rules)]
    assert len(in_play) == 7
    for one, other in combinations([BASE.rules, *in_play], 2):
        assert reminders(ENGLISH, one) != reminders(ENGLISH, other)
        assert how_to_play(ENGLISH, one, land=True) != how_to_play(ENGLISH, other, land=True)
