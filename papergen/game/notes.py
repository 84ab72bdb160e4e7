"""Notes: what the user should know about how a file was read, though it is no mistake."""

from papergen.game.labels import LETTERS, Labelling
from papergen.game.wording import listed


class Note:
    """An English sentence with {placeholders}, and the facts that fill them when it is shown.

        Note("Read {mark} at {place} as a hit.", mark=quoted("x"), place=frozenset(squares))

    A fact may be a frozenset of squares, another note, a tuple of facts to list, or any text or
    number. Users' own text goes into the facts, and never into the sentence.
    """

    def __init__(self, sentence: str, /, **facts: object) -> None:
        self._sentence, self.facts = sentence, facts

    def worded(self, labels: Labelling = LETTERS) -> str:
        """The whole sentence, with its squares named by these labels."""
        facts = {name: _worded(fact, labels) for name, fact in self.facts.items()}
        return self._sentence.format(**facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Note) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self._sentence, *self.facts.values()))

    def __repr__(self) -> str:
        return f"Note({self.worded()!r})"


def _worded(fact: object, labels: Labelling) -> str:
    """One fact of a note, in words."""
    match fact:
        case Note():
            return fact.worded(labels)
        case frozenset():
            return labels.place_name(fact)
        case tuple():
            return listed(_worded(each, labels) for each in fact)
    return str(fact)
