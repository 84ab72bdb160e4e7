"""The rules of play, one test to a rule. Both players have the same force unless it says not."""

import pytest

import papergen
from tests.helpers import (
    CLASSIC,
    CLEAN,
    ON_MAP,
    codes,
    flags,
    label,
    run,
    run_json,
    saved,
)

FLEET = [
    f"{column}{row}"
    for row, size in zip("13579", (5, 4, 3, 3, 2), strict=True)
    for column in "ABCDE"[:size]
]
WATER = [f"{column}{row}" for column in "GHIJ" for row in range(1, 11)]
GUNS = ["E7", "F7", "E8", "F8", "E10", "F10", "E11", "F11"]
OPEN_GROUND = [f"{c}{r}" for r in (1, 13) for c in "ABCDEFGHIJKLMNO"] + [
    f"{c}{r}" for c in "GJKL" for r in range(2, 7)
]


def ruling(rows, *variants, force=CLASSIC):
    """The referee's JSON for a log with these rows, in which both players have this force."""
    game = ("--rules", "classic") if force == CLASSIC else ON_MAP
    log = saved("\n".join(["player,shot,said", *rows]), "log.csv")
    sides = saved(force, "one.csv"), saved(force, "two.csv")
    return run_json("referee", *sides, "--shots", log, *game, *flags(variants), code=None)


def turn(player, squares):
    """The rows of a log in which one player fires at these squares."""
    return [f"{player},{square}" for square in squares]


def alternating(ones, twos):
    """The rows of a log in which the players fire in turn, starting with player 1."""
    return [row for pair in zip(turn(1, ones), turn(2, twos), strict=False) for row in pair]


def answers(found, player=1):
    """The square, the result and the named unit of each of a player's shots."""
    return [(s["square"], s["result"], s["unit"]) for s in found["shots"] if s["player"] == player]


def test_a_classic_hit_stays_anonymous_until_it_sinks():
    found = ruling(alternating(["A9", "J1", "B9"], WATER))
    assert answers(found) == [
        ("A9", "hit", None),
        ("J1", "miss", None),
        ("B9", "destroyed", "Destroyer"),
    ]
    assert (found["winner"], found["problems"]) == (None, [])


def test_land_sea_air_names_every_hit_and_announces_destroyed():
    found = ruling(alternating(["O8", "O9", "O10"], OPEN_GROUND), force=CLEAN)
    assert [answer[1:] for answer in answers(found)] == [("hit", "Submarine")] * 2 + [
        ("destroyed", "Submarine")
    ]


def test_the_first_to_destroy_the_whole_force_wins():
    rows = alternating(FLEET, FLEET)
    assert (ruling(rows[:-1])["winner"], ruling(rows[:-2])["winner"]) == (1, None)
    late = ruling([*rows, "1,J1"])
    assert (late["winner"], codes(late)) == (1, ["after-the-end"] * 2)


def test_the_first_row_says_who_started():
    assert not ruling(["2,A1", "1,A1", "2,A2"])["problems"]


def test_a_hit_earns_no_second_shot():
    assert codes(ruling(["1,A1", "1,B1", "2,J1"])) == ["too-many-shots"]


def test_a_square_called_twice_is_free():
    found = ruling(["1,A1,hit", "2,J1", "1,A1,hit", "1,A1,repeat", "1,B1,hit", "2,J2"])
    assert [result for _, result, _ in answers(found)] == ["hit", "repeat", "repeat", "hit"]
    assert not found["problems"]
    assert codes(ruling(["1,A1,hit", "2,J1", "1,A1,sunk"])) == ["wrong-answer"]
    assert codes(ruling(["1,A1", "2,J1", "1,A1", "2,J2"])) == ["too-few-shots"]


@pytest.mark.parametrize("again", [[], ["1,A1"]])
def test_a_shot_off_the_map_is_one_problem(again):
    assert codes(ruling(["1,K11", *again, "2,A1"])) == ["off-map"]


