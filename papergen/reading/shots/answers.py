"""What was said of a shot. Prose beside it is a note only where it cannot change the answer."""

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise

from papergen.game.errors import LineError
from papergen.game.shooting.answers import Result, Said
from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row
from papergen.reading.grids.marks import TWO_MEANINGS, Marks, legend_in
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, Typed, fault, joined
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon
from papergen.reading.text.rows import has_square
from papergen.reading.text.tokens import Kind, Token

Answers = tuple[Said, ...]

SPOKEN = ("answer", "name", "letter")  # the kinds of token that make up an answer
IDLE = ("filler", "firing", "pronoun", "to")
MISMATCH = "the answers do not match the shots. Give each shot its own row, with one answer."


def has_answer(tokens: list[Token]) -> bool:
    return any(token.kind in SPOKEN for token in tokens)


def legend_apart(rows: list[Row], lexicon: Lexicon) -> tuple[list[Row], dict[str, str]]:
    """The other rows, and what rows such as "x = hit" or "X - miss, O - hit" say of each mark."""
    meaning = partial(lexicon.words.meaning, typed_words.ANSWERS)
    marks = Marks(lexicon.labels, None, lambda text: len(text) == 1, meaning, lexicon.matters)
    others, legend = [], dict[str, str]()
    for row in rows:
        text = "" if has_square(row, lexicon) else row.text
        found = legend_in(text, marks)
        # "B: hit" is a player's answer, and no legend.
        has_several = len(found) > 1 and not "".join(found).isdigit()
        if not (found and (has_several or "=" in text or " means " in text)):
            others.append(row)
            pairs = re.findall(r"(?<!\w)(\S) ?= ?(\w+)", text)  # "A = Ann, H = hit"
            found = {mark: answer for mark, word in pairs if (answer := meaning(word))}
        for mark, answer in found.items():
            if legend.setdefault(mark.lower(), answer) != answer:
                raise fault(Cell(row.line, 0, mark), TWO_MEANINGS)
    return others, legend


def settle_marks(
    marks: list[Token], legend: dict[str, str], lexicon: Lexicon
) -> dict[Token, Token]:
    """A mark means what the legend says, or else what the other marks show."""
    # S is "sunk", unless the log may be naming the units that were hit by their letters.
    letters = {mark.text.lower() for mark in marks if mark.kind == Kind.LETTER} - {*"hms"}
    if lexicon.game.rules.name_unit_on != "destroyed":
        letters.add("s")
    if not any(map(lexicon.names.by_letter, letters)):
        legend.setdefault("s", "destroyed")
    # A cross is a hit, unless hits have another mark and misses have none.
    crosses = [
        m for m in marks if m.text in CROSSES and not (m.meaning or m.text.lower() in legend)
    ]
    others = {meaning_of(mark, lexicon) for mark in marks if mark.text not in CROSSES}
    if crosses and "hit" in others and "miss" not in others:
        if not any(mark.text in CHECK_MARKS for mark in marks):
            raise fault(crosses[0], "may be a hit or a miss. Type which.")
        legend |= {cross.text.lower(): "miss" for cross in crosses}
    return {
        mark: replace(
            mark,
            kind=Kind.LETTER if mark.kind == Kind.LETTER else Kind.ANSWER,
            meaning=legend[mark.text.lower()],
        )
        for mark in marks
        if not mark.meaning and mark.text.lower() in legend
    }


def meaning_of(token: Token, lexicon: Lexicon) -> str | None:
    return token.meaning or lexicon.words.meaning(typed_words.ANSWERS, token.text)


