"""Answer keys, from reports on placements. Importing this loads reportlab."""

import os
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.word_labels import Words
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


class _Tasks(Words):
    """A lesson's labels, with each square named as a task: "nous + être", and not "nous être"."""

    _between_ends = " … "  # A dash between sums would be a minus.
    _between_squares = ", "
    _and_more = "…"

    def square_name(self, square: Square) -> str:
        """A square's labels, with a sign between them."""
        return self.task(square)


def print_keys(reports: Sequence[Report], paper: str, language: str, output: Output) -> Written:
    """Write an answer key for each report, in order, even for a file that could not be read."""
    style = Style(paper, voice=Voice(language=language))
    named = zip(reports, _names_on_keys(reports), strict=True)
    pages = (page for report, name in named for page in _key(report, name, style))
    title = style.voice.say(captions.ANSWER_KEY)
    return save(output, render(pages, title, language=language, keywords=KEY_STAMP).pdf)


def _names_on_keys(reports: Sequence[Report]) -> list[str]:
    """Whose each key is: the player, or the file with the folders that tell it from the others.

    "5b/Ada/week 1/ships.csv" and "5b/Bo/week 1/ships.csv" are "Ada/ships.csv" and "Bo/ships.csv".
    """
    paths = {report.file: PurePath(os.path.abspath(report.file)) for report in reports}
    shared = set.intersection(*(set(enumerate(path.parent.parts)) for path in paths.values()))
    names = []
    for report in reports:
        folders = enumerate(paths[report.file].parent.parts)
        own = [folder for depth, folder in folders if (depth, folder) not in shared]
        file = "/".join([*own, os.path.basename(shown(report.file))])
        if report.player:
            file = f"{report.player.label}, {file}" if len(paths) > 1 else report.player.label
        names.append(file)
    return names


def _key(report: Report, name: str, style: Style) -> Iterator[Page]:
    """The pages of one key: the placement with the faults marked, or why it was not read."""
    game = report.game
    heading = PageHeading(game, style.voice.say(captions.ANSWER_KEY), name)
    if game is None:
        yield unreadable_page(heading, report.problems[0].message, style)
        return
    style = style._replace(voice=_voice_for_pupils(game, style.voice.language))
    faults = [Fault(problem.worded(style.voice), problem.where) for problem in report.problems]
    yield from key_pages(heading, game.map, report.placement, faults, style)


def _voice_for_pupils(game: Game, language: str) -> Voice:
    """The voice of a key that is handed back, which must show no false form of a lesson's words."""
    voice, words = Voice.of(game, language).on_paper(), game.labels
    if not isinstance(words, Words):
        return voice
    return voice._replace(labels=_Tasks(words.across, words.down, words.answers, words.corner))
