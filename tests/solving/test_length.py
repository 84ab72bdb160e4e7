"""The estimate of a game's length, against whole games between two simple players."""

import random
from statistics import median

import pytest

import papergen
from papergen.game.rules import KEEP_CLEAR
from papergen.game.shooting.play import Call, Play
from papergen.solving.fitting.hide import hide
from papergen.solving.length import minutes, par, turns
from tests.helpers import RULE_SETS, games_with, rule_file

GAMES, TURNS = 21, 400  # at least. Short games vary more, so more of them are played.


class Player:
    """A player who searches at random, follows up each hit, and skips what the rules keep clear."""

    def __init__(self, game, target, chance):
        terrains = {unit.terrain for unit in game.rules.units}
        self.order = [s for s in game.map if any(game.map.suits(t, s) for t in terrains)]
        chance.shuffle(self.order)
        self.untried, self.wounded = set(self.order), []
        self.target, self.clear = target, KEEP_CLEAR[game.rules.touching]
        self.chance = chance

    def aim(self):
        """The next square: in line with two hits, else beside one, else any."""
        leads = [(s, hit) for hit in self.wounded for s in hit.neighbours() if s in self.untried]
        in_line = [
            (s, hit)
            for s, hit in leads
            if hit.moved(hit.row - s.row, hit.column - s.column) in self.wounded
        ]
        while self.order and self.order[-1] not in self.untried:
            self.order.pop()
        if not self.order:
            return None
        square = self.chance.choice(in_line or leads)[0] if leads else self.order[-1]
        self.untried.remove(square)
        return square

    def hear(self, shot):
        """Learn from a shot's answer."""
        self.untried.discard(shot.square)
        if shot.unit:
            self.wounded.append(shot.square)
        if shot.result == "destroyed":
            sunk = next(piece.squares for piece in self.target if shot.square in piece.squares)
            self.wounded = [hit for hit in self.wounded if hit not in sunk]
            self.untried -= {beside for square in sunk for beside in square.neighbours(self.clear)}


def take_turn(play, number, player):
    """Play one turn. Several shots are called in full before any of them is answered."""
    squares = [square for _ in range(play.allowance(number)) if (square := player.aim())]
    shots = []
    for square in squares:
        big = play.game.rules.blockbuster and number not in play.dropped
        shots += play.fire(number, Call(square, big))
    for shot in shots:
        player.hear(shot)
    if play.game.rules.shoot_again and not play.winner and any(shot.unit for shot in shots):
        take_turn(play, number, player)


def simulated_turns(game, chance, numbers=(1, 2)):
    """The number of turns in one whole game between the players with these numbers."""
    forces = {3 - number: hide(game.map, game.rules, chance.random) for number in numbers}
    players = {number: Player(game, forces[3 - number], chance) for number in numbers}
    play, count = Play(game, forces), 0
    while not play.winner:
        count += 1
        for number, player in players.items():
            if not play.winner:
                take_turn(play, number, player)
    return count


def simulated_median(game, numbers=(1, 2)):
    """The median number of turns, over many whole games."""
    chance, lengths = random.Random(1), []
    while len(lengths) < GAMES or sum(lengths) < TURNS:
        lengths.append(simulated_turns(game, chance, numbers))
    return median(lengths)


@pytest.mark.parametrize(("rules", "variants"), games_with(), ids=str)
def test_the_estimate_holds_for_every_rule_set_and_variant(rules, variants):
    game = papergen.generate(rules, seed=7, variants=variants)
    assert turns(game) == pytest.approx(simulated_median(game), rel=0.25)


@pytest.mark.parametrize(
    "options",
    [
        {"size": 20},
        {"rules": "classic", "size": 6},
        {"rules": "russian", "size": "24x12"},
        {"rules": "classic", "size": 14, "land": 50},
    ],
    ids=str,
)
def test_the_estimate_holds_for_other_sizes(options):
    game = papergen.generate(seed=7, **options)
    assert turns(game) == pytest.approx(simulated_median(game), rel=0.25)


@pytest.mark.parametrize(
    "units",
    [
        [{"name": "Mine", "letter": "M", "shape": ["#"], "count": 12}],
        [{"name": "Whale", "letter": "W", "any_joined": 9, "count": 3}],
        [{"name": "Fort", "letter": "F", "shape": ["###", "#.#"], "count": 3}],
    ],
    ids=lambda units: units[0]["name"],
)
def test_the_estimate_holds_for_a_custom_force(units):
    game = papergen.generate(rule_file(units, touching="corners"))
    assert turns(game) == pytest.approx(simulated_median(game), rel=0.25)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_par_is_what_the_player_needs_alone(rules):
    game = papergen.generate(rules, seed=7)
    assert par(game) == pytest.approx(simulated_median(game, numbers=[1]), rel=0.15)


def test_minutes_are_round_numbers_from_five_to_fifteen_seconds_a_shot():
    assert minutes(papergen.generate("classic")) == (10, 25)
    assert minutes(papergen.generate(seed=7)) == (20, 60)
