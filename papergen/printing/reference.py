"""The pages that are the same in every game of a kit: unit cards and the rules."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from papergen.game.rules import Rules
from papergen.game.wording import Rule
from papergen.printing.cards import card_blocks
from papergen.printing.figures import Figure, Lines, Page, Placed, shared, stack
from papergen.printing.howto import example, rule_blocks
from papergen.printing.pages import (
    COLUMN_GAP,
    Heading,
    bodies,
    column_width,
    columns,
    header,
    header_height,
    page,
)
from papergen.printing.style import Style

_GAP = 3.5
_WIDEST_GAP = 7
_TIGHT_GAP = 1.2


class Reference:
    def __init__(
        self, rules: Rules, text: Sequence[Rule], parts: Collection[str], style: Style
    ) -> None:
        self._rules, self._style = rules, style
        self._width = column_width(style)
        self._card = card_blocks(rules, self._width, style) if "cards" in parts else []
        self._text = text if "rules" in parts else []

    def loose(self, cards: Sequence[Heading], rules: Heading) -> Iterator[Page]:
        """A card for each player, two to a page if they fit, and then the rules."""
        both = self._on_half_a_page([*self._card, self._small_rules()]) if self._text else None
        if self._card and both:
            yield self._to_cut(cards, both)
            return
        if self._card and (card := self._on_half_a_page(self._card)):
            yield self._to_cut(cards, card)
        elif self._card:
            whole = self._bodies(columns(self._card, self._style, _GAP))
            yield from (page(heading, body, self._style) for heading in cards for body in whole)
        yield from (page(rules, body, self._style) for body in self._bodies(self._full_rules()))

    def backs(self, heading: Heading) -> list[Page]:
        """One player's card and rules, for the back of that player's sheet."""
        return [page(heading, body, self._style) for body in self._backs]

    @cached_property
    def _backs(self) -> list[Figure]:
        style = self._style
        if not (self._card and self._text):
            return self._bodies(columns(self._card, style, _GAP) + self._full_rules())
        text = rule_blocks(self._text, self._width, 9.5, style)
        apart = columns(self._card, style, _GAP) + columns(text, style, _GAP)
        together = columns(self._card + text, style, _GAP)
        return min(self._bodies(apart), self._bodies(together), key=len)

    def _bodies(self, filled: list[Figure]) -> list[Figure]:
        return [shared(body) for body in bodies(filled, self._style, _GAP)]

    def _small_rules(self) -> Figure:
        return stack(rule_blocks(self._text, self._width, 8.5, self._style), _TIGHT_GAP)

    def _full_rules(self) -> list[Figure]:
        if not self._text:
            return []
        style = self._style
        text = rule_blocks(self._text, self._width, 10 if style.large_print else 12.5, style)
        plain = columns(text, style, _GAP)
        # The example is left out if it would cost a page.
        pictured = columns(text + example(self._rules, self._width, style), style, _GAP)
        return min(pictured, plain, key=lambda filled: len(bodies(filled, style, _GAP)))

    @property
    def _card_height(self) -> float:
        style = self._style
        return style.height if style.landscape else (style.height - COLUMN_GAP) / 2

    def _on_half_a_page(self, blocks: list[Figure]) -> Figure | None:
        room = self._card_height - header_height(self._style, self._width)
        gap = (room - sum(block.height for block in blocks)) / len(blocks)
        gap = min(gap, _WIDEST_GAP)
        return shared(stack([Figure(0, 0.01), *blocks], gap - 0.01)) if gap >= _GAP - 1 else None

    def _to_cut(self, headings: Sequence[Heading], card: Figure) -> Page:
        style = self._style
        width, height = style.width, style.height
        if style.landscape:
            second, cut = (self._width + COLUMN_GAP, 0.0), ((width / 2, 0.0), (width / 2, height))
        else:
            second = (0, self._card_height + COLUMN_GAP)
            cut = ((0, height / 2), (width, height / 2))
        halves = (
            Placed(x, y, stack([header(heading, style, self._width), card]))
            for (x, y), heading in zip([(0, 0), second], headings, strict=False)
        )
        dashes = Lines([cut], style.colours.quiet, 0.25, dashed=True)
        return Page(style.page, Figure(width, height, [*halves, dashes]))
