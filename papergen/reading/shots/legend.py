"""What the marks in a shot log mean: by its legend, or else by the other marks in it.

x = miss, o = hit    The legend is taken out of the log.
B3 x                 This x is then a miss, though it is usually a hit.
"""

import re
from dataclasses import replace
from functools import partial

from papergen.reading.files.table import Cell, Row
from papergen.reading.grids.marks import TWO_MEANINGS, Marks, legend_in
from papergen.reading.shots.typed_answers import SUNK_LETTER, answer_in, answer_of
from papergen.reading.text.ledger import fault
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon
from papergen.reading.text.meanings import Answer
from papergen.reading.text.rows import has_square
from papergen.reading.text.tokens import Kind, Token, from_first_square

Legend = dict[str, Answer]  # by the mark, in lower case

HIT_OR_MISS = "may be a hit or a miss. Type which."

_MARK_EQUALS_WORD = re.compile(r"(?<!\w)(\S) ?= ?(\w+)")
_ANSWER_LETTERS = {"h", "m", SUNK_LETTER}


def legend_apart(rows: list[Row], lexicon: Lexicon) -> tuple[list[Row], Legend]:
    """The rows that are not a legend, and what the legend says of each mark.

    A legend is a row with no square, such as "x = hit" or "X - miss, O - hit".
    """
    meaning = partial(answer_in, lexicon=lexicon)
    marks = Marks(lexicon.labels, None, lambda text: len(text) == 1, meaning, lexicon.matters)
    others: list[Row] = []
    legend: Legend = {}
    for row in rows:
        text = "" if has_square(row, lexicon) else row.text
        explained = legend_in(text, marks)
        if not _is_surely_a_legend(text, explained):
            others.append(row)
            explained = _explained_in_passing(text, lexicon)
        for mark, answer in explained.items():
            if legend.setdefault(mark.lower(), answer) != answer:
                raise fault(Cell(row.line, 0, mark), TWO_MEANINGS)
    return others, legend


def with_marks_explained(
    rows: list[list[Token]], legend: Legend, lexicon: Lexicon
) -> list[list[Token]]:
    """The rows, with each mark given the answer that the legend or the other marks show."""
    # A letter before the first square is a player's initial, and no mark.
    marks = [token for tokens in rows for token in from_first_square(tokens)]
    meanings = {SUNK_LETTER: Answer.DESTROYED} if _is_s_for_sunk(marks, lexicon) else {}
    meanings |= legend | _crosses_for_misses(marks, legend, lexicon)
    explained = {
        mark: _as_answer(mark, meanings[mark.text.lower()])
        for mark in marks
        if not mark.meaning and mark.text.lower() in meanings
    }
    return [[explained.get(token, token) for token in tokens] for tokens in rows]


def _is_surely_a_legend(text: str, explained: Legend) -> bool:
    """Whether a row explains several marks, or one with "=" or "means".

    "B: hit" and "1 hit, 2 miss" only look like legends: they may be players' answers.
    """
    has_several = len(explained) > 1 and not "".join(explained).isdigit()
    return bool(explained) and (has_several or "=" in text or " means " in text)


def _explained_in_passing(text: str, lexicon: Lexicon) -> Legend:
    """The marks that are explained in a row that says more, as H is in "A = Ann, H = hit"."""
    pairs = _MARK_EQUALS_WORD.findall(text)
    return {mark: answer for mark, word in pairs if (answer := answer_in(word, lexicon))}


def _is_s_for_sunk(marks: list[Token], lexicon: Lexicon) -> bool:
    """Whether S means "sunk", since the log cannot be naming the units hit by their letters.

    It can if it has another unit's letter, or if S is a unit's and the rules name units when hit.
    """
    letters = {mark.text.lower() for mark in marks if mark.kind == Kind.LETTER} - _ANSWER_LETTERS
    if lexicon.game.rules.name_unit_on != "destroyed":
        letters.add(SUNK_LETTER)
    return not any(map(lexicon.names.by_letter, letters))


def _crosses_for_misses(marks: list[Token], legend: Legend, lexicon: Lexicon) -> Legend:
    """A legend that makes crosses misses, in a log where hits have ✓ and misses have no mark.

    Elsewhere a cross is a hit. But if the hits are typed some other way, as "hit", and the misses
    have no mark, a cross may be either, and is refused.
    """
    crosses = [mark for mark in marks if _is_an_unexplained_cross(mark, legend)]
    if not (crosses and _are_only_hits_marked_otherwise(marks, lexicon)):
        return {}
    if not any(mark.text in CHECK_MARKS for mark in marks):
        raise fault(crosses[0], HIT_OR_MISS)
    return {cross.text.lower(): Answer.MISS for cross in crosses}


def _are_only_hits_marked_otherwise(marks: list[Token], lexicon: Lexicon) -> bool:
    """Whether the marks other than crosses include a hit, and no miss."""
    others = {answer_of(mark, lexicon) for mark in marks if mark.text not in CROSSES}
    return Answer.HIT in others and Answer.MISS not in others


def _is_an_unexplained_cross(mark: Token, legend: Legend) -> bool:
    """Whether a mark is a cross whose meaning neither its heading nor the legend has given."""
    return mark.text in CROSSES and not mark.meaning and mark.text.lower() not in legend


def _as_answer(mark: Token, answer: Answer) -> Token:
    """The mark with this meaning. A letter stays a letter, since in "hit S" it is still a unit."""
    return replace(
        mark, kind=Kind.LETTER if mark.kind == Kind.LETTER else Kind.ANSWER, meaning=answer
    )
