"""Who is player 1 and who is player 2, in a log that may call them anything."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from papergen.game.errors import PapergenError
from papergen.game.game import opponent
from papergen.game.notes import Note
from papergen.game.wording import listed, nearest, quoted
from papergen.language import typed_words
from papergen.reading.files.table import Cell
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.plain import plain, without_possessive
from papergen.reading.text.tokens import Kind, Token
from papergen.reading.text.vocabulary import Vocabulary

_NUMBERED = re.compile(r"(?:([^\W\d]+) ?)?([12]|(?<= )(?:one|two))")  # "1", "p1", "player one"
_DECLARED = re.compile(r"(\w+ ?[12])(?: ?[-:=] ?| is | )(\w{3,}(?: \w+)?)")  # "Player 1: Zoe"
_BREAKS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)|(?<=\d)(?=\D)")  # as in annFleet2
_UNLIKE, _STARTS_ALIKE, _PARTLY_IN_IT, _IN_IT, _THE_SAME = range(5)  # a name, to a file's
_MOST_TITLES = 50
_MOST_NAMES = 50


def number_in(name: str, words: Vocabulary) -> int | None:
    """The number in "1", "P1", "Player one" or "Team 1"."""
    match = _NUMBERED.fullmatch(plain(name))
    if not match or (match[1] and not words.has(typed_words.PLAYER, match[1])):
        return None
    return 1 if match[2] in ("1", "one") else 2


def number_of_file(file: str, words: Vocabulary) -> int | None:
    """The number in "2", "player2", "game3-player2" or "p2 fleet"."""
    pairs = map(" ".join, pairwise(_words_of(file)))
    numbers = {number_in(name, words) for name in (file, *pairs)} - {None}
    return numbers.pop() if len(numbers) == 1 else None


class Players:
    def __init__(self, files: Sequence[str], words: Vocabulary) -> None:
        """`files` are the placements' names, which may say who is who."""
        self._files, self._words = files, words
        self._declared: dict[str, int] = {}
        self._seen: dict[str, Token] = {}  # by name, in the order that they first fired
        self.headings: set[Token] = set()  # names that stood on rows of their own
        self.numbers: dict[str, int] = {}
        self.owner: int | None = None  # whose the first placement is, if its file's name says
        self.are_guessed = False  # Only the order of the first shots says who is who.

    def declare(self, text: str) -> bool:
        """Whether a row is one such as "Player 1: Zoe", which is then kept."""
        match = _DECLARED.fullmatch(text.strip())
        if not (match and (number := number_in(match[1], self._words))):
            return False
        for word in match[2].split():
            if not (word.isalpha() and word.istitle()) or self._words.meaning(
                typed_words.ANSWERS, word
            ):
                return False
        self._declared[_name(match[2])] = number
        return True

    def add(self, player: Token | None) -> None:
        if player:
            self._seen.setdefault(_name(player.text), player)
            if player.kind != Kind.NUMBER and len(self._seen) > _MOST_NAMES:  # Read no further.
                third = [*self._seen.values()][2]
                raise fault(third, "is not one of the two players. Type 1 or 2.")

    def knows(self, text: str) -> bool:
        return _name(text) in self._seen or self._is_identified(_name(text))

    def knows_whole(self, text: str) -> bool:
        """ "Ann J1O" only starts with a player's name."""
        is_a_file = any(_likeness(text, file, self._words) >= _IN_IT for file in self._files)
        return is_a_file or _name(text) in self._seen or bool(number_in(text, self._words))

    def number(self, player: Token | None) -> int | None:
        return self.numbers.get(_name(player.text)) if player else None

    def give_numbers(self, shooters: list[Token], titles: list[Cell], ledger: Ledger) -> None:
        """Names go by the files, then by what the log declared, and else by who shot first."""
        seen = self._seen if self._are_players(shooters) else {}
        if not seen and len(self._files) == 2:
            self._check_titles(titles)
        numbers = {name: n for name in seen if (n := number_in(name, self._words))}
        if sorted(name[-1] for name in seen) == ["1", "2"] and len({n[:-1] for n in seen}) == 1:
            numbers = {name: int(name[-1]) for name in seen}  # "Table 1" and "Table 2"
        owner = self._owner(goes_by_number=bool(numbers) or not seen)
        names = [name for name in seen if name not in numbers]
        numbers |= {name: self._declared[name] for name in names if name in self._declared}
        for name, file in self._files_of(names).items():
            numbers[name] = (numbers.get(name) or owner or 1) if len(self._files) == 1 else file
            owner = numbers[name] if file == 1 else owner
        self.numbers, self.owner, self.are_guessed = numbers, owner, not numbers
        if self.are_guessed and len(names) == 2:
            self.owner = None  # The file's number does not say which name is its owner's.
        elif self.are_guessed and names and owner and len(self._files) == 1:
            numbers[names[0]] = opponent(owner)
        for name in names:
            numbers[name] = numbers.get(name) or self._free_number(name)
        if readings := [
            Note("{name} as player {number}", name=quoted(seen[name].text), number=numbers[name])
            for name in names
        ]:
            ledger.state(Note("Read {readings}.", readings=tuple(readings)))

    def _owner(self, *, goes_by_number: bool) -> int | None:
        """Whose the first placement is, by the number in its name or one that the log declared."""
        numbers = [number_of_file(file, self._words) for file in self._files]
        for name, number in self._declared.items():
            owns = [self._is_in(name, file) for file in self._files]
            if owns.count(True) == 1:
                numbers = [number if is_own else opponent(number) for is_own in owns]
        if numbers == [2, 1] and goes_by_number:
            raise PapergenError(
                f"the placements {listed(map(quoted, self._files))} are the wrong way round for "
                "it. Name player 1's first."
            )
        return numbers[0]

    def _is_identified(self, name: str) -> bool:
        is_numbered = name in self._declared or bool(number_in(name, self._words))
        return is_numbered or any(self._is_in(name, file) for file in self._files)

    def _is_in(self, text: str, file: str) -> bool:
        return _likeness(text, file, self._words) > _STARTS_ALIKE

    def _are_players(self, shooters: list[Token]) -> bool:
        """Not if they are one title, as "Our shots:" is, or count the rows, as 1, 2, 3 do."""
        if len(set(shooters)) == 1 and shooters[0] in self.headings:
            return self._is_identified(_name(shooters[0].text))
        if any(token.kind != Kind.NUMBER for token in shooters):
            return True
        numbers = [token.number for token in shooters]
        is_listed = all(t.after.startswith((".", ")")) or t.text[0] == "#" for t in shooters)
        return numbers != sorted(numbers) or not (is_listed or len(set(numbers)) > 2)

    def _check_titles(self, titles: list[Cell]) -> None:
        """With no players on its rows, a log starts with player 1. A title may say otherwise."""
        for title in titles[:_MOST_TITLES]:
            named = {n for n, file in enumerate(self._files, 1) if self._is_in(title.text, file)}
            names_the_second = (named | {number_of_file(title.text, self._words)}) - {None} == {2}
            if names_the_second and not self._words.is_in(typed_words.AGAINST, title.text):
                raise fault(title, "names a player, and the shots do not. Start each row with one.")

    def _files_of(self, names: list[str]) -> dict[str, int]:
        """The name and the file that are most alike go together. A tie is refused."""
        files = list(enumerate(self._files, 1))
        scores = {(name, n): _likeness(name, f, self._words) for name in names for n, f in files}
        found: dict[str, int] = {}
        while scores:
            name, file = max(scores, key=scores.__getitem__)
            score = scores.pop((name, file))
            rivals = [scores.pop(pair) for pair in list(scores) if name in pair or file in pair]
            if score > max(rivals, default=_UNLIKE):
                found[name] = file
            elif score > _STARTS_ALIKE:
                raise fault(
                    self._seen[name],
                    f"is not clearly the owner of one of {listed(map(quoted, self._files))}. Name "
                    "only the player who fired, and name each file after its owner only.",
                )
        return found

    def _free_number(self, name: str) -> int:
        free = {1, 2} - set(self.numbers.values())
        if not free or name.isdigit():
            guess = nearest(name, (other for other in self.numbers if not other.isdigit()))
            mend = f"Did you mean {quoted(self._seen[guess].text)}?" if guess else "Type 1 or 2."
            raise fault(self._seen[name], f"is not one of the two players. {mend}")
        return min(free)


def _name(text: str) -> str:
    """Names are compared whole, in this form."""
    return plain(without_possessive(text).removesuffix(".0")) or text


@lru_cache(maxsize=256)
def _likeness(name: str, file: str, words: Vocabulary) -> int:
    own = [word for word in _words_of(name) if not words.has(typed_words.PLAYER, word)]
    its = [word for word in _words_of(file) if not words.has(typed_words.PLAYER, word)]
    if not own or not its:
        return _UNLIKE
    if "".join(own) == "".join(its):
        return _THE_SAME
    if all(word in its or f"{word}s" in its for word in own):
        return _IN_IT
    if any(word in its or f"{word}s" in its for word in own if len(word) > 2):
        return _PARTLY_IN_IT
    starts_alike = its[0].startswith(own[0]) or own[0].startswith(its[0])
    return _STARTS_ALIKE if starts_alike and not words.has(typed_words.PRONOUNS, name) else _UNLIKE


def _words_of(text: str) -> list[str]:
    return plain(_BREAKS.sub(" ", without_possessive(text))).split()
