"""Rows whose words are no unit's name, and whose squares show which unit they mean.

    Frigate D4-F4         read as the Cruiser, if the list lacks one
    Big cruiser D4-F4     the same
    Crusier B3-B6         refused: it has the Battleship's shape, and is like another name

A row is read so only as a unit that the list lacks, and only if it has exactly that unit's shape.
Its terrain is never asked, so a unit on the wrong terrain cannot pass for another.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain

from papergen.game.errors import LineError
from papergen.game.grid import Square
from papergen.game.notes import Note
from papergen.game.units import Piece, Unit
from papergen.game.wording import nearest, quoted
from papergen.language import ship_names, typed_words
from papergen.language.catalogue import in_every_language
from papergen.reading.files.table import Cell
from papergen.reading.gamefiles.rulefile import built_in
from papergen.reading.placements.entry import UnitEntry
from papergen.reading.placements.entry_checks import check_asides, check_numbers
from papergen.reading.placements.entry_squares import runs_of
from papergen.reading.placements.failed_rows import why_no_unit
from papergen.reading.placements.idle import idle_in
from papergen.reading.placements.remarks import SENTENCE, denies_a_place, is_a_remark
from papergen.reading.placements.row_parts import FURNITURE, gives_one_square_at_most, squares_in
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import may_be_misspelt_as
from papergen.reading.text.plain import plain, without_possessive
from papergen.reading.text.tokens import Kind, Token, before_squares, has_squares

_NAME_PARTS = (Kind.WORD, Kind.UNIT_NAME)
_EVERY_KIND_OF_UNIT = ("classic", "land-sea-air")  # Between them, these rule sets have each.
_MOST_OWNERS = 2  # More names than this, with one unit each, are not those of players.
_LIKENESS = 0.75  # A text must be so like a name in some language, out of 1, to be taken for it.
# Words that the readers know as something other than a unit
_OTHER_WORDS = (
    typed_words.CAPTIONS,
    typed_words.PLAYER,
    typed_words.LIST_HEADINGS["column"],
    typed_words.LIST_HEADINGS["row"],
    typed_words.FIRING,
    typed_words.TOTALS,
    typed_words.GROUND["land"],
    typed_words.ANSWERS["miss"],
    typed_words.ANSWERS["hit"],
)


def _is_something_else(text: str, lexicon: Lexicon) -> bool:
    """Whether words say that the squares after them are no unit's, as "Enemy" and "not" do."""
    denials = {plain(word) for word in ship_names.NOT_NAMES.in_all_languages()}
    if denials.intersection(plain(text).split()) or denies_a_place(text, lexicon):
        return True
    return any(lexicon.words.is_in(words, text) for words in _OTHER_WORDS)


