"""A file that follows another boxed game, in which one of our names belongs to a different unit.

Destroyer,A1-C1       This is our Cruiser, since the file also has
Patrol boat,A3-B3     a patrol boat, which is our Destroyer.
"""

from dataclasses import replace
from typing import NamedTuple

from papergen.game.notes import Note
from papergen.game.units import Unit
from papergen.game.wording import quoted
from papergen.language import ship_names
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.names import Names, name_alone
from papergen.reading.text.plain import plain
from papergen.reading.text.tokens import Token


def with_other_fleets_names(
    rows: list[list[Token]], data_rows: list[list[Token]], names: Names, ledger: Ledger
) -> list[list[Token]]:
    """The rows with another boxed game's units, if their names show that game. The user is told.

    Only `data_rows` can show it, so that prose such as "I love my cruiser" does not count.
    """
    fleet = _other_fleet([token for row in data_rows for token in row if token.unit], names)
    if not fleet:
        return rows
    ledger.state(fleet.note)
    return [[fleet.applied_to(token) for token in row] for row in rows]


class _OtherFleet(NamedTuple):
    """Another boxed game's names, in which one of our names belongs to a different unit."""

    name: str  # in its plain form, such as "destroyer"
    unit: Unit  # what that name means in this file, such as the Cruiser
    sign: str  # the name that showed it, such as "patrol boat"

    def applied_to(self, token: Token) -> Token:
        """The token, with the unit that its name has in that fleet."""
        is_renamed = token.unit and name_alone(token.text) == name_alone(self.name)
        return replace(token, unit=self.unit) if is_renamed else token

    @property
    def note(self) -> Note:
        """The note that tells the user how the name was read."""
        return Note(
            "Read {name} as {unit}, since there is also a {sign}.",
            name=quoted(self.name.title()),
            unit=self.unit.name,
            sign=self.sign,
        )


def _other_fleet(tokens: list[Token], names: Names) -> _OtherFleet | None:
    """The other boxed game's names, if a file shows that it follows them.

    It does so if it names a patrol boat and a destroyer, which are one unit here, and no cruiser.
    `ship_names.OTHER_FLEETS` has each such game.
    """
    typed = {name_alone(token.text) for token in tokens}
    for entry in ship_names.OTHER_FLEETS.in_language(names.language):
        sign, name, ours = entry.split(">")
        names_both = {name_alone(sign), name_alone(name)} <= typed
        are_one_unit = names.by_name(sign) == names.by_name(name)
        meant = names.by_name(ours)
        if names_both and are_one_unit and meant and all(token.unit != meant for token in tokens):
            return _OtherFleet(plain(name), meant, sign)
    return None
