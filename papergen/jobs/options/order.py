"""What a kit is to hold, and the options that cannot go together."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import did_you_mean, quoted
from papergen.jobs.options.game import text_from, words_from

MOST_GAMES = 500
PER_PAGE = (1, 2, 4)  # how many sheets a page may hold
SEATS = (1, 2)  # the numbers of the players in a game
_MOST_NAME_COLUMNS = 10
_PARTS = ("sheets", "tracking", "cards", "rules", "log", "answers")
PARTS_WITH_GRIDS = frozenset({"sheets", "tracking"})
_DEFAULT_PARTS = ("sheets", "cards", "rules")


class Order(NamedTuple):
    """What a kit is to hold, and for whom. The fields are named after the options of `kit`."""

    parts: tuple[str, ...]
    names: tuple[str, ...] = ()
    class_list: str | None = None
    player: int | None = None
    duplex: bool = False
    games: int | None = None
    same_map: bool = False
    ready_placed: bool = False
    solo: bool = False
    secret: str | None = None
    save_forces: str | None = None
    per_page: int = 1
    name_columns: tuple[str, ...] = ()
    usual_parts: bool = False  # No parts were named, so a lesson's answers may be added.
    rounds: int | None = None
    shuffle: bool = False

    @classmethod
    def of(
        cls, parts: str | Iterable[str] | None, names: Iterable[str] | None, **others: Any
    ) -> "Order":
        """Tidy the options as they were given, and refuse any that cannot go together."""
        for keyword in ("class_list", "secret", "save_forces"):
            others[keyword] = text_from(others[keyword], keyword)
        if others["per_page"] is None:
            others["per_page"] = 1
        others["name_columns"] = _columns_from(others["name_columns"])
        names = (names,) if isinstance(names, str) else tuple(names or ())
        order = cls(_parts_from(parts), names, usual_parts=parts is None, **others)
        _check_numbers(order)
        _check_per_page(order)
        _check_same_map(order)
        _check_hidden_force_options(order)
        _check_class_list(order)
        _check_rounds(order)
        _check_ready_placed(order)
        _check_solo(order)
        return order

    @property
    def hides_forces(self) -> bool:
        """Whether papergen places the forces itself."""
        return self.ready_placed or self.solo

    @property
    def is_unrepeatable(self) -> bool:
        """Whether the kit hides random forces with no secret, and so cannot be printed again."""
        return self.hides_forces and self.secret is None

    @property
    def seats(self) -> list[int]:
        """The numbers of the players who get pages."""
        if self.solo:
            return [1]
        return [self.player] if self.player else list(SEATS)


def _parts_from(value: str | Iterable[str] | None) -> tuple[str, ...]:
    """The parts to print, from a list or from "sheets,rules". None at all is refused."""
    parts = _DEFAULT_PARTS if value is None else words_from(value)
    if unknown := [part for part in (parts or [""]) if part not in _PARTS]:
        part = unknown[0]
        raise PapergenError(f"A kit has no part {quoted(part)}. {did_you_mean(part, _PARTS)}")
    return parts


def _columns_from(value: str | int | Iterable[str | int] | None) -> tuple[str, ...]:
    """The headings or numbers of the columns of names, from a list or from "3,2"."""
    if value is None:
        return ()
    items = str(value).split(",") if isinstance(value, str | int) else map(str, value)
    columns = tuple(item.strip() for item in items if item.strip())
    if not 1 <= len(columns) <= _MOST_NAME_COLUMNS:
        raise PapergenError(
            f"{option_name('name_columns')} has {len(columns)} columns. Give 1 to "
            f"{_MOST_NAME_COLUMNS} headings or numbers, with commas, such as 3,2."
        )
    return columns


def _check_numbers(order: Order) -> None:
    """Refuse a number of games, a player's number or a number of names that is out of range."""
    if order.games is not None and not _is_from_one_to(MOST_GAMES, order.games):
        raise PapergenError(
            f"{option_name('games')} is {quoted(order.games)}. "
            f"Give a number from 1 to {MOST_GAMES}."
        )
    if order.player is not None and not _is_from_one_to(len(SEATS), order.player):
        raise PapergenError(f"{option_name('player')} is {quoted(order.player)}. Give 1 or 2.")
    if len(order.names) > len(SEATS):
        raise PapergenError(
            f"{option_name('names')} has {len(order.names)} names. Give two, one for each player."
        )


