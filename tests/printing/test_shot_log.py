"""The printed shot log: filled in, typed in as it stands, and given to the referee."""

import csv
from io import StringIO
from itertools import groupby

import pytest

from papergen.game.grid import Square
from papergen.game.shooting.answers import Result
from papergen.game.shooting.play import Call, Play
from papergen.game.shooting.turns import Turn
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.options.game import GameOptions
from papergen.jobs.sides import forces_by_player, read_sides
from papergen.language.catalogue import LANGUAGES
from tests.helpers import flags, run, run_json, saved
from tests.paper import kit

SEALS = "43RMZV-6PEKH8-45VN8R", "B3C4D5-E6F7G8-H9J2K3"
MARKS = {Result.MISS: "o", Result.HIT: "x", Result.DESTROYED: "xx"}
FILES = "player1.csv", "player2.csv"
WAYS = [[], ["salvo"], ["shoot-again", "blockbuster"], ["three-shots", "blockbuster"]]


def played(game_options, starter):
    """A whole game, as turns of (player, call, answer), and its winner."""
    for file in FILES:
        run("place", *game_options, "--secret", file, "-o", file)
    labels = game_options[-1] if "--labels" in game_options else None
    sides = read_sides(FILES, None, GameFinder(GameOptions(labels=labels)))
    play, player, turns = Play(sides.game, forces_by_player(sides)), starter, []
    while not play.winner:
        turn = Turn(play, player)
        turns.append([])
        while turn.shots_left and not play.winner:
            call = Call(
                next(square for square in play.game.map if square not in play.called[player])
            )
            if play.game.rules.blockbuster and player not in play.dropped:
                call = Call(Square(4, 4), blockbuster=True)
            turn.take(call)
            hits = [shot for shot in play.fire(player, call) if shot.unit]
            turn.hear(hit=bool(hits))
            text = "BB " * call.blockbuster + play.game.labels.square_name(call.square)
            turns[-1].append([player, text, " ".join(map(as_written, hits)) or "o"])
        player = 3 - player
    return turns, play.winner


def as_written(shot):
    return f"{MARKS[shot.result]} {shot.unit.letter if shot.named else ''}".strip()


def lines_of(page):
    """The page's words, line by line from the top."""
    words = sorted(page.words, key=lambda word: word.box.middle[1])
    lines = [[words[0]]]
    for word in words[1:]:
        if word.box.middle[1] - lines[-1][0].box.middle[1] > 1.5:
            lines.append([])
        lines[-1].append(word)
    return [[word.text for word in sorted(line, key=lambda word: word.box.left)] for line in lines]


def written_by_number(turns, variants):
    """The lines that a player writes under each number, as the page tells them to."""
    if "shoot-again" in variants:
        return [[call] for turn in turns for call in turn]
    turns = [[]] * (turns[0][0][0] == 2) + turns + [[]]
    height = max(map(len, turns))
    sides = [[call[1:] for call in turn] + [["", ""]] * (height - len(turn)) for turn in turns]
    pairs = zip(sides[::2], sides[1::2], strict=False)
    return [[one + other for one, other in zip(*pair, strict=True)] for pair in pairs]


def typed_in(pages, written):
    """Every word of the pages as CSV, with the seals and the calls filled in."""
    rows, unused = [], [[""] * len(written[0][0])] * len(written[0])
    for page in pages:
        for is_numbers, lines in groupby(lines_of(page), lambda line: "".join(line).isdecimal()):
            if not is_numbers:
                *top, seals, headings = lines
                seals = [cell for pair in zip(seals, SEALS, strict=False) for cell in pair]
                rows += [*top, seals if page is pages[0] else seals[::2], headings]
                continue
            for numbers in lines:
                groups = [(written[int(number) - 1 :] or [unused])[0] for number in numbers]
                for at in range(len(unused)):
                    cells = zip(numbers, groups, strict=True)
                    rows.append([c for n, group in cells for c in ["" if at else n, *group[at]]])
    text = StringIO()
    csv.writer(text).writerows(rows)
    return saved(text.getvalue(), "log.csv")


