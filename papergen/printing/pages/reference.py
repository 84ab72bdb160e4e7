"""The pages that are the same in every game of a kit: unit cards and the rules."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from papergen.printing.draw.figures import (
    Figure,
    Page,
    in_columns,
    row,
    shared,
    stack,
)
from papergen.printing.draw.style import Style
from papergen.printing.pages.cards import GAP, card_rows, cards_within
from papergen.printing.pages.rules import rule_pages, rules_within
from papergen.printing.pages.steps import Lesson
from papergen.printing.parts.cut_lines import to_cut
from papergen.printing.parts.flow import COLUMN_GAP, column_width
from papergen.printing.parts.header import PageHeading, body_height, header, header_height, page

_TOP = 2.5  # under the header


class Reference:
    """A kit's cards and rules, each laid out once however often it is printed."""

    def __init__(self, lesson: Lesson, parts: Collection[str], style: Style) -> None:
        self._lesson, self._style = lesson, style
        self._has_cards, self._has_rules = "cards" in parts, "rules" in parts
        self._height = body_height(style) - _TOP
        self._halves = style._replace(per_page=2).division
        self._half_size = self._halves.part_of((style.width, style.height))

    def loose(self, cards: Sequence[PageHeading], rules: PageHeading) -> Iterator[Page]:
        """The cards for each player, two sets to a page if they fit, and then the rules.

        `cards` has a heading for each player, and `rules` is the heading of the rules.
        """
        style = self._style
        if self._has_cards and len(cards) > 1 and (half := self._half_page()):
            yield self._to_cut(cards, half)
        else:
            yield from (page(heading, body, style) for heading in cards for body in self._cards)
        yield from (page(rules, body, style) for body in self._rules)

    def together(self, heading: PageHeading) -> list[Page]:
        """One player's cards and rules, as on the back of that player's sheet."""
        return [page(heading, body, self._style) for body in self._together]

    @cached_property
    def _together(self) -> list[Figure]:
        """The bodies of the cards and the rules: one page for both, if they fit it."""
        if self._has_cards and self._has_rules and (both := self._on_one_page()):
            return [_body(both)]
        return self._cards + self._rules

    def _on_one_page(self) -> Figure | None:
        """The cards beside the rules, or above them on a portrait page. None if they do not fit."""
        style, width = self._style, column_width(self._style)
        height = self._height if style.landscape else (self._height - _TOP) / 2
        cards = cards_within(self._lesson.rules, width, height, style)
        if not cards:
            return None
        if not style.landscape:
            height = self._height - _TOP - cards.height
        rules = rules_within(self._lesson, width, height, style)
        if not rules:
            return None
        return row([cards, rules], COLUMN_GAP) if style.landscape else stack([cards, rules], _TOP)

    @cached_property
    def _cards(self) -> list[Figure]:
        """The bodies of the pages that hold one set of cards, if the kit has cards."""
        rules, style = self._lesson.rules, self._style
        if not self._has_cards:
            return []
        if whole := cards_within(rules, style.width, self._height, style):
            return [_body(whole)]
        runs = in_columns(card_rows(rules, style.width, style), self._height, GAP)
        return [_body(stack(run, GAP)) for run in runs]

    @cached_property
    def _rules(self) -> list[Figure]:
        """The bodies of the pages of rules, if the kit has rules."""
        if not self._has_rules:
            return []
        return [_body(body) for body in rule_pages(self._lesson, self._height, self._style)]

    def _half_page(self) -> Figure | None:
        """One set of cards for half of a page. None if they do not fit it."""
        style, (width, height) = self._style, self._half_size
        room = height - header_height(style, width) - 1
        cards = cards_within(self._lesson.rules, width, room, style)
        return shared(stack([Figure(0, 1), cards])) if cards else None

    def _to_cut(self, headings: Sequence[PageHeading], cards: Figure) -> Page:
        """A page with a header and the cards on each half, and a line to cut along."""
        style, (width, _) = self._style, self._half_size
        halves = [stack([header(heading, style, width), cards]) for heading in headings]
        return Page(style.page, to_cut(halves, self._halves, (style.width, style.height), style))


def _body(figure: Figure) -> Figure:
    """The figure as a page's body: a little below the header, and stored once in the PDF."""
    return shared(stack([Figure(0, _TOP), figure]))
