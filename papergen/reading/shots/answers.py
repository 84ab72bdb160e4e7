"""What was said of a shot. Prose beside it is a note only where it cannot change the answer."""

import re
from itertools import groupby
from typing import cast

from papergen.game.errors import LineError
from papergen.game.shooting.answers import Result, Said
from papergen.language import typed
from papergen.reading.files.table import Cell
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, Typed, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Token

Answers = tuple[Said, ...]

SPOKEN = ("answer", "name", "letter")  # the kinds of token that make up an answer
IDLE = ("filler", "firing", "pronoun", "to")


def said_in(
    tokens: list[Token], lexicon: Lexicon, ledger: Ledger, *, of_a_blockbuster: bool = False
) -> Answers:
    ledger.furniture(token for token in tokens if token.kind in IDLE)
    tokens = [token for token in tokens if token.kind not in IDLE]
    answers: list[Said] = []
    counts: list[Token] = []
    is_answered = any(token.kind in SPOKEN for token in tokens)
    for _, in_a_cell in groupby(tokens, lambda token: token.cell):
        cell = list(in_a_cell)
        for index, token in enumerate(cell):
            previous = cell[index - 1] if index else None
            if token.kind in SPOKEN:
                _add(answers, token, lexicon)
                ledger.read([token])
            elif of_a_blockbuster and _counts_hits(cell[index : index + 2]):
                counts.append(token)
            elif token.kind == "number":
                _close_number(token, previous, of_a_blockbuster, lexicon, ledger)
            elif token.kind != "word" and (is_answered or _says_nothing(token, lexicon)):
                ledger.note([token])
            elif answers:
                _close_comment(cell[index:], previous, lexicon, ledger)
                break
            elif is_answered and token.after.startswith(":"):
                ledger.furniture([token])  # the speaker, in "H1? Ben: hit"
            elif token.is_suspect:
                raise lexicon.not_a_square(token)
            else:
                raise not_an_answer(token, lexicon)
    return _with_count(answers, counts, ledger)


def as_one(answers: Answers, line: int) -> Answers:
    """One shot has one answer, though it may be said twice: "miss, splash"."""
    if len(answers) < 2:
        return answers
    whole = _combined(answers)
    if whole is None:
        raise mismatch(line)
    return (whole,)


def check_note(note: Cell, said: Answers, lexicon: Lexicon) -> None:
    """A note is not read. So it may not hold its row's only answer, or a different one."""
    words = lexicon.square.sub("somewhere", note.text).replace("(", " ")
    tokens = [t for t in tokens_in(note._replace(text=words), lexicon) if t.kind not in IDLE]
    noted = {token.meaning for token in tokens} & {"miss", "hit", "destroyed"}
    if not said and (noted or lexicon.words.meaning(typed.ANSWERS, note.text)):
        raise fault(note, "is a note, so it cannot be checked. Put the answer after the square.")
    results = {each.result or "hit" for each in said}
    if "destroyed" in results:
        results.add("hit")
    if noted - results and all(token.kind in SPOKEN for token in tokens):
        raise fault(note, "does not agree with the answer on its row. Keep one of the two.")


def not_an_answer(token: Typed, lexicon: Lexicon) -> LineError:
    mend = lexicon.names.suggestion(token.text) if len(token.text) > 2 else None
    mend = mend or "Type miss, hit or sunk, and the unit if it was named."
    return fault(token, f"is not an answer. {mend}")


def mismatch(line: int) -> LineError:
    return LineError(
        f"line {line}: the answers do not match the shots. Give each shot its own row, with one "
        "answer."
    )


def _counts_hits(pair: list[Token]) -> bool:
    return len(pair) == 2 and pair[0].kind == "number" and pair[1].meaning == "hit"


def _with_count(answers: list[Said], counts: list[Token], ledger: Ledger) -> Answers:
    """A blockbuster's "2 hits" is checked only as the total, which "1 hit, 1 sunk" may not give."""
    if len(counts) != 1 or [said for said in answers if said.result != "miss"] != [Said("hit")]:
        for count in counts:
            ledger.note([count], always_report=True)
        return tuple(answers)
    ledger.read(counts)
    return (Said("hit", hits=counts[0].number) if counts[0].number else Said("miss"),)


def _add(answers: list[Said], token: Token, lexicon: Lexicon) -> None:
    """A result and a name make one answer, as do "hit" and "sunk". "hit hit" is two answers."""
    last = answers[-1] if answers else Said(None)
    new = _meaning(token, lexicon, after_result=bool(last.result and not last.unit))
    goes_on = last.result == "hit" and (new.afloat or new.result == "destroyed")
    is_another = (last.unit and new.unit) or (last.result and new.result and not goes_on)
    if answers and not is_another and (whole := _combined((last, new))):
        answers[-1] = whole
    else:
        answers.append(new)


def _meaning(token: Token, lexicon: Lexicon, *, after_result: bool) -> Said:
    """A result, or a unit. After a result, a letter is a unit's if it can be."""
    unit = token.unit or (lexicon.names.by_letter(token.text) if token.kind == "letter" else None)
    if token.kind == "name" or (unit and after_result):
        return Said(None, unit)
    meaning = token.meaning or lexicon.words.meaning(typed.ANSWERS, token.text)
    if meaning == "afloat":
        return Said("hit", afloat=True)
    if meaning:
        return Said(cast(Result, meaning))
    if token.text.lower() == "s":
        return Said(None)  # It may be "sunk" or "Submarine". Either way, something was hit.
    if not unit:
        raise not_an_answer(token, lexicon)
    return Said(None, unit)


def _combined(answers: Answers) -> Said | None:
    """None, if they disagree."""
    results = {said.result for said in answers}
    units = {said.unit for said in answers} - {None}
    afloat = any(said.afloat for said in answers)
    if "miss" not in results:
        results.discard(None)
    if "destroyed" in results and not afloat:
        results.discard("hit")
    if len(results) > 1 or len(units) > 1:
        return None
    return Said(next(iter(results), None), next(iter(units), None), afloat=afloat)


def _close_number(
    token: Token, previous: Token | None, of_a_blockbuster: bool, lexicon: Lexicon, ledger: Ledger
) -> None:
    """As in "Cruiser 2". A blockbuster's "7 misses" is not checked, and the user is told so."""
    if len(token.text) > 1:
        raise lexicon.not_a_square(token)
    if previous and previous.kind == "name":
        ledger.furniture([token])
    elif of_a_blockbuster or (previous and previous.meaning == "destroyed"):
        ledger.note([token], always_report=True)
    else:
        raise not_an_answer(token, lexicon)


def _close_comment(
    comment: list[Token], previous: Token | None, lexicon: Lexicon, ledger: Ledger
) -> None:
    """It must be set off from the answer, by punctuation or by a cell of its own."""
    runs_on = previous is not None and not previous.after.strip()
    is_misspelt = len(comment) <= 3 and lexicon.names.suggestion(joined(comment).text)
    if runs_on or is_misspelt or (previous and any(t.kind == "answer" for t in comment)):
        raise not_an_answer(comment[0], lexicon)
    ledger.note(comment, always_report=True)


def _says_nothing(token: Token, lexicon: Lexicon) -> bool:
    """Whether it is a time of day, or a remark with no answer in it."""
    if token.kind == "remark":
        words = re.findall(r"\w{2,}", token.text)
        return not any(lexicon.words.meaning(typed.ANSWERS, word) for word in words)
    return token.kind == "time" and ":" in token.text
