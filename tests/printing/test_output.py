"""The files that a kit is written to: their paper, their fonts and their bytes."""

import os
import shutil
from pathlib import Path

import font_source_sans_pro
import pypdfium2
import pytest
from PIL import Image, ImageChops

from tests.helpers import ROOT, in_locale, process, run
from tests.paper import kit, pages


def test_the_fonts_load_from_a_path_with_brackets():
    folder = Path("Games [2026]").resolve()
    shutil.copytree(font_source_sans_pro.__path__[0], folder / "font_source_sans_pro")
    path = os.pathsep.join([str(folder), str(ROOT)])
    process("kit", "--rules", "mini", "-o", "kit.pdf", env={"PYTHONPATH": path}, check=True)
    assert "Battleships" in pages("kit.pdf")[0].text


def test_png_is_a_file_for_each_page():
    run("kit", "--seed", 1, "-o", "kit.png")
    run("kit", "--seed", 1, "-o", "one.png", "--parts", "rules")
    names = sorted(path.name for path in Path().iterdir())
    assert names == ["kit-1.png", "kit-2.png", "kit-3.png", "kit-4.png", "one.png"]
    assert Image.open("kit-1.png").size == (2339, 1654)
    run("kit", "--seed", 1, "-o", "kit.pdf")
    drawn = pypdfium2.PdfDocument("kit.pdf")[0].render(scale=200 / 72).to_pil()
    assert ImageChops.difference(Image.open("kit-1.png"), drawn).getbbox() is None


def test_the_same_command_writes_the_same_bytes():
    for name in "12":
        options = ("--seed", 1, "--games", 2, "--ready-placed", "--secret", "s")
        process("kit", *options, "-o", f"{name}.pdf", env={"PYTHONHASHSEED": name}, check=True)
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()
    assert b"/PrintScaling /None" in Path("1.pdf").read_bytes()


@pytest.mark.parametrize(
    ("settings", "width"),
    [
        ({"LANG": "en_US.UTF-8"}, 279),
        ({"LANG": "en_GB.UTF-8"}, 297),
        ({"LANG": "en_US", "PAPERGEN_PAPER": "A3"}, 420),
    ],
)
def test_the_default_paper_follows_the_locale_unless_it_is_set(monkeypatch, settings, width):
    in_locale(monkeypatch, **settings)
    assert round(kit("--rules", "classic")[0].width) == width
