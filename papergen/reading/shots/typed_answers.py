"""What was said of a shot, read from the tokens that follow its square.

hit Cruiser           one answer: a hit on the Cruiser
hit, sunk             one answer: destroyed
hit miss miss         three answers, as after a salvo
miss, so close to B9  one answer, and a comment that becomes a note
"""

from itertools import pairwise

from papergen.game.errors import LineError
from papergen.game.shooting.answers import Result, Said
from papergen.language import typed_words
from papergen.reading.text.ledger import Ledger, Typed, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Answer
from papergen.reading.text.tokens import Kind, Token

Answers = tuple[Said, ...]

ANSWERING = (Kind.ANSWER, Kind.UNIT_NAME, Kind.LETTER)  # the tokens that make up an answer
SMALL_WORDS = (Kind.FILLER, Kind.FIRING, Kind.PRONOUN, Kind.TO)  # "You sank my Cruiser"
SUNK_LETTER = "s"  # It is also the letter of the Submarine.
MISMATCH = "the answers do not match the shots. Give each shot its own row, with one answer."

_SHORTEST_MISSPELT_NAME = 3  # letters


def answer_in(text: str, lexicon: Lexicon) -> Answer | None:
    """The answer that the whole text spells, as "splash" and "m" spell a miss."""
    meaning = lexicon.words.meaning(typed_words.ANSWERS, text)
    return Answer(meaning) if meaning else None


def answer_of(token: Token, lexicon: Lexicon) -> Answer | None:
    """The answer that a token was given, as by a legend, or else the one that its text spells."""
    return Answer(token.meaning) if token.meaning else answer_in(token.text, lexicon)


def has_answer(tokens: list[Token]) -> bool:
    """Whether any token could be part of an answer: a result, a unit's name or a letter."""
    return any(token.kind in ANSWERING for token in tokens)


