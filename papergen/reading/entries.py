"""One row of a typed list: which unit, and what was said of its squares."""

import re
from collections.abc import Collection
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.grid import Square
from papergen.game.units import Unit
from papergen.game.words import listed, quoted
from papergen.maps.code import RULE_SETS
from papergen.reading.grid import skipped
from papergen.reading.names import Names, names_in, plain
from papergen.reading.rulefile import built_in
from papergen.reading.squares import SQUARE, is_mangled, not_a_square, spans, without
from papergen.reading.table import Row

Step = tuple[int, int]

_DIRECTIONS: dict[Step, str] = {
    (0, 1): "across right h r horizontal horizontally horiz east",
    (1, 0): "down v d vertical vertically vert downwards south",
    (0, -1): "left west",
    (-1, 0): "up upwards north",
}
_STEPS = {word: step for step, words in _DIRECTIONS.items() for word in words.split()}
_FILLERS = {"and", "at", "from", "going", "in", "is", "on", "plus", "square", "squares", "to"}
_COLON = re.compile(r"[:=](?=\s|$)")
_COUNT = re.compile(r"x\d$")  # "Cruisers x2"
_LONGEST_START = 120
_PROSE = 4  # words, beside the squares, that make a row a sentence


class Entry(NamedTuple):
    unit: Unit | None
    spans: list[tuple[Square, ...]]
    direction: Step | None
    notes: list[str]


class _Part(NamedTuple):
    """One cell, taken apart."""

    text: str
    spans: list[tuple[Square, ...]]
    direction: Step | None
    words: list[str]  # whatever else it holds


def read_entry(row: Row, names: Names, coded: bool, asides: Collection[int]) -> Entry:
    """`coded`: names such as C1 come first in each row. `asides`: the columns headed as notes."""
    unit, cells = _take_name(row.cells, names, coded, asides)
    main = [_part(cell) for index, cell in cells.items() if cell and index not in asides]
    aside = [_part(cell) for index, cell in cells.items() if cell and index in asides]
    unit = unit or next(filter(None, (names.find(" ".join(p.words)) for p in main)), None)
    if not unit and any(part.words for part in main):
        return _unnamed(row, main, names)
    used = _meant_as_squares(unit, main, aside)
    doubtful = [p for p in main if p.words and len(p.text) > 1 and is_mangled(p.text)]
    unread = [part for part in main + aside if part.spans or part in doubtful]
    return Entry(
        unit,
        [span for part in used for span in part.spans],
        next((part.direction for part in used if part.direction), None),
        [skipped(row, part.text) for part in unread if part not in used],
    )


def _meant_as_squares(unit: Unit | None, main: list[_Part], aside: list[_Part]) -> list[_Part]:
    """The cells with nothing but squares, if there are any. The others are then notes."""
    used = [part for part in main if not part.words] if any(map(_is_plain, main)) else main
    suspects = used
    if not _is_whole(unit, used):
        # Squares are lacking, so they may have spilt into a notes column, or been mangled.
        used = used + [part for part in aside if _is_plain(part)]
        suspects = used + [part for part in main if is_mangled(part.text)]
    for part in suspects:
        if any(map(_is_suspect, part.words)):
            raise _bad_square(part)
    return used


def _take_name(
    cells: tuple[str, ...], names: Names, coded: bool, asides: Collection[int]
) -> tuple[Unit | None, dict[int, str]]:
    """The unit that the row names, and its cells with the name and any row number taken out."""
    rest = {index: cell.strip() for index, cell in enumerate(cells) if cell}
    # Whole names go first: a lone H or D may be a direction.
    for index in sorted(
        rest, key=lambda index: (index in asides, len(rest[index]) == 1 and index > min(rest))
    ):
        unit, tail = _name_in(rest[index], names, coded and index == min(rest))
        if unit:
            others = {i: cell for i, cell in rest.items() if i > index or not cell.isdigit()}
            return unit, others | {index: tail}
    return None, rest


def _name_in(cell: str, names: Names, coded: bool) -> tuple[Unit | None, str]:
    """The name that starts the cell, up to a colon or a square, and the rest of the cell."""
    if unit := names.exactly(cell):
        return unit, ""
    start = cell[:_LONGEST_START]
    colons = [match.start() for match in _COLON.finditer(start)][:1]
    squares = [m.start() for m in SQUARE.finditer(start) if not _COUNT.match(cell, m.start())]
    for cut in [*colons, *squares[:3], len(cell)]:
        head = " ".join(word for word in cell[:cut].split() if word.lower() not in _FILLERS)
        is_square = SQUARE.fullmatch(head.strip(" -,;:")) and not coded and cut not in colons
        if unit := names.exactly(cell[:cut].strip()) or (None if is_square else names.find(head)):
            return unit, cell[cut:]
    return None, cell


def _part(cell: str) -> _Part:
    text = re.sub(r"\s+", " ", cell).strip(" :=")
    found = spans(text)
    words = [word.strip(".:-") for word in re.split(r"[\s,;|&()\[\]\"]+", without(text, found))]
    words = [word for word in words if word and plain(word) and word.lower() not in _FILLERS]
    direction = next((_STEPS[word.lower()] for word in words if word.lower() in _STEPS), None)
    others = [word for word in words if word.lower() not in _STEPS]
    return _Part(text, [span.squares for span in found], direction, others)


def _is_plain(part: _Part) -> bool:
    return bool(part.spans) and not part.words


def _is_suspect(word: str) -> bool:
    """Whether it may have been meant as a square."""
    return any(map(str.isdigit, word)) or is_mangled(word)


def _is_whole(unit: Unit | None, parts: list[_Part]) -> bool:
    squares = {square for part in parts for span in part.spans for square in span}
    has_direction = any(part.direction for part in parts)
    return bool(unit and squares and (len(squares) >= unit.size or has_direction))


def _bad_square(part: _Part) -> PapergenError:
    whole = is_mangled(part.text) and not part.spans
    return not_a_square(part.text if whole else next(filter(_is_suspect, part.words), part.text))


def _unnamed(row: Row, parts: list[_Part], names: Names) -> Entry:
    """A row with words that name no unit: a title or a note, unless it is laid out as a unit."""
    squares = sum(len(span) for part in parts for span in part.spans)
    words = [word for part in parts for word in part.words]
    name = " ".join(word for word in next(p.words for p in parts if p.words) if not word.isdigit())
    if not squares:
        return Entry(None, [], None, [])
    if not name:
        raise _bad_square(next(part for part in parts if part.words))
    is_remark = row.text.lstrip().lower().startswith(("#", "note", "//"))
    laid_out = any(map(_is_plain, parts)) or (squares > 1 and len(words) < _PROSE)
    hint = _unit_hint(name, names) if len(words) < _PROSE or laid_out else None
    if not is_remark and (laid_out or hint):
        known = listed((unit.name for unit in names.rules.units), "or")
        raise PapergenError(f"{quoted(name)} is not a unit of this game. {hint or f'Use {known}.'}")
    return Entry(None, [], None, [skipped(row)])


def _unit_hint(name: str, names: Names) -> str | None:
    if len(name) > 2 and (sets := [s for s in RULE_SETS if names_in(built_in(s)).find(name)]):
        return f"It is in the rule set {listed(sets, 'and in')}: is this --rules {sets[0]}?"
    return names.suggestion(name)
