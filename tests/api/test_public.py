"""The Python API. Whatever is tested here is promised to later releases."""

import inspect
from pathlib import Path

import pytest

import papergen
from papergen.cli.commands.kit import command
from tests.helpers import CLEAN, ON_MAP, process, run, saved


def test_the_public_names_are_just_these():
    names = "Game PapergenError Problem Report from_code generate validate write_kit"
    assert sorted(papergen.__all__) == names.split()


def test_importing_loads_neither_reportlab_nor_pillow():
    script = (
        "import sys, papergen; papergen.generate(); print({'reportlab', 'PIL'} & set(sys.modules))"
    )
    assert process(script=script).stdout.strip() == b"set()"


def test_write_kit_mirrors_the_flags():
    flags = {p.name for p in command.params if p.group != "Which game"} - {"output"}
    assert set(inspect.signature(papergen.write_kit).parameters) - {"game", "path"} == flags
    game = papergen.generate("skirmish", seed="x", size=(12, 10), land=40, variants=["salvo"])
    written = papergen.write_kit(
        game, Path("a.pdf"), paper="Letter", names=["A", "B"], parts=["sheets"], games=2
    )
    options = ("--paper", "letter", "--names", "A", "B", "--parts", "sheets", "--games", 2)
    run("kit", "--game", game.code, *options, "-o", "b.pdf")
    assert written == [Path("a.pdf")] and written[0].read_bytes() == Path("b.pdf").read_bytes()


def test_write_kit_warns_of_a_name_that_it_cannot_print():
    with pytest.warns(UserWarning, match="cannot print"):
        papergen.write_kit(papergen.generate("classic"), "kit.pdf", names=["李", "B"])


def test_validate_gives_a_report_with_each_problem():
    game = papergen.generate(map=ON_MAP[1])
    assert papergen.validate(game, Path(saved(CLEAN))).valid
    report = papergen.validate(game, saved(CLEAN.replace("O10", "")))
    (problem,) = report.problems
    assert (report.valid, problem.code, problem.squares) == (False, "shape", ("O8", "O9"))
    assert "Submarine" in problem.message


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: papergen.generate("chess"),
        lambda: papergen.generate(size=(3, 3)),
        lambda: papergen.generate(size=8),
        lambda: papergen.generate(land=0.5),
        lambda: papergen.generate("navy", size=5),
        lambda: papergen.from_code(""),
        lambda: papergen.write_kit(papergen.generate(), "kit.pdf", games=-1),
        lambda: papergen.write_kit(papergen.generate(), "kit.pdf", games=2.5),
        lambda: papergen.validate(papergen.generate(), "lost.csv"),
        lambda: papergen.validate(papergen.generate("navy"), saved(f"LSA15-7-25Q\n{CLEAN}")),
    ],
)
def test_mistakes_raise_one_kind_of_error(mistake):
    with pytest.raises(papergen.PapergenError):
        mistake()


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: papergen.generate(size=3), 'size "3" is not a size'),
        (lambda: papergen.generate(size=8), "Try a larger size, or another land"),
        (lambda: papergen.write_kit(papergen.generate(), "k.pdf", same_map=True), "same_map is"),
    ],
)
def test_errors_name_keywords_and_not_flags(mistake, words):
    assert "--size" in run("map", "--size", 3, code=2).stderr
    with pytest.raises(papergen.PapergenError, match=words) as error:
        mistake()
    assert "--" not in str(error.value)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda game: papergen.write_kit(game.code, "kit.pdf"), "game is of type str. Give a Game"),
        (lambda game: papergen.validate("mine.csv", game), "game is of type str"),
        (lambda game: papergen.validate(game, None), "path is of type NoneType"),
        (lambda game: papergen.from_code(game), "code is of type Game"),
        (lambda game: papergen.generate(variants=3), "variants is of type int. Give a list"),
        (lambda game: papergen.write_kit(game, "k.pdf", class_list=["A"]), "Give a file's name"),
        (lambda game: papergen.from_code(papergen.generate(map=ON_MAP[1]).code), "Call generate"),
    ],
)
def test_a_wrong_type_or_a_fingerprint_is_told_what_to_give(mistake, words):
    with pytest.raises(papergen.PapergenError, match=words):
        mistake(papergen.generate("mini"))
