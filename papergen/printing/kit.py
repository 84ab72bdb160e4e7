"""Which pages a kit has, and in what order."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from papergen.game.game import Game, opponent
from papergen.game.units import Placement
from papergen.language import captions
from papergen.language.rules import how_to_play, how_to_play_solo
from papergen.printing.draw.figures import Figure, Page
from papergen.printing.draw.style import Style
from papergen.printing.pages.pairs import Pair, pair_pages
from papergen.printing.pages.reference import Reference
from papergen.printing.pages.rules import Lesson
from papergen.printing.pages.sheet import sheet_panels, tracking_panels
from papergen.printing.pages.solo import Numbers, answer_lists, number_grid, solo_panels
from papergen.printing.parts.board import Board
from papergen.printing.parts.header import PageHeading, page
from papergen.printing.parts.layout import SheetLayout, lay_out


class Player(NamedTuple):
    number: int
    name: str
    force: Placement = ()  # drawn on a ready-placed sheet; hidden in a solo game
    numbers: Numbers | None = None  # the shuffled numbers of a solo game
    opponent: str = ""  # the other side's name, from a class list


class Match(NamedTuple):
    """One game of a kit, and those of its players who get pages."""

    game: Game
    number: int | None  # None in a kit of one game
    players: list[Player]


class Kit:
    """Laid out once, from the first match: the others differ only in map and forces."""

    def __init__(
        self,
        first: Match,
        parts: Collection[str],
        style: Style,
        duplex: bool,
        class_list: bool = False,
    ) -> None:
        """`class_list` adds the page of pairs, and keeps more room for names."""
        game, player = first.game, first.players[0]
        self._first, self._parts, self._duplex = first, parts, duplex
        self._solo = player.numbers is not None
        voice, placed = style.voice, bool(player.force)
        self._say, self._class_list = voice.say, class_list
        land = game.map.has_land
        if class_list:
            style = style._replace(name_lines=4 if style.large_print else 3)
        if self._solo:
            panels, text = solo_panels(voice, game), how_to_play_solo(voice, game.rules, land=land)
        else:
            panels = sheet_panels(voice, game.rules, ready_placed=placed)
            text = how_to_play(voice, game.rules, land=land, ready_placed=placed)
        self._sheet = lay_out(panels, game.map.size, style)
        self._style = self._sheet.style
        # The caption of a player's own cards and rules.
        self._back = captions.HOW_TO_PLAY if "rules" in parts else captions.UNIT_CARD
        self._reference = Reference(Lesson(game.rules, text, land, self._solo), parts, self._style)

    @property
    def cell(self) -> float:
        return self._sheet.cell

    def pages(self, matches: Iterable[Match]) -> Iterator[Page]:
        solutions, pairs = [], []
        for match in matches:
            yield from _marked(self._match(match), self._game(match.number))
            pairs.append(_pair(match))
            if self._solo and "sheets" in self._parts:
                solutions.append(match)
        if not self._duplex:
            bookmark = self._say(captions.CARDS_AND_RULES) if self._first.number else ""
            yield from _marked(self._loose(), bookmark)
        if self._class_list:
            yield from self._pairs(pairs)
        for match in solutions:
            yield from self._solution(match)

    def _loose(self) -> Iterable[Page]:
        game, number, players = self._first
        note = self._say(captions.FOR_EVERY_GAME) if number else ""
        if len(players) == 1 and "cards" in self._parts:
            return self._reference.together(
                self._heading(game, None, players[0], self._back)._replace(note=note)
            )
        cards = [
            self._heading(game, None, player, captions.UNIT_CARD)._replace(
                name=None if self._class_list else player.name or None, note=note
            )
            for player in players
        ]
        return self._reference.loose(
            cards, PageHeading(game, self._say(captions.HOW_TO_PLAY), note=note)
        )

    def _match(self, match: Match) -> Iterator[Page]:
        game = match.game
        board = Board(game.map, self._sheet.scale, self._style)
        for player in match.players:
            fronts = list(self._fronts(match, player, board))
            if self._duplex:
                heading = self._heading(game, match.number, player)
                back = self._heading(game, match.number, player, self._back)
                fronts = self._back_to_back(fronts, self._reference.together(back), heading)
            yield from fronts

    def _fronts(self, match: Match, player: Player, board: Board) -> Iterator[Page]:
        game, note = match.game, ""
        if player.opponent:
            note = self._say(captions.OPPONENT, name=player.opponent)
        elif match.number and not self._solo:
            note = self._say(captions.PAIR_WITH, game=match.number, player=opponent(player.number))
        heading = self._heading(game, match.number, player)._replace(name=player.name, note=note)
        if "sheets" in self._parts and player.numbers:
            yield from self._sheet.pages(
                heading, [board.figure, number_grid(board, player.numbers)]
            )
            answers = self._heading(game, match.number, player, captions.ANSWERS)
            answers = answers._replace(facts=("code",))
            lists = answer_lists(player.numbers, player.force, self._style)
            yield from (page(answers, body, self._style) for body in lists)
        elif "sheets" in self._parts:
            force = player.force
            mine = board.with_units(force, board.letters(force)) if force else board.figure
            yield from self._sheet.pages(heading, [mine, board.figure])
        if "tracking" in self._parts:
            spare = Board(game.map, self._tracking.scale, self._style).figure
            yield from self._tracking.pages(heading, [spare, spare])

    @cached_property
    def _tracking(self) -> SheetLayout:
        game, voice = self._first.game, self._style.voice
        if self._solo:
            panels = solo_panels(voice, game)[:1] * 2
        else:
            panels = tracking_panels(voice, game.rules)
        return lay_out(panels, game.map.size, self._style, turn=False)

    def _pairs(self, pairs: list[Pair]) -> Iterable[Page]:
        heading = PageHeading(self._first.game, self._say(captions.WHO_PLAYS), facts=("time",))
        pages = pair_pages(heading, pairs, self._style)
        # The solutions start a new piece of paper.
        if self._duplex and self._solo and len(pages) % 2:
            pages.append(self._blank(heading))
        return _marked(pages, heading.label)

    def _solution(self, match: Match) -> list[Page]:
        from papergen.printing.pages.key import solution_page  # Only solo needs its start-up time.

        player = match.players[0]
        heading = self._heading(match.game, match.number, player, captions.SOLUTION)
        solution = solution_page(heading, match.game.map, player.force, self._style)
        bookmark = self._say(captions.NUMBERED_SOLUTION, number=match.number)
        pages = [solution._replace(bookmark=bookmark if match.number else "")]
        # A single game's solution is the last page, which needs no blank back.
        return self._back_to_back(pages, [], heading) if self._duplex and match.number else pages

    def _back_to_back(
        self, fronts: list[Page], backs: list[Page], heading: PageHeading
    ) -> list[Page]:
        """An even number of pages, so that whatever follows starts a new piece of paper."""
        blank = self._blank(heading)
        pairs = zip_longest(fronts, backs[: len(fronts)], fillvalue=blank)
        pages = [side for pair in pairs for side in pair] + backs[len(fronts) :]
        return pages + [blank] * (len(pages) % 2)

    def _blank(self, heading: PageHeading) -> Page:
        note = self._say(captions.BLANK_SIDE)
        return page(heading._replace(note=note), Figure(0, 0), self._style)

    def _heading(
        self, game: Game, number: int | None, player: Player, what: str = ""
    ) -> PageHeading:
        """Labelled such as "Game 2 · Player 1 · Unit cards". `what` is the page's caption."""
        who = self._say(captions.PLAYER, number=player.number)
        if self._solo:
            who = "" if what else self._say(captions.SOLO)
        caption = self._say(what) if what else ""
        label = " · ".join(filter(None, [self._game(number), who, caption]))
        return PageHeading(game, label, second_player=player.number == 2)

    def _game(self, number: int | None) -> str:
        return self._say(captions.GAME, number=number) if number else ""


def _pair(match: Match) -> Pair:
    """Both sides are named, even if only one player's pages are printed."""
    player = match.players[0]
    names = [player.name] if player.numbers else [player.name, player.opponent]
    return Pair(match.number or 1, names if player.number == 1 else names[::-1], match.game.code)


def _marked(pages: Iterable[Page], bookmark: str) -> Iterator[Page]:
    for index, each in enumerate(pages):
        yield each._replace(bookmark="" if index else bookmark)
