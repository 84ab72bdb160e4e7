"""Remake the pictures that are cut from real pages: python -m tests.showcase"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import papergen
from papergen.cli.main import cli

PICTURE = Path(__file__).parent.parent / "examples" / "showcase.png"
SIZE, TABLE, SHADOW = (1800, 1000), (30, 100, 164), (10, 40, 76)
# From the back to the front: each page's number, width, share that is kept, turn and middle.
PAGES = [
    (0, 1250, 1, 2, (665, 500)),
    (2, 1160, 0.49, -4, (1440, 545)),
]


def first_page_of_puzzles():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.pdf")
        options = ["--rules", "skirmish", "--seed", "7", "--paper", "a4", "--language", "en", "-o"]
        cli(["puzzles", *options, str(path)], standalone_mode=False)
        page = pypdfium2.PdfDocument(path.read_bytes())[0].render(scale=1.6).to_pil()
    page.quantize(256, Image.Quantize.MAXCOVERAGE).save(PICTURE.with_stem("puzzles"), optimize=True)


def kit_on_a_table():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kit.pdf")
        game = papergen.generate(seed=7)
        papergen.write_kit(
            game, path, paper="a4", language="en", ready_placed=True, secret="showcase"
        )
        kit = pypdfium2.PdfDocument(path.read_bytes())
    # It is put together at twice the size, for smooth edges.
    table = Image.new("RGB", [2 * side for side in SIZE], TABLE)
    for number, width, kept, turn, (x, y) in PAGES:
        page = kit[number].render(scale=2 * width / kit[number].get_width()).to_pil()
        page = page.crop((0, 0, page.width * kept, page.height))
        page = page.convert("RGBA").rotate(turn, Image.Resampling.BICUBIC, expand=True)
        left, top = 2 * x - page.width // 2, 2 * y - page.height // 2
        shade = Image.new("L", table.size)
        shade.paste(140, (left + 8, top + 16), page)
        table.paste(SHADOW, mask=shade.filter(ImageFilter.GaussianBlur(18)))
        table.paste(page, (left, top), page)
    table.resize(SIZE, Image.Resampling.LANCZOS).quantize(
        256, Image.Quantize.MAXCOVERAGE, kmeans=3
    ).save(PICTURE, optimize=True)


if __name__ == "__main__":
    kit_on_a_table()
    first_page_of_puzzles()