class UnknownNames:
    """Finds the unknown names in one list, and reads them once it is known which units it lacks."""

    def __init__(
        self, rows: list[list[Token]], lexicon: Lexicon, ledger: Ledger, *, may_be_garbled: bool
    ) -> None:
        """`may_be_garbled` says that the file's code page was a guess, which may hide a name.

        The guess was right if a name beyond ASCII was recognised, such as "Крейсер".
        """
        self._lexicon, self._ledger = lexicon, ledger
        known = (token.text for row in rows for token in row if token.unit)
        self._may_be_garbled = may_be_garbled and all(map(str.isascii, known))
        self._times_typed = Counter(_plain_name(row) for row in rows if has_squares(row))
        self._rows: dict[Token | None, list[Token]] = {}  # as typed, by the name that they got

    def with_words_as_a_name(self, row: list[Token], *, has_begun: bool) -> list[Token] | None:
        """The row with its words as one name, which has no unit yet, if they may be a name."""
        words = _name_in(row)
        if not words or is_a_remark(row, self._lexicon, has_begun=has_begun):
            return None
        text = joined(words).text
        if not self._has_a_shape(row) or self._is_spoilt(words):
            return None
        if _is_something_else(text, self._lexicon):
            return None
        name = replace(words[0].recast(Kind.UNIT_NAME), text=text)
        self._rows[name] = row
        return [name if token is words[0] else token for token in row if token not in words[1:]]

    def _is_spoilt(self, words: list[Token]) -> bool:
        """Whether words may be a mistyped square, or a known name with garbled letters."""
        may_be_garbled = self._may_be_garbled and not joined(words).text.isascii()
        return may_be_garbled or any(word.is_spoilt for word in words)

    def _has_a_shape(self, row: list[Token]) -> bool:
        """Whether a row's squares may show its unit.

        Prose often has one square, as "Print on A4" has. So one is enough only for a name that
        several rows have, or if the words end in a known name, as in "Big cruiser A1 down".
        """
        size = len(squares_in(row))
        if size != 1:
            return size > 1
        if _name_in(row)[-1].unit:
            return True
        has_such_a_unit = any(unit.size == 1 for unit in self._lexicon.names.units)
        is_repeated = self._times_typed[_plain_name(row)] > 1
        return has_such_a_unit and is_repeated and gives_one_square_at_most(row)

    def pieces(self, entries: list[UnitEntry], lacking: Counter[Unit]) -> list[Piece]:
        """A piece for each entry with an unknown name, as the first lacking unit that it fits.

        An entry is refused if it fits none that is left. So is one that fits units which differ, or
        that differs from an earlier entry of its name, since the choice could change the verdict.
        """
        self._refuse_two_owners(entries)
        left = lacking.copy()
        first_with_name: dict[str, Unit] = {}
        pieces = []
        for entry in entries:
            fitting = self._fitting(entry, lacking)
            unit = next((unit for unit in fitting if left[unit] > 0), None)
            if not unit:
                raise self._refusal(entry)
            namesake = first_with_name.setdefault(plain(_name_of(entry)), unit)
            if not _are_alike([*fitting, namesake]):
                raise self._refusal(entry)
            self._accept(replace(entry, unit=unit), unit)
            left[unit] -= 1
            pieces.append(Piece(unit, fitting[unit]))
        return pieces

    def _fitting(self, entry: UnitEntry, lacking: Counter[Unit]) -> dict[Unit, frozenset[Square]]:
        """An entry's squares as each lacking unit that suits both its name and its shape."""
        found = {}
        for unit in _units_it_may_mean(_name_of(entry), self._lexicon):
            runs = runs_of(replace(entry, unit=unit), self._lexicon) if lacking[unit] else []
            squares = frozenset(square for run in runs for square in run)
            if unit.may_be(squares):
                found[unit] = squares
        return found

    def _refuse_two_owners(self, entries: list[UnitEntry]) -> None:
        """Refuse known names that follow different words, as in "Ann's sub" and "Ben's cruiser"."""
        owners = [words for e in entries if (words := _words_before_a_name(self._rows[e.name]))]
        others = [words for words in owners if plain(words.text) != plain(owners[0].text)]
        if others and not _are_ships_own([words.text for words in owners]):
            mend = "Give each player a file, or start each row with its unit."
            raise fault(others[0], f"and {quoted(owners[0].text)} may be two players. {mend}")

    def _accept(self, entry: UnitEntry, unit: Unit) -> None:
        """Check an entry's other facts, close its row, and tell the user how it was read."""
        row = self._rows[entry.name]
        idle = idle_in(row, unit, self._lexicon, has_lengths=True)
        self._ledger.note([token for token in idle if token in entry.tokens], always_report=True)
        tokens = [token for token in entry.tokens if token not in idle]
        entry = replace(entry, tokens=tokens, asides=[t for t in entry.asides if t not in idle])
        check_numbers(entry, unit.size, self._times_typed[_plain_name(row)], self._lexicon)
        check_asides(entry, unit.size, self._lexicon)
        self._ledger.read(row)
        name = quoted(_name_of(entry))
        self._ledger.state(Note("Read {name} as {unit}, by its shape.", name=name, unit=unit.name))

    def _refusal(self, entry: UnitEntry) -> LineError:
        """The error for an entry whose name stays unknown."""
        said = [token for token in self._rows[entry.name] if token.kind not in FURNITURE]
        return why_no_unit(said, self._lexicon)


