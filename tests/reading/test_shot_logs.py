"""Shot logs and tracking grids, however they are typed."""

import json

import pytest

from tests.helpers import CLASSIC, CLEAN, DATA, ON_MAP, as_grid, codes, run, saved

LOG = "player,shot,said\n1,A1,hit\n2,J1,miss\n1,B10,hit\n"


def ruling(log, *more, force=CLASSIC, sides=2):
    files = [saved(force, name) for name in ("ann.csv", "ben.csv")[:sides]]
    game = ("--rules", "classic") if force == CLASSIC else ON_MAP
    return run("referee", *files, "--shots", saved(log, "log.csv"), *game, *more, code=None)


def found(log, **settings):
    return json.loads(ruling(log, "--json", **settings).stdout)


@pytest.mark.parametrize(
    "log",
    [
        LOG,
        LOG.upper().replace(",", ";").replace("\n", "\r\n\r\n").encode("utf-16"),
        "Our game on 25 Dec\n\n" + LOG + "Well played\n",
        "1 a-1 hit\n2 j 1 miss\n1 10B hit",
        "Player 1: A1 - hit!\nPlayer 2: J1 - miss\nPlayer 1: B10 - hit",
        "1.0,A1,hit\n2.0,J1,miss\n1.0,B10,hit",
        LOG.replace("said", "hit/miss"),
        LOG.replace("player,shot,said", "side,where,what happened"),
        "player,shot,hit?\n1,A1,yes\n2,J1,0\n1,B10,1",
        "hits,misses\nA1,\n,J1\nB10,",
        "shot,result,shot,result\nA1,hit,J1,miss\nB10,hit",
        "Turn,Ann,Result,Ben,Result\n1,A1,hit,J1,miss\n2,B10,hit",
        "Ann:\nA1 hit\nBen:\nJ1 miss\nAnn:\nB10 hit",
        "1. Ann: A1 - hit\n2. Ben: J1 - miss\n3. Ann: B10 - hit",
        "1. A1 hit\n2. J1 miss\n3. B10 hit",
        "10:02 Ann A1 hit (at last)\n10:03 Ben J1 miss\n10:04 Ann B10 hit, so he says",
        "1,1,A1,hit K1\n1,2,J1,miss\n2,1,B10,S",
        "Player A,A1,hit\nPlayer B,J1,miss\nPlayer A,B10,hit",
        "Mary Jane Smith,A1,hit\nBob,J1,miss\nMary Jane Smith,B10,hit",
        "P1,A1,x\nP2,J1,o\nP1,B10,x",
        "Ann,A1,H\nBen,J1,M\nAnn,B10,H",
        "turn,said,shot,player,notes\n1,hit,A1,1,lucky\n1,miss,J1,2\n2,hit,B10,1,near B9",
        "A1 hit\nJ1 miss\nB10 hit",
        (DATA / "libreoffice" / "shots.xlsx").read_bytes(),
    ],
    ids=lambda log: repr(log[:30]),
)
def test_ways_to_type_a_log(log):
    result = found(log)
    assert [(s["player"], s["square"]) for s in result["shots"]] == [
        (1, "A1"),
        (2, "J1"),
        (1, "B10"),
    ]
    assert [(p["code"], p["squares"]) for p in result["problems"]] == [("wrong-answer", ["B10"])]


def test_names_go_by_the_files_names():
    assert [shot["player"] for shot in found("Ben,A1\nAnn,A1")["shots"]] == [2, 1]


def test_a_salvo_on_one_row():
    result = ruling("1,A1 A2 A3 A4 A5,hit miss hit miss miss", "--variant", "salvo")
    assert 'answered "miss" to A5' in result.stdout and "1 problem." in result.stdout


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("3,A2,hit", "not one of the two players"),
        ("#VALUE!,A2,hit", "not one of the two players"),
        ("2,JO,miss", '"JO" is not a square'),
        ("Ben,B,hit", '"B" is not a square'),
        ("2,JO", '"JO" is not a square'),
        ("1,05,hit", "letter O"),
        ("1,#VALUE!,hit", "spreadsheet's error"),
        ("1,A2,mis", "not an answer"),
        ("1,A2,hit Crusier", 'Did you mean "Cruiser"'),
        ("1,blockbuster", "has no square"),
        ("1,blockbuster H7", "--variant blockbuster"),
    ],
)
def test_a_bad_row_is_named(row, words):
    result = ruling(LOG + row)
    assert result.exit_code == 2 and "log.csv: line 5: " in result.stderr and words in result.stderr