def check_a_game(game, variants, language="en", starter=1, printing=()):
    """Play a game on the printed log. It must pass as it was played, and fail with one lie."""
    game = ("--rules", *game[:1], *flags(variants), *game[1:])
    turns, winner = played(game, starter)
    pages = kit(*game, *printing, "--parts", "log", "--player", 1, "--language", language)

    def ruling(code):
        log = typed_in(pages, written_by_number(turns, variants))
        return run_json("referee", *FILES, "--shots", log, *game, "--language", language, code=code)

    honest = ruling(0)
    assert (honest["winner"], honest["notes"]) == (winner, []), honest["notes"]
    lie = next(call for turn in turns for call in turn if call[2] != "o" and "BB" not in call[1])
    lie[2] = "o"
    assert [problem["code"] for problem in ruling(1)["problems"]] == ["wrong-answer"]
    return pages


@pytest.mark.parametrize(("index", "language"), list(enumerate(LANGUAGES)))
def test_the_page_typed_in_as_it_stands_is_read_and_a_lie_is_caught(index, language):
    check_a_game(["mini"], WAYS[index % len(WAYS)], language, starter=1 + index // 3 % 2)


def test_points_are_written_in_full():
    check_a_game(["mini", "--labels", "quadrants"], ["salvo"])


def test_a_log_of_several_pages_is_read_whole():
    pages = check_a_game(["classic"], WAYS[2], printing=["--large-print", "--names", "Ann"])
    assert len(pages) > 1


def test_each_player_has_one_page_that_holds_an_average_game_of_the_default_kit():
    first, second = kit("--seed", 7, "--parts", "log", "--paper", "letter")
    assert first.says("Seal of player 1")
    assert second.says("Player 2 · Shot log")
    assert {str(number) for number in range(1, 141)} <= {word.text for word in first.words}
    first.meets_the_measures("letter")


def test_tables_side_by_side_with_no_columns_are_refused():
    played(["--rules", "mini"], 1)
    log = saved("Turn Player 1 Answer Player 2 Answer " * 2 + "\n1 A1 o A1 o 20 B1 o\n", "log.txt")
    assert "columns run together" in run("referee", *FILES, "--shots", log, code=2).stderr


def test_a_solo_game_has_no_log():
    assert "Leave log out" in run("kit", "--solo", "--parts", "sheets,log", code=2).stderr


@pytest.mark.parametrize(
    ("options", "turns"),
    [
        (["--variant", "gun-salvo"], 25),
        (["--variant", "salvo", "--large-print"], 54),
        (["--labels", "blank", "--large-print"], 150),
    ],
)
def test_a_long_game_has_lines_and_a_longer_one_is_told_what_to_do(options, turns):
    pages = kit("--seed", 1, "--parts", "log", "--player", 1, *options)
    assert str(turns) in {word.text for page in pages for word in page.words}
    assert pages[0].says("Out of lines? Carry on")


@pytest.mark.parametrize(("rules", "miss"), [("mini", "Wasser"), ("land-sea-air", "Daneben")])
def test_the_log_calls_a_miss_what_the_sheet_does(rules, miss):
    options = "--rules", rules, "--parts", "sheets,log", "--player", 1, "--language", "de"
    sheet, log, *_ = kit(*options)
    assert sheet.says(f"„{miss}“") and log.says(f"o = {miss},")


def test_later_pages_use_the_room_of_the_instructions():
    pages = kit("--seed", 1, "--parts", "log", "--player", 1, "--large-print")
    numbers = [[int(w.text) for w in page.words if w.text.isdecimal()] for page in pages]
    in_order = [number for some in numbers for number in some]
    assert len(numbers[1]) > len(numbers[0]) and in_order == list(range(1, len(in_order) + 1))
    pages[1].meets_the_measures(smallest=11)
