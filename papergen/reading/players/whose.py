"""Which columns say whose a row is. The words for names are those of the class lists.

ID,Email,What is your first name?,Surname,Cruiser     the third column, and then the fourth
"""

import re
from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import NamedTuple

from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.reading.classlists import headings
from papergen.reading.classlists.contents import has_letters
from papergen.reading.files.table import Row
from papergen.reading.players.headed import HeadedColumn
from papergen.reading.players.mentions import is_a_place, is_a_unit, may_be_a_player, unit_names_in
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.vocabulary import LONGEST_PHRASE


class Sureness(IntEnum):
    """How surely some names are those of players."""

    LOOKS = 0  # They only look like names.
    NAME = 1  # They are headed "Name", and so may be the ships' own.
    PLAYER = 2  # They are headed "Player", "Pupil" or "Surname".


class PlayerColumns(NamedTuple):
    """The columns of the players' names, in the order in which a name is said."""

    columns: list[int]
    sureness: Sureness
    notes: tuple[Note, ...] = ()

    def name_on(self, row: Row) -> str:
        """The name on a row. "Ada" adds nothing beside "Ada Apple"."""
        parts = [row.cell(at) for at in self.columns if row.cell(at)]
        whole = max(parts, key=len, default="")
        is_all_in_one = all(set(part.split()) <= set(whole.split()) for part in parts)
        return whole if is_all_in_one and " " in whole else " ".join(parts)


def player_columns(columns: list[HeadedColumn], lexicon: Lexicon) -> PlayerColumns | None:
    """The columns of names among these, by their headings or else by their cells."""
    possible = [column for column in columns if _may_hold_players(column, lexicon)]
    roles = {column.at: _name_role(column.heading, lexicon) for column in possible}
    best_first = sorted(possible, key=_rank_as_names, reverse=True)

    def headed(*wanted: headings.NameRole) -> list[int]:
        """The best column in one of these roles, as a list of one or of none."""
        return [column.at for column in best_first if roles[column.at] in wanted][:1]

    if parts := _parts_of_a_name(headed):
        return PlayerColumns(parts, Sureness.PLAYER)
    if name := headed("whole", "name"):
        column = next(each for each in possible if each.at == name[0])
        return PlayerColumns(name, _sureness_under(column, roles[column.at], lexicon))
    return _under_other_heading(possible, roles, lexicon)


def _parts_of_a_name(headed: Callable[..., list[int]]) -> list[int]:
    """The columns that make up a name, in spoken order, or none with no first name or surname.

    `headed` finds the column for a role. Beside "Surname", one headed "Name" is the first name, and
    the other way round.
    """
    first, last, name = headed("first"), headed("last"), headed("whole", "name")
    if not (first or last):
        return []
    return (first or name) + headed("infix") + (last or name) + headed("second last")


def _sureness_under(
    column: HeadedColumn, role: headings.NameRole | None, lexicon: Lexicon
) -> Sureness:
    """How surely a column with a heading for names holds players.

    "Name" may head the ships' own names. "Kind" is a child in German, but a sort in English.
    """
    if role == "name":
        return Sureness.NAME
    is_doubtful = headings.may_be_surname(column.heading) and column.role(lexicon) != Role.PLAYER
    return Sureness.LOOKS if is_doubtful else Sureness.PLAYER


def _may_hold_players(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column is headed like Player, or holds words that are no units, places or times.

    A lone square is a name only under a heading for names, as "P1" may be.
    """
    if not column.sample or column.holds_addresses or column.holds_times or column.holds_codes:
        return False
    if _is_headed_as_players(column, lexicon):
        return True
    if _is_about_units(column, lexicon):
        return False
    if column.mostly(lexicon.square.fullmatch):
        return column.role(lexicon) == Role.UNIT
    return column.mostly(has_letters)


def _is_about_units(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column holds units, their places or groups such as "Big", or has a unit over it."""
    is_data = column.mostly(lambda text: is_a_unit(text, lexicon) or is_a_place(text, lexicon))
    is_groups = all(lexicon.words.has(typed_words.GROUPS, text) for text in column.sample)
    return is_data or is_groups or bool(unit_names_in(column.heading, lexicon))


def _is_headed_as_players(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a heading is like "Team", "Pupil number" or "Student ID", and not "Player 2"."""
    heading = lexicon.words.heading(typed_words.LIST_HEADINGS, column.heading.removesuffix(" ID"))
    return heading.role == Role.PLAYER and not heading.rest


def _rank_as_names(column: HeadedColumn) -> tuple[bool, bool, int]:
    """A key that is higher for the likelier column of names.

    Different names count first, since Microsoft Forms adds "Name" for an account that a whole class
    may share. Then comes a heading that is known as it stands, and then the fuller column.
    """
    is_exact = headings.heading(column.heading) is not None
    return len(set(column.sample)) > 1, is_exact, len(column.sample)


def _name_role(text: str, lexicon: Lexicon) -> headings.NameRole | None:
    """The part of a name that a heading or a question asks for: "Your first name?" is "first"."""
    if known := headings.heading(text):
        return known.role
    words = headings.words_of(re.sub(r"\d", " ", text))  # A repeated heading is numbered: "Name2".
    if any(_is_about_another(word, lexicon) for word in words):
        return "other"
    for length in range(LONGEST_PHRASE, 0, -1):
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length])
            known = headings.heading(phrase)
            if known and not headings.may_be_surname(phrase):  # Not the "first" of "Who is first?"
                return known.role
    return None


def _is_about_another(word: str, lexicon: Lexicon) -> bool:
    """Whether a word shows that a name is a ship's or another person's, as in "Ship name"."""
    is_a_ship = lexicon.words.meaning(typed_words.LIST_HEADINGS, word) == Role.UNIT
    return (is_a_ship and not headings.heading(word)) or lexicon.words.has(typed_words.OTHERS, word)


def _under_other_heading(
    columns: list[HeadedColumn], roles: Mapping[int, object], lexicon: Lexicon
) -> PlayerColumns | None:
    """The column headed like "Team", or else the first that looks like names: "Who are you?"."""
    for column in columns:
        if _is_headed_as_players(column, lexicon):
            return PlayerColumns([column.at], Sureness.PLAYER)
    for column in columns:
        is_unknown = column.role(lexicon) == Role.UNKNOWN and not roles[column.at]
        if is_unknown and column.mostly(lambda text: may_be_a_player(text, lexicon)):
            said = Note("Took the names from under {heading}.", heading=quoted(column.heading))
            return PlayerColumns([column.at], Sureness.LOOKS, (said,) if column.heading else ())
    return None
