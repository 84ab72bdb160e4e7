"""Running papergen as its users do, and the samples that several tests share."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import xlsxwriter
from click.testing import CliRunner
from hypothesis import Phase, settings

from papergen.cli.main import cli
from papergen.game.labels import LETTERS, column_label
from papergen.game.variants import SHOTS_PER_TURN
from tests.matrices import every_pair

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
TYPED = DATA / "typed"
ON_MAP = ("--map", TYPED / "map.txt")
CLEAN = (TYPED / "list-clean.csv").read_text()
GRID = (TYPED / "grid-labelled.csv").read_text()
RULE_SETS = ("land-sea-air", "navy", "classic", "russian", "skirmish", "mini")
CLASSIC = "Carrier,A1-E1\nBattleship,A3-D3\nCruiser,A5-C5\nSubmarine,A7-C7\nDestroyer,A9-B9\n"


def run(*arguments, code=0, input=None):
    """Run a papergen command in this process, and give click's result.

    `code` is the exit code to expect, or None for any. A traceback fails the test.
    """
    result = CliRunner().invoke(cli, list(map(str, arguments)), input, catch_exceptions=False)
    assert code in (None, result.exit_code), result.output
    return result


def run_json(*arguments, code=0):
    """Run a command with --json, and give what it printed as Python values."""
    return json.loads(run(*arguments, "--json", code=code).stdout)


def process(*arguments, script=None, env=None, **options):
    """Run papergen, or a Python `script`, in a new interpreter.

    It costs as much as fifty calls of `run`, so keep it for what needs a process of its own.
    """
    start = ["-c", script] if script else ["-m", "papergen"]
    command = [sys.executable, *start, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | (env or {}), **options)


def through_the_cli(examples):
    """The settings for a property that runs commands. Shrinking its failure would take minutes."""
    return settings(max_examples=examples, phases=[Phase.explicit, Phase.generate])


def saved(content, name="mine.csv"):
    """Write text or bytes to a file in the test's folder, and give the file's name."""
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def validated(content, *game, name="mine.csv"):
    """Validate a placement, legal or not, and give the JSON report.

    `game` holds the options that name the game. With none, the sample map is used.
    """
    return run_json("validate", saved(content, name), *(game or ON_MAP), code=None)


def refusal(content, *game, name="mine.csv"):
    """Validate a placement that must be refused as unreadable, and give the error."""
    return run("validate", saved(content, name), *(game or ON_MAP), code=2).stderr


def worded(notes):
    """The notes as a user reads them."""
    return tuple(note.worded() for note in notes)


def codes(report):
    """The code of each problem in a JSON report."""
    return [problem["code"] for problem in report["problems"]]


def units(report):
    """The name and squares of each unit in a JSON report, sorted so that two reports compare."""
    return sorted((unit["unit"], sorted(unit["squares"])) for unit in report["units"])


def as_grid(marks, size, *, labels=True, separator=",", empty=""):
    """The text of a typed grid. `marks` is a mapping from (row, column) to text."""
    width, height = size
    rows = [[marks.get((r, c), empty) for c in range(width)] for r in range(height)]
    if labels:
        numbered = ([str(number), *row] for number, row in enumerate(rows, 1))
        rows = [["", *map(column_label, range(width))], *numbered]
    return "".join(separator.join(row) + "\n" for row in rows)


def rule_file(units, **rules):
    """Write a rule file with these units and rules, and give the file's name."""

    def lines(table):
        return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()]

    tables = [line for unit in units for line in ["[[unit]]", *lines(unit)]]
    return saved("\n".join(lines(rules) + tables), "house.toml")


def allowed_variants(rules):
    """The lists of variants to try with a rule set: none, each alone, and some with blockbuster."""
    salvos = ["salvo", "gun-salvo"] if rules in ("land-sea-air", "skirmish") else ["salvo"]
    alone = [[name] for name in ("blockbuster", "no-touch", *salvos, "shoot-again", "three-shots")]
    return [
        [],
        *alone,
        *([name, "blockbuster"] for name in (salvos[-1], "shoot-again", "three-shots")),
    ]


def games_with(*axes):
    """Cases of (rule set, variants, a value of each axis) in which any two choices meet.

    The choices are the rule set, the shots in a turn, blockbuster, no-touch and the axes given.
    """

    def is_playable(rules, shots, *others):
        return shots is None or [shots] in allowed_variants(rules)

    variants = [None, *SHOTS_PER_TURN], [None, "blockbuster"], [None, "no-touch"]
    cases = every_pair(RULE_SETS, *variants, *axes, allowed=is_playable)
    return [
        (rules, [name for name in (shots, blockbuster, no_touch) if name], *others)
        for rules, shots, blockbuster, no_touch, *others in cases
    ]


def flags(variants):
    """The options that choose these variants."""
    return [word for variant in variants for word in ("--variant", variant)]


def label(square):
    """The name of a square in letters and numbers, such as "B4"."""
    return LETTERS.square_name(square)


def in_locale(monkeypatch, **variables):
    """Clear the variables that choose the paper and the language, and set these."""
    for name in (
        "PAPERGEN_PAPER",
        "PAPERGEN_LANGUAGE",
        "LC_ALL",
        "LC_PAPER",
        "LC_MESSAGES",
        "LANG",
    ):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)


def workbook(hidden=(), margin=0, **tables):
    """A workbook with a sheet for each table, which starts after `margin` rows and columns."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for name, rows in tables.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows, margin):
                sheet.write_row(number, margin, row)
            if name in hidden:
                sheet.hide()
            else:
                sheet.activate()
    return file.getvalue()
