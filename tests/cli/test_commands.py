"""What every command promises: exit codes, streams, help, and care with files."""

import json
import os
import re
import zipfile
from pathlib import Path

import pytest

from papergen.game.variants import VARIANTS
from tests.helpers import (
    CLASSIC,
    CLEAN,
    ON_MAP,
    process,
    rule_file,
    run,
    run_json,
    saved,
    validated,
)
from tests.paper import pages

COMMANDS = ("kit", "map", "validate", "form", "place", "seal", "referee", "rules")
GAME = ("--game", "LSA15-7-25Q")


def test_kit_with_no_options_writes_one_pdf_that_its_code_repeats():
    said = r"Wrote (.*)\n4 pages of A4. Print at 100%.\nGame code: (.*)\n"
    name, code = re.fullmatch(said, run("kit").stdout).groups()
    assert os.listdir() == [name]
    run("kit", "--game", code, "-o", "again.pdf")
    assert Path(name).read_bytes() == Path("again.pdf").read_bytes()
    assert len({run_json("map")["code"] for _ in range(4)}) > 1


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_ends_with_an_example(command):
    assert run(*command, "-h").stdout.splitlines()[-1].split()[: 1 + len(command)] == [
        "papergen",
        *command,
    ]


def test_it_runs_as_a_module():
    assert process("--version").stdout.startswith(b"papergen 1.")


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("kti", 2, 'Did you mean "kit"'),
        ("kit --size 8", 1, "larger --size"),
        ("kit --rules navy --size 5", 1, "--size"),
        ("kit --land 0", 1, "--land"),
        ("kit --size 4", 2, "5 to 52"),
        ("kit --size 20by12", 2, "20x12"),
        ("kit --land half", 2, "0 to 100"),
        ("kit --seed=", 2, "--seed is empty"),
        ("kit --seed 1 --seed 2", 2, "given twice"),
        ("kit --rules clasic", 2, 'Did you mean "classic"'),
        ("kit --variant slavo", 2, 'Did you mean "salvo"'),
        ("kit --variant salvo --variant gun-salvo", 2, "Choose one"),
        ("kit --rules classic --variant gun-salvo", 2, "has no guns"),
        ("kit --map m.txt --seed 1", 2, "Leave one of them out"),
        ("kit --game LSA15-7-25X", 2, "not a game code"),
        ("kit LSA15-7-25Q", 2, "Put --game before"),
        ("kit classic", 2, "Put --rules before"),
        ("kit --game classic", 2, "Use --rules classic"),
        ("kit --no-color", 2, "Did you mean --ink-saver?"),
        ("kit --kids", 2, "Did you mean --rules mini?"),
        ("kit --difficulty 2", 2, "No such option"),
        ("puzzles --difficulty hard", 2, "Did you mean --level?"),
        ("puzzles 10", 2, "Put --count before"),
        ("kit --names Ann -o a.pdf", 2, "two names"),
        ("kit --names --solo", 2, "has no name"),
        ("kit --variant shoot-again --variant three-shots", 2, "Choose one"),
        ("kit --save-forces forces", 2, "Add --ready-placed or --solo"),
        ("kit --language tlh", 2, "pl (Polish), pt (Portuguese)"),
        ("map --choices 25", 2, "1 to 24"),
        ("map --choices 4 --rules classic", 2, "only one map"),
        ("map --choices 4 -o maps.txt", 2, ".pdf or .png"),
        ("rules salvo --toml", 2, "is a variant"),
        ("validate a b --seal x", 2, "one file"),
        ("validate - -", 2, "only one file"),
        ("kit --paper a5", 2, "a4, letter, legal or a3"),
        ("kit --parts sheet", 2, 'Did you mean "sheets"'),
        ("kit --player 3", 2, "1 or 2"),
        ("kit --games 501", 2, "1 to 500"),
        ("kit --games 0", 2, "1 to 500"),
        ("kit --same-map", 2, "Add --games"),
        ("kit --secret x", 2, "Add --ready-placed or --solo"),
        ("kit --solo --variant salvo", 2, "needs an opponent"),
        ("kit --solo --ready-placed", 2, "game for one"),
        ("kit --ready-placed --parts cards", 2, "Add sheets"),
        ("kit -o kit.docx", 2, ".pdf or .png"),
        ("kit -o nowhere/kit.pdf", 2, "no folder nowhere"),
        ("kit -o .", 2, "is a folder"),
        (f"kit -o {'x' * 300}.pdf", 2, "Cannot write"),
        ("place", 2, "Add --game"),
        ("form -o mine.csv", 2, "Add --game"),
        ("validate a.csv --quiet --json", 2, "Leave one of them out"),
        ("referee a b c", 2, "two placements at most"),
        ("referee a --json", 2, "Add --shots"),
        ("referee -", 2, "Name a file"),
    ],
)
def test_a_mistake_gets_its_mend_and_leaves_no_file(line, code, words):
    result = run(*line.split(), code=code)
    assert words in result.stderr and not result.stdout
    assert os.listdir() == []


