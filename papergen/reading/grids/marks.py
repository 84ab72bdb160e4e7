"""What may stand in a grid's squares, and the legend that may explain it."""

import re
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from papergen.game.grid import Size
from papergen.game.labels import Labelling
from papergen.reading.text.vocabulary import LONGEST_PHRASE

Meaning = TypeVar("Meaning")

TWO_MEANINGS = "has two meanings. Use marks that differ in more than their case."

_LONGEST_LEGEND = 400
_MOST_OTHER_WORDS = 3
_LINKS = {"=", ":", "is", "for", "means", "are", "an", "the", "key", "legend", "squares"}
_ATOM = re.compile(r"[^\s,;=:()|\"]+")
_WORDS = re.compile(r"(?=...)[^\W\d]\S+(?: [^\W\d]\S+)*")  # "AA gun", and not a code such as C1


class Marks(NamedTuple, Generic[Meaning]):
    """What one kind of grid is made of."""

    labels: Labelling
    size: Size | None  # of the map, if that is known
    is_mark: Callable[[str], bool]
    meaning: Callable[[str], Meaning | None]  # of a word in a legend
    matters: Callable[[str], bool]  # whether the user must be told of this note
    is_from_the_form: Callable[[str], bool] = lambda text: False


def legend_in(text: str, marks: Marks[Meaning]) -> dict[str, Meaning]:
    """The marks that a line explains: "K = Carrier", "Carrier (K)" or "x hit, o miss"."""
    if not 0 < len(text) <= _LONGEST_LEGEND or marks.is_from_the_form(text):
        return {}
    # A dash is a link in "K - Carrier", and a mark in "- = water".
    linked = re.sub(r"(?<=\S) - (?=\w)", " ", text) if not re.search("=|- is ", text) else text
    linked = re.sub(r"(=|\bis|\bmeans) a (?=\w\w)", r"\1 ", linked)  # "x is a ship"
    atoms = [atom for atom in _ATOM.findall(linked) if atom.lower() not in _LINKS]
    found: list[tuple[str, Meaning | None]] = []  # A mark has no meaning of its own here.
    others = 0
    while atoms:
        phrases = (" ".join(atoms[:length]) for length in range(LONGEST_PHRASE, 0, -1))
        phrase = next((p for p in phrases if _WORDS.fullmatch(p) and marks.meaning(p)), None)
        if phrase:
            found.append((phrase, marks.meaning(phrase)))
        elif len(atoms[0]) == 1 or (marks.is_mark(atoms[0]) and not atoms[0].islower()):
            found.append((atoms[0], None))
        else:
            others += 1
        del atoms[: len(phrase.split()) if phrase else 1]
    # "Destroyer I8 down" is a row of a list, though "Cruiser C1" may explain a code.
    has_square = any(marks.labels.parse_square(text) for text, _ in found)
    if others > _MOST_OTHER_WORDS or (others and has_square):
        return {}
    lengths_left_out = [each for each in found if not each[0].isdigit()]
    return _paired(lengths_left_out) or _paired(found)


def _paired(found: list[tuple[str, Meaning | None]]) -> dict[str, Meaning]:
    """Marks and meanings must take turns, whichever comes first."""
    if found and found[0][1] is not None:
        found = found[::-1]
    marks = [text for text, meaning in found[::2] if meaning is None]
    meanings = [meaning for _, meaning in found[1::2] if meaning is not None]
    takes_turns = len(marks) * 2 == len(meanings) * 2 == len(found)
    return dict(zip(marks, meanings, strict=True)) if takes_turns else {}
