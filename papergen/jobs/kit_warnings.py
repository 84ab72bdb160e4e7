"""What is worth a warning about a kit, though it can be printed."""

from collections.abc import Iterator

from papergen.game.errors import option_name
from papergen.game.game import Game
from papergen.game.rules import Rules
from papergen.game.word_labels import Words
from papergen.game.wording import listed, quoted
from papergen.jobs.options.order import PARTS_WITH_GRIDS, Order
from papergen.language.fit import flaw_words
from papergen.printing.draw.fonts import can_print
from papergen.solving.fitting.fit import flaws

_SMALL_SQUARE = 5  # millimetres
_MOST_NAMED = 6  # texts, in a warning


def game_warnings(game: Game, order: Order) -> Iterator[str]:
    """The warnings that need no page to be laid out: on the map, the variants and the font."""
    yield from flaw_words(flaws(game, by_hand=not order.hides_forces), game)
    if order.solo and (variant := _variant_of_turns(game.rules)):
        yield f"A solo game counts shots and has no turns, so {variant} changes nothing in it."
    yield from font_warnings(game)


def font_warnings(game: Game) -> Iterator[str]:
    """A warning, if the user's rule file or labels have letters that the font lacks."""
    lacking = [quoted(text) for text in _own_texts(game) if not can_print(text)][:_MOST_NAMED]
    if lacking:
        yield (
            f"The font cannot print all of {listed(lacking)}, so ? stands for what it lacks. "
            "Use Latin, Greek or Cyrillic letters."
        )


def _variant_of_turns(rules: Rules) -> str | None:
    """The name of the variant that gives a turn more than one shot, if the rules have one."""
    if rules.shoot_again:
        return "shoot-again"
    return "three-shots" if rules.shots > 1 else None


def _own_texts(game: Game) -> list[str]:
    """Every text on the pages that may have come from the user's rule file, labels or words."""
    rules, labels = game.rules, game.labels
    lesson = []
    if isinstance(labels, Words):
        lesson = [labels.sign or labels.corner, *labels.answers.values()]
    return [
        rules.name,
        rules.note,
        *(text for unit in rules.units for text in (unit.name, unit.letter)),
        *map(labels.column_name, range(game.map.width)),
        *map(labels.row_name, range(game.map.height)),
        *lesson,
        *(word for row in game.words for word in row),
    ]


def small_squares_warning(cell: float, order: Order, paper: str) -> str | None:
    """The warning that squares `cell` millimetres wide are too small to write in, if they are."""
    if cell >= _SMALL_SQUARE or not PARTS_WITH_GRIDS & set(order.parts):
        return None
    if paper == "a3":
        mend = f"a smaller {option_name('size')}"
    else:
        mend = f"A3 ({option_name('paper', 'a3')})"
    return f"The squares are only {cell:.1f} mm wide: {mend} would be better."
