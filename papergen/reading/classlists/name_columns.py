"""Which columns of a class list hold the pupils' names."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.wording import listed, quoted
from papergen.reading.classlists.headings import (
    Role,
    heading,
    is_adult,
    is_gender,
    is_title,
    may_be_surname,
    words_of,
)
from papergen.reading.files.printed_words import Line, Typed

_MOST_TITLE_LINES = 30
_MOST_COLUMNS = 200
_FEW_VALUES = 4  # A column with no more than these, repeated, is a class, a house or a teacher.
_NEARLY_ALL = 0.8
_MEND = 'Put the heading "Name" above them, or "First name" and "Surname".'


class Layout(NamedTuple):
    columns: list[int]  # in the order in which the parts of a name are said
    heading: Line | None

    @property
    def described(self) -> str:
        named = [_column_name(column, self.heading) for column in self.columns]
        return f"column {named[0]}" if len(named) == 1 else f"columns {listed(named)}"


def find_layout(table: Typed) -> Layout:
    top = name_headings(table) or _other_headings(table.lines)
    body = [line for line in table.lines if not top or line.number > top.number]
    # Titles and totals have fewer cells than pupils have, and are no guide to the columns.
    lengths = sorted(len(line.filled) for line in body)
    usual = [line for line in body if len(line.filled) > 1 or lengths[len(lengths) // 2] == 1]
    if not usual:
        raise PapergenError("it has no names in it. Type one pupil on each line.")
    # "Name" alone may stand over two columns, or over "Smith, Ann" typed without quotes.
    if top and len(top.filled) > 1 and (columns := _by_headings(top, usual)):
        return Layout(columns, top)
    if top and len(top.filled) == 1 and _is_whole_in(len(top.cells) - 1, usual, table):
        return Layout([len(top.cells) - 1], top)
    return Layout(_by_contents(usual, top, table.commas_as_in_prose), top)


def name_headings(table: Typed) -> Line | None:
    """The line with the most headings of names. A title such as "Pupils" has fewer cells."""

    def score(line: Line) -> tuple[int, int]:
        roles = _roles(line)
        return len(roles) - roles.count("other"), sum(map(_has_letters, line.filled))

    best = max(table.lines[:_MOST_TITLE_LINES], key=score, default=None)
    return best if best and score(best)[0] else None


def _roles(line: Line) -> list[Role]:
    """Of the headings on a line. "Ann, Child" has none."""
    known = {cell: found.role for cell in line.filled[:_MOST_COLUMNS] if (found := heading(cell))}
    is_pupil = len(line.filled) > len(known) == 1 and all(map(may_be_surname, known))
    return [] if is_pupil else list(known.values())


def _other_headings(lines: Sequence[Line]) -> Line | None:
    """Headings with no known word for the names, such as "No., Who, Class"."""
    wide = [line for line in lines if len(line.filled) > 1]
    if len(wide) < 3 or any(_has_digits(cell) or is_adult(cell) for cell in wide[0].cells):
        return None
    first, *others = wide
    stands_out = any(
        _has_letters(cell) and all(re.search(r"[\d@]", line.cell(column)) for line in others)
        for column, cell in enumerate(first.cells[:_MOST_COLUMNS])
    )
    return first if stands_out or _roles(first) else None


def _by_headings(top: Line, body: Sequence[Line]) -> list[int]:
    def column_of(role: Role) -> list[int]:
        found = {
            column: (_share(body, column, bool) > 0.5, known.rank)
            for column, cell in enumerate(top.cells[:_MOST_COLUMNS])
            if (known := heading(cell)) and known.role == role
            if role == "infix" or _share_of_filled(body, column, _could_be_name) > 0.5
        }
        best = [column for column in found if found[column] == max(found.values())]
        if len({top.cells[column].casefold() for column in best}) < len(best):
            raise _unclear(best, top)
        return sorted(best, key=lambda column: -_share(body, column, bool))[:1]

    whole, name = column_of("whole"), column_of("name")
    first, last = column_of("first"), column_of("last")
    # "Pupil" may be empty or hold a code, and "Name" the name.
    if whole and (name or first) and _share(body, whole[0], _is_plain_name) <= 0.5:
        whole = []
    _check_lined_up(top, body)
    if whole and not (first and last) and not (name and (first or last)):
        return whole
    if name and bool(first) != bool(last):
        if _repeats(body, (first or last)[0], within=name[0]):
            return name
        first, last = first or name, last or name
    if first or last:
        return first + column_of("infix") + last + column_of("second last")
    return name


def _check_lined_up(top: Line, body: Sequence[Line]) -> None:
    longer = [line for line in body if len(line.cells) > len(top.cells)]
    if len(longer) >= _NEARLY_ALL * len(body):
        raise PapergenError(
            f"line {longer[0].number} has more cells than there are headings, so it is not clear "
            "which column holds the names. Give every column a heading."
        )


def _repeats(body: Sequence[Line], column: int, within: int) -> bool:
    """Whether one column's words are part of another's, as "Smith" is of "Ann Smith"."""
    inside = [{*words_of(line.cell(column))} < {*words_of(line.cell(within))} for line in body]
    return sum(inside) * 2 > len(body)


def _is_whole_in(column: int, body: Sequence[Line], table: Typed) -> bool:
    """Whether the one heading is for this column alone."""
    is_pair = table.commas_as_in_prose or _share(body, column, _is_several_words) <= 0.5
    beside = _share(body, column + 1, _is_plain_name) > 0
    return _share(body, column, _could_be_name) > 0.5 and not (beside and is_pair)


def _by_contents(body: Sequence[Line], top: Line | None, commas_as_in_prose: bool) -> list[int]:
    width = min(_MOST_COLUMNS, max(len(line.cells) for line in body))
    free = [column for column in range(width) if not _is_headed_otherwise(column, top)]
    # Names with digits, such as "Pupil 12", count only where there are no others.
    columns = [c for c in free if _share_of_filled(body, c, _is_plain_name) > 0.5]
    if not any(_share(body, column, bool) > 0.5 for column in columns):
        columns = [c for c in free if _share(body, c, _could_be_name) > 0.5]
    columns = [column for column in columns if not _is_category(body, column)] or columns
    if not columns:
        raise PapergenError(f"no column of pupils' names was found in it. {_MEND}")
    if len(columns) == 1:
        return columns
    if columns != [columns[0], columns[0] + 1] or _heads_two_groups(body[0], columns):
        raise _unclear(columns, top)
    long = [_share(body, column, _is_several_words) > 0.5 for column in columns]
    if commas_as_in_prose and not all(long):
        return columns[::-1]
    # Surnames seldom repeat, and the names of teams and houses do.
    repeats = len({line.cell(columns[1]) for line in body}) * 4 <= len(body) * 3
    if any(long) or repeats or min(_share(body, column, bool) for column in columns) < _NEARLY_ALL:
        raise _unclear(columns, top)
    return columns


def _heads_two_groups(line: Line, columns: Sequence[int]) -> bool:
    """Such as "Boys, Girls" or "Team A, Team B", which stand over two lists of pupils."""
    left, right = (line.cell(column) for column in columns)
    return (is_title(left) and is_title(right)) or (" " in left and left[:-1] == right[:-1])


def _is_headed_otherwise(column: int, top: Line | None) -> bool:
    known = heading(top.cell(column)) if top else None
    return known is not None and known.role == "other"


def _is_category(body: Sequence[Line], column: int) -> bool:
    values = [line.cell(column) for line in body if line.cell(column)]
    return len(set(values)) <= min(_FEW_VALUES, len(values) // 2)


def _unclear(columns: Sequence[int], top: Line | None) -> PapergenError:
    named = listed((f"column {_column_name(column, top)}" for column in columns[:6]), "or")
    mend = "Keep only the pupils' columns, or rename the others." if top else _MEND
    return PapergenError(f"it is not clear which column holds the names: {named}. {mend}")


def _column_name(column: int, top: Line | None) -> str:
    return (
        f"{column + 1} ({quoted(top.cell(column))})"
        if top and top.cell(column)
        else f"{column + 1}"
    )


def _share(body: Sequence[Line], column: int, test: Callable[[str], bool]) -> float:
    return sum(test(line.cell(column)) for line in body) / len(body)


def _share_of_filled(body: Sequence[Line], column: int, test: Callable[[str], bool]) -> float:
    filled = [line for line in body if line.cell(column)]
    return _share(filled, column, test) if filled else 0


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_several_words(text: str) -> bool:
    return " " in text


def _could_be_name(text: str) -> bool:
    """It has a word of two letters or more that is no part of an e-mail address."""
    return any(re.search(r"[^\W\d_]{2}", word) for word in text.split() if "@" not in word)


def _is_plain_name(text: str) -> bool:
    is_login = text.islower() and bool(re.search(r"\w[._]\w", text))
    others = _has_digits(text) or "@" in text or is_login or is_gender(text) or is_adult(text)
    return _could_be_name(text) and not others
