"""Pages into PDF or PNG files. Importing this loads reportlab."""

import os
from collections.abc import Iterable, Iterator, Sequence

from papergen.game.game import Game
from papergen.game.problems import Report
from papergen.printing.draw.figures import Page
from papergen.printing.draw.pdf import render
from papergen.printing.draw.style import Style
from papergen.printing.pages.key import key_pages, map_page, unreadable_page
from papergen.printing.parts.header import Heading
from papergen.reading.files.source import shown
from papergen.writing.files import PRINTED, kind_of, write_pages


def save(path: str, pages: Iterable[Page], title: str) -> list[str]:
    """Write the pages, and return the files' names."""
    kind = kind_of(path, PRINTED)
    pdf = render(pages, title)
    if kind == ".pdf":
        return write_pages(path, [pdf])
    from papergen.printing.draw.png import pictures  # Loading pdfium takes as long as a whole kit.

    return write_pages(path, list(pictures(pdf)))


def print_map(game: Game, path: str, paper: str) -> list[str]:
    return save(path, [map_page(Heading(game, "Map"), game.map, Style(paper))], f"Map {game.code}")


def print_keys(reports: Sequence[Report], path: str, paper: str) -> list[str]:
    """A page for each file, in order, also for one that could not be read."""
    style = Style(paper)

    def pages() -> Iterator[Page]:
        for report in reports:
            heading = Heading(report.game, "Answer key", os.path.basename(shown(report.file)))
            if report.game:
                yield from key_pages(
                    heading, report.game.map, report.placement, report.problems, style
                )
            else:
                yield unreadable_page(heading, report.problems[0], style)

    return save(path, pages(), "Answer key")
