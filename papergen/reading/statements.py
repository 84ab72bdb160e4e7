"""What one row of a list says: units, and their squares. What is left is noted or refused."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from papergen.game.errors import PapergenError, option
from papergen.game.grid import Square, block, extent, is_block
from papergen.game.mends import listed, nearest, quoted
from papergen.game.units import Unit
from papergen.language.units import shape_words
from papergen.language.voice import ENGLISH
from papergen.maps.code import RULE_SETS
from papergen.reading.files.table import Row, skipped
from papergen.reading.names import Names, names_in
from papergen.reading.rulefile import LARGEST_UNIT, built_in
from papergen.reading.squares import SQUARE, between, is_mangled, not_a_square
from papergen.reading.tokens import DIRECTIONS, Token, tokens_in

Runs = list[tuple[Square, ...]]  # Each is a square or a range.

_SENTENCE = 4  # So many unknown words are a note, not a unit's name.


class Statement(NamedTuple):
    unit: Unit | None
    runs: Runs
    notes: list[str]


def statements_in(
    row: Row, names: Names, above: Unit | None, asides: Collection[int]
) -> list[Statement]:
    """A row with no name goes on with the unit `above`. `asides` are the columns of notes."""
    tokens = _with_letter_as_name(_only_whole_names(tokens_in(row.cells, names)))
    if any(token.kind == "name" for token in tokens) and not _is_sentence(tokens):
        return [_statement(row, unit, rest, asides) for unit, rest in _by_name(tokens)]
    if not any(token.squares for token in tokens):
        return [Statement(None, [], [skipped(row)])] if SQUARE.search(row.text) else []
    if tokens[0].kind == "other" or _is_sentence(tokens):
        _refuse_unknown_unit(tokens, names)
        return [Statement(None, [], [skipped(row)])]
    return [_statement(row, above, tokens, asides)]


def _only_whole_names(tokens: list[Token]) -> list[Token]:
    """Beside an unknown word, a name is only part of one: "Aircraft carier" is no Aircraft."""

    def is_part(index: int) -> bool:
        if tokens[index].kind != "name" or tokens[index].text.endswith(":"):
            return False
        beside = tokens[max(index - 1, 0) : index + 2]
        words = (t for t in beside if t.kind == "other" and t.cell == tokens[index].cell)
        return any(not (word.is_suspect or word.is_remark) for word in words)

    return [t._replace(kind="other", unit=None) if is_part(i) else t for i, t in enumerate(tokens)]


def _with_letter_as_name(tokens: list[Token]) -> list[Token]:
    """In a row with no name, a unit's letter is one: the first, or the last if squares lead."""
    letters = [i for i, token in enumerate(tokens) if token.kind == "letter" and token.unit]
    if not letters or any(token.kind == "name" for token in tokens):
        return tokens
    index = letters[-1] if any(token.squares for token in tokens[: letters[0]]) else letters[0]
    return [*tokens[:index], tokens[index]._replace(kind="name"), *tokens[index + 1 :]]


def _is_sentence(tokens: list[Token]) -> bool:
    start = next((index for index, token in enumerate(tokens) if token.squares), len(tokens))
    words = [token for token in tokens[:start] if token.kind == "other"]
    return bool(words) and (len(words) >= _SENTENCE or words[0].word in ("note", "notes"))


def _by_name(tokens: list[Token]) -> Iterator[tuple[Unit | None, list[Token]]]:
    """Each name, with what follows it; or with what comes before, if squares come first."""
    names = [index for index, token in enumerate(tokens) if token.kind == "name"]
    if any(token.squares for token in tokens[: names[0]]):
        bounds = zip([-1, *names], [*names[:-1], len(tokens)], strict=False)
    else:
        bounds = zip(names, [*names[1:], len(tokens)], strict=True)
    for name, (start, end) in zip(names, bounds, strict=True):
        yield (
            tokens[name].unit,
            [token for token in tokens[start + 1 : end] if token.kind != "name"],
        )


