"""Whether so many sheets fit a page, and what to do if they do not."""

from collections.abc import Callable

from papergen.game.errors import PapergenError, option_name
from papergen.jobs.options.order import PARTS_WITH_GRIDS, PER_PAGE, Order
from papergen.printing.draw.style import Style
from papergen.printing.kit import Kit
from papergen.printing.parts.layout import SMALLEST_CUT_CELL

_WORTH_MEASURING = 2  # Squares of fewer millimetres are no squares at all.

LayOut = Callable[[Style], Kit]


def fitting_kit(lay_out: LayOut, order: Order, style: Style) -> Kit:
    """The kit with as many sheets on a page as were ordered. If that cannot be, it is refused."""
    style = style._replace(per_page=order.per_page)
    if order.per_page == 1:
        return lay_out(style)
    _refuse_whole_page_options(lay_out, order, style)
    kit = lay_out(style)
    if kit.smallest_cell < SMALLEST_CUT_CELL and not PARTS_WITH_GRIDS.isdisjoint(order.parts):
        raise PapergenError(f"{_too_small(kit.smallest_cell, style)} {_what_fits(lay_out, style)}")
    return kit


def _refuse_whole_page_options(lay_out: LayOut, order: Order, style: Style) -> None:
    """Refuse large print and two-sided printing, which make sense only on a whole page."""
    reasons = {}
    if style.large_print:
        reasons[option_name("large_print")] = "needs a whole one for each grid"
    if order.duplex:
        reasons[option_name("duplex")] = "puts the rules on its back"
    if not reasons:
        return
    cause = ", and ".join(f"{option} {reason}" for option, reason in reasons.items())
    mend = f"Leave out {option_name('per_page')}"
    if most := _most_that_fit(lay_out, style._replace(large_print=False)):
        mend += f", or leave out {' and '.join(reasons)} and use {_option(most)}"
    raise PapergenError(f"{_option(style.per_page)} cuts the page up, but {cause}. {mend}.")


def _too_small(cell: float, style: Style) -> str:
    """The sentence which says that squares of this size are too small."""
    where = f"With {_option(style.per_page)} on {style.paper.capitalize()}"
    if cell < _WORTH_MEASURING:
        return f"{where}, a sheet has no room for this game's squares."
    shown = int(cell * 10) / 10  # rounded down, lest it seem to be enough
    return f"{where}, the squares would be {shown} mm wide, and a pencil needs {SMALLEST_CUT_CELL}."


def _what_fits(lay_out: LayOut, style: Style) -> str:
    """The sentence that gives the most sheets for this paper, and for A3 if that holds more."""
    here = _most_that_fit(lay_out, style) or 1
    on_a3 = _most_that_fit(lay_out, style._replace(paper="a3")) or 1
    larger = f", or {_option(on_a3)} with {option_name('paper', 'a3')}" if on_a3 > here else ""
    return f"Use {_option(here)}{larger}."


def _most_that_fit(lay_out: LayOut, style: Style) -> int | None:
    """The most sheets that fit a page, up to the style's number. None if not even two do."""
    for count in [count for count in reversed(PER_PAGE) if 1 < count <= style.per_page]:
        if lay_out(style._replace(per_page=count)).smallest_cell >= SMALLEST_CUT_CELL:
            return count
    return None


def _option(count: int) -> str:
    """The option that asks for so many sheets on a page."""
    return f"{option_name('per_page')} {count}"
