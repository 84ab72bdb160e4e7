"""The same behaviour whatever the streams, the shell and the locale."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import papergen
from papergen.jobs import rules
from tests.helpers import CLASSIC, in_locale, process, rule_file, run, run_json, saved
from tests.matrices import every_value
from tests.paper import kit, pages

VALIDATE = "validate mine.csv --rules classic"
LINES = ["map --help", "map", "rules classic --toml", "place --rules classic", f"{VALIDATE} --json"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")


def with_output(line, stdout=None, **settings):
    """Run a command line in a new interpreter, with its output sent to `stdout`."""
    saved(CLASSIC)
    command = [sys.executable, "-m", "papergen", *line.split()]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, **settings)


def to_a_full_disk(line):
    """Run a command line whose output finds no room."""
    with open("/dev/full", "w") as full:
        return with_output(line, full)


def to_a_closed_stream(line):
    """Run a command line that has no standard output."""
    return with_output(line, preexec_fn=lambda: os.close(1))


@on_linux
@pytest.mark.parametrize(
    ("line", "send"),
    [
        *product(["--help", VALIDATE], [to_a_full_disk, to_a_closed_stream]),
        *every_value(LINES, [to_a_full_disk, to_a_closed_stream]),
    ],
)
def test_output_that_cannot_be_written_is_no_verdict(line, send):
    result = send(line)
    assert result.returncode == 2 and result.stderr.startswith("Error: Cannot write the output")
    assert result.stderr.count("\n") == 1


@on_linux
@pytest.mark.parametrize("line", ["--help", "rules classic --toml", VALIDATE])
def test_a_pipe_that_nobody_reads_ends_the_command_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    result = with_output(line, writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


@pytest.mark.parametrize("line", ["referee a.csv --shots a.csv", "seal a.csv -o b.csv"])
def test_a_game_that_cannot_be_made_blames_no_player(line):
    saved(CLASSIC, "a.csv")
    assert "does not fit" in run(*line.split(), "--seed", 1, "--size", 6, code=2).stderr


def test_ctrl_c_is_no_verdict(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(rules, "read_rules", interrupt)
    assert not run("rules", "classic", code=130).output


def test_a_fault_in_papergen_is_no_verdict():
    script = (
        "import papergen.jobs.rules as r; r.VARIANTS = 0\n"
        "from papergen.__main__ import main; main()"
    )
    result = process("rules", "classic", script=script, text=True)
    assert result.returncode == 2 and "Traceback" not in result.stderr


def test_the_installed_command_loses_no_output_and_no_verdict():
    script = "from papergen.__main__ import script; script()"
    for typed, code in ((CLASSIC, 0), (CLASSIC.replace("A9-B9", "A1-B1"), 1), ("Crusier,A1", 2)):
        line = "validate", saved(typed), "--rules", "classic"
        result, usual = process(*line, script=script, encoding="utf-8"), run(*line, code=code)
        assert result.returncode == code
        assert (result.stdout, result.stderr) == (usual.stdout, usual.stderr)


def test_a_files_content_is_utf8_wherever_it_is_sent():
    house = rule_file([{"name": "Крейсер “×”", "letter": "K", "shape": ["##"]}])
    narrow = {"PYTHONIOENCODING": "cp1252"}
    assert process("rules", house, "--toml", env=narrow).stdout == Path(house).read_bytes() + b"\n"
    run("place", "--rules", house, "--secret", 1, "-o", "a.csv")
    sent = process("place", "--rules", house, "--secret", 1, env=narrow).stdout
    assert sent == Path("a.csv").read_bytes() and "Крейсер “×”" in sent.decode()


def test_on_windows_a_seed_is_not_expanded():
    seeds = ["Ca$$ie", "%HOME%", "$HOME", "~", "*"]
    saved("", "a")
    script = """
import click.core, contextlib, os, sys, types
from papergen.__main__ import main
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
for seed in sys.argv[1:]:
    sys.argv[1:] = ["map", "--seed", seed]
    with contextlib.suppress(SystemExit):
        main()
"""
    shown = process(*seeds, script=script, text=True).stdout
    for seed in seeds:
        assert papergen.generate(seed=seed).code in shown


def test_wildcards_are_expanded_in_files_only(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    os.mkdir("Games [2026]")
    files = [saved(CLASSIC, f"Games [2026]/{name}.csv") for name in "ab"]
    shown = run("validate", "Games [2026]/*.csv", "--rules", "classic", "--quiet").stdout
    assert shown == "".join(f"{file}: legal\n" for file in files)
    assert "*.txt: there is no such file" in run("validate", "*.txt", code=2).stderr
    run("kit", "--names", "~/x", "*", "-o", "~/kit.pdf")
    assert "~/x" in pages("kit.pdf")[0].text


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("Spanish_Chile.1252", "Letter"),
        ("English_Philippines.1252", "Letter"),
        ("Spanish_El Salvador.1252", "Letter"),
        ("Spanish_Bolivarian Republic of Venezuela.1252", "Letter"),
        ("fr-CA", "Letter"),
        ("es_DO.UTF-8", "A4"),
        ("ca_ES.UTF-8", "A4"),
        ("English_United Kingdom.1252", "A4"),
    ],
)
def test_the_paper_follows_the_country_and_is_named(monkeypatch, locale, paper):
    in_locale(monkeypatch, PAPERGEN_LANGUAGE="en")
    monkeypatch.setattr("locale.setlocale", lambda category: locale)
    said = run("kit", "--rules", "mini", "-o", "kit.pdf").stdout
    assert f"{len(pages('kit.pdf'))} pages of {paper}." in said


@pytest.mark.parametrize(("more", "edge"), [([], "Short"), (["--large-print"], "Long")])
def test_duplex_says_which_edge_to_flip_on(more, edge):
    said = run("kit", "--seed", 1, "--duplex", *more, "-o", "kit.pdf").stdout
    assert f"flipping on the {edge.lower()} edge" in said
    assert f"/Duplex /DuplexFlip{edge}Edge".encode() in Path("kit.pdf").read_bytes()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("kti --", ""), ("ki", "kit"), ("kit classic --language xx --names Ann --du", "--duplex")],
)
def test_tab_completion_offers_words_and_never_an_error(typed, offered):
    words = f"papergen {typed}"
    env = {"_PAPERGEN_COMPLETE": "bash_complete", "COMP_WORDS": words}
    result = process(env=env | {"COMP_CWORD": str(words.count(" "))}, text=True)
    assert offered in result.stdout and not result.stderr


@pytest.mark.parametrize(
    "line", ["--player 2 --names Ben", "--names Ben --player 2", "--names=Ben --solo"]
)
def test_one_name_is_enough_for_one_player(line):
    run("kit", *line.split(), "-o", "b.pdf")
    assert "Ben" in pages("b.pdf")[0].text


def test_a_name_may_start_with_a_dash():
    assert "-ollie" in kit("--names", "Ann", "-ollie")[1].text


def test_with_no_seed_maps_are_drawn_until_one_fits(monkeypatch):
    monkeypatch.setattr("papergen.jobs.games.finder._DRAWING_TIME", 60)  # The machine may be busy.
    for _ in range(5):
        assert run_json("map", "--rules", "navy", "--land", 65)["fit"] == "fits"
    assert (
        "another --seed" in run("map", "--rules", "navy", "--land", 65, "--seed", 0, code=1).stderr
    )
