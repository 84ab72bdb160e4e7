"""The kit's own shot log, typed in as it stands, made into a plain list of calls in their order.

    Shot log                                     The page's own words are left out.
    Turn,Player 1,Answer,Player 2,Answer,Turn,Player 1,Answer,Player 2,Answer
    1,B3,o,C4,x,3,D5,o,,                         The tables are read one after the other.
    2,A1,o,C5,xx,4,,,,                           Unused lines are left out.

The page is known by the pattern of its headings, so that it is put in order in any language.
"""

import re
from collections.abc import Iterator

from papergen.game.errors import LineError
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.language.captions import GAME_CODE, titles
from papergen.language.shot_log import SEAL_OF, SHOT_LOG, log_instructions
from papergen.language.voice import Voice
from papergen.reading.files.table import Row
from papergen.reading.shots.players import BOTH_PLAYERS
from papergen.reading.text.ledger import fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import has_square

_WIDTH_FOR_TWO = 5  # columns: "Turn,Player 1,Answer,Player 2,Answer"
_WIDTH_OF_ONE_LIST = 4  # columns, with shoot-again: "No.,Player,Call,Answer"
_CALL_COLUMNS = (1, 3)  # of players 1 and 2. Each has its answer in the next column.
_WORDS_IN_HEADINGS = 7  # "Turn Player 1 Answer Player 2 Answer"
_SALVO_HEADINGS = ("Turn", "Player", "Shot", "Said")
_ROLES_WITH_NAMES = [Role.TURN, None, Role.SAID, None, Role.SAID]
_SHORTEST_QUOTATION = 2  # words
_RULE = re.compile(r"[-=:> ]+")


