"""The header of a shot log: what each column holds, and whose it is.

Turn,Player,Shot,Result       Each column has a role.
Turn,Ann,Result,Ben,Result    Ann and Ben each own a column of squares.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, takewhile
from typing import NamedTuple

from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row
from papergen.reading.shots.players import number_in
from papergen.reading.shots.typed_answers import answer_of
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.plain import plain, without_possessive
from papergen.reading.text.rows import HEADINGS_WITHIN
from papergen.reading.text.tokens import Kind, Token, before_squares
from papergen.reading.text.vocabulary import Vocabulary

SHOT_AT = "may name who was shot at. Name the player who fired, as in: player,shot,said"
SHORT_PLAYERS = {"P1", "P2"}  # They are spelt like squares.


TICKED = frozenset({Role.HIT, Role.MISS, Role.DESTROYED})  # A tick there is the answer.

_NEVER_OWNED = (Role.SAID, Role.TURN, Role.ASIDE)
_NAMING = (Kind.WORD, Kind.PRONOUN, Kind.LETTER)  # the tokens that may name a player
_YES_OR_NO = re.compile(r"(?i)\by(es)?/no?\b")  # as in "Hit? (Y/N)"
_NO_ROW = Row(0, ())


@dataclass(frozen=True)
class LogHeader:
    """A log's row of headings, and what it says of the columns. A log may have none."""

    row: Row = _NO_ROW
    roles: dict[int, Role] = field(default_factory=dict)  # by column
    owners: dict[int, Token] = field(default_factory=dict)  # where each player has a column

    @property
    def exists(self) -> bool:
        """Whether the log has a row of headings."""
        return bool(self.row.cells)

    @cached_property
    def names_players(self) -> bool:
        """Whether the columns say who fired, by a Player column or a column for each player."""
        return bool(self.owners) or Role.PLAYER in self.roles.values()

    @cached_property
    def has_answer_column(self) -> bool:
        """Whether any column is headed as holding answers, in words or as ticks."""
        return any(role == Role.SAID or role in TICKED for role in self.roles.values())

    def columns_of(self, role: Role) -> list[int]:
        """The columns that have this role, from left to right."""
        return sorted(column for column, each in self.roles.items() if each == role)

    def is_over_a_target(self, name: Token, words: Vocabulary) -> bool:
        """Whether a name fills a cell under "Target" or "Fired at", and so is not who fired."""
        role = self.roles.get(name.column)
        if self.owners or role == Role.PLAYER or name.text != name.cell.text:
            return False
        heading = self.row.cell(name.column)
        return role == Role.SHOT or words.is_in(typed_words.TARGETS, heading)


class LogBody:
    """A log parted at its first row with a square. Only the rows above can be its header."""

    def __init__(self, rows: list[Row], lexicon: Lexicon) -> None:
        top = rows[:HEADINGS_WITHIN]
        self.rows_above = list(takewhile(lambda row: _is_above_the_shots(row, lexicon), top))
        self.cells = [cell for row in rows[len(self.rows_above) :] for cell in row.filled]
        self.shot_cells = [cell for cell in self.cells if lexicon.square.search(cell.text)]
        self.shot_columns = {cell.column for cell in self.shot_cells}


class _HeadingParts(NamedTuple):
    """What one heading says: "Ann's shot" has the role of a shot, and the name "ann"."""

    role: Role | None
    name: str


def find_header(body: LogBody, lexicon: Lexicon) -> LogHeader:
    """The header: of the rows above the shots, the last with the most known headings.

    It needs at least two known headings, or a column for each player.
    """
    best, above = LogHeader(), _NO_ROW
    for row in body.rows_above:
        header = _as_header(row, above, body, lexicon)
        if (header.owners or len(header.roles) > 1) and len(header.roles) >= len(best.roles):
            best = header
        above = row
    tally = dict.fromkeys(_tally_columns(best, body), Role.ASIDE)
    return replace(best, roles=best.roles | tally)


