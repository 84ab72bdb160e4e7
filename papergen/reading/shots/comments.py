"""Prose in a shot log. It is a note, and not read, but only where it cannot change the verdict.

Ann nearly went for B9    a note: a sentence about the game
B3 miss, so close to B9   a shot, and a note
B3 miss (actually B4)     refused, since the note may correct the row
"""

import re

from papergen.language import typed_words
from papergen.reading.shots.typed_answers import ANSWERING, SMALL_WORDS, answer_of, not_an_answer
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Answer, Role
from papergen.reading.text.tokens import Kind, Token, before_squares, has_squares
from papergen.reading.text.vocabulary import Vocabulary

_SHORTEST_SENTENCE = 3  # unknown words before a square
_LONGEST_UNIT_NAME = 3  # tokens
_YEAR = re.compile(r"\d{4}")
_STARTS_A_COUNT = (Kind.NUMBER, Kind.TIME, Kind.TURN)
_HIT_OR_MISS = (Answer.HIT, Answer.MISS)


def is_prose(tokens: list[Token], lexicon: Lexicon) -> bool:
    """Whether a whole row is a caption, a remark, or a sentence about the game.

    A sentence with both a square and an answer may be a shot, and so is refused.
    """
    words = joined(tokens).text.split()
    lead = before_squares(tokens)
    from_the_square = tokens[len(lead) :]
    if _is_captioned(words[0], from_the_square, lexicon):
        return True
    if not from_the_square:
        return _is_commentary(tokens, words, lexicon.words)
    is_a_sentence = _is_a_sentence(lead, from_the_square[0])
    if is_a_sentence and any(token.kind == Kind.ANSWER for token in tokens):
        raise fault(joined(tokens), "was not understood. Type only the player, square and answer.")
    return is_a_sentence