@pytest.mark.parametrize(
    ("square", "said", "wrong"),
    [
        ("O10", "destroyed, Submarine", False),
        ("O10", "you sank my sub!", False),
        ("O10", "hit", True),
        ("O10", "miss", True),
        ("A7", "HIT (Cruiser)", False),
        ("A7", "C", False),
        ("A7", "hit H", True),
        ("A7", "hit Battleship", True),
        ("A7", "sunk", True),
        ("A1", "hit", True),
    ],
)
def test_an_untrue_answer_is_a_problem_on_its_line(square, said, wrong):
    sunk = ["2,O8,hit", "1,O8,hit", "2,O9,hit", "1,O9,hit", "2,O10,destroyed"]
    problems = ruling([*sunk, f'1,{square},"{said}"'], force=CLEAN)["problems"]
    assert [(p["code"], p["squares"], p["message"][:7]) for p in problems] == [
        ("wrong-answer", [square], "Line 7:")
    ] * wrong


def test_a_log_of_only_hits_and_misses_is_taken_as_such():
    found = ruling(["1,A9,hit", "2,J1,miss", "1,B9,hit"])
    assert not found["problems"] and "never says" in found["notes"][0]


def test_a_blockbuster_in_a_corner_loses_the_squares_off_the_map():
    found = ruling(["1,blockbuster A1"], "blockbuster")
    assert [square for square, _, _ in answers(found)] == ["A1", "B1", "A2", "B2"]


def test_a_blockbuster_over_old_hits_answers_the_others_in_reading_order():
    found = ruling(["1,A9", "2,J1", "1,blockbuster A9", "2,J2"], "blockbuster")
    assert [square for square, _, _ in answers(found)] == ["A9", "A8", "B8", "B9", "A10", "B10"]
    assert answers(found)[3] == ("B9", "destroyed", "Destroyer")
    assert not found["problems"]


def test_a_blockbuster_is_one_shot_of_a_salvo():
    rows = ["1,blockbuster H7", *turn(1, ["J1", "J2", "J3", "J4"])]
    assert not ruling([*rows, "2,J1"], "salvo", "blockbuster")["problems"]
    assert codes(ruling([*rows, "1,J5"], "salvo", "blockbuster")) == ["too-many-shots"]


def test_each_player_has_one_blockbuster():
    rows = ["1,blockbuster B2", "2,blockbuster B2", "1,blockbuster H7"]
    assert codes(ruling(rows, "blockbuster")) == ["second-blockbuster"]


@pytest.mark.parametrize(
    ("said", "wrong"),
    [
        ("hit", 0),
        ("2 hits", 0),
        ("miss", 1),
        ("hit hit miss miss", 0),
        ("hit hit miss hit", 1),
        ("A1 hit; B2 miss", 0),
        ("B1 miss", 1),
        ("miss miss", 1),
        ("hit miss", 0),
        ("hit miss miss", 1),
    ],
)
def test_a_blockbusters_answers_are_checked_in_any_form(said, wrong):
    assert codes(ruling([f"1,blockbuster A1,{said}"], "blockbuster")) == ["wrong-answer"] * wrong


def test_a_salvo_has_a_shot_for_each_ship_afloat():
    sinks_one = turn(1, ["A9", "B9", "A1", "J1", "J2"])
    for shots, expected in [(3, ["too-few-shots"]), (4, []), (5, ["too-many-shots"])]:
        assert codes(ruling([*sinks_one, *turn(2, WATER[:shots]), "1,J3"], "salvo")) == expected


def test_a_log_may_stop_in_the_middle_of_a_turn():
    assert not ruling(turn(1, WATER[:2]), "salvo")["problems"]