def said_in(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Answers:
    """The answers in some tokens that hold no square. Any other token is passed over or refused."""
    answers: list[Said] = []
    is_answered = has_answer(tokens)
    has_words = _has_words(tokens)
    for index, token in enumerate(tokens):
        if token.kind in ANSWERING:
            _add_to(answers, token, lexicon)
            ledger.read([token])
        elif token.kind in SMALL_WORDS or (is_answered and _is_the_speaker(tokens, index)):
            ledger.furniture([token])
        elif _is_a_units_number(tokens, index):
            ledger.note([token], always_report=not tokens[index - 1].unit)
        elif _is_decoration(token, has_words=has_words):
            ledger.note([token])
        elif token.is_suspect and not _is_a_digit(token):
            raise lexicon.not_a_square(token)
        else:
            raise not_an_answer(token, lexicon)
    return tuple(answers)


def said_of_a_blockbuster(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Answers:
    """The answers to a blockbuster, which may count its hits, as in "2 hits and 7 misses".

    The count is read only if it must be the total. In "1 hit, 1 sunk" it is a note.
    """
    digits = [token for token in tokens if _is_a_digit(token)]
    said = said_in([token for token in tokens if token not in digits], lexicon, ledger)
    if total := _total_of_hits(tokens, said):
        said = (Said(Result.HIT, hits=total.number) if total.number else Said(Result.MISS),)
        ledger.read([total])
    ledger.note([digit for digit in digits if digit is not total], always_report=True)
    return said


def as_one(answers: Answers, line: int) -> Answers:
    """One shot's answers made into one, as "miss, splash" can be. Any that disagree are refused."""
    if len(answers) <= 1:
        return answers
    if whole := _combined(answers):
        return (whole,)
    raise LineError(MISMATCH, line=line)


def not_an_answer(typed: Typed, lexicon: Lexicon) -> LineError:
    """The error for text that stands where an answer should. It suggests a unit spelt like it."""
    may_be_a_name = len(typed.text) >= _SHORTEST_MISSPELT_NAME
    mend = lexicon.names.suggestion(typed.text) if may_be_a_name else None
    mend = mend or "Type miss, hit or sunk, and the unit if it was named."
    return fault(typed, f"is not an answer. {mend}")


def _has_words(tokens: list[Token]) -> bool:
    """Whether the tokens have an answer, or an unknown word that may be meant as one."""
    return any(token.kind in (*ANSWERING, Kind.WORD) for token in tokens)


def _is_a_digit(token: Token) -> bool:
    """Whether the token is a number of one digit."""
    return token.kind == Kind.NUMBER and len(token.text) == 1


def _is_the_speaker(tokens: list[Token], index: int) -> bool:
    """Whether this token only names who answered, as Ben does in "Ben said hit" and "Ben: hit"."""
    token = tokens[index]
    has_a_verb = index + 1 < len(tokens) and tokens[index + 1].kind == Kind.FIRING
    return token.kind == Kind.WORD and (":" in token.after or has_a_verb)


def _is_a_units_number(tokens: list[Token], index: int) -> bool:
    """Whether a digit numbers the unit or gives its length, as in "Cruiser 2" and "sunk (3)".

    One that is only in the next cell, as in `Cruiser,2`, does not.
    """
    if index == 0 or not _is_a_digit(tokens[index]):
        return False
    previous = tokens[index - 1]
    follows_a_unit = bool(previous.unit) or previous.meaning == Answer.DESTROYED
    return follows_a_unit and bool(previous.after)


def _is_decoration(token: Token, *, has_words: bool) -> bool:
    """Whether a token cannot change the answer: "(at last)", "10:02", or a symbol beside "hit".

    With no word beside it, a symbol may be someone's way to write an answer.
    """
    if token.kind == Kind.REMARK or (token.kind == Kind.TIME and ":" in token.text):
        return True
    return has_words and token.kind not in (Kind.WORD, Kind.NUMBER)


def _total_of_hits(tokens: list[Token], said: Answers) -> Token | None:
    """The 2 of "2 hits", if it is the only such count, and all else that was said is misses."""
    counts = [
        token
        for token, following in pairwise(tokens)
        if _is_a_digit(token) and following.meaning == Answer.HIT
    ]
    besides_misses = [each for each in said if each.result != Result.MISS]
    return counts[0] if len(counts) == 1 and besides_misses == [Said(Result.HIT)] else None


def _add_to(answers: list[Said], token: Token, lexicon: Lexicon) -> None:
    """Join what the token says to the last answer, as in "hit Cruiser", or else add a new one."""
    last = answers[-1] if answers else None
    awaits_a_unit = bool(last and last.result and not last.unit)
    new = _said_by(token, lexicon, prefers_a_unit=awaits_a_unit)
    if last and not _starts_another(last, new) and (whole := _combined((last, new))):
        answers[-1] = whole
    else:
        answers.append(new)


def _starts_another(last: Said, new: Said) -> bool:
    """Whether a second unit or result starts a new answer: "hit hit" is two, "hit sunk" is one."""
    if last.unit and new.unit:
        return True
    adds_to_a_hit = last.result == Result.HIT and (new.afloat or new.result == Result.DESTROYED)
    return bool(last.result and new.result) and not adds_to_a_hit


def _said_by(token: Token, lexicon: Lexicon, *, prefers_a_unit: bool) -> Said:
    """The result or the unit that one token gives.

    A letter may be either. With `prefers_a_unit`, as for the second H of "H H", it is the unit.
    """
    by_letter = lexicon.names.by_letter(token.text) if token.kind == Kind.LETTER else None
    unit = token.unit or by_letter
    if token.kind == Kind.UNIT_NAME or (unit and prefers_a_unit):
        return Said(None, unit)
    if answer := answer_of(token, lexicon):
        return Said(Result.HIT, afloat=True) if answer == Answer.AFLOAT else Said(Result(answer))
    if token.text.lower() == SUNK_LETTER:
        return Said(None)  # It may be "sunk" or "Submarine". Either way, something was hit.
    if not unit:
        raise not_an_answer(token, lexicon)
    return Said(None, unit)


def _combined(answers: Answers) -> Said | None:
    """The one answer that says all that these do, or None if they disagree.

    "hit", "sunk" and "Cruiser" make "sunk Cruiser". "miss" and "Cruiser" disagree.
    """
    results = {said.result for said in answers}
    units = {said.unit for said in answers} - {None}
    afloat = any(said.afloat for said in answers)
    if Result.MISS not in results:
        results.discard(None)  # A unit's name alone goes with any other result.
    if Result.DESTROYED in results and not afloat:
        results.discard(Result.HIT)
    if len(results) > 1 or len(units) > 1:
        return None
    return Said(next(iter(results), None), next(iter(units), None), afloat=afloat)
