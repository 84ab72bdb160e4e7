"""Pages into PDF or PNG files. Importing this loads reportlab."""

from collections.abc import Iterable

from papergen.game.rules import Game
from papergen.printing.figures import Page
from papergen.printing.key import map_page
from papergen.printing.pages import Heading
from papergen.printing.pdf import render
from papergen.printing.style import Style
from papergen.writing.files import kind_of, write_pages

PRINTED = (".pdf", ".png")


def save(path: str, pages: Iterable[Page], title: str) -> list[str]:
    """Write the pages, and return the files' names."""
    kind = kind_of(path, PRINTED)
    pdf = render(pages, title)
    if kind == ".pdf":
        return write_pages(path, pdf, None)
    from papergen.printing.png import pictures  # Loading pdfium takes as long as a whole kit.

    return write_pages(path, pdf, pictures(pdf))


def print_map(game: Game, path: str, paper: str) -> list[str]:
    return save(path, [map_page(Heading(game, "Map"), Style(paper))], f"Map {game.code}")
