"""Refusing a log whose notes may hold something that should have been read.

B3,miss,(actually B4)   The note may be a correction.
Ann B2 hit, Ben F4      The note may be a shot.
B3 (a lucky hit)        The note holds the row's only answer.
"""

from collections import defaultdict

from papergen.game.shooting.answers import Result, Said
from papergen.language import typed_words
from papergen.reading.files.table import Cell
from papergen.reading.shots.calls import TypedShot
from papergen.reading.shots.players import Players
from papergen.reading.shots.typed_answers import ANSWERING, SMALL_WORDS, answer_in, answer_of
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import MAY_CORRECT, Ledger, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Answer
from papergen.reading.text.tokens import Token

_LONGEST_NAME = 2  # words
_RESULTS = {Answer.MISS, Answer.HIT, Answer.DESTROYED}


def refuse_risky_notes(
    shots: list[TypedShot], players: Players, lexicon: Lexicon, ledger: Ledger
) -> None:
    """Refuse any note beside or below the shots that could change the verdict if it were read."""
    shots_by_line = defaultdict(list)
    for shot in shots:
        shots_by_line[shot.token.line].append(shot)
    for note in ledger.afterthoughts:
        if _may_correct(note, lexicon):
            raise fault(note, MAY_CORRECT)
        if _may_be_a_shot(note, players, lexicon):
            raise fault(note, "may be a shot. Give it a row of its own, or put a # before it.")
        if beside := shots_by_line.get(note.line):
            _refuse_noted_blockbuster(note, beside, lexicon)
            _refuse_noted_answer(note, [said for shot in beside for said in shot.said], lexicon)


def holds_a_shot(note: Cell, lexicon: Lexicon) -> bool:
    """Whether a note has both a square and an answer, as "Note: B3 was a miss" has."""
    has_a_square = bool(lexicon.square.search(note.text))
    return has_a_square and any(answer_of(w, lexicon) in _RESULTS for w in _words_in(note, lexicon))


def _words_in(note: Cell, lexicon: Lexicon) -> list[Token]:
    """A note's words, less the small ones. Squares and brackets are masked, to cut it by words."""
    text = lexicon.square.sub("somewhere", note.text).replace("(", " ").replace("#", " ")
    tokens = tokens_in(note._replace(text=text), lexicon)
    return [token for token in tokens if token.kind not in SMALL_WORDS]


def _may_correct(note: Cell, lexicon: Lexicon) -> bool:
    """Whether a note seems to correct a square, a unit or an answer, as "(actually B4)" does."""
    return lexicon.matters(note.text) and lexicon.words.is_in(typed_words.CORRECTIONS, note.text)


def _may_be_a_shot(note: Cell, players: Players, lexicon: Lexicon) -> bool:
    """Whether a note starts with a known player and then a square, as "Ben F4" does."""
    square = lexicon.square.search(note.text)
    name = note.text[: square.start()].split() if square else []
    return 0 < len(name) <= _LONGEST_NAME and players.knows(name[0])


def _refuse_noted_blockbuster(note: Cell, beside: list[TypedShot], lexicon: Lexicon) -> None:
    """Refuse a note such as "(my big bomb)" beside plain shots, in a game with a blockbuster."""
    if not lexicon.game.rules.blockbuster or any(shot.call.blockbuster for shot in beside):
        return
    if lexicon.words.is_in(typed_words.BLOCKBUSTER, note.text):
        raise fault(note, "is a note, so it is not read. Type blockbuster before the square.")


def _refuse_noted_answer(note: Cell, said: list[Said], lexicon: Lexicon) -> None:
    """Refuse a note that holds its row's only answer, or that gives a different one.

    So beside "miss", both "sunk" and "sorry, hit" are refused, but "nearly a hit" is not.
    """
    words = _words_in(note, lexicon)
    noted = {word.meaning for word in words} & _RESULTS
    if not said and (noted or answer_in(note.text, lexicon)):
        raise fault(note, "is a note, so it cannot be checked. Put the answer after the square.")
    if noted - _results_in(said) and _is_meant_as_an_answer(note, words, lexicon):
        raise fault(note, "does not agree with the answer on its row. Keep one of the two.")


def _is_meant_as_an_answer(note: Cell, words: list[Token], lexicon: Lexicon) -> bool:
    """Whether a note with an answer in it is an apology, or is too short to be only talk."""
    if lexicon.words.is_in(typed_words.APOLOGIES, note.text):
        return True
    others = sum(word.kind not in ANSWERING for word in words)
    return others == 0 or (others == 1 and not lexicon.words.is_in(typed_words.NEARLY, note.text))


def _results_in(said: list[Said]) -> set[Result]:
    """The results that a note may repeat. A sinking, or a unit's name alone, is also a hit."""
    results = {each.result or Result.HIT for each in said}
    return results | {Result.HIT} if Result.DESTROYED in results else results
