"""The pages that one player writes on: the sheet, spare tracking grids and the shot log."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

from papergen.game.game import WordTable
from papergen.game.grid import Map
from papergen.language import captions
from papergen.language.shot_log import SHOT_LOG
from papergen.printing.draw.figures import Figure, Page
from papergen.printing.draw.style import Style
from papergen.printing.headings import heading_of, own_heading
from papergen.printing.matches import Match, Player
from papergen.printing.pages.sheet import sheet_panels, tracking_panels
from papergen.printing.pages.solo import mission, solo_panels, solo_sheet
from papergen.printing.parts.board import Board
from papergen.printing.parts.header import page
from papergen.printing.parts.layout import SheetLayout, lay_out
from papergen.printing.parts.scale import Scale


class PlayerPages:
    """A player's own pages, laid out once for every player of a kit.

    In a kit with several sheets on a page, each of these pages is the size of one part.
    """

    def __init__(self, first: Match, parts: Collection[str], style: Style) -> None:
        game, player = first.game, first.players[0]
        self._game, self._parts, self._solo = game, parts, player.is_solo
        if player.numbers:  # Only a solo game has them.
            self._solo_sheet = solo_sheet(game, player.numbers, player.force, style)
            self._sheet = self._solo_sheet.layout
        else:
            panels = sheet_panels(style.voice, game.rules, ready_placed=bool(player.force))
            self._sheet = lay_out(panels, game.map.size, style)
        self.style = self._sheet.style._replace(kept_free=0)  # turned as the sheets are

    @property
    def cell(self) -> float:
        """The side of a square on the sheets, or on the spare grids if there are only those."""
        only_spares = "tracking" in self._parts and "sheets" not in self._parts
        return (self._tracking if only_spares else self._sheet).cell

    @property
    def smallest_cell(self) -> float:
        """The side of the smallest square that players write in, on a sheet or a spare grid."""
        return min(self.cell, self._tracking.cell) if "tracking" in self._parts else self.cell

    def of(self, match: Match, player: Player) -> Iterator[Page]:
        """One player's pages in one game."""
        style, terrain, words = self.style, match.game.map, self._game.words
        heading = own_heading(style.voice, match, player)
        if "sheets" in self._parts:
            yield from self._sheet_pages(match, player)
        if "tracking" in self._parts:
            spare = _board(terrain, self._tracking.scale, style, words).figure
            yield from self._tracking.pages(heading, [spare, spare])
        if "log" in self._parts:
            heading = heading._replace(label=f"{heading.label} · {style.voice.say(SHOT_LOG)}")
            yield from (page(heading, body, style) for body in self._log)

    def _sheet_pages(self, match: Match, player: Player) -> Iterator[Page]:
        """The sheet and, in a solo game, any answers that are not on it."""
        voice, numbers, force = self.style.voice, player.numbers, player.force
        heading = own_heading(voice, match, player)
        board = _board(match.game.map, self._sheet.scale, self.style, self._game.words)
        if not numbers:  # It is no solo game.
            own = board.with_units(force, board.letters(force)) if force else board.figure
            yield from self._sheet.pages(heading, [own, board.figure])
            return
        paired, sheet = mission(voice, numbers), self._solo_sheet
        yield from sheet.pages(heading._replace(mission=paired), board, numbers, force)
        answers = heading_of(voice, match, player, captions.ANSWERS)
        yield from sheet.answer_pages(answers._replace(mission=paired), numbers, force)

    @cached_property
    def _tracking(self) -> SheetLayout:
        """The layout of the spare tracking grids, on paper turned as the sheets are."""
        game, voice = self._game, self.style.voice
        if self._solo:
            panels = solo_panels(voice, game)[:1] * 2
        else:
            panels = tracking_panels(voice, game.rules)
        return lay_out(panels, game.map.size, self.style, turn=False)

    @cached_property
    def _log(self) -> list[Figure]:
        """The bodies of a shot log's pages, which serve every player of the kit."""
        from papergen.printing.pages.shot_log import log_bodies  # Few kits need it.

        return log_bodies(self._game, self.style)


@lru_cache(maxsize=4)  # Opponents have one map, which is drawn and stored only once.
def _board(terrain: Map, scale: Scale, style: Style, words: WordTable) -> Board:
    """A game's map at this scale, with any words in its squares."""
    return Board(terrain, scale, style, words=words)
