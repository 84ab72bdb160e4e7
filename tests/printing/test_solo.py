"""The solo game on paper: counting shots, pairing its pages, and sets on few pages."""

import re
from itertools import pairwise

from tests.helpers import run
from tests.paper import kit, shared_kit

MINI = ("--rules", "mini", "--solo")


def missions(page):
    return re.findall(r"Mission (\d+)", page.text)


def test_the_sheet_and_the_rules_say_how_to_count_shots_and_nothing_untrue():
    sheet, _, rules, _ = shared_kit("--seed", 1, "--solo", "--secret", "s")
    assert sheet.says("Circle each number that you use") and rules.says("Count your circles")
    assert rules.says("“Any shape” means") and not rules.says("your choice")


def test_a_blockbuster_is_one_circle_and_makes_the_ranks_harder():
    plain, blast = (kit(*MINI, *more)[0] for more in ([], ["--variant", "blockbuster"]))
    assert blast.says("just one big circle")
    most = [int(re.search(r"(\d+) or more", page.text)[1]) for page in (blast, plain)]
    assert most[0] < most[1]


def test_a_mission_number_pairs_the_pages_of_one_kit_and_no_other():
    sheet, answers, _, solution = shared_kit("--seed", 1, "--solo", "--secret", "s")
    other = kit("--seed", 1, "--solo", "--secret", "t", "--parts", "sheets")[0]
    assert missions(sheet) == missions(answers) == missions(solution) != missions(other)
    assert len(missions(sheet)) == 1


def test_29_games_of_mini_take_34_pages_and_each_sheet_agrees_with_its_solution():
    printed = kit(*MINI, "--games", 29, "--secret", "s")
    assert len(printed) == 34
    solutions = {
        mission: page.written_in(frame, 6)
        for page in printed[30:]
        for mission, frame in zip(missions(page), page.frames, strict=True)
    }
    assert len(solutions) == 29
    for sheet in printed[:29:4]:
        answers = {a.text: b.text for a, b in pairwise(sheet.words)}
        said = {at: answers[n] for at, n in sheet.written_in(sheet.frames[1], 6).items()}
        hidden = solutions[missions(sheet)[0]]
        assert {at: text[-1] for at, text in said.items() if text != "miss"} == hidden
    printed[0].meets_the_measures()
    printed[-1].meets_the_measures()


def test_a_class_of_29_takes_under_40_pages_in_a_wordy_language(tmp_path):
    (tmp_path / "class.csv").write_text("Name\n" + "\n".join(f"Ann {n}x" for n in range(29)))
    options = ("--class-list", tmp_path / "class.csv", "--language", "de", "--paper", "letter")
    assert int(re.search(r"(\d+) pages", run("kit", *MINI, *options).output)[1]) <= 40