def _is_above_the_shots(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row has no square, but for the headings P1 and P2 or a caption's: "Class 5B"."""
    squares = {found[0].upper() for found in lexicon.square.finditer("|".join(row.cells))}
    is_a_caption = lexicon.words.has(typed_words.CAPTIONS, row.text.partition(" ")[0])
    return is_a_caption or not squares or squares == SHORT_PLAYERS


def _as_header(row: Row, above: Row, body: LogBody, lexicon: Lexicon) -> LogHeader:
    """What a row would say of the columns, if it were the header.

    A column of squares is owned by the name in its heading, or else in the row `above` it.
    """
    roles, owners = {}, {}
    for cell in row.filled:
        role, name = _parts_of(cell.text, lexicon.words)
        name = name or above.cell(cell.column)
        if role:
            roles[cell.column] = role
        if name and cell.column in body.shot_columns and role not in _NEVER_OWNED:
            owners[cell.column] = Token(Kind.PLAYER, name, cell)
    header = LogHeader(row, roles, owners)
    if not _has_a_column_each(header) or _do_rows_head_themselves(body, lexicon):
        return LogHeader(row, roles)
    return _with_owners_checked(header, lexicon.words)


def _has_a_column_each(header: LogHeader) -> bool:
    """Whether different names head the columns of squares, and no other column says who fired."""
    has_player_column = any(
        role == Role.PLAYER and column not in header.owners for column, role in header.roles.items()
    )
    names = {plain(owner.text) for owner in header.owners.values()}
    return len(names) > 1 and not has_player_column


def _with_owners_checked(header: LogHeader, words: Vocabulary) -> LogHeader:
    """The header, in which an owned column such as "Team Red" holds shots, and not players.

    A heading that may name who was shot at is refused.
    """
    roles = dict(header.roles)
    for column, owner in header.owners.items():
        if _may_name_a_target(owner, words):
            raise fault(owner.cell, SHOT_AT)
        if roles.get(column) == Role.PLAYER:
            roles[column] = Role.SHOT
    return replace(header, roles=roles)


def _may_name_a_target(owner: Token, words: Vocabulary) -> bool:
    """Whether a heading may be like "Shots at Ben", in a language that we know or any other.

    The sign of it is a word in lower case beside the name, in a heading that has capitals.
    """
    name, heading = plain(owner.text).split(), owner.cell.text
    has_small_word = not heading.islower() and any(word in name for word in heading.split())
    is_a_phrase = len(name) > 1 and has_small_word and not name[-1].isdigit()
    return is_a_phrase or words.is_in(typed_words.TARGETS, owner.text)


def _do_rows_head_themselves(body: LogBody, lexicon: Lexicon) -> bool:
    """Whether the first rows of shots all have their own label. Words above those are a title."""
    first_on_each_row = {cell.line: cell for cell in reversed(body.shot_cells[:HEADINGS_WITHIN])}
    return all(_has_a_label(cell, lexicon) for cell in first_on_each_row.values())


def _has_a_label(cell: Cell, lexicon: Lexicon) -> bool:
    """Whether a name or an answer leads the cell's square, as in "Ann: B3" and "Hits: B3"."""
    lead = before_squares(tokens_in(cell, lexicon))
    if any(token.kind in _NAMING and not answer_of(token, lexicon) for token in lead):
        return True
    return bool(lead) and lead[-1].kind == Kind.ANSWER and ":" in lead[-1].after


def _parts_of(heading: str, words: Vocabulary) -> _HeadingParts:
    """The role that a heading gives its column, and its other words, which may name a player."""
    text = re.sub(r"#$", " number", heading).strip()
    text = _YES_OR_NO.sub("", without_possessive(text))
    if name := _leading_numbered_player(text, words):
        role = words.heading(typed_words.LOG_HEADINGS, text.removeprefix(name)).role
        return _HeadingParts(Role(role) if role else None, name)
    roles, rest = words.heading(typed_words.LOG_HEADINGS, text)
    if not roles:
        return _HeadingParts(None, text)
    if set(roles) == {Role.TURN, Role.PLAYER}:  # "Player number"
        return _HeadingParts(Role.PLAYER, "")
    has_several_answers = len(TICKED.intersection(roles)) > 1  # "Hit / Miss / Sunk"
    return _HeadingParts(
        Role.SAID if has_several_answers else Role(roles[0]),
        rest if _may_be_a_name(rest, words) else "",
    )


def _leading_numbered_player(heading: str, words: Vocabulary) -> str:
    """The "Player 1" of "Player 1 shot", or the "P1" of "P1 result". Otherwise it is empty."""
    typed = heading.split()
    for name in (" ".join(typed[:2]), " ".join(typed[:1])):
        if number_in(name, words) and not name.isdigit():
            return name
    return ""


def _may_be_a_name(rest: str, words: Vocabulary) -> bool:
    """Whether a heading's other words may say whose it is: "My shots", but not "Shot 2"."""
    return rest == "my" or not (rest.isdigit() or words.has(typed_words.LIST_FILLERS, rest))


def _tally_columns(header: LogHeader, body: LogBody) -> list[int]:
    """The columns to the right of the answers, past an empty one, where people keep a score.

    A column there is still part of the log if it is headed as something that the log lacks.
    """
    filled = {cell.column for cell in (*body.cells, *header.row.filled)}
    gap = _gap_after_the_answers(filled, body.shot_columns)
    lacking = _lacking_roles({role for column, role in header.roles.items() if column < gap})
    return [column for column in filled if column > gap and header.roles.get(column) not in lacking]


def _gap_after_the_answers(filled: set[int], shot_columns: set[int]) -> int:
    """The first empty column after the answers, which are the next filled one past the shots."""
    last_shot = max(shot_columns or filled, default=0)
    first_answer = min((column for column in filled if column > last_shot), default=last_shot)
    return next(column for column in count(first_answer) if column not in filled)


def _lacking_roles(present: set[Role]) -> set[Role]:
    """The roles that would add something to a log with these. Ticks for hits add none to words."""
    useful = {Role.PLAYER, Role.SAID, Role.DESTROYED, Role.UNIT}
    if Role.SAID not in present:
        useful |= TICKED
    return useful - present