def _is_from_one_to(most: int, number: object) -> bool:
    """Whether it is a whole number from 1 to `most`. A program may have passed anything."""
    return isinstance(number, int) and 1 <= number <= most


def _check_per_page(order: Order) -> None:
    """Refuse a number of sheets that a page cannot be cut into, or several when there are none."""
    if not _is_from_one_to(max(PER_PAGE), order.per_page) or order.per_page not in PER_PAGE:
        raise PapergenError(
            f"{option_name('per_page')} is {quoted(order.per_page)}. Give 1, 2 or 4."
        )
    if order.per_page > 1 and {"sheets", "tracking", "log"}.isdisjoint(order.parts):
        raise PapergenError(
            f"{option_name('per_page')} is for the sheets. "
            f"Add sheets to {option_name('parts')}, or leave it out."
        )


def _check_same_map(order: Order) -> None:
    """Refuse to put all the games on one map when there is only one game."""
    if order.same_map and order.games is None and order.class_list is None:
        raise PapergenError(
            f"{option_name('same_map')} is for a set of games. "
            f"Add {option_name('games')} and how many, or leave it out."
        )


def _check_hidden_force_options(order: Order) -> None:
    """Refuse a secret for the hidden forces, or a folder for them, when the kit hides none."""
    for keyword in ("secret", "save_forces"):
        if getattr(order, keyword) is not None and not order.hides_forces:
            raise PapergenError(
                f"{option_name(keyword)} needs hidden forces. "
                f"Add {option_name('ready_placed')} or {option_name('solo')}, or leave it out."
            )


def _check_class_list(order: Order) -> None:
    """Refuse the options that a class list settles by itself, and columns of no list."""
    if order.name_columns and order.class_list is None:
        raise PapergenError(
            f"{option_name('name_columns')} is for a class list. "
            f"Add {option_name('class_list')}, or leave it out."
        )
    if order.class_list is not None and order.games:
        raise PapergenError(
            f"{option_name('class_list')} gives every pupil one game. For more, give "
            f"{option_name('rounds', str(order.games))}. Leave out {option_name('games')}."
        )
    for keyword in ("names", "player"):
        if order.class_list is not None and getattr(order, keyword):
            raise PapergenError(
                f"{option_name('class_list')} gives the names, and a sheet for every pupil. "
                f"Leave out {option_name(keyword)}."
            )


def _check_rounds(order: Order) -> None:
    """Refuse rounds or a shuffle with no class to pair, and a number of rounds below one."""
    if order.rounds is not None and (not isinstance(order.rounds, int) or order.rounds < 1):
        raise PapergenError(f"{option_name('rounds')} is {quoted(order.rounds)}. Give 1 or more.")
    if order.rounds and order.class_list is None:
        raise PapergenError(
            f"{option_name('rounds')} is for a class or a club. Add {option_name('class_list')} "
            f"and a file of names, or for two players use {option_name('games')}."
        )
    if order.shuffle and (order.class_list is None or order.solo):
        mend = (
            f"Leave out {option_name('solo')}" if order.solo else f"Add {option_name('class_list')}"
        )
        raise PapergenError(
            f"{option_name('shuffle')} pairs a class at random. "
            f"{mend}, or leave out {option_name('shuffle')}."
        )


def _check_ready_placed(order: Order) -> None:
    """Refuse ready-placed forces when there are no sheets to draw them on."""
    if order.ready_placed and "sheets" not in order.parts:
        raise PapergenError(
            f"{option_name('ready_placed')} draws on the sheets. "
            f"Add sheets to {option_name('parts')}, or leave it out."
        )


def _check_solo(order: Order) -> None:
    """Refuse a solo game with an option that needs two players."""
    if order.solo and (order.ready_placed or order.player):
        other = option_name("ready_placed" if order.ready_placed else "player")
        raise PapergenError(
            f"{option_name('solo')} is a game for one, and {other} is for two. "
            "Leave one of them out."
        )
    if order.solo and "log" in order.parts:
        raise PapergenError(
            f"{option_name('solo')} is a game for one, and the log is for two players' calls. "
            f"Leave log out of {option_name('parts')}."
        )
