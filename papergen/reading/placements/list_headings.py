"""What the headings of a list say that its columns hold.

Ship,Letter,Start,Direction,Notes     a unit, its letter, a start, a direction and an aside
Ship,Letter,Number                    a unit, and the column and row of a square
"""

from papergen.language import typed_words
from papergen.reading.files.table import Row
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role

Roles = dict[int, Role]  # by column

# The roles that say where a unit is.
PLACE_ROLES = {Role.SQUARES, Role.START, Role.END, Role.COLUMN, Role.ROW}

_FEWEST_HEADINGS = 2
_ROWS_SAMPLED = 100  # to see which column has the units' names


def roles_from_headings(row: Row, all_rows: list[Row], lexicon: Lexicon) -> Roles:
    """The role of each column that this row heads, or none if it is not a row of headings."""
    roles = _roles_by_wording(row, lexicon)
    if not _are_enough_headings(roles) or _starts_with_a_name(row, lexicon):
        return {}
    return _with_one_unit_column(_with_halves_of_squares(roles), all_rows, lexicon)


def _roles_by_wording(row: Row, lexicon: Lexicon) -> Roles:
    """The role that the words of each cell give it.

    "Ship ID" has a word for an aside and a word for a unit. It is an aside beside "Ship", and
    otherwise holds the units.
    """
    offered = {
        cell.column: lexicon.words.heading(typed_words.LIST_HEADINGS, cell.text).roles
        for cell in row.filled
    }
    roles = {at: Role(own[0]) if own else Role.UNKNOWN for at, own in offered.items()}
    for column, own in offered.items():
        if roles[column] == Role.ASIDE and not _is_taken(Role(own[-1]), roles):
            roles[column] = Role(own[-1])
    return roles


def _is_taken(role: Role, roles: Roles) -> bool:
    """Whether a column already has this role. All the roles that give a place count as one."""
    rivals = PLACE_ROLES if role in PLACE_ROLES else {role}
    return not rivals.isdisjoint(roles.values())


def _are_enough_headings(roles: Roles) -> bool:
    """Whether two or more cells are known headings, and one is for a place or most are known."""
    known = [role for role in roles.values() if role != Role.UNKNOWN]
    has_a_place = not PLACE_ROLES.isdisjoint(known)
    return len(known) >= _FEWEST_HEADINGS and (has_a_place or len(known) > len(roles) / 2)


def _starts_with_a_name(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row starts with a unit, as "Cruiser, column B, rows 3 to 5" does."""
    before_a_colon = row.filled[0].text.partition(":")[0]
    return lexicon.names.find(before_a_colon) is not None


def _with_halves_of_squares(roles: Roles) -> Roles:
    """The roles, where Letter and Number are a square's column and row if nothing else is."""
    halves = {Role.LETTER: Role.COLUMN, Role.NUMBER: Role.ROW}
    present = set(roles.values())
    if present & PLACE_ROLES or not halves.keys() <= present:
        return roles
    return {column: halves.get(role, role) for column, role in roles.items()}


def _with_one_unit_column(roles: Roles, rows: list[Row], lexicon: Lexicon) -> Roles:
    """The roles, where only the column with the most units' names is for units.

    Under "Ship,Name", the second column holds pet names such as "Victory", which are asides.
    """

    def names_in(column: int) -> int:
        """How many of a column's first cells name a unit."""
        cells = (row.cells[column] for row in rows[:_ROWS_SAMPLED] if column < len(row.cells))
        return sum(lexicon.names.find(cell) is not None for cell in cells)

    for_units = [column for column, role in roles.items() if role == Role.UNIT]
    best_first = sorted(for_units, key=names_in, reverse=True)
    return roles | dict.fromkeys(best_first[1:], Role.ASIDE)
