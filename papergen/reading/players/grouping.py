"""From rows that each have a name to the players' shares.

Ada,Cruiser      Victory,Cruiser      The names on the left are players, since Ada has two
Ada,Destroyer    Swift,Destroyer      units. Those on the right are the ships' own.
Bo,Destroyer     Bold,Destroyer
"""

from collections import Counter, defaultdict
from itertools import groupby
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.game.units import Unit
from papergen.game.wording import listed, quoted
from papergen.reading.files.table import Row
from papergen.reading.players.mentions import tokens_on, units_on
from papergen.reading.players.shares import Share
from papergen.reading.players.whose import Sureness
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.plain import plain
from papergen.reading.text.tokens import Kind

_MOST_OWNERS = 2  # players. More names than this, on what is one force in all, are ships'.


class NamedRow(NamedTuple):
    """A row of a list, with the name that was taken off it."""

    name: str
    row: Row
    told_by: str = ""  # an address or a class, which tells two players of one name apart
    code: str | None = None
    is_carried: bool = False  # whether the name was typed on a row above, and not on this one

    @property
    def player(self) -> tuple[str, str]:
        """What all the rows of one player have in common. Capitals and accents do not count."""
        return plain(self.name) or self.name, plain(self.told_by)


def are_players(rows: list[NamedRow], sureness: Sureness, lexicon: Lexicon) -> bool:
    """Whether the names are those of several players. Names that leave it in doubt are refused."""
    by_player = _by_player([row for row in rows if row.name])
    if len(by_player) < 2:
        return False
    if sureness is Sureness.PLAYER:
        return True
    if _are_ships_own(by_player, lexicon):
        return False
    is_borne_out = sureness is Sureness.NAME or _share_a_kind(by_player, lexicon)
    if not is_borne_out or _may_name_a_few_ships(by_player, lexicon):
        raise _in_doubt(by_player)
    return True


def _are_ships_own(by_player: list[list[NamedRow]], lexicon: Lexicon) -> bool:
    """Whether the names are those of ships, as in "Victory,Cruiser", and not of players.

    They are if each name has just one unit, or if more than two names share a single force.
    """
    if not any(_are_several_units(own, lexicon) for own in by_player):
        return True
    return len(by_player) > _MOST_OWNERS and _may_name_a_few_ships(by_player, lexicon)


def _may_name_a_few_ships(by_player: list[list[NamedRow]], lexicon: Lexicon) -> bool:
    """Whether the names may be those of a few ships in one force, whose other ships have none.

    They may if some rows have no name of their own, no name is typed beside more than one unit, and
    all the rows fit into one force.
    """
    typed = [[each for each in own if not each.is_carried] for own in by_player]
    placed = _whole_units([each.row for own in by_player for each in own], lexicon)
    fit_one_force = placed <= Counter(lexicon.game.rules.force)
    are_carried = sum(map(len, typed)) < sum(map(len, by_player))
    return are_carried and fit_one_force and not any(_are_several_units(t, lexicon) for t in typed)


def _in_doubt(by_player: list[list[NamedRow]]) -> PapergenError:
    """The error for names that may be those of players, of ships or of groups of ships."""
    names = listed(quoted(own[0].name) for own in by_player[:2])
    return PapergenError(
        f"{names} may be different players. If they are, put their names in a column headed "
        '"Player". If not, take them out.'
    )


def are_surely_players(rows: list[NamedRow], lexicon: Lexicon) -> bool:
    """Whether the words after the units, as in "Cruiser,A1-C1,Ada", are players and not remarks.

    They are if a kind of unit comes under two of them, and one of them has several units.
    """
    owned = _by_player(rows)
    return _share_a_kind(owned, lexicon) and any(_are_several_units(o, lexicon) for o in owned)


def with_names_carried_down(rows: list[NamedRow]) -> list[NamedRow]:
    """The rows, where one with no name has the name above, if that is typed on first rows only.

    Where a player's name is on every row, or after an empty row, a row with none is nobody's.
    """
    times_typed = Counter(plain(row.name) for row in rows)
    are_mostly_blank = times_typed[""] >= len(rows) / 2
    found: list[NamedRow] = []
    for row in rows:
        above = found[-1] if found and not (row.name or row.row.after_gap) else None
        if above and above.name and (are_mostly_blank or times_typed[plain(above.name)] == 1):
            found.append(row._replace(name=above.name, told_by=above.told_by, is_carried=True))
        else:
            found.append(row)
    return found


def _by_player(rows: list[NamedRow]) -> list[list[NamedRow]]:
    """Each player's rows, in the order of their first rows."""
    groups: dict[object, list[NamedRow]] = defaultdict(list)
    for row in rows:
        groups[row.player].append(row)
    return list(groups.values())