def only_starts_like_an_answer(tokens: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row with no square is like "Miss Smith" or "No ships sunk yet".

    Its first word runs on into others that are unknown, and are no spoilt square or apology.
    """
    first, *rest = tokens
    unknown = [token for token in rest if token.kind == Kind.WORD]
    if first.meaning not in _HIT_OR_MISS or first.after != " " or not unknown:
        return False
    if unknown[0].is_suspect or any(token.meaning in _HIT_OR_MISS for token in rest):
        return False
    is_an_apology = lexicon.words.is_in(typed_words.APOLOGIES, joined(tokens).text)
    return not (is_an_apology or _is_a_misspelt_unit(unknown, lexicon))


def is_only_a_tally(tokens: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row is only totals, each before its name: "3 hits" or "3 hits, 5 misses"."""
    typed = joined(tokens).text.replace(",", " ").split()
    return _are_totals(typed[::-1], lexicon.words)


def without_comment(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> list[Token]:
    """The tokens up to a comment, which becomes a note: "so close to B9" after "miss,".

    A comment that may really be part of the answer is refused.
    """
    start = _start_of_comment(tokens)
    if start is None:
        return tokens
    kept, comment = tokens[:start], tokens[start:]
    previous = next(token for token in reversed(kept) if token.kind not in SMALL_WORDS)
    if (
        _runs_on(previous, comment)
        or _is_a_misspelt_unit(comment, lexicon)
        or _may_hold_an_answer(previous, comment)
    ):
        raise not_an_answer(comment[0], lexicon)
    ledger.note(comment, always_report=True)
    return kept


def without_tail(tokens: list[Token], ledger: Ledger) -> list[Token]:
    """The tokens up to a count after the last answer, as in "hit 5 points" or "miss (turn 3)".

    That becomes a note. After a blockbuster a number may count its hits, so there it stays.
    """
    ends = [at + 1 for at, token in enumerate(tokens) if token.squares or token.kind in ANSWERING]
    if not ends or Kind.BLOCKBUSTER in {token.kind for token in tokens}:
        return tokens
    kept, tail = tokens[: ends[-1]], tokens[ends[-1] :]
    if not _is_a_count_after(kept[-1], tail):
        return tokens
    ledger.note(tail, always_report=Kind.NUMBER in {token.kind for token in tail})
    return kept


def _is_a_count_after(answer: Token, tail: list[Token]) -> bool:
    """Whether the tokens after an answer start with a count, as in "hit 5 points".

    In "hit: 1" and "hits 0" the number may be a yes or a no, so it is not taken for a count.
    """
    first = next((token for token in tail if token.kind not in (*SMALL_WORDS, Kind.SYMBOL)), None)
    if answer.squares or not first or first.kind not in _STARTS_A_COUNT:
        return False
    link = answer.after.strip()
    may_deny = link in (":", "=", "?") or (first.text == "0" and not link)
    return not (may_deny and first.cell == answer.cell)


def _is_captioned(first_word: str, from_the_square: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row starts with a word that sets it apart, as "Note: B3" and "Class 5B" do.

    A caption's word is not enough if a square and an answer follow it.
    """
    if lexicon.words.has(typed_words.REMARKS, first_word):
        return True
    is_answered = any(answer_of(token, lexicon) for token in from_the_square)
    return lexicon.words.has(typed_words.CAPTIONS, first_word) and not is_answered


def _is_commentary(tokens: list[Token], typed: list[str], words: Vocabulary) -> bool:
    """Whether a row with no square is like "A = Ann", "Total 17", "Misses: none" or "Ann wins"."""
    first, *rest = typed
    is_a_legend = any("=" in token.after for token in tokens)
    is_nothing = rest == ["0"] or words.has(typed_words.NONE, " ".join(rest))
    is_an_empty_list = ":" in tokens[0].after and is_nothing
    is_an_outcome = any(words.has(typed_words.OUTCOMES, word) for word in typed)
    is_a_heading = words.meaning(typed_words.LOG_HEADINGS, " ".join(typed)) == Role.SAID
    is_a_title = words.has(typed_words.TITLES, first) and _YEAR.fullmatch(" ".join(rest))
    kinds = (is_a_heading, is_a_title, is_a_legend, is_an_empty_list, is_an_outcome)
    return any(kinds) or _are_totals(typed, words)


def _are_totals(typed: list[str], words: Vocabulary) -> bool:
    """Whether the words are only totals, each after its name: "Hits 3" or "Hits 3 Misses 5"."""
    names = [word for word in typed if not word.rstrip(",;").isdecimal()]
    has_figures = typed[0] in names and typed[-1] not in names
    return has_figures and all(words.has(typed_words.TOTALS, name) for name in names)


def _is_a_sentence(lead: list[Token], square: Token) -> bool:
    """Whether the square's cell has too many unknown words before it to be a player's name.

    A colon after them makes them a name all the same: "Mary Jane Smith: B3".
    """
    unknown = [token for token in lead if token.kind == Kind.WORD and token.cell == square.cell]
    return len(unknown) >= _SHORTEST_SENTENCE and not unknown[-1].after.startswith(":")


def _start_of_comment(tokens: list[Token]) -> int | None:
    """The index of the first unknown word that follows an answer, with no square between them."""
    follows_an_answer = False
    for index, token in enumerate(tokens):
        if follows_an_answer and token.kind == Kind.WORD:
            return index
        if token.kind in ANSWERING:
            follows_an_answer = True
        elif token.squares:
            follows_an_answer = False
    return None


def _runs_on(previous: Token, comment: list[Token]) -> bool:
    """Whether no punctuation or new cell parts the comment from the answer, as in "hit maybe"."""
    return previous.cell == comment[0].cell and not previous.after.strip()


def _is_a_misspelt_unit(comment: list[Token], lexicon: Lexicon) -> bool:
    """Whether the comment is short and nearly a unit's name, as in "hit, Crusier"."""
    is_short = len(comment) <= _LONGEST_UNIT_NAME
    return is_short and bool(lexicon.names.suggestion(joined(comment).text))


def _may_hold_an_answer(previous: Token, comment: list[Token]) -> bool:
    """Whether the comment has an answer that may be meant, as in "miss - sorry hit".

    One in a cell of its own, with no square, is only talk.
    """
    has_its_own_cell = previous.cell != comment[0].cell == comment[-1].cell
    if has_its_own_cell and not has_squares(comment):
        return False
    return any(token.kind == Kind.ANSWER for token in comment)
