"""The ways in which people write down an answer."""

import re

from papergen.game.answers import Result, Said
from papergen.game.errors import PapergenError
from papergen.game.words import quoted
from papergen.reading.names import Names, plain

_SPELLINGS: dict[Result, str] = {
    "miss": "miss missed misses m o water splash no",
    "hit": "hit hits h x yes",
    "destroyed": "destroyed destroy sunk sank sink sinks sunken killed kill dead",
    "repeat": "repeat repeated again already",
}
RESULTS = {word: result for result, words in _SPELLINGS.items() for word in words.split()}
_FILLERS = {"a", "all", "an", "and", "called", "is", "it", "my", "on", "the", "was", "you", "your"}


def is_answer(text: str) -> bool:
    return len(plain(text)) > 2 and plain(text) in RESULTS


def answers_in(text: str, names: Names) -> tuple[Said, ...]:
    """ "hit, Cruiser" is one answer, and "miss, hit" is two."""
    answers: list[Said] = []
    for phrase in re.split(r"[,;/|]", text):
        for said in _phrase(phrase.strip(), names, is_note=bool(answers)):
            merged = _merged(answers[-1], said) if answers else None
            answers[-1:] = [merged] if merged else [*answers[-1:], said]
    return tuple(said._replace(result=said.result or "hit") for said in answers)


def _phrase(text: str, names: Names, *, is_note: bool) -> list[Said]:
    """Each result, and each unit's name, as an answer with the other half missing."""
    if len(text) > 1 and (unit := names.exactly(text)):
        return [Said(None, unit)]
    found: list[Said] = []
    run: list[str] = []
    for word in [*plain(text).split(), "hit"]:  # The last word only ends the last run.
        # After a result, H is a unit's letter.
        if word not in RESULTS or (len(word) == 1 and found and names.exactly(word)):
            run.append(word)
            continue
        name = " ".join(w for w in run if w not in _FILLERS and not w.isdigit())
        if unit := names.find(" ".join(run)) or names.find(name):
            found.append(Said(None, unit))
        elif name and (not is_note or names.suggestion(name)):
            mend = names.suggestion(name) or "Type miss, hit or destroyed, and the unit if named."
            raise PapergenError(f"{quoted(text)} is not an answer. {mend}")
        elif name:
            return []
        elif any(word.isdigit() and len(word) > 1 for word in run):
            raise PapergenError(f"{quoted(text)} is not a square. Type a square like B10.")
        found.append(Said(RESULTS[word]))
        run = []
    return found[:-1]


def _merged(first: Said, second: Said) -> Said | None:
    """The one answer that two halves make, if they do."""
    if first.unit and second.unit and (second.result or first.unit != second.unit):
        return None
    if (first.result, second.result) == ("hit", "destroyed") or not first.result:
        return Said(second.result, first.unit or second.unit) if second.result != "miss" else None
    return Said(first.result, second.unit) if not second.result and first.result != "miss" else None