def _statement(
    row: Row, unit: Unit | None, tokens: list[Token], asides: Collection[int]
) -> Statement:
    said, rest = _before_the_notes(unit, tokens, asides)
    runs = _filled_in(unit, said)
    odd = [token for token in said if token.is_suspect and token.word not in DIRECTIONS]
    odd += [token for token in rest[:1] if token.is_suspect and token.cell not in asides]
    is_short = bool(odd or rest) and not _is_whole(unit, said)
    if odd and is_short:
        cell = row.cells[odd[0].cell].split(":")[-1].strip()
        raise not_a_square(cell if is_mangled(cell) else odd[0].text)
    if rest and is_short and (way := nearest(rest[0].word, DIRECTIONS, 0.75)):
        raise PapergenError(f"{quoted(rest[0].text)} is not a direction. Did you mean {way}?")
    unread = [token.text for token in odd if len(token.text) > 1]
    unread += [token.text for token in rest if SQUARE.search(token.text)]
    return Statement(unit, runs, [skipped(row, " ".join(unread))] if unread else [])


def _before_the_notes(
    unit: Unit | None, tokens: list[Token], asides: Collection[int]
) -> tuple[list[Token], list[Token]]:
    """Notes start at the first word after a square, or in their own column once none is lacking."""
    said: list[Token] = []
    remarks: list[Token] = []
    begun = whole = False
    has_squares = any(token.squares for token in tokens)
    for index, token in enumerate(tokens):
        if token.cell in asides and token.squares and index < LARGEST_UNIT:
            whole = _is_whole(unit, said)
        is_count = token.kind == "number" and len(token.word) == 1 and has_squares and not begun
        if token.is_remark or (token.cell in asides and (whole or not token.squares)):
            remarks.append(token)
        elif begun and token.kind in ("other", "answer"):
            return said, tokens[index:] + remarks
        elif not is_count:
            said.append(token)
            begun = begun or bool(token.squares)
    return said, remarks


def _is_whole(unit: Unit | None, tokens: list[Token]) -> bool:
    squares = {square for run in _filled_in(unit, tokens) for square in run}
    return bool(unit and len(squares) >= unit.size)


def _filled_in(unit: Unit | None, tokens: list[Token]) -> Runs:
    """The squares, with those that a direction or two ends leave unsaid."""
    runs = [token.squares for token in tokens if token.squares]
    lone = [run[0] for run in runs] if all(len(run) == 1 for run in runs) else []
    steps = [DIRECTIONS[t.word] for t in tokens if not t.squares and t.word in DIRECTIONS]
    if unit and len(lone) == 1 and steps and unit.size > 1:
        return [_line(unit, lone[0], *steps[0])]
    if unit and len(lone) == 2 and unit.size > 2:
        filled = between(*lone)
        if len(filled) == unit.size or (unit.shape and is_block(unit.shape)):
            return [tuple(filled)]
    return runs


def _line(unit: Unit, start: Square, down: int, right: int) -> tuple[Square, ...]:
    if not unit.shape or min(extent(unit.shape)) > 1:
        raise PapergenError(
            f"a direction is not enough for the {unit.name} ({shape_words(ENGLISH, unit)}). "
            "List all its squares."
        )
    end = start.moved(down * (unit.size - 1), right * (unit.size - 1))
    if min(end) < 0:
        raise PapergenError(
            f"the {unit.name} runs off the map from {ENGLISH.square(start)}. Check its direction."
        )
    return tuple(block(start, end))


def _refuse_unknown_unit(tokens: list[Token], names: Names) -> None:
    """Words and then squares are a unit, if they are laid out like one or are nearly a name."""
    start = next(index for index, token in enumerate(tokens) if token.squares)
    name = " ".join(token.text for token in tokens[:start] if token.kind != "number")
    if _is_sentence(tokens) or tokens[0].is_remark:
        return
    several = sum(len(token.squares) for token in tokens) > 1 or tokens[-1].word in DIRECTIONS
    laid_out = several or tokens[start].cell != tokens[start - 1].cell
    hint = None
    if laid_out or start == len(tokens) - 1:
        hint = _rule_set_with(name) or names.suggestion(name)
    if hint or laid_out:
        known = listed((unit.name for unit in names.rules.units), "or")
        raise PapergenError(f"{quoted(name)} is not a unit of this game. {hint or f'Use {known}.'}")


def _rule_set_with(name: str) -> str | None:
    sets = [each for each in RULE_SETS if len(name) > 2 and names_in(built_in(each)).find(name)]
    return f"It is in {listed(sets)}: is this {option('rules', sets[0])}?" if sets else None
