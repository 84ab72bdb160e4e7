"""Checking one file or a class's, and writing the marks and the answer keys."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError, option_name
from papergen.jobs.class_sheet import reports_on
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.options.local import paper_from
from papergen.jobs.printouts import Written
from papergen.jobs.problems import Report
from papergen.jobs.validate import report_on
from papergen.writing.files import PRINTED, Output


class MarkingOptions(NamedTuple):
    """What was asked for, besides the files and their game."""

    language: str
    seal: str | None = None  # as it was typed
    key: str | None = None  # the path for the answer keys
    marks: str | None = None  # the path for the marks
    force: bool = False  # whether the marks may replace a file
    quiet: bool = False  # whether messages must give away no position
    summary: bool = False  # whether each file will get only a line


class Marking:
    """One run over some files. Making it refuses any bad option, before a file is read."""

    def __init__(self, files: Sequence[str], games: GameFinder, options: MarkingOptions) -> None:
        """Check the seal, the paths to write to, and whatever else the run will need."""
        self._files, self._games, self._options = files, games, options
        self._seal = None if options.seal is None else _seal_for(files, options.seal)
        inputs = [*files, *games.files]
        self._key = None if options.key is None else Output(options.key, PRINTED, inputs)
        self._marks = None
        if options.marks is not None:
            self._marks = Output(options.marks, (".csv", ".xlsx"), inputs, force=options.force)
        if options.summary or self._marks:
            games.check_options()  # A mistyped option must not mark every pupil "not read".
        self._paper = paper_from(None) if self._key else ""

    def reports(self) -> Iterator[Report]:
        """A report on each force in turn. One that cannot be read never stops the rest."""
        for path in self._files:
            try:
                reports = self._reports_on(path)
            except PapergenError as error:
                reports = [Report.not_read(path, error)]
            yield from map(_unquoted, reports) if self._options.quiet else reports

    def _reports_on(self, path: str) -> list[Report]:
        """Check each force in one file, and its seal if one was given."""
        games, language = self._games, self._options.language
        if self._seal is None:
            return reports_on(path, games, language)
        from papergen.jobs.seal import with_seal_checked  # Few runs need its start-up time.

        report = report_on(path, games, language)
        return [with_seal_checked(report, report.game, self._seal) if report.game else report]

    def write_marks(self, reports: Sequence[Report]) -> list[str]:
        """Write the marks if they were asked for, and return the files written."""
        if self._marks is None:
            return []
        from papergen.jobs.gradebook import gradebook  # Few runs need their start-up time.
        from papergen.writing.gradebook import gradebook_csv, gradebook_xlsx

        table_of = gradebook_csv if self._marks.kind == ".csv" else gradebook_xlsx
        self._marks.write(table_of(gradebook(reports)))
        return [self._marks.path]

    def write_keys(self, reports: Sequence[Report]) -> Written:
        """Write the answer keys, if they were asked for and any of the files could be read."""
        if self._key is None or not any(report.game for report in reports):
            return Written([], [])
        from papergen.jobs.keys import print_keys  # It loads reportlab.

        return print_keys(reports, self._paper, self._options.language, self._key)


def _seal_for(files: Sequence[str], typed: str) -> str:
    """The seal to check, in its tidy form. It is refused if mistyped, or given for many files."""
    from papergen.jobs.seal import seal_from  # Few runs need its start-up time.

    if len(files) > 1:
        raise PapergenError("A seal belongs to one file. Name only the sealed file.")
    return seal_from(typed)


def _unquoted(report: Report) -> Report:
    """The report, without any error that quotes a line, and so could give a unit away."""
    if not isinstance(report.refusal, LineError):
        return report
    error = PapergenError(
        f"a line could not be read. Leave out {option_name('quiet')} to see which.",
        file=report.title,
    )
    return replace(Report.not_read(report.file, error), player=report.player)