def in_order_of_play(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """The rows of a typed copy of the printed log, in the order of play. Others stay the same."""
    bare = _without_frame(rows)
    if any(_table_width(row, lexicon) for row in bare):
        rows = bare
    rows = _without_printed_words(rows, lexicon)
    top = next((at for at, row in enumerate(rows) if _table_width(row, lexicon)), None)
    if top is None:
        _refuse_columns_run_together(rows, lexicon)
        return rows
    return [*rows[:top], *_as_one_table(rows[top:], lexicon)]


def _without_frame(rows: list[Row]) -> list[Row]:
    """The rows, less an e-mail's quoting, any rule lines, and an empty first column."""
    bare = [
        row.with_cell(0, row.cell(0).lstrip("> ")) if row.cells else row
        for row in rows
        if not _RULE.fullmatch(row.text)
    ]
    if any(row.cell(0) for row in bare):
        return bare
    return [row._replace(cells=row.cells[1:]) for row in bare]


def _as_one_table(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """One row of headings and then every used line, from rows that start with the headings."""
    headings, width = rows[0], _table_width(rows[0], lexicon)
    if len(headings.texts) > width:
        headings = headings._replace(cells=headings.cells[:width])
    lines = [line for page in _pages(rows, lexicon) for line in _unfolded(page, width)]
    if width == _WIDTH_FOR_TWO and _has_salvos(lexicon):
        _refuse_slipped_lines(lines, headings, lexicon)
        lines = [line for turn in _turns(lines) for line in _side_after_side(turn, headings)]
        headings = headings._replace(cells=_SALVO_HEADINGS)
    return [headings, *(line for line in lines if not _is_unused(line))]


def _has_salvos(lexicon: Lexicon) -> bool:
    """Whether a turn of this game has several shots, and so several lines."""
    return bool(lexicon.game.rules.salvo) or lexicon.game.rules.shots > 1


def _without_printed_words(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """The rows, less the page's titles, its seals, and any part of its instructions."""
    if not any(_table_width(row, lexicon) or _is_run_together(row) for row in rows):
        return rows
    voice = Voice.of(lexicon.game, lexicon.words.language)
    title, subtitle, _ = titles(voice, lexicon.game)
    captions = [plain(text) for text in (title, voice.say(GAME_CODE), voice.say(SHOT_LOG))]
    starts = [subtitle, *(voice.say(SEAL_OF, number=number) for number in (1, 2))]
    instructions = plain(" ".join(log_instructions(voice, lexicon.game.rules)))

    def is_printed(row: Row) -> bool:
        """Whether a row only repeats words that are on the page."""
        text = plain(row.text)
        is_quoted = len(text.split()) >= _SHORTEST_QUOTATION and f" {text} " in f" {instructions} "
        has_a_caption = any(f" {each} " in f" {text} " for each in captions)
        is_a_title = has_a_caption and not has_square(row, lexicon)
        return is_quoted or is_a_title or text.startswith(tuple(map(plain, starts)))

    return [row for row in rows if not is_printed(row)]


def _table_width(row: Row, lexicon: Lexicon) -> int:
    """The number of columns in each table, if the row is the log's headings, and otherwise 0.

    "Turn,Player 1,Answer,Player 2,Answer" has five. In a game with shoot-again, so that the
    page has one list of calls, "No.,Player,Call,Answer" has four.
    """
    cells = tuple(row.texts)
    if (
        cells != row.cells[: len(cells)]
        or len(cells) < _WIDTH_OF_ONE_LIST
        or has_square(row, lexicon)
    ):
        return 0
    if _repeats(cells, _WIDTH_FOR_TWO) and _heads_a_pair(cells, lexicon):
        return _WIDTH_FOR_TWO
    return _WIDTH_OF_ONE_LIST if lexicon.game.rules.shoot_again and _heads_one_list(cells) else 0


def _heads_a_pair(cells: tuple[str, ...], lexicon: Lexicon) -> bool:
    """Whether the cells head two players' columns, by their numbers or, in a salvo, by name."""
    has_names = _has_salvos(lexicon) and _heads_two_names(cells, lexicon)
    return has_names or _heads_two_players(*cells[1:_WIDTH_FOR_TWO])


def _heads_one_list(cells: tuple[str, ...]) -> bool:
    """Whether the cells are four different words with no digits, once or several times over."""
    is_words = not any(map(str.isdigit, "".join(cells)))
    return (
        is_words and len(set(cells)) == _WIDTH_OF_ONE_LIST and _repeats(cells, _WIDTH_OF_ONE_LIST)
    )


def _repeats(cells: tuple[str, ...], width: int) -> bool:
    """Whether the cells are their first `width`, once or several times over."""
    return cells == cells[:width] * (len(cells) // width)


def _heads_two_players(first: str, answer: str, second: str, other_answer: str) -> bool:
    """Whether four headings go like "Player 1", "Answer", "Player 2" and "Answer"."""
    is_numbered = first.endswith("1") and second == f"{first[:-1]}2"
    return is_numbered and answer == other_answer


def _heads_two_names(cells: tuple[str, ...], lexicon: Lexicon) -> bool:
    """Whether names stand in for the players: "Turn,Ann,Answer,Ben,Answer".

    Only a salvo needs this. With one shot in a turn, that is an ordinary log.
    """
    headings = cells[:_WIDTH_FOR_TWO]
    roles = [lexicon.words.meaning(typed_words.LOG_HEADINGS, text) for text in headings]
    names = {headings[column] for column in _CALL_COLUMNS if headings[column].isalpha()}
    return roles == _ROLES_WITH_NAMES and len(names) == len(BOTH_PLAYERS)


def _is_run_together(row: Row) -> bool:
    """Whether the row is the headings for two players, with only spaces between them."""
    words = row.text.split()[:_WORDS_IN_HEADINGS]
    if len(row.texts) != 1 or len(words) < _WORDS_IN_HEADINGS:
        return False
    _, player, one, answer, other_player, two, other_answer = words
    return _heads_two_players(f"{player} {one}", answer, f"{other_player} {two}", other_answer)


def _refuse_columns_run_together(rows: list[Row], lexicon: Lexicon) -> None:
    """Refuse a page typed without columns, if only they could show the order of its calls.

    That is so if tables stand side by side, if a turn has several lines, or if the first line has
    one call, which may be either player's.
    """
    lines = [row for row in rows if has_square(row, lexicon)]
    may_start_with_player_two = (
        len(lines) > 1 and len(list(lexicon.square.finditer(lines[0].text))) == 1
    )
    for row in filter(_is_run_together, rows):
        has_several_tables = row.text.split().count("1") > 1
        if has_several_tables or may_start_with_player_two or _has_salvos(lexicon):
            raise LineError(
                "its columns run together, so the order of the calls is lost. "
                "Put a comma between the columns, on this line and those below it.",
                line=row.line,
            )


def _pages(rows: list[Row], lexicon: Lexicon) -> list[list[Row]]:
    """The rows in runs, each of which starts with a row of headings."""
    pages: list[list[Row]] = []
    for row in rows:
        if _table_width(row, lexicon):
            pages.append([])
        pages[-1].append(row)
    return pages


def _unfolded(page: list[Row], width: int) -> Iterator[Row]:
    """The lines of a page's tables, one table after another. The last keeps any cells beyond it."""
    headings, *rows = page
    starts = range(0, len(headings.texts), width)
    for start in starts:
        end = None if start == starts[-1] else start + width
        for row in rows:
            line = row._replace(cells=row.cells[start:end], remark="" if start else row.remark)
            if line.text or line.remark:
                yield line


def _is_unused(line: Row) -> bool:
    """Whether a line has nothing on it but its number."""
    return line.cell(0).isdecimal() and not any(line.cells[1:])


def _refuse_slipped_lines(lines: list[Row], headings: Row, lexicon: Lexicon) -> None:
    """Refuse a call under Turn, as when a salvo's later lines lack their empty first cell."""
    for line in lines:
        if lexicon.square.fullmatch(line.cell(0)):
            mend = "Start the line with its turn's number, or with an empty cell."
            raise fault(line.filled[0], f"is under {quoted(headings.cells[0])}. {mend}")


def _turns(lines: list[Row]) -> list[list[Row]]:
    """The lines of each turn: one with a number, and those below with none or the same."""
    turns: list[list[Row]] = []
    number = ""
    for line in lines:
        if not number or line.cell(0) not in ("", number):
            turns.append([])
            number = line.cell(0)
        turns[-1].append(line)
    return turns


def _side_after_side(turn: list[Row], headings: Row) -> Iterator[Row]:
    """A turn's lines as rows of number, player, call and answer, with all of player 1's first."""
    number = turn[0].cell(0)
    for column in _CALL_COLUMNS:
        for line in turn:
            if any(call := line.cells[column : column + 2]):
                yield Row(line.line, (number, headings.cells[column], *call))
    for line in turn:
        if not any(line.cells[1:_WIDTH_FOR_TWO]):
            yield line
        elif any(beside := line.cells[_WIDTH_FOR_TWO:]):
            yield Row(line.line, (), remark=" ".join(filter(None, beside)))
