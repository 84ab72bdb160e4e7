"""Which pages a kit has, and in what order."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import zip_longest

from papergen.game.word_labels import Words
from papergen.language import captions
from papergen.language.lessons import LESSON_ANSWERS
from papergen.language.rules import how_to_play
from papergen.language.solo import how_to_play_solo
from papergen.printing.draw.figures import Figure, Page
from papergen.printing.draw.style import Style
from papergen.printing.headings import game_name, heading_of
from papergen.printing.matches import Match
from papergen.printing.pages.pairs import Pair, pair_pages
from papergen.printing.pages.reference import Reference
from papergen.printing.pages.solo import mission
from papergen.printing.pages.steps import Lesson
from papergen.printing.parts.header import PageHeading, page
from papergen.printing.player_pages import PlayerPages

_CLASS_NAME_LINES, _LARGE_CLASS_NAME_LINES = 3, 4  # in a header: ordinary, and in large print


class Kit:
    """The pages of a kit.

    They are laid out once, from the first match, since the others differ only in map and forces.
    """

    def __init__(
        self,
        first: Match,
        parts: Collection[str],
        style: Style,
        duplex: bool,
        class_list: bool = False,
    ) -> None:
        """Lay the kit out. `class_list` adds the page of pairs, and more room for names."""
        game, player = first.game, first.players[0]
        self._first, self._parts, self._duplex = first, parts, duplex
        self._solo = player.is_solo
        voice, placed = style.voice, bool(player.force)
        self._voice, self._say, self._class_list = voice, voice.say, class_list
        land = game.map.has_land
        if class_list:
            lines = _LARGE_CLASS_NAME_LINES if style.large_print else _CLASS_NAME_LINES
            style = style._replace(name_lines=lines)
        if self._solo:
            text = how_to_play_solo(voice, game.rules, land=land)
        else:
            cards = "cards" in parts
            text = how_to_play(voice, game.rules, land=land, ready_placed=placed, cards=cards)
        self._own = PlayerPages(first, parts, style)
        self._style = self._own.style.whole_page()
        # The caption of a player's own cards and rules.
        self._back_caption = captions.HOW_TO_PLAY if "rules" in parts else captions.UNIT_CARD
        lesson = Lesson(game.rules, text, land, self._solo, placed)
        self._reference = Reference(lesson, parts, self._style)

    @property
    def cell(self) -> float:
        """The side of a square on the sheets, in millimetres."""
        return self._own.cell

    @property
    def smallest_cell(self) -> float:
        """The side of the smallest square that players write in, on a sheet or a spare grid."""
        return self._own.smallest_cell

    def pages(self, matches: Iterable[Match], pupils: Sequence[str] = ()) -> Iterator[Page]:
        """Every page in order: the games, the cards and rules, the pairs, and the solutions.

        A kit of rounds has a score table for its `pupils` after the pairs.
        """
        played: list[Match] = []
        for match in matches:
            played.append(match)
            if self._own.style.per_page == 1:
                yield from _bookmarked(self._match_pages(match), game_name(self._voice, match))
        if self._own.style.per_page > 1:
            from papergen.printing.cut_pages import cut_pages  # Few kits need it.

            yield from cut_pages(played, self._own.of, self._own.style)
        yield from self._after_the_games(played, pupils)

    def _after_the_games(self, played: list[Match], pupils: Sequence[str]) -> Iterator[Page]:
        """The pages that serve the whole kit. The solutions come last."""
        if not self._duplex:
            bookmark = self._say(captions.CARDS_AND_RULES) if self._first.number else ""
            yield from _bookmarked(self._loose_pages(), bookmark)
        yield from self._lesson_answers()
        if self._class_list:
            yield from self._pair_pages([_pair(match) for match in played], pupils)
        if self._solo and "sheets" in self._parts:
            yield from (
                self._set_solutions(played) if self._first.number else [self._only_solution()]
            )

    def _loose_pages(self) -> Iterable[Page]:
        """The cards and rules as pages of their own, which serve every game of the kit."""
        game, number, players, _ = self._first
        any_game = Match(game, None, players)
        note = self._say(captions.FOR_EVERY_GAME) if number else ""
        if len(players) == 1 and "cards" in self._parts:
            return self._reference.together(
                heading_of(self._voice, any_game, players[0], self._back_caption)._replace(
                    note=note
                )
            )
        cards = [
            heading_of(self._voice, any_game, player, captions.UNIT_CARD)._replace(
                name=None if self._class_list else player.name or None, note=note
            )
            for player in players
        ]
        return self._reference.loose(
            cards, PageHeading(game, self._say(captions.HOW_TO_PLAY), note=note)
        )

    def _match_pages(self, match: Match) -> Iterator[Page]:
        """Each player's pages of one game. In duplex, cards and rules are on the backs."""
        for player in match.players:
            fronts = list(self._own.of(match, player))
            if self._duplex:
                heading = heading_of(self._voice, match, player)
                back = heading_of(self._voice, match, player, self._back_caption)
                fronts = self._back_to_back(fronts, self._reference.together(back), heading)
            yield from fronts

    def _lesson_answers(self) -> Iterable[Page]:
        """The table of a lesson's answers, if it was ordered. It never shares a piece of paper."""
        game = self._first.game
        if "answers" not in self._parts or not isinstance(game.labels, Words):
            return []
        from papergen.printing.pages.lesson_answers import answer_pages  # Only lessons load it.

        heading = PageHeading(game, self._say(LESSON_ANSWERS), facts=())
        pages = answer_pages(heading, game.labels, self._style)
        if self._duplex and len(pages) % 2 and (self._class_list or self._solo):
            pages.append(self._blank_side(heading))
        return _bookmarked(pages, heading.label if self._first.number else "")

    def _pair_pages(self, pairs: list[Pair], pupils: Sequence[str]) -> Iterable[Page]:
        """The list of who plays which game and, in a kit of rounds, the score table."""
        heading = PageHeading(self._first.game, self._say(captions.WHO_PLAYS), facts=("time",))
        pages = list(_bookmarked(pair_pages(heading, pairs, self._style), heading.label))
        if rounds := pairs[-1].round:
            pages += self._score_pages(pupils, rounds)
        # The solutions start a new piece of paper.
        if self._duplex and self._solo and len(pages) % 2:
            pages.append(self._blank_side(heading))
        return pages

    def _score_pages(self, pupils: Sequence[str], rounds: int) -> Iterable[Page]:
        """The score table, with its bookmark."""
        from papergen.printing.pages.scores import score_pages  # Few kits need it.

        heading = PageHeading(self._first.game, self._say(captions.SCORES), facts=())
        pages = score_pages(heading, pupils, rounds, self._style, solo=self._solo)
        return _bookmarked(pages, heading.label)

    def _only_solution(self) -> Page:
        """The solution of a single solo game. As the last page, it needs no blank back."""
        from papergen.printing.pages.key import solution_page  # Only solo games load it.

        game, player = self._first.game, self._first.players[0]
        heading = heading_of(self._voice, self._first, player, captions.SOLUTION)
        heading = heading._replace(mission=mission(self._voice, player.numbers or {}))
        return solution_page(heading, game.map, player.force, self._style)

    def _set_solutions(self, matches: list[Match]) -> Iterator[Page]:
        """The solutions of a set of solo games. In duplex their backs are blank, to be cut."""
        from papergen.printing.pages.solutions import SoloSolution, solution_pages

        solutions = [
            SoloSolution(
                match.game,
                match.number or 1,
                one.name,
                mission(self._voice, one.numbers or {}),
                one.force,
            )
            for match in matches
            for one in match.players
        ]
        heading = PageHeading(self._first.game, self._say(captions.SOLUTION), facts=())
        for each in solution_pages(solutions, self._style):
            yield from self._back_to_back([each], [], heading) if self._duplex else [each]

    def _back_to_back(
        self, fronts: list[Page], backs: list[Page], heading: PageHeading
    ) -> list[Page]:
        """The fronts, each followed by one of the backs or by a blank side.

        Backs that are left over come last. The count is made even, so that whatever follows
        starts a new piece of paper.
        """
        blank = self._blank_side(heading)
        pairs = zip_longest(fronts, backs[: len(fronts)], fillvalue=blank)
        pages = [side for pair in pairs for side in pair] + backs[len(fronts) :]
        return pages + [blank] * (len(pages) % 2)

    def _blank_side(self, heading: PageHeading) -> Page:
        """A page that says only that it is blank on purpose."""
        note = self._say(captions.BLANK_SIDE)
        return page(heading._replace(note=note), Figure(0, 0), self._style)


def _pair(match: Match) -> Pair:
    """A match's line in the list of pairs: a solo player, or both sides with player 1 first.

    Both sides are named even if only player 2's pages are printed.
    """
    player = match.players[0]
    names = [player.name] if player.is_solo else [player.name, player.opponent]
    names = names if player.number == 1 else names[::-1]
    return Pair(match.number or 1, names, match.game.code, match.round)


def _bookmarked(pages: Iterable[Page], bookmark: str) -> Iterator[Page]:
    """The pages, with this bookmark on the first and none on the others."""
    for index, each in enumerate(pages):
        yield each._replace(bookmark="" if index else bookmark)
