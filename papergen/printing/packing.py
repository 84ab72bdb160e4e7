"""Which sheets share a page, when a kit has several on each."""

from collections.abc import Iterable, Set
from typing import NamedTuple


class Slot(NamedTuple):
    """One part of a page, and whose sheet goes in it."""

    match: int  # the place of its game in the kit, from 0
    player: int  # the place of its player in that game


class Bundle(NamedTuple):
    """All that one player gets."""

    slots: list[Slot]
    secrets: Set[int]  # the games in which its players' opponents must not see their sheets


class _Page(NamedTuple):
    """A page that is being filled."""

    slots: list[Slot]
    secrets: set[int]  # those of every bundle that lies on it


def packed(bundles: Iterable[Bundle], per_page: int) -> list[list[Slot]]:
    """The slots of each page. Each bundle lies together.

    Bundles share a page where that spreads none over more pages than it needs, unless they have
    a secret game in common.
    """
    pages: list[_Page] = []
    for slots, secrets in bundles:
        # A bundle that runs on to further pages can start only on the last.
        earlier = pages if len(slots) < per_page else pages[-1:]
        needed = len(slots) % per_page or per_page  # the slots beyond its full pages
        page = next((page for page in earlier if _takes(page, needed, secrets, per_page)), None)
        for slot in slots:
            if page is None or len(page.slots) == per_page:
                page = _Page([], set())
                pages.append(page)
            page.slots.append(slot)
            page.secrets.update(secrets)
    return [page.slots for page in pages]


def _takes(page: _Page, needed: int, secrets: Set[int], per_page: int) -> bool:
    """Whether the page has this many parts free, and nobody on it plays in these games."""
    return per_page - len(page.slots) >= needed and page.secrets.isdisjoint(secrets)
