"""Which sheets share a page, when a kit has several on each."""

from collections.abc import Iterable
from typing import NamedTuple


class Slot(NamedTuple):
    """One part of a page, and whose sheet goes in it."""

    match: int  # the place of its game in the kit, from 0
    player: int  # the place of its player in that game


class _Page(NamedTuple):
    """A page that is being filled."""

    slots: list[Slot]
    matches: set[int]  # every game of those who have a sheet here, wherever it is printed


def packed(bundles: Iterable[list[Slot]], per_page: int, *, secret: bool) -> list[list[Slot]]:
    """The slots of each page. A bundle is all that one player gets, and it lies together.

    Bundles share a page where that spreads none over more pages than it needs. If the sheets are
    `secret`, two players who meet in any game never share one.
    """
    pages: list[_Page] = []
    for bundle in bundles:
        matches = {slot.match for slot in bundle} if secret else set()
        # A bundle that runs on to further pages can start only on the last.
        earlier = pages if len(bundle) < per_page else pages[-1:]
        needed = len(bundle) % per_page or per_page
        page = next((page for page in earlier if _takes(page, needed, matches, per_page)), None)
        for slot in bundle:
            if page is None or len(page.slots) == per_page:
                page = _Page([], set())
                pages.append(page)
            page.slots.append(slot)
            page.matches.update(matches)
    return [page.slots for page in pages]


def _takes(page: _Page, needed: int, matches: set[int], per_page: int) -> bool:
    """Whether the page has this many parts free, and nobody on it plays in these games."""
    return per_page - len(page.slots) >= needed and page.matches.isdisjoint(matches)