@pytest.mark.parametrize("log", ["A9 B9 J1", "A9\nB9\nJ1", "a9, b9, j1", "hits: A9 B9\nmisses: J1"])
def test_one_placement_and_a_plain_list(log):
    result = found(log, sides=1)
    assert [shot["result"] for shot in result["shots"]] == ["hit", "destroyed", "miss"]
    assert not result["problems"]


def test_one_placement_and_both_players_shots():
    result = found("1,A1,hit\n2,A1,miss\n1,A2,miss\n2,J1,hit\n1,A3,miss", sides=1)
    assert [problem["squares"] for problem in result["problems"]] == [["A3"]]
    assert "only player 1's shots" in result["notes"][0]


@pytest.mark.parametrize("labels", [True, False])
@pytest.mark.parametrize(
    ("hit", "miss", "empty"),
    [("x", "o", ""), ("X", ".", ""), ("H", "M", "."), ("hit", "miss", ""), ("/", "•", "~")],
)
def test_a_tracking_grid(hit, miss, empty, labels):
    marks = {(8, 0): hit, (8, 1): hit, (9, 9): miss, (4, 0): miss, (1, 1): hit}
    result = found(as_grid(marks, (10, 10), labels=labels, empty=empty), sides=1)
    assert [problem["squares"] for problem in result["problems"]] == [["B2"], ["A5"]]
    assert len(result["shots"]) == 5


def test_a_tracking_grid_with_the_units_letters():
    marks = {(6, 0): "C", (6, 4): "H", (7, 2): "H", (0, 0): "."}
    result = found(as_grid(marks, (15, 15)), sides=1, force=CLEAN)
    assert codes(result) == ["wrong-answer"] and "Battleship" in result["problems"][0]["message"]


def test_a_tracking_grid_cannot_be_replayed():
    assert "order of the shots" in ruling(as_grid({(0, 0): "x"}, (10, 10))).stderr


@pytest.mark.parametrize(
    "log",
    [
        "Ben,A1,miss\nAnn,J9,miss\nBen,B1,miss\nAnn,J8,miss",
        "1,A1,miss\n2,J9,\n1,B1,miss\n2,J8,",
        "2,A1,miss\n1,J9,miss\n2,B1,miss\n1,J8,miss",
    ],
)
def test_one_placement_is_not_given_to_the_side_that_would_clear_a_liar(log):
    assert codes(found(log, sides=1)) == ["wrong-answer"] * 2


def test_a_log_with_no_answers_says_that_none_was_checked():
    assert "none was checked" in ruling("1,A1\n2,J1").stdout


@pytest.mark.parametrize(
    "row", ["1,H8 blockbuster,A1", "1,blockbuster,H8,A1", "1,bomb at H8 and A1"]
)
def test_the_blockbuster_falls_on_its_own_square(row):
    result = ruling(row, "--variant", "salvo", "--variant", "blockbuster", "--json")
    squares = [shot["square"] for shot in json.loads(result.stdout)["shots"]]
    assert (squares[0], squares[-1], len(squares)) == ("G7", "A1", 10)


def test_s_in_a_tracking_grid_may_be_sunk():
    assert not found(as_grid({(8, 0): "H", (8, 1): "S", (9, 9): "M"}, (10, 10)), sides=1)[
        "problems"
    ]


@pytest.mark.parametrize("mangled", ["5.00E+01", "03-Jul", '"(2,10)"', "05"])
def test_a_plain_list_loses_no_mangled_square(mangled):
    assert "line 2" in ruling(f"A1\n{mangled}\nB1", sides=1).stderr


def test_a_square_in_a_title_is_noted_and_not_fired():
    result = found("Class B2\n" + LOG)
    assert len(result["shots"]) == 3 and "Class B2" in result["notes"][0]


