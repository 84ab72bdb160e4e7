"""Rounds for a class: who meets whom, and what the pages say of it."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import papergen
from papergen.solving.rounds import most_rounds, schedule
from tests.helpers import run, saved
from tests.paper import kit, pages

MINI = ("--rules", "mini")
PUPILS = ("Ada", "Bodhi", "Cleo", "Dev", "Elif", "Femi", "Gus")


def class_of(count):
    return "--class-list", saved("\n".join(["Name", *PUPILS[:count]]), "class.csv")


def sides_of(printed):
    """The names on each sheet: its owner's, and the opponent's."""
    sheets = [page for page in printed if page.says("Opponent:")]
    texts = [[word.text for word in page.words] for page in sheets]
    at = [next(n for n, text in enumerate(words) if "Opponent:" in text) for words in texts]
    return [(w[n - 1], w[n].removeprefix("Opponent: ")) for w, n in zip(texts, at, strict=True)]


@pytest.mark.parametrize("pupils", range(2, 41))
def test_everyone_plays_each_round_no_pair_repeats_and_the_sharing_is_fair(pupils):
    rounds = schedule(pupils, most_rounds(pupils))
    assert len(rounds) == (2 if pupils == 5 else pupils - 1 - pupils % 2)
    assert [one for game in rounds[0] for one in (game.one, *game.others)] == list(range(pupils))
    met, shared = Counter(), dict.fromkeys(range(pupils), 0)
    for games in rounds:  # What holds after each round holds for any number of rounds.
        assert sorted(one for game in games for one in (game.one, *game.others)) == [*range(pupils)]
        met.update(frozenset((game.one, other)) for game in games for other in game.others)
        sharers = [one for game in games if len(game.others) > 1 for one in game.others]
        shared |= {one: shared[one] + 1 for one in sharers}
        assert len(sharers) == pupils % 2 * 2
        assert max(shared.values()) - min(shared.values()) <= 1
    assert set(met.values()) == {1}


@pytest.mark.parametrize("pupils", [5, 6, 9])
def test_more_rounds_leave_the_earlier_ones_as_they_were(pupils):
    whole = schedule(pupils, most_rounds(pupils))
    assert all(schedule(pupils, count) == whole[:count] for count in range(1, len(whole)))


def test_each_sheet_names_its_round_and_opponent_and_the_teacher_can_keep_score():
    printed = kit(*MINI, *class_of(4), "--rounds", 3, "--parts", "sheets")
    *sheets, pairs, scores = printed
    assert all(sheet.says(f"Round {at // 4 + 1} ·") for at, sheet in enumerate(sheets))
    assert sides_of(printed)[:2] == [("Ada", "Bodhi"), ("Bodhi", "Ada")]
    assert {tuple(sorted(two)) for two in sides_of(printed)} == set(combinations(PUPILS[:4], 2))
    assert all(pairs.says(words) for words in ("Round 3", "Winner"))
    assert all(scores.says(words) for words in (*PUPILS[:4], "Round 3", "Total"))
    pairs.meets_the_measures()
    scores.meets_the_measures()


@pytest.mark.parametrize(("more", "maps"), [((), 4), (("--same-map",), 2)])
def test_each_round_has_fresh_maps_and_each_force_a_file(more, maps):
    forces = ("--ready-placed", "--save-forces", "forces", "--parts", "sheets")
    run("kit", "--rules", "skirmish", "--seed", 1, *class_of(4), "--rounds", 2, *forces, *more)
    headings = [file.read_text().splitlines()[0] for file in Path("forces").iterdir()]
    assert (len(headings), len(set(headings))) == (8, maps)


def test_a_pupils_rounds_and_logs_lie_together_on_a_page_to_cut():
    first, *_ = kit(*MINI, *class_of(4), "--rounds", 2, "--per-page", 4, "--parts", "sheets,log")
    assert [word.text for word in first.words].count("Ada") == 4
    first.meets_the_measures()


@pytest.mark.filterwarnings("ignore")
def test_a_seed_repeats_a_shuffle_on_plain_sea():
    def pairs(*seed):
        return sides_of(kit(*MINI, *class_of(6), "--shuffle", "--parts", "sheets", *seed))

    assert pairs("--seed", 1) != pairs("--seed", 2)
    game = papergen.generate("mini", seed=1)
    papergen.write_kit(game, "api.pdf", class_list="class.csv", shuffle=True, rounds=1)
    assert sides_of(pages("api.pdf")) == pairs("--seed", 1)
    assert "add --seed" in run("kit", *MINI, *class_of(4), "--shuffle", "--parts", "rules").output


@pytest.mark.parametrize(
    ("count", "options", "words"),
    [
        (4, "--rounds 4", "at most 3 rounds"),
        (7, "--rounds 6", "Use --rounds 5"),
        (4, "--rounds 300 --solo", "at most 250 rounds"),
        (4, "--rounds 0", "Give 1 or more"),
        (4, "--games 3", "--rounds 3"),
        (4, "--shuffle --solo", "Leave out --solo"),
        (0, "--rounds 2", "Add --class-list"),
        (0, "--shuffle", "Add --class-list"),
    ],
)
def test_what_cannot_be_paired_is_refused_with_what_can(count, options, words):
    pupils = class_of(count) if count else ()
    assert words in run("kit", *MINI, *pupils, *options.split(), code=2).stderr
