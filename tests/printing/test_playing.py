"""The sheet and the rules, as they are played on with a pencil."""

import re

import pytest
from PIL import ImageStat

import papergen
from papergen.maps.chance import chance_from
from papergen.maps.placer import Placer
from tests.helpers import flags, rule_file, run, run_json, saved
from tests.paper import DOTS, MM, Box, kit, shared_kit
from tests.pdf_items import PATH

SHEET = ("--seed", 1, "--player", 1, "--parts", "sheets")
RULES = ("--seed", 1, "--parts", "rules")
MINI = ("--rules", "mini")


def test_a_sheet_folds_in_half_between_its_grids_and_says_so_once():
    sheet = shared_kit("--seed", 1)[0]
    (sentence,) = (word for word in sheet.words if word.text.startswith("Fold back"))
    middle = sheet.width / 2
    assert sheet.frames[0].right < sentence.box.left < middle
    assert middle < sentence.box.right < sheet.frames[1].left
    dots = [sheet.picture.getpixel((int(middle * DOTS), y)) for y in range(30 * DOTS, 45 * DOTS)]
    dashes = re.findall("#+", "".join("#" if red < 200 else " " for red, _, _ in dots))
    assert len(dashes) >= 5


def test_a_grid_on_its_own_page_is_hidden_by_a_book():
    own, shots = kit(*MINI, *SHEET, "--large-print", "--ready-placed")
    assert own.says("Stand a book between you") and "book" not in shots.text


@pytest.mark.parametrize("more", [["--solo"], ["--parts", "tracking"]])
def test_a_page_with_no_secret_has_no_fold(more):
    assert all("Fold" not in page.text for page in kit(*MINI, *more))


def test_both_legends_have_the_same_mark_for_a_hit():
    sheet = shared_kit("--rules", "classic")[0]
    signs = [
        Box(box.left - 5.5, box.top - 1, box.left - 1.7, box.bottom + 1)
        for text, box, *_ in sheet.words
        if text == "hit"
    ]
    mine, theirs = (ImageStat.Stat(sheet.enlarged(box, 12).convert("L")).mean[0] for box in signs)
    assert mine == pytest.approx(theirs, abs=3) and mine < 230
    assert sheet.says("D my ship is here")


def submarine_box(sheet):
    """The Submarine's three squares, under its name in the first roster."""
    boxes = (sheet._box(item) for item in sheet._all(PATH) if item.thickness() / MM < 0.21)
    name = next(word.box for word in sheet.words if word.text in ("Submarine", "U-Boot"))
    under = [b for b in boxes if b.holds(name.left + 1, name.bottom + 3) and b.right - b.left < 20]
    return max(under, key=lambda box: box.right - box.left)


@pytest.mark.parametrize(
    ("variants", "language"), [(["gun-salvo", "blockbuster"], "de"), (["salvo"], "en")]
)
def test_the_fullest_rosters_have_squares_of_4_mm(variants, language):
    (sheet,) = kit(*SHEET, *flags(variants), "--language", language)
    box = submarine_box(sheet)
    assert (box.right - box.left) / 3 >= 4 and sheet.cell(15) >= 8.3


@pytest.mark.parametrize("language", ["en", "pt"])
def test_each_rule_at_the_foot_starts_a_line_or_a_column(language):
    (sheet,) = kit(*SHEET, *flags(["gun-salvo", "blockbuster"]), "--language", language)
    foot = [word for word in sheet.words if word.box.top > sheet.height - 20]
    headings = [word.box for word in foot if word.text.strip().endswith(":")]
    assert len(headings) == 3
    lefts, tops = ({round(getattr(box, side)) for box in headings} for side in ("left", "top"))
    in_a_list, in_columns = len(lefts) == 1, max(tops) - min(tops) <= 1
    assert in_a_list or in_columns


def test_coordinates_leave_a_full_roster_its_size():
    (sheet,) = kit(*SHEET, *flags(["gun-salvo", "blockbuster"]), "--labels", "xy")
    sea, anywhere = (
        next(w.box for w in sheet.words if w.text == tag) for tag in ("SEA", "ANYWHERE")
    )
    assert anywhere.top - sea.top > 2 * 4 + 1.5 and sheet.cell(15) >= 8.3


def test_the_ink_savers_roster_has_room_for_a_cross():
    (sheet,) = kit(*SHEET, "--ink-saver")
    left, top, right, bottom = submarine_box(sheet)
    middle, half = (left + right) / 2, (bottom - top) / 5
    centre = Box(middle - half, top + 2 * half, middle + half, bottom - 2 * half)
    assert sheet.enlarged(centre, 24).convert("L").getextrema()[0] == 255


@pytest.mark.parametrize("variant", ["salvo", "three-shots"])
def test_several_shots_are_called_first_and_noted(variant):
    sheet, rules = kit(*MINI, "--variant", variant, "--player", 1, "--parts", "sheets,rules")
    assert sheet.says("Call all your shots first") and sheet.says("1 called in turn 1")
    assert rules.says("D3, B2 and C2 D3: Miss! B2: Hit! C2: Sunk! Destroyer!")
    assert "lose all your ships" not in sheet.text + rules.text
    assert rules.says("A ship is lost? Cross off the highest") == (variant == "salvo")
    assert "called in" not in shared_kit("--seed", 1)[0].text