def test_a_failed_write_leaves_the_old_files():
    saved("old", "kit-1.png")
    Path("kit-3.png").mkdir()
    assert "kit-3.png" in run("kit", "-o", "kit.png", code=2).stderr
    assert sorted(os.listdir()) == ["kit-1.png", "kit-3.png"]
    assert Path("kit-1.png").read_text() == "old"


@pytest.mark.parametrize(
    "line", ["map -o a.txt", "map -o a.csv", "form -o a.csv", "form -o a.xlsx", "place -o a.csv"]
)
def test_someones_typing_is_replaced_only_with_force(line):
    path = Path(saved("typing", line.split()[-1]))
    assert "--force" in run(*line.split(), *GAME, code=2).stderr
    assert path.read_bytes() == b"typing"
    run(*line.split(), *GAME, "--force")
    assert path.read_bytes() != b"typing"


@pytest.mark.parametrize(("name", "start"), [("map.pdf", b"%PDF"), ("map.PNG", b"\x89PNG")])
def test_a_printed_map_replaces_the_old_one(name, start):
    run("map", *GAME, "-o", saved("old", name))
    assert Path(name).read_bytes().startswith(start)


def test_a_filled_in_form_needs_no_options():
    run("form", "--rules", "classic", "-o", "mine.csv")
    assert "type a letter" in run("validate", "mine.csv", code=2).stderr
    text = Path("mine.csv").read_text()
    for row, ship in zip("13579", ("KKKKK", "BBBB", "CCC", "SSS", "DD"), strict=True):
        text = text.replace(f"\n{row}" + "," * len(ship), f"\n{row}," + ",".join(ship))
    report = run_json("validate", saved(text))
    assert report["valid"] and not report["notes"]


def test_the_workbook_form_has_square_cells_shaded_land_and_the_letters():
    run("form", *GAME, "-o", "mine.xlsx")
    with zipfile.ZipFile("mine.xlsx") as book:
        sheet, strings = (
            book.read(f"xl/{n}.xml").decode() for n in ("worksheets/sheet1", "sharedStrings")
        )
    assert 'showRowColHeaders="0"' in sheet
    assert 'ht="21"' in sheet and 'width="4"' in sheet  # 28 pixels each way
    styles = dict(re.findall(r'<c r="(\w+)" s="(\d+)"', sheet))
    assert styles["B2"] != styles["P2"] == styles["O2"]
    assert "K is for Aircraft carrier" in strings and GAME[1] in strings


def test_place_is_varied_unless_it_has_a_secret():
    placements = [run("place", *GAME).stdout.splitlines() for _ in range(20)]
    assert len({rows[5] for rows in placements}) > 10
    assert (
        run("place", *GAME, "--secret", "a").stdout == run("place", *GAME, "--secret", "a").stdout
    )
    assert (
        run("place", *GAME, "--secret", "a").stdout != run("place", *GAME, "--secret", "b").stdout
    )
    assert run("place", *GAME, "-o", "hidden.csv").stdout == "Wrote hidden.csv\n"
    run("validate", "hidden.csv")


