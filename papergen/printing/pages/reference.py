"""The pages that are the same in every game of a kit: unit cards and the rules."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property

from papergen.game.rules import Rules
from papergen.language.rules import Rule
from papergen.printing.draw.figures import Figure, Lines, Page, Placed, shared, stack
from papergen.printing.draw.style import Style
from papergen.printing.pages.cards import card_blocks
from papergen.printing.pages.rules import example, rule_blocks
from papergen.printing.parts.header import (
    COLUMN_GAP,
    Heading,
    bodies,
    column_width,
    columns,
    header,
    header_height,
    page,
)

_CELLS = (4.2, 3.2)  # squares in the card's pictures
_GAP = 3.5
_WIDEST_GAP = 7
_TIGHT_GAP = 1.2


class Reference:
    def __init__(
        self, rules: Rules, text: Sequence[Rule], parts: Collection[str], style: Style
    ) -> None:
        self._rules, self._style = rules, style
        self._width = column_width(style)
        self._has_card = "cards" in parts
        self._card = cache(self._card_blocks)
        self._text = text if "rules" in parts else []

    def loose(self, cards: Sequence[Heading], rules: Heading) -> Iterator[Page]:
        """A card for each player, two to a page if they fit, and then the rules."""
        style = self._style
        if self._has_card and self._text and (both := self._half_page(self._small_rules())):
            yield self._to_cut(cards, both)
            return
        if self._has_card and (card := self._half_page()):
            yield self._to_cut(cards, card)
        elif self._has_card:
            whole = min(
                (self._bodies(columns(self._card(cell), style, _GAP)) for cell in _CELLS), key=len
            )
            yield from (page(heading, body, style) for heading in cards for body in whole)
        yield from (page(rules, body, style) for body in self._bodies(self._full_rules()))

    def together(self, heading: Heading) -> list[Page]:
        """One player's card and rules, as on the back of that player's sheet."""
        return [page(heading, body, self._style) for body in self._together]

    @cached_property
    def _together(self) -> list[Figure]:
        style = self._style
        if not self._has_card:
            return self._bodies(self._full_rules())
        ways = []
        for cell, size in zip(_CELLS, (11, 8), strict=True):
            card = self._card(cell)
            text = rule_blocks(self._text, self._width, size, style) if self._text else []
            ways.append(columns(card, style, _GAP) + columns(text, style, _GAP))
        ways.append(columns(card + text, style, _GAP))
        return min(map(self._bodies, ways), key=len)

    def _card_blocks(self, cell: float) -> list[Figure]:
        return card_blocks(self._rules, self._width, cell * self._style.zoom, self._style)

    def _bodies(self, filled: list[Figure]) -> list[Figure]:
        return [shared(body) for body in bodies(filled, self._style, _GAP)]

    def _small_rules(self) -> Figure:
        return stack(rule_blocks(self._text, self._width, 8.5, self._style), _TIGHT_GAP)

    def _full_rules(self) -> list[Figure]:
        if not self._text:
            return []
        style = self._style
        text = rule_blocks(self._text, self._width, 11 if style.large_print else 13, style)
        pictured = text + example(self._rules, self._width, style)
        # The example is left out if it would cost a page.
        ways = (columns(blocks, style, _GAP, even=True) for blocks in (pictured, text))
        return min(ways, key=lambda filled: len(bodies(filled, style, _GAP)))

    @property
    def _card_height(self) -> float:
        style = self._style
        return style.height if style.landscape else (style.height - COLUMN_GAP) / 2

    def _half_page(self, *more: Figure) -> Figure | None:
        """The card with the largest pictures that fit, if any do."""
        room = self._card_height - header_height(self._style, self._width)
        for cell in _CELLS:
            blocks = [*self._card(cell), *more]
            gap = min((room - sum(block.height for block in blocks)) / len(blocks), _WIDEST_GAP)
            if gap >= _GAP:
                return shared(stack([Figure(0, gap / 2), stack(blocks, gap)]))
        return None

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