def _are_several_units(own: list[NamedRow], lexicon: Lexicon) -> bool:
    """Whether rows place more than one unit. A ship with a name may have a row for each square."""
    kinds, rows = _kinds(own, lexicon), [each.row for each in own]
    if len(kinds) > 1 or _whole_units(rows, lexicon).total() > 1:
        return True
    return any(_has_squares_for_two(unit, rows, lexicon) for unit in kinds)


def _has_squares_for_two(unit: Unit, rows: list[Row], lexicon: Lexicon) -> bool:
    """Whether rows may give two of a unit, as "F1-F2 A5-A6" and "F1 down, A5 down" do."""
    tokens = [token for row in rows for token in tokens_on(row, lexicon)]
    squares = {square for token in tokens for square in token.squares}
    directions = sum(token.kind == Kind.DIRECTION for token in tokens)
    return unit.count > 1 and (len(squares) >= 2 * unit.size or directions > 1)


def _kinds(own: list[NamedRow], lexicon: Lexicon) -> set[Unit]:
    """The kinds of unit that rows name."""
    return {unit for each in own for unit in units_on(each.row, lexicon)}


def _share_a_kind(owned: list[list[NamedRow]], lexicon: Lexicon) -> bool:
    """Whether a kind of unit comes under two names, as it never does under "Big" and "Small"."""
    owners = Counter(unit for rows in owned for unit in _kinds(rows, lexicon))
    return max(owners.values(), default=0) > 1


def _whole_units(rows: list[Row], lexicon: Lexicon) -> Counter[Unit]:
    """How many of each unit the rows place. A row with one square of a longer unit places none."""
    return Counter(
        unit
        for row in rows
        for unit in units_on(row, lexicon)
        if unit.size == 1 or not _has_a_lone_square(row, lexicon)
    )


def _has_a_lone_square(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row has just one square, in a cell by itself, and no direction."""
    has_direction = any(plain(text) in lexicon.known for text in row.texts)
    squares = [text for text in row.texts if lexicon.square.search(text)]
    return not has_direction and len(squares) == 1 and bool(lexicon.square.fullmatch(squares[0]))


def is_over_a_force(rows: list[Row], lexicon: Lexicon) -> bool:
    """Whether rows place more units than a force has."""
    return _whole_units(rows, lexicon).total() > len(lexicon.game.rules.force)


def grouped(rows: list[NamedRow], headings: list[Row], lexicon: Lexicon) -> list[Share]:
    """A share for each player, under these headings. Two whole forces of one name get one each.

    If some players' rows are kept together, a name whose rows are scattered may be two players.
    """
    # How many separate runs of rows each player has.
    runs = Counter(player for player, _ in groupby(row.player for row in rows))
    groups = _by_player(rows)
    are_kept_together = any(runs[own[0].player] == 1 and len(own) > 1 for own in groups)
    shares = []
    for own in groups:
        forces = _forces(own, lexicon)
        is_scattered = are_kept_together and runs[own[0].player] > len(forces)
        shares += [_share(force, headings, is_scattered, lexicon) for force in forces]
    return sorted(shares, key=lambda share: share.line)


def _forces(own: list[NamedRow], lexicon: Lexicon) -> list[list[NamedRow]]:
    """One name's rows, cut wherever a whole force ends and another whole one follows."""
    wanted = Counter({unit: unit.count for unit in lexicon.names.units})
    if sum(len(units_on(each.row, lexicon)) for each in own) <= wanted.total():
        return [own]
    forces: list[list[NamedRow]] = []
    rows: list[NamedRow] = []
    placed: Counter[Unit] = Counter()
    for each in own:
        rows.append(each)
        placed.update(_whole_units([each.row], lexicon))
        if placed >= wanted:
            forces.append(rows)
            rows, placed = [], Counter()
    return [*forces[:-1], forces[-1] + rows] if forces else [own]


def _share(own: list[NamedRow], headings: list[Row], is_scattered: bool, lexicon: Lexicon) -> Share:
    """One player's share, with a note if its rows may really be those of two."""
    rows = [each.row for each in own]
    first, last = rows[0].line, rows[-1].line
    has_many_rows = len(rows) > len(lexicon.game.rules.force)
    notes = []
    if is_scattered or (has_many_rows and is_over_a_force(rows, lexicon)):
        joined = "Rows from line {first} to line {last} were read as one player's. Are they two?"
        notes.append(Note(joined, first=first, last=last))
    code = next((each.code for each in own if each.code), None)
    return Share(
        "" if own[0].is_carried else own[0].name, first, [*headings, *rows], code, tuple(notes)
    )