def test_a_name_like_a_formula_stays_text():
    game = ("--rules", rule_file([{"name": "=Łódź()", "letter": "L", "shape": ["##"]}]))
    run("place", *game, "-o", "mine.csv")
    assert Path("mine.csv").read_text("utf-8-sig").splitlines()[1].startswith("'=Łódź(),")
    assert validated(Path("mine.csv").read_bytes(), *game)["valid"]


def test_several_files_give_a_line_each_and_the_worst_code():
    good, bad = saved(CLEAN, "good.csv"), saved(CLEAN.replace("O10", ""), "bad.csv")
    run("validate", good, bad, good, *ON_MAP, code=1)
    lines = run("validate", bad, "lost.csv", good, *ON_MAP, "--json", code=2).stdout.splitlines()
    summary = [
        (r["file"], r["valid"], [p["code"] for p in r["problems"]]) for r in map(json.loads, lines)
    ]
    assert summary == [
        (bad, False, ["shape"]),
        ("lost.csv", False, ["unreadable"]),
        (good, True, []),
    ]


def test_quiet_gives_away_no_position():
    files = [
        saved(CLEAN.replace("O10", end), f"{n}.csv") for n, end in enumerate(["O10", "", "010"])
    ]
    result = run("validate", *files, *ON_MAP, "--quiet", code=2)
    assert result.stdout == "0.csv: legal\n1.csv: not legal\n"
    assert "010" not in result.stderr


def test_validate_never_invents_a_map():
    assert "Add --game" in run("validate", saved(CLEAN), code=2).stderr
    run("validate", saved(CLASSIC), "--rules", "classic", "--seed", 9)


def test_text_from_a_file_cannot_steer_the_terminal():
    result = run("validate", saved("\x1b[2JBoat,A1-A3"), "--rules", "classic", code=2)
    assert "2JBoat" in result.stderr
    assert "\x1b" not in result.output


def test_a_console_without_unicode_causes_no_crash():
    result = process(
        "validate",
        saved(CLEAN + "Sub,A12-A14", "Łucja.csv"),
        *ON_MAP,
        env={"PYTHONIOENCODING": "ascii"},
    )
    assert result.returncode == 1 and b"A12-A14" in result.stdout and not result.stderr


def test_rules_lists_and_explains():
    assert "skirmish      10×10, 50% land, 6 units" in run("rules").stdout
    assert "Ships may touch" in " ".join(run("rules", "classic").stdout.split())
    for variant in VARIANTS:
        explained = run("rules", variant).stdout.split("\n\n")[0]
        assert len(explained.split()) > 5 and explained in run("rules").stdout


def test_the_length_of_a_game_is_given():
    assert run_json("map")["turns"] > 2 * run_json("map", "--rules", "classic")["turns"] > 0
    for line in (["map"], ["rules"], ["rules", "classic"]):
        assert re.search(r"\d+(–| to )\d+ min", run(*line).stdout)


def test_the_maps_to_choose_from_are_those_of_a_set():
    said = run("map", "--seed", 7, "--choices", 3, "-o", "maps.pdf").stdout
    (page,) = pages("maps.pdf")
    for code in ("LSA15-7-25Q", "LSA15-58097-9X3", "LSA15-83133-W73"):
        assert code in said and code in page.text


@pytest.mark.parametrize("line", [["map"], ["validate", "mine.csv", *ON_MAP], ["--help"]])
def test_commands_that_print_nothing_load_neither_reportlab_nor_pillow(line):
    saved(CLEAN)
    loaded = process(*line, env={"PYTHONPROFILEIMPORTTIME": "1"}, check=True).stderr
    assert b"click" in loaded and b"reportlab" not in loaded and b"PIL" not in loaded
