"""Logic puzzles on paper. Importing this loads reportlab."""

from collections.abc import Iterable
from typing import NamedTuple

from papergen.game.errors import PapergenError, option_name
from papergen.game.puzzles import Puzzle
from papergen.game.wording import listed
from papergen.jobs.kit_warnings import font_warnings
from papergen.jobs.printouts import Written, save
from papergen.jobs.puzzles import PuzzleOrder
from papergen.language import puzzles as words
from papergen.printing.draw.pdf import Document, render
from papergen.printing.draw.style import Style
from papergen.printing.puzzles.book import PuzzleLayout, book_pages, lay_out_puzzles
from papergen.writing.files import PRINTED, Output, free_name

_PER_PAGE = 6, 4, 2, 1
# The sides of a square, in millimetres
_GOOD_CELL, _GOOD_LARGE_CELL = 7, 11  # The page is shared only while squares stay this large.
_SMALLEST_SHARED = 4.5  # that a pencil can still shade
_SMALLEST_LARGE = 7  # beside which a count is in large type
_SMALLEST_ALONE = 3  # beside which a count of two digits fits


class PuzzleBook(NamedTuple):
    """A PDF of puzzles that is still to be written."""

    order: PuzzleOrder
    output: Output
    per_page: int | None  # None: as many as fit well
    style: Style

    @classmethod
    def of(
        cls, order: PuzzleOrder, path: str | None, per_page: int | None, style: Style
    ) -> "PuzzleBook":
        """Check the path and the number on a page. With no path, no earlier book is replaced."""
        if per_page not in (None, *_PER_PAGE):
            choices = listed(map(str, sorted(_PER_PAGE)), "or")
            raise PapergenError(f"{option_name('per_page')} is {per_page}. Give {choices}.")
        path = path or free_name(f"puzzles-{order.game.code}.pdf")
        return cls(order, Output(path, PRINTED, order.game.origin.files), per_page, style)

    def write(self, puzzles: Iterable[Puzzle]) -> tuple[list[Puzzle], Written, Document]:
        """Lay the pages out for the first puzzle, and only then wait for the others to be set."""
        each = iter(puzzles)
        first = next(each)
        layout = self._layout(first)
        book, voice = [first, *each], self.style.voice
        title = f"{voice.say(words.PUZZLES)} {first.game.code}"
        document = render(book_pages(book, self.order.seed, layout), title, language=voice.language)
        files, warnings = save(self.output, document.pdf)
        warnings = [*font_warnings(first.game), *self._small_squares(layout), *warnings]
        return book, Written(files, warnings), document

    def _layout(self, first: Puzzle) -> PuzzleLayout:
        """The layout that was asked for, or else the one with most puzzles that fit well."""
        good = _GOOD_LARGE_CELL if self.style.large_print else _GOOD_CELL
        for per_page in [self.per_page] if self.per_page else _PER_PAGE:
            layout = lay_out_puzzles(first, per_page, self.style)
            if layout.cell >= good:
                break
        if not self._is_usable(layout):
            raise self._too_small(first, layout)
        return layout

    def _is_usable(self, layout: PuzzleLayout) -> bool:
        """Whether the squares are large enough for a pencil and for their counts."""
        if self.style.large_print:
            return layout.cell >= _SMALLEST_LARGE
        return layout.cell >= (_SMALLEST_SHARED if layout.per_page > 1 else _SMALLEST_ALONE)

    def _too_small(self, first: Puzzle, layout: PuzzleLayout) -> PapergenError:
        """The refusal of squares that are too small, with the nearest thing that does fit."""
        fewer = (lay_out_puzzles(first, n, self.style) for n in _PER_PAGE if n < layout.per_page)
        if fitting := next(filter(self._is_usable, fewer), None):
            mend = f"Use {option_name('per_page', str(fitting.per_page))}."
        elif self.style.large_print:
            mend = f"Leave out {option_name('large_print')}, or use {self._more_room()}."
        else:
            mend = f"Use {self._more_room()}."
        return PapergenError(
            f"With {layout.per_page} on a page, the puzzles' squares would be too small. {mend}"
        )

    def _small_squares(self, layout: PuzzleLayout) -> list[str]:
        """A warning, if a puzzle's squares are small though it has a page to itself."""
        if layout.cell >= _SMALLEST_SHARED:
            return []
        return [
            f"The squares are only {layout.cell:.1f} mm wide: {self._more_room()} would be better."
        ]

    def _more_room(self) -> str:
        """The options that would make a lone puzzle's squares larger."""
        smaller = f"a smaller {option_name('size')}"
        return smaller if self.style.paper == "a3" else f"{option_name('paper', 'a3')} or {smaller}"
