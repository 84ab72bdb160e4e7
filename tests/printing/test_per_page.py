"""Several sheets on a page, with lines to cut along."""

import re
from itertools import combinations
from math import ceil
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

import papergen
from papergen.printing.packing import Bundle, Slot, packed
from tests.helpers import run
from tests.paper import DOTS, Box, kit

MINI = ("--rules", "mini")
SHEETS = ("--parts", "sheets")


def parts_of(page, count):
    """The text of each part of a page that has any, in reading order."""
    across = 2 if count == 4 or page.width > page.height else 1
    width, height = page.width / across, page.height / (count // across)
    corners = [(n % across * width, n // across * height) for n in range(count)]
    boxes = [Box(x, y, x + width, y + height) for x, y in corners]
    texts = (" ".join(w.text for w in page.words if box.holds(*w.box.middle)) for box in boxes)
    return [text for text in texts if text]


def sides(page):
    """The game and the player of each sheet on a page."""
    found = (re.fullmatch(r"Game (\d+) · Player (\d)", word.text) for word in page.words)
    return [(int(each[1]), int(each[2])) for each in found if each]


def is_clear_of_the_cuts(page, count):
    """Whether each cut has a line, with 4 mm of white on both sides of it past the scissors."""
    grey, cuts = page.picture.convert("L"), []
    if count == 4 or page.width > page.height:
        cuts.append(grey)
    if count == 4 or page.width < page.height:
        cuts.append(grey.rotate(90, expand=True))
    for picture in cuts:
        x, y, ends = picture.width // 2, picture.height // 2, 18 * DOTS
        for top, bottom in ((ends, y - DOTS), (y + DOTS, picture.height - ends)):
            beside, line, beyond = (
                picture.crop((x + left * DOTS, top, x + right * DOTS, bottom)).getextrema()[0]
                for left, right in ((-4, -1), (-1, 1), (1, 4))
            )
            if not line < min(beside, beyond) == 255:
                return False
    return True


def test_four_games_of_mini_are_one_page_for_each_player():
    said = run("kit", *MINI, "--games", 4, "--per-page", 4, "-o", "kit.pdf").output
    bookmarks = [mark.get_title() for mark in pypdfium2.PdfDocument("kit.pdf").get_toc()]
    assert "4 pages of A4" in said
    assert bookmarks[:2] == [f"Game 1, 2, 3, 4 · Player {player}" for player in (1, 2)]
    first, second = kit(*MINI, "--games", 4, "--per-page", 4, *SHEETS)
    assert sides(first) == [(game, 1) for game in (1, 2, 3, 4)]
    assert sides(second) == [(game, 2) for game in (1, 2, 3, 4)]
    for text in parts_of(first, 4):
        for words in ("MIN6-", "Name", "My forces", "My shots", "Their ships", "miss", "Fold"):
            assert words in text


@pytest.mark.parametrize(
    ("count", "paper", "columns", "least", "options"),
    [
        (2, "a4", 10, 8, "--rules classic"),
        (2, "letter", 10, 6, "--rules skirmish --language ru --ready-placed"),
        (2, "a3", 15, 8.3, "--language fr"),
        (2, "a4", 10, 5, "--rules navy --solo"),
        (4, "a4", 6, 6, "--rules mini --variant salvo --language de --ink-saver"),
        (4, "legal", 6, 6, "--rules mini --labels quadrants --language pl"),
        (4, "letter", 6, 5, "--rules mini --solo --language it"),
    ],
)
def test_each_part_is_a_whole_sheet_that_meets_the_measures(count, paper, columns, least, options):
    order = ("--seed", 1, "--games", count, "--per-page", count, "--paper", paper, *SHEETS)
    page = kit(*order, *options.split())[0]
    assert len(page.frames) == 2 * count and len(parts_of(page, count)) == count
    assert page.cell(columns) >= least or "quadrants" in options
    assert is_clear_of_the_cuts(page, count)
    page.meets_the_measures(paper)


def test_a_rule_files_note_is_on_every_part():
    Path("ours.toml").write_text('note = "Whisper."\n' + run("rules", "mini", "--toml").stdout)
    page = kit("--rules", "ours.toml", "--per-page", 2, *SHEETS)[0]
    assert ["Whisper." in text for text in parts_of(page, 2)] == [True, True]


def test_two_players_share_a_page_unless_their_forces_are_on_it():
    assert len(kit(*MINI, "--per-page", 2, *SHEETS)) == 1
    assert len(kit(*MINI, "--per-page", 2, *SHEETS, "--ready-placed")) == 2


def test_no_page_of_a_class_holds_two_opponents_forces():
    Path("class.csv").write_text("Name\nAnn\nAnn\nBen\nCy\nDi\nEd\nFlo\n")
    options = ("--class-list", "class.csv", "--per-page", 4, "--ready-placed", *SHEETS)
    on_pages = [sides(page) for page in kit(*MINI, *options)]
    assert on_pages[:2] == [[(1, 1), (2, 1), (3, 1)], [(1, 2), (2, 2), (3, 2)]]


def test_in_rounds_with_a_shared_side_no_page_holds_both_forces_of_a_game():
    Path("class.csv").write_text("Name\nAnn\nBen\nCy\nDi\nEd\nFlo\nGus\n")
    options = ("--class-list", "class.csv", "--rounds", 2, "--per-page", 4, "--ready-placed")
    games = [re.findall(r"· Game (\d+)", page.text) for page in kit(*MINI, *options, *SHEETS)]
    assert sum(map(len, games)) == 12 and max(map(len, games)) == 4
    assert all(len(set(on_page)) == len(on_page) for on_page in games)


def test_spare_grids_and_the_log_follow_their_sheet():
    options = ("--per-page", 4, "--player", 2, "--parts", "sheets,tracking,log")
    (page,) = kit(*MINI, *options)
    sheet, spare, log, *_ = parts_of(page, 4)
    assert "My forces" in sheet and spare.count("My shots") == 2 and "Player 2 · Shot log" in log


@given(
    st.lists(st.sets(st.integers(0, 12), min_size=1), min_size=1, max_size=9),
    st.sampled_from([2, 4]),
)
def test_packing_keeps_each_players_sheets_together_and_opponents_apart(games, per_page):
    bundles = [[Slot(game, player) for game in sorted(own)] for player, own in enumerate(games)]
    pages = packed(map(Bundle, bundles, games), per_page)
    assert all(0 < len(page) <= per_page for page in pages)
    in_order = [slot for page in pages for slot in page]
    assert len(in_order) == sum(map(len, bundles))
    for bundle in bundles:
        start = in_order.index(bundle[0])
        assert in_order[start : start + len(bundle)] == bundle
        assert sum(not set(page).isdisjoint(bundle) for page in pages) == ceil(
            len(bundle) / per_page
        )
    for page in pages:
        for one, other in combinations({slot.player for slot in page}, 2):
            assert games[one].isdisjoint(games[other])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--per-page 3", "Give 1, 2 or 4"),
        ("--per-page 0", "Give 1, 2 or 4"),
        ("--per-page 2 --parts cards,rules", "is for the sheets"),
        ("--per-page 2", "Use --per-page 1, or --per-page 2 with --paper a3."),
        ("--per-page 4 --rules classic", "Use --per-page 2, or --per-page 4 with --paper a3."),
        ("--per-page 2 --size 40 --paper a3", "Use --per-page 1."),
        ("--per-page 4 --rules mini --duplex", "leave out --duplex and use --per-page 4."),
        ("--per-page 4 --rules navy --large-print", "out --large-print and use --per-page 2."),
        ("--per-page 2 --duplex", "Leave out --per-page."),
    ],
)
def test_what_cannot_fit_is_refused_with_what_does(options, said):
    assert said in run("kit", "--seed", 1, *options.split(), code=2).stderr
    assert not list(Path().glob("*.pdf"))


def test_words_that_need_larger_squares_are_told_of_two_to_a_page():
    Path("words.csv").write_text("forget,speak,go,be,do,see\n" * 6)
    options = (*MINI, "--words", "words.csv", "--per-page")
    assert "use --per-page 2" in run("kit", *options, 4, code=2).stderr
    assert kit(*options, 2, *SHEETS)[0].text.count("forget") == 24


def test_a_program_gets_a_picture_of_each_page():
    game = papergen.generate("mini")
    assert len(papergen.write_kit(game, "kit.png", parts="sheets", games=2, per_page=4)) == 1
    with pytest.raises(papergen.PapergenError, match="per_page"):
        papergen.write_kit(game, "kit.pdf", per_page=3)
