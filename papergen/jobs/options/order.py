"""What a kit is to hold, and the options that cannot go together."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import did_you_mean, quoted
from papergen.jobs.options.game import text_from, words_from

MOST_GAMES = 500
_PARTS = ("sheets", "tracking", "cards", "rules")
_DEFAULT_PARTS = ("sheets", "cards", "rules")


class Order(NamedTuple):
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

    @classmethod
    def of(
        cls, parts: str | Iterable[str] | None, names: Iterable[str] | None, **others: Any
    ) -> "Order":
        """From the options as they were given."""
        for keyword in ("class_list", "secret", "save_forces"):
            others[keyword] = text_from(others[keyword], keyword)
        names = (names,) if isinstance(names, str) else tuple(names or ())
        order = cls(_parts_from(parts), names, **others)
        if refusal := next(_refusals(order), None):
            raise PapergenError(refusal)
        return order

    @property
    def hides_forces(self) -> bool:
        return self.ready_placed or self.solo

    @property
    def seats(self) -> list[int]:
        """The players who get pages."""
        if self.solo:
            return [1]
        return [self.player] if self.player else [1, 2]


def _parts_from(value: str | Iterable[str] | None) -> tuple[str, ...]:
    parts = _DEFAULT_PARTS if value is None else words_from(value)
    if unknown := [part for part in parts or [""] if part not in _PARTS]:
        part = unknown[0]
        raise PapergenError(f"A kit has no part {quoted(part)}. {did_you_mean(part, _PARTS)}")
    return parts


def _refusals(order: Order) -> Iterator[str]:
    games, player, solo, placed = map(option_name, ("games", "player", "solo", "ready_placed"))
    if order.games is not None and not _is_within(order.games, MOST_GAMES):
        yield f"{games} is {quoted(order.games)}. Give a number from 1 to {MOST_GAMES}."
    if order.player is not None and not _is_within(order.player, 2):
        yield f"{player} is {quoted(order.player)}. Give 1 or 2."
    if len(order.names) > 2:
        yield f"{option_name('names')} has {len(order.names)} names. Give two, one for each player."
    if order.same_map and order.games is None and order.class_list is None:
        yield (
            f"{option_name('same_map')} is for a set of games. "
            f"Add {games} and how many, or leave it out."
        )
    for keyword in ("secret", "save_forces"):
        if getattr(order, keyword) is not None and not order.hides_forces:
            yield (
                f"{option_name(keyword)} needs hidden forces. "
                f"Add {placed} or {solo}, or leave it out."
            )
    for keyword in ("names", "games", "player"):
        if order.class_list is not None and getattr(order, keyword):
            yield (
                f"{option_name('class_list')} gives the names, and a sheet for every pupil. "
                f"Leave out {option_name(keyword)}."
            )
    if order.ready_placed and "sheets" not in order.parts:
        parts = option_name("parts")
        yield f"{placed} draws on the sheets. Add sheets to {parts}, or leave it out."
    if order.solo and (order.ready_placed or order.player):
        other = placed if order.ready_placed else player
        yield f"{solo} is a game for one, and {other} is for two. Leave one of them out."


def _is_within(number: object, most: int) -> bool:
    return isinstance(number, int) and 1 <= number <= most
