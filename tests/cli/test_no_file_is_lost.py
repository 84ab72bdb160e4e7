"""No command writes over what it reads, or over what cannot be made again."""

import os
import shutil
import stat
from pathlib import Path

import pytest

import papergen
from tests.helpers import CLASSIC, ROOT, process, run, saved

COAST = (ROOT / "examples" / "coast.png").read_bytes()
CLASSIC_RULES = (ROOT / "templates" / "classic.toml").read_text()
INPUTS = {
    "c.png": COAST,
    "c-1.png": COAST,
    "m.txt": "..........\n" * 10,
    "r.csv": CLASSIC_RULES,
    "mine.csv": CLASSIC,
    "words.csv": "across,down\n" + "".join(f"{w}a,{w}o\n" for w in "bcdfghjklm"),
    "names.pdf": "Ann\nBen\n",
}


@pytest.mark.parametrize(
    "line",
    [
        "map --map c.png -o c.png",
        "map --map c.png -o ./sub/../c.png",
        "map --map c.png -o link.png",
        "map --map link.png -o c.png",
        "map --map c.png -o hard.png",
        "kit --map c.png --parts rules -o c.png",
        "kit --map c-1.png --size 16 -o c.png",
        "kit --class-list names.pdf -o names.pdf",
        "map --map m.txt -o m.txt --force",
        "place --rules classic --map m.txt -o m.txt --force",
        "form --rules r.csv -o r.csv --force",
        "form --rules classic --labels words.csv -o words.csv --force",
        "seal mine.csv --rules classic -o mine.csv --force",
        "validate mine.csv --rules classic -o mine.csv --force",
        "validate . --rules classic -o mine.csv --force",
        "validate mine.csv c.png --rules classic --key c.png",
    ],
)
def test_no_input_is_written_over(line):
    for name, content in INPUTS.items():
        saved(content, name)
    os.mkdir("sub")
    os.symlink("c.png", "link.png")
    os.link("c.png", "hard.png")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert "files that are being read" in run(*line.split(), code=2).stderr
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_an_input_from_standard_input_or_python_is_not_written_over():
    with open(saved(COAST, "c.png"), "rb") as file:
        assert process("map", "--map", "-", "-o", "c.png", stdin=file).returncode == 2
    with pytest.raises(papergen.PapergenError, match="being read"):
        papergen.write_kit(papergen.generate(map="c.png", size=16), "c.png", parts="rules")
    assert Path("c.png").read_bytes() == COAST


def test_a_kit_with_random_forces_is_never_replaced_by_default():
    kits = []
    for more in (["--player", 1, "--ready-placed"], ["--player", 2, "--ready-placed"], ["--solo"]):
        name = run("kit", "--seed", 7, *more).stdout.splitlines()[0].removeprefix("Wrote ")
        kits.append(Path(name).read_bytes())
    assert name == "battleships-LSA15-7-25Q-3.pdf"
    plain = run("kit", "--seed", 7)
    assert "Wrote battleships-LSA15-7-25Q.pdf" in plain.stdout and "was kept as" in plain.stderr
    assert set(kits) < {path.read_bytes() for path in Path().iterdir()}


def test_a_kit_that_can_be_made_again_keeps_its_name():
    for more in ([], [], ["--ready-placed", "--secret", "s"]):
        run("kit", "--seed", 7, *more)
    assert os.listdir() == ["battleships-LSA15-7-25Q.pdf"]


@pytest.mark.parametrize("mode", [0o600, 0o664])
@pytest.mark.parametrize("line", ["place -o a.csv --force", "kit -o a.pdf"])
def test_a_replaced_file_keeps_its_mode(line, mode):
    path = Path(saved("old", line.split()[2]))
    path.chmod(mode)
    run(*line.split(), "--rules", "mini")
    assert stat.S_IMODE(path.stat().st_mode) == mode and path.read_bytes() != b"old"


@pytest.mark.parametrize(
    ("parts", "left"), [("sheets", "k.png, k-3.png"), ("rules", "k-1.png, k-2.png, k-3.png")]
)
def test_pages_of_an_earlier_kit_are_pointed_out_and_kept(parts, left):
    for name in ("k.png", "k-1.png", "k-2.png", "k-3.png"):
        saved("old", name)
    warning = run("kit", "--rules", "mini", "--parts", parts, "-o", "k.png").stderr
    assert warning.endswith(f"no part of this one: {left}\n")
    assert Path("k-3.png").read_text() == "old"


@pytest.mark.skipif(not os.path.exists("/dev/stdin"), reason="There is no /dev/stdin.")
@pytest.mark.parametrize(
    ("line", "file", "words"),
    [
        ("rules /dev/stdin --toml", "house.toml", b"Harbour raid"),
        ("map --rules /dev/stdin --game OWN12G-1-634H9Q", "house.toml", b"force fits"),
        ("validate a.csv b.csv --map /dev/stdin --quiet", "island.txt", b"b.csv: legal"),
    ],
)
def test_a_pipe_is_read_only_once(line, file, words):
    shutil.copy(ROOT / "examples" / "island.txt", ".")
    run("place", "--map", "island.txt", "-o", "a.csv")
    run("place", "--map", "island.txt", "--variant", "salvo", "-o", "b.csv")
    assert words in process(*line.split(), input=(ROOT / "examples" / file).read_bytes()).stdout
