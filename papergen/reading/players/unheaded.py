"""A list with no column of players, whose names stand before, after or above the units.

Ada: Cruiser A1-C1        Cruiser,A1-C1,Ada        Name: Ada
Bo: Cruiser B2-B4         Cruiser,B2-B4,Bo         Cruiser A1-C1
Ada: Destroyer F1-F2      Destroyer,F1-F2,Ada      Name: Bo
                                                   Cruiser B2-B4
"""

import re
from itertools import dropwhile
from typing import NamedTuple

from papergen.language import typed_words
from papergen.reading.classlists.contents import has_letters
from papergen.reading.classlists.headings import heading
from papergen.reading.files.table import Cell, Row, without_stamps
from papergen.reading.players.grouping import (
    NamedRow,
    are_players,
    are_surely_players,
    grouped,
    with_names_carried_down,
)
from papergen.reading.players.mentions import (
    may_be_a_player,
    may_place_a_unit,
    unit_names_in,
    units_on,
)
from papergen.reading.players.senders import sender_above, sender_and_message, starts_a_quote
from papergen.reading.players.shares import Shares, left_out
from papergen.reading.players.whose import Sureness
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.plain import without_possessive
from papergen.reading.text.rows import has_square
from papergen.reading.text.squares import is_like_a_class

_NO_SENDER = ("", "")  # the `player` of a row above the first sender
_ROUND_A_NAME = " :,-=*_>"
_NUMBERING = re.compile(r"^[(\[#]?\d[\d.:/-]*[)\]]? ")  # "1. " or "14:01 "
_OWNER = re.compile(r"^(.{1,80})['’]s \w+$")  # "Ada's fleet"
_NAME_AT_THE_END = re.compile(r"\(?\b([^\W\d_]+(?: [^\W\d_]+)*)\)?$")  # "Ada" or "(Ada Apple)"
_LONGEST_ENDING = 80  # characters that are searched for it


class _Section(NamedTuple):
    """A line that may name a player, and the rows below it as far as the next such line."""

    name: str
    sureness: Sureness
    rows: list[Row]


def names_of_senders(rows: list[Row], lexicon: Lexicon) -> Shares | None:
    """The shares of a chat or an e-mail in which several senders place units, or else None."""
    named = _with_senders(rows, lexicon)
    placing = [each for each in named if may_place_a_unit(each.row, lexicon)]
    players = {each.player for each in placing}
    # Unless there is a quote, lines above the first sender may be that sender's too.
    told_apart = players if any(map(starts_a_quote, rows)) else players - {_NO_SENDER}
    if len(told_apart) < 2:
        return None
    return _shares([each for each in named if each.player in players], rows, lexicon)


def _with_senders(rows: list[Row], lexicon: Lexicon) -> list[NamedRow]:
    """The rows that have a square or a unit. One with no sender is part of the message above."""
    named = []
    sender = ""
    for row in rows:
        name, message = sender_and_message(row)
        name = name if has_square(row, lexicon) else sender_above(row)
        if name and _may_be_a_sender(name, lexicon):
            sender, row = name, message
        if has_square(row, lexicon) or units_on(row, lexicon):
            named.append(NamedRow(sender, row))
    return named


def _may_be_a_sender(name: str, lexicon: Lexicon) -> bool:
    """Whether a name may be a person's, a login or a phone number, as "Ship 2" may not."""
    words = re.sub(r"[\W\d_]+", " ", name).strip()
    return not words or may_be_a_player(words, lexicon) or _is_numbered_player(name, lexicon)


def names_before_units(rows: list[Row], lexicon: Lexicon) -> Shares | None:
    """The shares of a list with no headings whose rows start with players, or else None."""
    from_first_unit = dropwhile(lambda row: not _places_a_unit(row, lexicon), rows)
    placing = [row for row in from_first_unit if has_square(row, lexicon)]
    named = [_with_name_taken_off(row, lexicon) for row in placing]
    sureness = _sureness_of_all({row.name for row in named} - {""}, lexicon)
    if sureness is None or not named[0].name:
        return None
    carried = with_names_carried_down(named)
    return _shares(carried, rows, lexicon) if are_players(carried, sureness, lexicon) else None


