"""Pages into PDF or PNG files. Importing this loads reportlab."""

import os
from collections.abc import Iterable, Iterator, Sequence

from papergen.game.game import Game
from papergen.jobs.problems import Report
from papergen.language import captions
from papergen.printing.draw.figures import Page
from papergen.printing.draw.pdf import render
from papergen.printing.draw.style import Style
from papergen.printing.pages.key import Fault, key_pages, map_page, unreadable_page
from papergen.printing.parts.header import Heading
from papergen.reading.files.source import shown
from papergen.writing.files import PRINTED, kind_of, write_pages


def save(path: str, pages: Iterable[Page], title: str) -> list[str]:
    """Write the pages, and return the files' names."""
    kind = kind_of(path, PRINTED)
    pdf = render(pages, title).pdf
    if kind == ".pdf":
        return write_pages(path, [pdf])
    from papergen.printing.draw.png import pictures  # Loading pdfium takes as long as a whole kit.

    return write_pages(path, list(pictures(pdf)))


def print_map(game: Game, path: str, style: Style) -> list[str]:
    name = style.voice.say(captions.MAP)
    return save(path, [map_page(Heading(game, name), game.map, style)], f"{name} {game.code}")


def print_keys(reports: Sequence[Report], path: str, style: Style) -> list[str]:
    """A page for each file, in order, also for one that could not be read."""
    pages = (page for report in reports for page in _key(report, style))
    return save(path, pages, style.voice.say(captions.ANSWER_KEY))


def _key(report: Report, style: Style) -> Iterator[Page]:
    game, file = report.game, os.path.basename(shown(report.file))
    heading = Heading(game, style.voice.say(captions.ANSWER_KEY), file)
    if game is None:
        yield unreadable_page(heading, report.problems[0].message, style)
        return
    faults = [Fault(p.worded(style.voice, game), p.where) for p in report.problems]
    yield from key_pages(heading, game.map, report.placement, faults, style)