def without_comment(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> list[Token]:
    """An unknown word after an answer starts a comment, as in "miss, so close to B9"."""
    is_answered = False
    for index, token in enumerate(tokens):
        if is_answered and token.kind == Kind.WORD:
            comment = tokens[index:]
            previous = next(each for each in reversed(tokens[:index]) if each.kind not in IDLE)
            runs_on = previous.cell == token.cell and not previous.after.strip()
            is_a_unit = len(comment) <= 3 and lexicon.names.suggestion(joined(comment).text)
            has_own_cell = previous.cell != token.cell == comment[-1].cell
            is_apart = has_own_cell and not any(each.squares for each in comment)
            may_answer = not is_apart and any(each.kind == Kind.ANSWER for each in comment)
            if runs_on or is_a_unit or may_answer:
                raise not_an_answer(token, lexicon)
            ledger.note(comment, always_report=True)
            return tokens[:index]
        is_answered = token.kind in SPOKEN or (is_answered and not token.squares)
    return tokens


def said_in(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Answers:
    answers: list[Said] = []
    is_answered = has_answer(tokens)
    for index, token in enumerate(tokens):
        # Ben is only the speaker in "H1, Ben said hit" and "H1? Ben: hit".
        speaks = ":" in token.after or [t.kind for t in tokens[index + 1 : index + 2]] == ["firing"]
        before = tokens[max(index - 1, 0)]
        is_a_digit = token.kind == Kind.NUMBER and len(token.text) == 1
        is_a_time = token.kind == Kind.TIME and ":" in token.text
        is_a_flourish = is_answered and token.kind not in (Kind.WORD, Kind.NUMBER)
        if token.kind in SPOKEN:
            _add(answers, token, lexicon)
            ledger.read([token])
        elif token.kind in IDLE or (token.kind == Kind.WORD and is_answered and speaks):
            ledger.furniture([token])
        elif is_a_digit and before.after and (before.unit or before.meaning == "destroyed"):
            ledger.note([token], always_report=not before.unit)  # "Cruiser 2", "sunk (3)"
        elif token.kind == Kind.REMARK or is_a_time or is_a_flourish:
            ledger.note([token])
        elif token.is_suspect and not is_a_digit:
            raise lexicon.not_a_square(token)
        else:
            raise not_an_answer(token, lexicon)
    return tuple(answers)


def said_of_a_blockbuster(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Answers:
    """A count such as "2 hits" is checked as the total, which "1 hit, 1 sunk" may not give."""
    counts = [token for token in tokens if token.kind == Kind.NUMBER and len(token.text) == 1]
    of_hits = [a for a, b in pairwise(tokens) if a in counts and b.meaning == "hit"]
    said = said_in([token for token in tokens if token not in counts], lexicon, ledger)
    if len(of_hits) == 1 and [each for each in said if each.result != "miss"] == [Said(Result.HIT)]:
        said = (
            Said(Result.HIT, hits=of_hits[0].number) if of_hits[0].number else Said(Result.MISS),
        )
        counts.remove(of_hits[0])
        ledger.read(of_hits)
    ledger.note(counts, always_report=True)
    return said


def as_one(answers: Answers, line: int) -> Answers:
    """One shot has one answer, though it may be said twice: "miss, splash"."""
    if len(answers) < 2:
        return answers
    if whole := _combined(answers):
        return (whole,)
    raise LineError(MISMATCH, line=line)


def check_note(note: Cell, said: Answers, lexicon: Lexicon) -> None:
    """A note is not read. So it may not hold its row's only answer, or a different one."""
    words = lexicon.square.sub("somewhere", note.text).replace("(", " ")
    tokens = [t for t in tokens_in(note._replace(text=words), lexicon) if t.kind not in IDLE]
    noted = {token.meaning for token in tokens} & {"miss", "hit", "destroyed"}
    if not said and (noted or lexicon.words.meaning(typed_words.ANSWERS, note.text)):
        raise fault(note, "is a note, so it cannot be checked. Put the answer after the square.")
    results = {each.result or Result.HIT for each in said}
    if "destroyed" in results:
        results.add(Result.HIT)
    if noted - results and all(token.kind in SPOKEN for token in tokens):
        raise fault(note, "does not agree with the answer on its row. Keep one of the two.")


def not_an_answer(token: Typed, lexicon: Lexicon) -> LineError:
    mend = lexicon.names.suggestion(token.text) if len(token.text) > 2 else None
    mend = mend or "Type miss, hit or sunk, and the unit if it was named."
    return fault(token, f"is not an answer. {mend}")


def _add(answers: list[Said], token: Token, lexicon: Lexicon) -> None:
    """A result and a name make one answer, as do "hit" and "sunk". "hit hit" is two answers."""
    last = answers[-1] if answers else Said(None)
    new = _said(token, lexicon, after_result=bool(last.result and not last.unit))
    goes_on = last.result == "hit" and (new.afloat or new.result == "destroyed")
    is_another = (last.unit and new.unit) or (last.result and new.result and not goes_on)
    if answers and not is_another and (whole := _combined((last, new))):
        answers[-1] = whole
    else:
        answers.append(new)


def _said(token: Token, lexicon: Lexicon, *, after_result: bool) -> Said:
    """A result, or a unit. After a result, a letter is a unit's if it can be."""
    unit = token.unit or (
        lexicon.names.by_letter(token.text) if token.kind == Kind.LETTER else None
    )
    if token.kind == Kind.UNIT_NAME or (unit and after_result):
        return Said(None, unit)
    if meaning := meaning_of(token, lexicon):
        return Said(Result.HIT, afloat=True) if meaning == "afloat" else Said(Result(meaning))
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
        results.discard(Result.HIT)
    if len(results) > 1 or len(units) > 1:
        return None
    return Said(next(iter(results), None), next(iter(units), None), afloat=afloat)
