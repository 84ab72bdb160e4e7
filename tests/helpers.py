"""Running papergen as its users do, and the samples that several tests share."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from papergen.cli.main import cli
from papergen.game.labels import LETTERS, column_label

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
TYPED = DATA / "typed"
ON_MAP = ("--map", TYPED / "map.txt")
CLEAN = (TYPED / "list-clean.csv").read_text()
GRID = (TYPED / "grid-labelled.csv").read_text()
RULE_SETS = ("land-sea-air", "navy", "classic", "russian", "skirmish", "mini")
CLASSIC = "Carrier,A1-E1\nBattleship,A3-D3\nCruiser,A5-C5\nSubmarine,A7-C7\nDestroyer,A9-B9\n"


def run(*arguments, code=0, input=None):
    """`code` is the exit code to expect, or None for any. A traceback fails the test."""
    result = CliRunner().invoke(cli, list(map(str, arguments)), input, catch_exceptions=False)
    assert code in (None, result.exit_code), result.output
    return result


def run_json(*arguments, code=0):
    return json.loads(run(*arguments, "--json", code=code).stdout)


def process(*arguments, script=None, env=None, **settings):
    """In a new interpreter."""
    start = ["-c", script] if script else ["-m", "papergen"]
    command = [sys.executable, *start, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | (env or {}), **settings)


def saved(content, name="mine.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def validated(content, *game, name="mine.csv"):
    """The JSON report, by default on the sample map."""
    return run_json("validate", saved(content, name), *(game or ON_MAP), code=None)


def refusal(content, *game, name="mine.csv"):
    return run("validate", saved(content, name), *(game or ON_MAP), code=2).stderr


def worded(notes):
    return tuple(note.worded() for note in notes)


def codes(report):
    return [problem["code"] for problem in report["problems"]]


def units(report):
    return sorted((unit["unit"], sorted(unit["squares"])) for unit in report["units"])


def as_grid(marks, size, *, labels=True, separator=",", empty=""):
    """`marks` is a mapping from (row, column) to text."""
    width, height = size
    rows = [[marks.get((r, c), empty) for c in range(width)] for r in range(height)]
    if labels:
        numbered = ([str(number), *row] for number, row in enumerate(rows, 1))
        rows = [["", *map(column_label, range(width))], *numbered]
    return "".join(separator.join(row) + "\n" for row in rows)


def rule_file(units, **settings):
    def lines(table):
        return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()]

    tables = [line for unit in units for line in ["[[unit]]", *lines(unit)]]
    return saved("\n".join(lines(settings) + tables), "house.toml")


def allowed_variants(rules):
    salvos = ["salvo", "gun-salvo"] if rules in ("land-sea-air", "skirmish") else ["salvo"]
    alone = [[name] for name in ("blockbuster", "no-touch", *salvos, "shoot-again", "three-shots")]
    return [
        [],
        *alone,
        *([name, "blockbuster"] for name in (salvos[-1], "shoot-again", "three-shots")),
    ]


def flags(variants):
    return [word for variant in variants for word in ("--variant", variant)]


def label(square):
    return LETTERS.square_name(square)


def in_locale(monkeypatch, **settings):
    for name in (
        "PAPERGEN_PAPER",
        "PAPERGEN_LANGUAGE",
        "LC_ALL",
        "LC_PAPER",
        "LC_MESSAGES",
        "LANG",
    ):
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