def _name_in(row: list[Token]) -> list[Token]:
    """The words before a row's squares or else after them, if they are few and not all known."""
    words = [token for token in before_squares(row) if token.kind in _NAME_PARTS]
    words = words or [token for token in row if token.kind in _NAME_PARTS]
    known = sum(word.unit is not None for word in words)
    has_an_unknown_word = known < len(words)
    return words if has_an_unknown_word and known <= 1 and len(words) <= SENTENCE else []


def _plain_name(row: list[Token]) -> str:
    """The unknown name on a row, in plain form, or "" if it has none."""
    return plain(" ".join(word.text for word in _name_in(row)))


def _name_of(entry: UnitEntry) -> str:
    """An entry's name as it was typed."""
    return entry.name.text if entry.name else ""


def _words_before_a_name(row: list[Token]) -> Cell | None:
    """The unknown words before a known name, such as "Big" in "Big gun E7-F8", if it has any."""
    lead = before_squares(row)
    name_at = next((at for at, token in enumerate(lead) if token.unit), 0)
    words = [token for token in lead[:name_at] if token.kind == Kind.WORD]
    return joined(words) if words else None


def _are_ships_own(names: list[str]) -> bool:
    """Whether the words before units are their own, as in "Red sub": many, and each typed once."""
    are_all_different = len(set(map(plain, names))) == len(names)
    any_owns = any(without_possessive(name) != name for name in names)
    return len(names) > _MOST_OWNERS and are_all_different and not any_owns


def _are_alike(units: list[Unit]) -> bool:
    """Whether units may change places with no change to a verdict, as a Cruiser and a Sub may."""
    return len({(unit.size, unit.shape, unit.terrain, unit.gun) for unit in units}) == 1


def _units_it_may_mean(name: str, lexicon: Lexicon) -> list[Unit]:
    """The units that a name may stand for: all, unless it is or is like a name that we know.

    "Kreuzer" and "Crusier" may only be the Cruiser. In a game with none, they may be no unit.
    """
    names = lexicon.names
    if plain(name) not in _meanings_in_every_language() and (unit := names.find_among(name)):
        return [unit]
    match _meaning_in_any_language(name):
        case int(length):
            return [unit for unit in names.units if unit.size == length]
        case str(english):
            return list(filter(None, [names.by_name(english)]))
    meant = names.probably_meant(name)
    return [meant] if meant else list(names.units)


def _meaning_in_any_language(name: str) -> str | int | None:
    """What a name or one of its words says, if it is a known name or else is very like one."""
    meanings = _meanings_in_every_language()
    words = [plain(name), *plain(name).split()]
    alike = (_like_a_known_name(word) for word in words)
    return next((meanings[word] for word in chain(words, alike) if word and word in meanings), None)


def _like_a_known_name(words: str) -> str | None:
    """The name in any language that these plain words are very like, if there is one."""
    name = nearest(words, _meanings_in_every_language(), _LIKENESS)
    return name if name and may_be_misspelt_as(name, words) else None


@cache
def _meanings_in_every_language() -> dict[str, str | int]:
    """What each name of a built-in unit says, in any language: its English name, or its length."""
    meanings: dict[str, str | int] = {}
    for rule_set in _EVERY_KIND_OF_UNIT:
        for unit in built_in(rule_set).units:
            names = [unit.name, *unit.aliases, *in_every_language(rule_set)[unit.name]]
            meanings |= dict.fromkeys(map(plain, names), unit.name)
    for kind, others in ship_names.BY_KIND.items():
        meanings |= dict.fromkeys(map(plain, others.in_all_languages()), kind)
    for length, others in ship_names.BY_LENGTH.items():
        meanings |= dict.fromkeys(map(plain, others.in_all_languages()), length)
    return meanings