def test_a_salvo_is_answered_past_the_winning_shot():
    water, rows = iter(WATER), []
    for start, left in zip((0, 5, 10), (4, 3, 1), strict=True):
        rows += turn(1, FLEET[start : start + 5]) + turn(2, [next(water) for _ in range(left)])
    rows += turn(1, [*FLEET[15:], "J8", "J9", "J10"])
    found = ruling(rows, "salvo")
    assert (found["winner"], found["problems"], answers(found)[-1][0]) == (1, [], "J10")
    assert codes(ruling([*rows, "1,J7"], "salvo")) == ["after-the-end"]


def test_guns_shrink_from_eight_shots_to_none():
    game = papergen.generate(map=ON_MAP[1], variants=["gun-salvo"])
    spare = [label(s) for s in game.map if label(s) not in GUNS and s.column not in (0, 2, 3, 14)]
    ones, twos, rows = iter(spare), iter(spare), []
    for gun, left in zip(GUNS, range(7, -1, -1), strict=True):
        rows += turn(1, [gun, *(next(ones) for _ in range(7))])
        rows += turn(2, [next(twos) for _ in range(left)])
    found = ruling(rows, "gun-salvo", force=CLEAN)
    assert (found["winner"], found["problems"]) == (1, [])


def test_a_player_with_no_ships_left_has_no_shots_and_has_lost():
    ships = [row.split(",")[1].split() for row in CLEAN.splitlines()[1:6]]
    squares, water, rows = [s for ship in ships for s in ship], iter(OPEN_GROUND), []
    for start in range(0, 24, 5):
        afloat = sum(not set(ship) <= set(squares[: start + 5]) for ship in ships)
        rows += turn(1, squares[start : start + 5]) + turn(2, [next(water) for _ in range(afloat)])
    assert ruling(rows, "salvo", force=CLEAN)["winner"] == 1
    said = run("referee", "one.csv", "two.csv", "--shots", "log.csv", *ON_MAP, "--variant", "salvo")
    assert "Player 1 wins: player 2 has no shots left." in said.stdout


def test_illegal_placements_are_reported_first():
    sides = saved(CLASSIC, "one.csv"), saved(CLASSIC.replace("A9-B9", "A9-C9"), "two.csv")
    log = saved("1,J1,hit", "log.csv")
    found = run_json("referee", *sides, "--shots", log, "--rules", "classic", code=1)
    assert codes(found) == ["shape", "wrong-answer"]
    assert found["problems"][0]["message"].startswith("two.csv")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("1,A9,hit 1,B9,sunk 1,J1,miss 2,J1,miss", []),
        ("1,A9,hit 2,J1,miss", ["too-few-shots"]),
        ("1,J1,miss 1,A9,hit", ["too-many-shots"]),
        ("1,A9,hit 1,A9,hit 1,J1,miss 1,J2,miss", ["too-many-shots"]),
        ("1,A9,miss 2,J1,miss 1,J2,miss", ["wrong-answer"]),
        ("A9,miss A1,hit J1,miss A1,hit", ["wrong-answer"]),
        ("1,A1,miss 2,J6,miss 1,J5,miss 2,A1,miss 2,J1,miss 1,J2,miss", ["wrong-answer"] * 2),
        ("1,J1,hit 1,J2,miss 2,J1,miss", ["wrong-answer"]),
    ],
)
def test_in_shoot_again_the_turn_passes_on_what_was_said(rows, expected):
    rows = [row if row[0].isdigit() else f",{row}" for row in rows.split()]
    assert codes(ruling(rows, "shoot-again")) == expected


def test_three_shots_a_turn_whatever_is_sunk():
    opening = turn(1, ["A9", "B9", "J1"])
    for shots, expected in [(2, ["too-few-shots"]), (3, []), (4, ["too-many-shots"])]:
        assert codes(ruling([*opening, *turn(2, WATER[:shots]), "1,J3"], "three-shots")) == expected


def test_the_referee_says_sunk_where_the_paper_does():
    ruling(["1,A9", "2,J1", "1,B9,miss"])
    said = run("referee", "one.csv", "two.csv", "--shots", "log.csv", "--rules", "classic", code=1)
    assert 'it is "sunk, Destroyer"' in said.stdout
