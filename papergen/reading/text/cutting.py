"""A cell of a list or a log, cut into tokens. Nothing but punctuation is left between them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from papergen.game.grid import Square
from papergen.game.labels import LATIN
from papergen.language import typed_words
from papergen.reading.files.source import on_line
from papergen.reading.files.table import Cell
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.plain import plain
from papergen.reading.text.squares import between, within_limit
from papergen.reading.text.tokens import Kind, Token
from papergen.reading.text.vocabulary import LONGEST_PHRASE

# At each place in a cell, after odd names and squares, the first of these that matches is taken.
_SHAPES = {
    "brackets": r"\([^()]*\)",
    "error": r"#[A-Z/0]+[!?]|#N/A|Err:\d+",
    "remark": r"(?:^#(?!\s?\d)|(?<!\S)(?:#(?!\S| \d)|//)).*",
    "number": r"#?\d{1,9}(?:\.0+)?(?![\w]|[.:/-]\d|-[A-Za-z]{3}\b| ?[ap]m\b)",
    "time": r"\d+(?:[.:/-]\d+)*(?:E[+-]\d+|-[A-Za-z]{3}| ?[ap]m)?\b",
    "word": r"[^\W_]+(?:['’][^\W_]+)*",
    "symbol": r"--?>|=>|<--?|[^\s,;:|&()\[\]{}\"“”„'‘’`=/\\.!?*_•·+~#-]",
}
# "Cruisers x2", "2x Cruiser", "2x4" and a ticked box. Some would else be squares.
_TALLY = r"(?<=[a-z)] )[x×]\d(?=:|$| \()|(?:^|(?<=^[-*•] ))\d ?[x×](?= [^\W\d]{3})|\d[x×]\d\b|\[x\]"
_RANGE_MARK = r" ?(?:-+|\.\.+|~) ?|:| : "


def tokens_in(cell: Cell, lexicon: Lexicon, *, odd_names: bool = True) -> list[Token]:
    """Without `odd_names`, a unit that is called "B2" is not looked for."""
    shapes = _shapes(lexicon, odd_names and bool(lexicon.names.odd))
    found = list(_pieces(shapes, cell, (0, len(cell.text)), lexicon))
    if not found:
        return [Token(Kind.BLANK, cell.text, cell)]
    ends = [*(token.start for token in found[1:]), len(cell.text)]
    for token, end in zip(found, ends, strict=True):
        token.after = cell.text[token.start + len(token.text) : end]
    if len(found) == 1:
        return found
    _spot_small_words(found, lexicon)
    return _with_ranges(found, lexicon)


def range_of(first: Token, last: Token, lexicon: Lexicon) -> Token:
    ends = first.squares[0], _far_end(first, last, lexicon)[0]
    with on_line(first.line):
        squares = tuple(between(*ends))
    text = f"{first.text}-{last.text}"
    return Token(
        Kind.SQUARES, text, first.cell, squares, ends=ends, start=first.start, after=last.after
    )


@lru_cache(maxsize=32)
def _shapes(lexicon: Lexicon, odd_names: bool) -> re.Pattern[str]:
    shapes = {}
    if odd_names:
        odd = "|".join(map(re.escape, sorted(lexicon.names.odd, key=len, reverse=True)))
        shapes["name"] = rf"(?<!\w)(?i:{odd})(?!\w)"
    if lexicon.topic == "placement" and lexicon.labels.name != "words":
        has_x2 = max(lexicon.game.map.size) > LATIN.index("X")
        shapes["filler"] = _TALLY if has_x2 else rf"{_TALLY}|(?<=[a-z)] )x\d\b|\(x\d\)|^x\d$"
    shapes |= {"square": lexicon.square.pattern} | _SHAPES
    return re.compile("|".join(f"(?P<{name}>{form})" for name, form in shapes.items()))


def _pieces(
    shapes: re.Pattern[str], cell: Cell, span: tuple[int, int], lexicon: Lexicon
) -> Iterator[Token]:
    matches, taken = list(shapes.finditer(cell.text, *span)), 0
    for index, match in enumerate(matches):
        if match.start() < taken:
            continue
        if match.lastgroup == "word":
            token = _phrase(cell, matches, index, lexicon)
        else:
            token = _token(cell, match, lexicon)
        if match.lastgroup == "brackets" and not token.squares:
            # Brackets round known words, as in "hit (Cruiser)", are no remark.
            inside = list(_pieces(shapes, cell, (match.start() + 1, match.end() - 1), lexicon))
            if not any(
                each.kind in (Kind.WORD, Kind.SYMBOL, Kind.TIME, Kind.REMARK) for each in inside
            ):
                yield from inside
                continue
        token.start = match.start()
        taken = token.start + len(token.text)
        yield token


def _token(cell: Cell, match: re.Match[str], lexicon: Lexicon) -> Token:
    text = match[0]
    match match.lastgroup:
        case "square" if square := lexicon.parse_square(text):
            return Token(Kind.SQUARES, text, cell, (square,))
        case "brackets":  # They may hold a square, as (B, 10) does.
            square = lexicon.parse_square(re.sub(r"^\((\w\w?), ?(\d+)\)$", r"\1 \2", text))
            return (
                Token(Kind.SQUARES, text, cell, (square,))
                if square
                else Token(Kind.REMARK, text, cell)
            )
        case "name" if unit := lexicon.names.by_name(text):
            return Token(Kind.UNIT_NAME, text, cell, unit=unit)
        case "symbol":
            kind, meaning = lexicon.known.get(text, (Kind.SYMBOL, ""))
            return Token(kind, text, cell, meaning=meaning)
        case "number" | "time" | "remark" | "filler" as shape:
            return Token(Kind(shape), text, cell)
    return Token(Kind.WORD, text, cell)


def _phrase(cell: Cell, matches: list[re.Match[str]], index: int, lexicon: Lexicon) -> Token:
    """The longest name or known phrase from here: "aircraft" starts "aircraft carrier"."""
    first, names = matches[index], lexicon.names
    may_be_a_name = len(first[0]) > 1 and names.may_start_one(first[0])
    most = LONGEST_PHRASE if plain(first[0]).partition(" ")[0] in lexicon.phrase_starts else 1
    most = max(most, names.most_words + 1 if may_be_a_name else 1)
    ends = [first.end()]
    for last, match in pairwise(matches[index : index + most]):
        if match.lastgroup != "word" or cell.text[last.end() : match.start()].strip(" ._/-"):
            break
        ends.append(match.end())
    for end in reversed(ends):
        text = cell.text[first.start() : end]
        if may_be_a_name and (unit := names.find(text)):
            return Token(Kind.UNIT_NAME, text, cell, unit=unit)
        if len(text) > 1 and (known := lexicon.known.get(plain(text))):
            return Token(known[0], text, cell, meaning=known[1])
    return Token(Kind.LETTER if len(first[0]) == 1 else Kind.WORD, first[0], cell)


def _spot_small_words(tokens: list[Token], lexicon: Lexicon) -> None:
    """A letter is a word in "a cruiser" and "A1 à A5", but a unit in "A K12 L12"."""
    is_named = any(token.kind == Kind.UNIT_NAME for token in tokens)
    for index, (token, following) in enumerate(pairwise(tokens)):
        if token.kind != Kind.LETTER or token.after != " ":
            continue
        is_a_unit = not is_named and lexicon.names.by_letter(token.text)
        is_the_subject = index == 0 and (is_a_unit or following.kind == Kind.FIRING)
        in_prose = token.text.islower() or following.kind not in (
            Kind.SQUARES,
            Kind.NUMBER,
            Kind.LETTER,
        )
        follows_a_square = index > 0 and bool(tokens[index - 1].squares)
        may_answer = follows_a_square and lexicon.topic == "shots"
        if may_answer and lexicon.words.meaning(typed_words.ANSWERS, token.text):
            continue
        if follows_a_square and lexicon.words.has(typed_words.RANGE, token.text):
            token.kind = Kind.TO if following.squares else Kind.LETTER
        elif in_prose and not is_the_subject and lexicon.words.has(lexicon.fillers, token.text):
            token.kind = Kind.FILLER


def _with_ranges(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """Two ends become one token. B3-B4-B5 names every square, and so is left as it is."""
    links = dict(_links(tokens, lexicon))
    gaps = {a: tokens[b].start - tokens[a].start - len(tokens[a].text) for a, b in links.items()}
    gaps_before = {links[first]: gap for first, gap in gaps.items()}
    found: list[Token] = []
    index = total = 0
    while index < len(tokens):
        token = tokens[index]
        if index in links:
            rivals = (gaps_before.get(index), gaps.get(links[index]))
            if all(gap is None or gap > gaps[index] for gap in rivals):
                index = links[index]
                token = range_of(token, tokens[index], lexicon)
                within_limit(total := total + len(token.squares))
        found.append(token)
        index += 1
    return found


def _links(tokens: list[Token], lexicon: Lexicon) -> Iterator[tuple[int, int]]:
    """The places of squares that a dash, an arrow or "to" joins."""
    for first, token in enumerate(tokens):
        if not token.squares or (lexicon.topic == "shots" and _may_be_a_player(token)):
            continue
        is_joined = token.after != " " and re.fullmatch(_RANGE_MARK, token.after) is not None
        for last in range(first + 1, len(tokens)):
            if tokens[last].kind == Kind.TO or tokens[last].text in RIGHT_ARROWS:
                is_joined = True
            elif tokens[last].kind != Kind.FILLER:
                if is_joined and _far_end(token, tokens[last], lexicon):
                    yield first, last
                break


def _may_be_a_player(token: Token) -> bool:
    """As "P1" is in "P1-A3", and "J1" in "J1 : A3"."""
    is_set_off = token.after not in ("-", ":", " ", "..")
    return token.is_short_player and (is_set_off or token.text[0] in "Pp")


def _far_end(first: Token, last: Token, lexicon: Lexicon) -> tuple[Square, ...]:
    """In B3-7, the far end is B7."""
    if last.kind == Kind.NUMBER and lexicon.topic == "placement" and first.text[0].isalpha():
        square = lexicon.parse_square(first.text.rstrip("0123456789") + last.text)
        return (square,) if square else ()
    return last.squares
