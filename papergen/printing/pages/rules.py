"""How to play, as blocks of text and a worked example."""

from collections.abc import Sequence

from papergen.game.grid import LAND, SEA, Map, Square, extent
from papergen.game.rules import Rules
from papergen.game.units import Piece
from papergen.language import captions
from papergen.language.rules import Rule
from papergen.printing.draw.figures import Figure, boxed, row, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import sign
from papergen.printing.draw.text import line, paragraph
from papergen.printing.parts.board import Board

_LARGEST_EXAMPLE = 4  # squares across


def rule_blocks(text: Sequence[Rule], width: float, size: float, style: Style) -> list[Figure]:
    size, colours = style.type(size), style.colours
    heads = [line(rule.heading, size, colours.wave, bold=True) for rule in text]
    indent = max(head.width for head in heads) + 3
    return [
        row(
            [
                boxed(head, indent),
                paragraph(rule.text, width - indent, size, colours.ink, spacing=0.08),
            ]
        )
        for head, rule in zip(heads, text, strict=True)
    ]


def example(rules: Rules, width: float, style: Style) -> list[Figure]:
    """A hit and a miss, as each player marks them. Nothing, if no unit is small enough."""
    small = [u for u in rules.units if u.shape and 1 < max(extent(u.shape)) <= _LARGEST_EXAMPLE]
    if not small:
        return []
    unit = min(small, key=lambda unit: (unit.terrain != "sea", abs(unit.size - 3)))
    piece = Piece(unit, frozenset(square.moved(1, 1) for square in unit.shape or ()))
    columns, rows = (side + 2 for side in extent(piece.squares))
    ground = LAND if unit.terrain == "land" else SEA
    board = Board(Map((ground * columns,) * rows), 9, style)
    hit, miss = min(piece.squares), Square(rows - 1, columns - 1)
    ink, named = style.colours.ink, rules.name_unit_on == "hit"
    slash, cross, dot = (
        sign(name, board.corner(square), board.cell, ink)
        for name, square in (("slash", hit), ("cross", hit), ("dot", miss))
    )
    voice = style.voice
    grids = {
        voice.say(captions.THEIR_GRID): [*board.units((piece,)), slash, dot],
        voice.say(captions.YOUR_GRID): [
            *(board.letter(hit, unit.letter) if named else [cross]),
            dot,
        ],
    }
    pictures = (
        stack([board.with_marks(marks), line(caption, style.type(9), ink)], 1, across=0.5)
        for caption, marks in grids.items()
    )
    story = voice.say(
        captions.NAMED_EXAMPLE if named else captions.EXAMPLE,
        miss=voice.square(miss),
        hit=voice.square(hit),
        unit=voice.unit_name(unit),
    )
    text = paragraph(story, width, style.type(11), ink, lead=voice.say(captions.FOR_EXAMPLE))
    return [stack([Figure(0, 0.1), text, boxed(row(pictures, 4), width, across=0.5)], 3)]
