"""Who is player 1 and who is player 2, in a log that may call them anything."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError
from papergen.game.game import opponent
from papergen.game.mends import listed, nearest, quoted
from papergen.language import typed
from papergen.reading.files.table import Cell
from papergen.reading.text.ledger import fault
from papergen.reading.text.plain import plain, without_possessive
from papergen.reading.text.tokens import Token
from papergen.reading.text.vocabulary import Vocabulary

_NUMBERED = re.compile(r"(?:([^\W\d]+) ?)?([12]|(?<= )(?:one|two))")
_DECLARATION = re.compile(
    r"([^\W\d]+ ?[12])(?: ?[-:=] ?| is | )([^\W\d_]{3,20}(?: [^\W\d_]{1,20})?)"
)
_MOST_TITLES = 50
_MANY_NAMES = 50
_BREAKS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)|(?<=\d)(?=\D)")  # as in annFleet2


class Players(NamedTuple):
    numbers: dict[str, int]  # by name
    owner: int | None  # whose the first placement is, if its file's name says
    are_guessed: bool  # Only the order of the first shots says who is who.
    reading: str | None

    def number(self, player: Token | None) -> int | None:
        return self.numbers.get(_name(player.text)) if player else None


def number_in(name: str, words: Vocabulary) -> int | None:
    """The number in "1", "P1", "Player one" or "Team 1"."""
    match = _NUMBERED.fullmatch(plain(name))
    if not match or (match[1] and not words.has(typed.PLAYER, match[1])):
        return None
    return 1 if match[2] in ("1", "one") else 2


def number_of_file(file: str, words: Vocabulary) -> int | None:
    """The number in "2", "player2", "game3-player2" or "p2 fleet"."""
    pairs = map(" ".join, pairwise(_words_of(file)))
    numbers = {number_in(name, words) for name in (file, *pairs)} - {None}
    return numbers.pop() if len(numbers) == 1 else None


class Roll:
    """The names that a log has used so far."""

    def __init__(self, files: Sequence[str], words: Vocabulary) -> None:
        self._files, self._words = files, words
        self._seen: set[str] = set()
        self._named: dict[str, Token] = {}  # without the numbers, which may only count rows
        self._declared: dict[str, int] = {}
        self.headings: list[Token] = []  # names that stood on rows of their own
        self.titles: list[Cell] = []  # rows of prose over the shots

    def add(self, player: Token | None) -> None:
        self._seen.update([_name(player.text)] if player else [])
        if player and player.kind != "number" and len(self._named) < _MANY_NAMES:
            self._named.setdefault(_name(player.text), player)
            if len(self._named) == _MANY_NAMES:  # Refuse the third player without reading on.
                self.numbered(list(self._named.values()))

    def declare(self, text: str) -> bool:
        """Whether a row is one such as "Player 1: Zoe", which is then kept."""
        match = _DECLARATION.fullmatch(text.strip())
        number = number_in(match[1], self._words) if match else None
        if not (match and number and match[2].istitle()):
            return False
        if any(self._words.meaning(typed.ANSWERS, word) for word in match[2].split()):
            return False
        self._declared[_name(match[2])] = number
        return True

    def knows(self, text: str) -> bool:
        name = _name(text)
        return name in self._seen or name in self._declared or self._is_settled(name)

    def numbered(self, shooters: Sequence[Token]) -> Players:
        """Names go by the files, then by what the log declared, and else by who shot first."""
        firsts: dict[str, Token] = {}
        for token in shooters if self._are_players(shooters) else ():
            firsts.setdefault(_name(token.text), token)
        if not firsts:
            self._check_titles()
        numbers = {name: n for name in firsts if (n := number_in(name, self._words))}
        if sorted(name[-1] for name in firsts) == ["1", "2"] and len({n[:-1] for n in firsts}) == 1:
            numbers = {name: int(name[-1]) for name in firsts}  # "Class 1" and "Class 2"
        names = {name: token for name, token in firsts.items() if name not in numbers}
        numbers |= {name: self._declared[name] for name in names if name in self._declared}
        owner = self._owner_by_number(goes_by_number=bool(numbers) or not firsts)
        for name, index in _in_files(names, self._files, self._words).items():
            numbers[name] = index + 1 if len(self._files) == 2 else numbers.get(name) or owner or 1
            owner = numbers[name] if index == 0 else owner
        are_guessed = not numbers
        if are_guessed and len(names) == 2:
            owner = None  # The file's number does not say which name is its owner's.
        elif are_guessed and owner and len(self._files) == 1:
            numbers = dict.fromkeys(list(names)[:1], opponent(owner))
        for name in names:
            numbers[name] = numbers.get(name) or _free(name, numbers, firsts)
        readings = [f"{quoted(names[name].text)} as player {numbers[name]}" for name in names]
        return Players(numbers, owner, are_guessed, f"Read {listed(readings)}." if names else None)

    def _check_titles(self) -> None:
        """With no players on its rows, a log starts with player 1. A title may say otherwise."""
        for title in self.titles[:_MOST_TITLES]:
            if len(self._files) == 2 and self.mentioned(title.text) == {2}:
                raise fault(title, "names a player, and the shots do not. Start each row with one.")

    def mentioned(self, text: str) -> set[int]:
        """The players whom some prose mentions, by number or by their files' names."""
        words = _words_of(text)[:_MOST_TITLES]
        numbers = {number_in(" ".join(pair), self._words) or 0 for pair in pairwise(words)}
        for number, file in enumerate(self._files, 1):
            if any(len(word) > 2 and _likeness(word, file, self._words) > 2 for word in words):
                numbers.add(number)
        return numbers - {0}

    def _is_settled(self, name: str) -> bool:
        is_in_a_file = any(_likeness(name, file, self._words) > 1 for file in self._files)
        return is_in_a_file or bool(number_in(name, self._words))

    def _are_players(self, shooters: Sequence[Token]) -> bool:
        """Not if they count the rows, as 1, 2, 3 do, or are one title, as "Our shots:" is."""
        if len(set(shooters)) == 1 and shooters[0] in self.headings:
            return self._is_settled(_name(shooters[0].text))
        if any(token.kind != "number" for token in shooters):
            return True
        numbers = [token.number for token in shooters]
        is_listed = all(t.after.startswith((".", ")")) or t.text[0] == "#" for t in shooters)
        return numbers != sorted(numbers) or not (is_listed or len(set(numbers)) > 2)

    def _owner_by_number(self, *, goes_by_number: bool) -> int | None:
        numbers = [number_of_file(file, self._words) for file in self._files]
        if numbers == [2, 1] and goes_by_number:
            raise PapergenError(
                f"the placements {listed(map(quoted, self._files))} are the wrong way round for "
                "it. Name player 1's first."
            )
        return numbers[0]


