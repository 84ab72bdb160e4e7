"""Pages into PDF or PNG files. Importing this loads reportlab."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from papergen.game.game import Game
from papergen.jobs.options.local import paper_from
from papergen.jobs.problems import KEY_STAMP, Report
from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.draw.figures import Page
from papergen.printing.draw.pdf import render
from papergen.printing.draw.style import Style
from papergen.printing.pages.choices import choices_page
from papergen.printing.pages.key import Fault, key_pages, map_page, unreadable_page
from papergen.printing.parts.header import Heading
from papergen.reading.files.source import shown
from papergen.writing.files import Output


class Printout(NamedTuple):
    files: list[str]
    warnings: list[str]


def save(output: Output, pdf: bytes, beside: Mapping[str, bytes] | None = None) -> Printout:
    """Write the PDF, or a PNG of each page, together with any files `beside` it."""
    contents = [pdf]
    if output.kind == ".png":
        from papergen.printing.draw.png import pictures  # pdfium takes as long as a whole kit.

        contents = list(pictures(pdf))
    files = output.write_pages(contents, beside or {})
    warnings = []
    if old := output.left_behind(files):
        names = ", ".join(old) if len(old) <= 4 else f"{old[0]}, {old[1]} ... {old[-1]}"
        warnings.append(f"Left from an earlier run, and no part of this one: {names}")
    return Printout([*files, *(beside or {})], warnings)


def print_map(game: Game, language: str, output: Output) -> Printout:
    style = Style(paper_from(None), voice=Voice.of(game, language))
    name = style.voice.say(captions.MAP)
    page = map_page(Heading(game, name), game.map, style)
    return save(output, render([page], f"{name} {game.code}", language=language).pdf)


def print_choices(games: Sequence[Game], language: str, output: Output) -> Printout:
    style = Style(paper_from(None), voice=Voice.of(games[0], language))
    title = f"{style.voice.say(captions.BATTLESHIPS)} {games[0].code}"
    return save(output, render([choices_page(games, style)], title, language=language).pdf)


def print_keys(reports: Sequence[Report], paper: str, language: str, output: Output) -> Printout:
    """A page for each file, in order, also for one that could not be read."""
    style = Style(paper, voice=Voice(language=language))
    pages = (page for report in reports for page in _key(report, style))
    title = style.voice.say(captions.ANSWER_KEY)
    return save(output, render(pages, title, language=language, keywords=KEY_STAMP).pdf)


def _key(report: Report, style: Style) -> Iterator[Page]:
    game, file = report.game, os.path.basename(shown(report.file))
    heading = Heading(game, style.voice.say(captions.ANSWER_KEY), file)
    if game is None:
        yield unreadable_page(heading, report.problems[0].message, style)
        return
    style = style._replace(voice=Voice.of(game, style.voice.language))
    faults = [Fault(p.worded(style.voice, game), p.where) for p in report.problems]
    yield from key_pages(heading, game.map, report.placement, faults, style)