def test_a_game_of_ships_never_speaks_of_units():
    pages = [
        *kit("--rules", "classic", "--player", 1, "--parts", "rules,log"),
        *kit(*MINI, "--solo"),
    ]
    assert not any(re.search(r"\bunits?\b", page.text, re.IGNORECASE) for page in pages)


def test_a_house_rule_is_on_the_sheet():
    rules = rule_file([{"name": "Raft", "letter": "R", "shape": ["##"]}], note="Loser makes tea.")
    assert kit("--rules", rules, *SHEET)[0].says("House rule: Loser makes tea.")


def test_the_rules_explain_the_rest_of_the_paper():
    rules = shared_kit("--seed", 1)[3]
    for words in (
        "“Unit cards”",
        "one picture for each",
        "each hit under “My units”",
        "the same map",
    ):
        assert rules.says(words)
    assert "Unit cards" not in kit(*MINI, *RULES)[0].text


def test_the_example_has_pictures_only_if_the_sheet_has():
    def is_painted(page):
        colours = page.enlarged(page.frames[0], 4).convert("RGB").getcolors(1 << 20)
        return any(red - blue > 100 for _, (red, _, blue) in colours)

    pencilled = shared_kit("--seed", 1)[3]
    assert list(pencilled.written_in(pencilled.frames[0], 10).values()).count("K") == 8
    assert not is_painted(pencilled)
    assert is_painted(kit("--seed", 1, "--ready-placed")[3])


@pytest.mark.parametrize("rules", ["land-sea-air", "russian", "mini"])
def test_the_tip_to_use_the_edges_is_true(rules):
    game, chance = papergen.generate(rules, seed=1), chance_from("tips")
    placer, last = Placer(game.map, game.rules), game.map.last
    edges = [at for at in game.map if at.row in (0, last.row) or at.column in (0, last.column)]

    def gets_stuck(taken):
        for unit in placer.force:  # the biggest ships first, and those that go anywhere last
            if not (mask := placer.anywhere(unit, taken, chance)):
                return True
            taken |= placer.bits.with_corners(mask)
        return False

    without_edges = sum(gets_stuck(placer.bits.mask(edges)) for _ in range(40))
    assert sum(gets_stuck(0) for _ in range(40)) <= 2 < without_edges
    assert "Use the edges too" in " ".join(run("rules", rules).stdout.split())


def test_ships_that_may_touch_need_no_tip_on_room():
    assert "edges too" not in shared_kit("--rules", "classic")[3].text


@pytest.mark.parametrize(
    ("language", "at_sea", "on_land"),
    [
        ("de", "wasser", "daneben"),
        ("es", "agua", "fallo"),
        ("it", "acqua", "mancato"),
        ("pt", "água", "errou"),
    ],
)
def test_a_miss_is_water_only_at_sea(language, at_sea, on_land):
    for page in kit("--seed", 1, "--player", 1, "--parts", "sheets,rules", "--language", language):
        assert on_land in page.text.lower() and at_sea not in page.text.lower()
    assert at_sea in run("rules", "mini", "--language", language).stdout.lower()


@pytest.mark.parametrize("name", ["Катер", "Подлодка", "Катера"])
def test_the_smallest_russian_ship_is_read_by_either_name(name):
    game = ("--rules", "russian", "--language", "ru")
    assert "Катер" in run("rules", "russian", "--language", "ru").stdout
    report = run_json("validate", saved(f"{name},A1"), *game, code=1)
    assert "Submarine" in str(report) and "unknown" not in str(report)


@pytest.mark.parametrize("name", ["Катер", "Підводний човен"])
def test_the_smallest_ukrainian_ship_is_read_by_either_name(name):
    game = ("--rules", "russian", "--language", "uk")
    report = run_json("validate", saved(f"{name},A1"), *game, code=1)
    assert "Submarine" in str(report) and "unknown" not in str(report)


def test_cyrillic_columns_are_told_from_the_units_letters():
    sheet = kit("--rules", "russian", "--labels", "cyrillic", *SHEET)[0]
    assert sheet.says("The letters in rings (B, C) are Latin")
    assert "Latin" not in shared_kit("--rules", "russian")[0].text


def test_the_rules_say_what_a_blockbuster_does_at_the_edge():
    (rules,) = kit(*RULES, *flags(["gun-salvo", "blockbuster"]))
    assert rules.says("the 8 around it. Any part that falls off the map is lost.")


def test_portuguese_tells_a_turn_from_a_round():
    options = "--parts", "sheets,rules,log", "--player", 1, "--language", "pt"
    pages = kit("--seed", 1, "--variant", "gun-salvo", *options)
    assert pages[0].says("o número do turno")
    assert not any("rodada" in page.text.lower() for page in pages)


def test_a_narrow_legend_keeps_its_order_unless_another_saves_a_line():
    page = kit(*MINI, "--games", 4, "--per-page", 4, "--language", "uk")[0]
    ship, hit, miss = (
        next(word.box.middle[1] for word in page.words if word.text == text)
        for text in ("мій корабель", "поранено", "мимо")
    )
    assert ship < hit == pytest.approx(miss, abs=1)