def _name(text: str) -> str:
    """Names are compared whole, in this form."""
    return plain(without_possessive(text).removesuffix(".0")) or text


def _free(name: str, numbers: dict[str, int], firsts: dict[str, Token]) -> int:
    free = {1, 2} - set(numbers.values())
    if not free or name.isdigit():
        guess = nearest(name, (other for other in numbers if not other.isdigit()))
        mend = f"Did you mean {quoted(firsts[guess].text)}?" if guess else "Type 1 or 2."
        raise fault(firsts[name], f"is not one of the two players. {mend}")
    return min(free)


def _in_files(names: dict[str, Token], files: Sequence[str], words: Vocabulary) -> dict[str, int]:
    """The index of the file that each name is most like. Any doubt is refused."""
    likeness = {name: [_likeness(name, file, words) for file in files] for name in list(names)[:9]}
    found: dict[str, int] = {}
    for name, scores in sorted(likeness.items(), key=lambda item: -max(item[1])):
        best = max(scores)
        index = scores.index(best)
        rivals = [other for other, at in found.items() if at == index]
        if not best or (rivals and max(likeness[rivals[0]]) > best):
            continue
        if rivals or scores.count(best) > 1:
            if best == 1:
                found = {other: at for other, at in found.items() if other not in rivals}
                continue
            raise LineError(
                f"line {names[name].line}: {listed(map(quoted, files))} cannot show whose "
                f"placement is {quoted(names[name].text)}'s. Name only the player who fired, and "
                "name each file after its owner only."
            )
        found[name] = index
    return found


@lru_cache(maxsize=256)
def _likeness(name: str, file: str, words: Vocabulary) -> int:
    """4: the same. 3: the whole name is in it. 2: some of the name is. 1: they start alike."""
    own = [word for word in _words_of(name) if not words.has(typed.PLAYER, word)]
    its = [word for word in _words_of(file) if not words.has(typed.PLAYER, word)]
    if not own or not its:
        return 0
    if "".join(own) == "".join(its):
        return 4
    if all(word in its or f"{word}s" in its for word in own):
        return 3
    if any(word in its for word in own if len(word) > 2):
        return 2
    is_pronoun = words.has(typed.PRONOUNS, name)
    return int(not is_pronoun and (its[0].startswith(own[0]) or own[0].startswith(its[0])))


@lru_cache(maxsize=256)
def _words_of(text: str) -> list[str]:
    return plain(_BREAKS.sub(" ", without_possessive(text))).split()