def _places_a_unit(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row has both a unit and a square."""
    return has_square(row, lexicon) and bool(units_on(row, lexicon))


def names_after_units(rows: list[Row], lexicon: Lexicon) -> Shares | None:
    """The shares of a list in which a player follows each unit or its squares, or else None."""
    named = []
    for row in filter(lambda row: has_square(row, lexicon), rows):
        endings = (_with_ending_taken_off(row, cell, lexicon) for cell in reversed(row.filled))
        if not (found := next(filter(None, endings), None)):
            return None
        named.append(found)
    return _shares(named, rows, lexicon) if are_surely_players(named, lexicon) else None


def _with_ending_taken_off(row: Row, cell: Cell, lexicon: Lexicon) -> NamedRow | None:
    """A row with the end of this cell as its name, if that may be a player's."""
    found = _NAME_AT_THE_END.search(cell.text[-_LONGEST_ENDING:])
    if not (found and found[1].istitle() and may_be_a_player(found[1], lexicon)):
        return None
    shorter = row.with_cell(cell.column, cell.text.removesuffix(found[0]).strip())
    return NamedRow(found[1], Row(row.line, shorter.cells))


def _shares(named: list[NamedRow], rows: list[Row], lexicon: Lexicon) -> Shares:
    """The shares of the named rows, with a note on any of the other rows that matters."""
    lines = {each.row.line for each in named}
    unread = [row for row in rows if row.line not in lines and lexicon.matters(row.text)]
    return Shares(grouped(named, [], lexicon), tuple(map(left_out, unread)))


def _with_name_taken_off(row: Row, lexicon: Lexicon) -> NamedRow:
    """A row with the words before its unit as its name: "Ada" in "Ada: Cruiser A1-C1"."""
    if not units_on(row, lexicon):
        return NamedRow("", row)
    first = next((cell for cell in row.filled if not _is_a_label(cell.text)), row.filled[0])
    text = _NUMBERING.sub("", first.text)
    units = unit_names_in(text, lexicon)
    name = (text.partition(units[0].text)[0] if units else text).strip(_ROUND_A_NAME)
    if not name:
        return NamedRow("", row)
    rest = text.replace(name, "", 1).lstrip(_ROUND_A_NAME)
    cells = (*[""] * first.column, rest, *row.cells[first.column + 1 :])
    return NamedRow(without_possessive(name), row._replace(cells=cells))


def _is_a_label(text: str) -> bool:
    """Whether a cell is only a number, a date or a class, such as may stand before a name."""
    return not has_letters(text) or is_like_a_class(text)


def names_above_units(rows: list[Row], lexicon: Lexicon) -> Shares | None:
    """The shares of a list in which each player's name has a line of its own, or else None."""
    above, sections = _in_sections(rows, lexicon)
    if not sections or any(_places_a_unit(row, lexicon) for row in above):
        return None
    named = [NamedRow(section.name, row) for section in sections for row in section.rows]
    if not are_players(named, min(section.sureness for section in sections), lexicon):
        return None
    return Shares(grouped(named, above, lexicon))


def _in_sections(rows: list[Row], lexicon: Lexicon) -> tuple[list[Row], list[_Section]]:
    """The rows above the first name, and the sections that have squares in them."""
    sections = [_Section("", Sureness.LOOKS, [])]
    for row in rows:
        line = _without_a_class(row)
        if section := not has_square(line, lexicon) and _section_from(line, lexicon):
            sections.append(section)
        else:
            sections[-1].rows.append(row)
    above, *named = sections
    return above.rows, [each for each in named if any(has_square(r, lexicon) for r in each.rows)]


def _without_a_class(row: Row) -> Row:
    """A line without the class after its name, as in "Ada 8F" and "Ada (8F)"."""
    name, _, last = " ".join(row.texts).rpartition(" ")
    return Row(row.line, (name,)) if name and is_like_a_class(last.strip("()")) else row


def _section_from(row: Row, lexicon: Lexicon) -> _Section | None:
    """The section that a line starts, as "Ada", "Name: Ada", "Ada's fleet" and "Player 2" do."""
    text = without_stamps(": ".join(row.texts)).strip(_ROUND_A_NAME)
    label, _, name = (part.strip(_ROUND_A_NAME) for part in text.partition(":"))
    if name:
        sureness = _sureness_after(label, name, lexicon)
    else:
        name = _OWNER.sub(r"\1", label)
        has_capitals = not any(map(str.islower, name.split()))
        sureness = _sureness_of_all({name}, lexicon) if has_capitals else None
    return None if sureness is None else _Section(name, sureness, [])


def _sureness_after(label: str, name: str, lexicon: Lexicon) -> Sureness | None:
    """How surely what follows "Player 1:" or "Name:" is a player, or None after any other label."""
    if _is_numbered_player(label, lexicon):
        return Sureness.PLAYER
    known = may_be_a_player(name, lexicon) and heading(label)
    return Sureness.NAME if known and known.role != "other" else None


def _sureness_of_all(names: set[str], lexicon: Lexicon) -> Sureness | None:
    """How surely some labels with no heading are players, or None if any of them is not one."""
    if names and all(_is_numbered_player(name, lexicon) for name in names):
        return Sureness.PLAYER
    if names and all(may_be_a_player(name, lexicon) for name in names):
        return Sureness.LOOKS
    return None


def _is_numbered_player(text: str, lexicon: Lexicon) -> bool:
    """Whether a label is like "Player 2" or "P2"."""
    word = text.rstrip("0123456789")
    return word != text and lexicon.words.has(typed_words.PLAYER, word)