@pytest.mark.parametrize(
    ("shot", "is_true"),
    [
        ("B2,6 hits", True),
        ("B2,6 hits and 3 misses", True),
        ("B2,5 hits", False),
        ("B2,7 hits", False),
        ("B2,0 hits", False),
        ("I8,0 hits", True),
        ("I8,1 hit", False),
        ("A10,2 hits sunk Destroyer", True),
        ("A10,1 hit and 1 sunk", True),
    ],
)
def test_a_blockbusters_hits_are_counted(shot, is_true):
    result = ruling(f"1,blockbuster {shot}", "--variant", "blockbuster")
    assert result.exit_code == (0 if is_true else 1), result.output


def test_a_claim_to_have_won_is_noted():
    assert "Ann wins" in found(LOG + "Ann wins!\n")["notes"][0]


def test_with_one_placement_its_owner_never_wins():
    fleet = "A1-E1\nA3-D3\nA5-C5\nA7-C7\nA9-B9"
    for name, winner in (("player1.txt", 2), ("player2.txt", 1), ("game3-player1.csv", 2)):
        files = saved(CLASSIC, name), "--shots", saved(fleet, "log.txt")
        said = run("referee", *files, "--rules", "classic").stdout
        assert f"Player {winner} wins" in said and f"Player {3 - winner}  " not in said


def test_placements_that_are_named_the_wrong_way_round_are_refused():
    files = saved(CLASSIC, "player2.csv"), saved(CLASSIC, "player1.csv")
    result = run("referee", *files, "--shots", saved(LOG), "--rules", "classic", code=2)
    assert "wrong way round" in result.stderr


def test_names_that_were_guessed_accuse_nobody_if_the_hits_fit_the_other_way():
    other = "Carrier,J1-J5\nBattleship,H1-H4\nCruiser,F8-F10\nSubmarine,H8-H10\nDestroyer,J9-J10"
    log = "Zoe,A1,hit\nMax,J1,hit\nZoe,F6,miss"
    files = saved(CLASSIC, "one.csv"), saved(other, "two.csv")
    options = "--shots", saved(log), "--rules", "classic"
    assert "other way round" in run("referee", *files, *options, code=2).stderr
    run("referee", *reversed(files), *options)


def test_a_blockbuster_may_be_typed_as_the_squares_it_covers():
    shots = json.loads(ruling("1,bomb G7-I9", "--variant", "blockbuster", "--json").stdout)["shots"]
    assert [shots[0]["square"], shots[-1]["square"], len(shots)] == ["G7", "I9", 9]


@pytest.mark.parametrize(
    ("log", "sides", "unchecked"),
    [
        ("A1 hit\nJ1\nB1", 1, "2 shots with no answer"),
        ("Ben: A1 hit\nAnn: J1 miss", 1, "1 shot at the other force"),
        ("A1 hit\nNote: B1 was a miss", 2, "1 note that may hold an answer"),
    ],
)
def test_the_last_line_says_what_was_not_checked(log, sides, unchecked):
    said = ruling(log, sides=sides).stdout
    assert "No problems." not in said
    assert said.endswith(f"Not checked: {unchecked}.\n")


def test_people_are_told_the_names_and_programs_the_numbers():
    log = "Ann: A1 miss\nBen: J1 miss"
    said = ruling(log).stdout
    assert said.startswith("Ann  A1   hit\nBen  J1   miss\n")
    assert 'Line 1: Ben answered "miss" to A1' in said
    assert [shot["player"] for shot in found(log)["shots"]] == [1, 2]
    assert "player 2 answered" in found(log)["problems"][0]["message"]


def test_a_log_is_read_in_the_language_of_its_placement():
    force = saved(f"{CLASSIC}language-de\n", "force.csv")
    shots = saved("A1 Wasser\nB1 Treffer", "log.csv")
    assert "to A1" in run("referee", force, "--shots", shots, "--rules", "classic", code=1).stdout


def test_a_refusal_ends_its_sentence_before_a_hint():
    assert 'like "1,B3,hit". If "treffer"' in ruling("Treffer").stderr
