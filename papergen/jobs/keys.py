"""Answer keys, from reports on placements. Importing this loads reportlab."""

import os
from collections.abc import Iterator, Sequence

from papergen.jobs.printouts import Written, save
from papergen.jobs.problems import KEY_STAMP, Report
from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.draw.figures import Page
from papergen.printing.draw.pdf import render
from papergen.printing.draw.style import Style
from papergen.printing.pages.key import Fault, key_pages, unreadable_page
from papergen.printing.parts.header import PageHeading
from papergen.reading.files.source import shown
from papergen.writing.files import Output


def print_keys(reports: Sequence[Report], paper: str, language: str, output: Output) -> Written:
    """Write an answer key for each report, in order, even for a file that could not be read."""
    style = Style(paper, voice=Voice(language=language))
    pages = (page for report in reports for page in _key(report, style))
    title = style.voice.say(captions.ANSWER_KEY)
    return save(output, render(pages, title, language=language, keywords=KEY_STAMP).pdf)


def _key(report: Report, style: Style) -> Iterator[Page]:
    """The pages of one file's key: its placement with the faults marked, or why it was not read."""
    game, file = report.game, os.path.basename(shown(report.file))
    heading = PageHeading(game, style.voice.say(captions.ANSWER_KEY), file)
    if game is None:
        yield unreadable_page(heading, report.problems[0].message, style)
        return
    style = style._replace(voice=Voice.of(game, style.voice.language))
    faults = [Fault(problem.worded(style.voice), problem.where) for problem in report.problems]
    yield from key_pages(heading, game.map, report.placement, faults, style)
