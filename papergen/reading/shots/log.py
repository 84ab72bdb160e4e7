"""Reading a shot log, from its rows to its calls. Each step is a file of this folder.

    Our game                 a note
    x = hit, o = miss        the legend (legend.py)
    Turn,Player,Shot,Said    the header (header.py)
    1,Ann,B3,x               a player, a square and a hit (cells.py, then log_rows.py)

With the placements ann.csv and ben.csv, that is one `LogRow`: player 1 called B3, and heard "hit".
"""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.notes import Note
from papergen.game.shooting.play import LogRow
from papergen.language.play import BY_NUMBER, PlayerNames
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.shots.calls import TypedShot, has_calls
from papergen.reading.shots.cells import LogCutter
from papergen.reading.shots.chats import with_senders_as_headings
from papergen.reading.shots.counting import refuse_wrong_order, without_unplayed_turns
from papergen.reading.shots.false_squares import without_false_squares
from papergen.reading.shots.header import LogBody, LogHeader, find_header
from papergen.reading.shots.legend import legend_apart, with_marks_explained
from papergen.reading.shots.log_rows import LogRowReader
from papergen.reading.shots.margins import without_margins
from papergen.reading.shots.player_numbers import PlayerNumbers, number_players, player_names
from papergen.reading.shots.players import BOTH_PLAYERS, Players
from papergen.reading.shots.printed_log import in_order_of_play
from papergen.reading.shots.risky_notes import holds_a_shot, refuse_risky_notes
from papergen.reading.shots.signs import with_signs_as_answers
from papergen.reading.shots.ticks import refuse_unheaded_ticks
from papergen.reading.text.ledger import Ledger, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.other_fleets import with_other_fleets_names
from papergen.reading.text.rows import text_rows
from papergen.reading.text.squares import example
from papergen.reading.text.tokens import Token


class Log(NamedTuple):
    """The calls that were read from a log or a tracking grid, and how far they can be trusted."""

    rows: list[LogRow]
    owner: int | None = None  # whose the first placement is, if its file's name says
    is_ordered: bool = True  # Otherwise the order of the shots is lost, as in a tracking grid.
    are_players_guessed: bool = False  # Only the order of the first shots says who is who.
    is_one_list_each: bool = False  # Each player has one column, or one list.
    names: PlayerNames = BY_NUMBER
    noted_shots: int = 0  # how many notes seem to hold a shot and its answer, which were not read


class _CutRows(NamedTuple):
    """A log's rows, as tokens."""

    to_read: list[list[Token]]  # those below the header, less any such as "Player 1: Zoe"
    wordy: list[list[Token]]  # all that have no call, wherever they are


def read_log(table: Table, lexicon: Lexicon, files: Sequence[str]) -> tuple[Log, list[Note]]:
    """The log in a table, and the notes on it. `files` are the placements' names."""
    rows = without_unplayed_turns(in_order_of_play(text_rows(table, lexicon), lexicon), lexicon)
    as_typed, legend = legend_apart(rows, lexicon)
    players = Players(files, lexicon.words)
    rows = without_margins(with_senders_as_headings(as_typed, players, lexicon), players, lexicon)
    ledger = Ledger(rows, lexicon.matters)

    # Cut each row into tokens.
    body = LogBody(rows, lexicon)
    header = find_header(body, lexicon)
    cutter = LogCutter(rows, header, body, legend, lexicon, ledger)
    cut = _cut_rows(rows, cutter, header, players, ledger)

    # Decide what only the whole log can show.
    refuse_wrong_order(as_typed, header, lexicon)
    token_rows = without_false_squares(cut.to_read, lexicon)
    refuse_unheaded_ticks(token_rows, cut.wordy, header, lexicon)
    token_rows = with_signs_as_answers(token_rows, header, legend, lexicon, ledger)
    token_rows = with_marks_explained(token_rows, legend, lexicon)
    token_rows = with_other_fleets_names(token_rows, token_rows, lexicon.names, ledger)

    # Read the rows from the top down.
    reader = LogRowReader(header, players, lexicon, ledger)
    for tokens in token_rows:
        reader.take(tokens)
    refuse_risky_notes(reader.shots, players, lexicon, ledger)

    log = _numbered_log(reader, players, _titles(rows, token_rows, reader.shots), ledger)
    log = log._replace(noted_shots=sum(holds_a_shot(note, lexicon) for note in ledger.remarks))
    return log, ledger.close(f'Type each shot like "1,{example(lexicon.labels)},hit".')


def _cut_rows(
    rows: list[Row], cutter: LogCutter, header: LogHeader, players: Players, ledger: Ledger
) -> _CutRows:
    """Cut every row. Those above the header become notes, and "Player 1: Zoe" goes to `players`."""
    cut = _CutRows([], [])
    for row in rows:
        tokens = cutter.tokens(row)
        if not has_calls(tokens):
            cut.wordy.append(tokens)
        names_a_unit = any(token.unit for token in tokens)  # "Player 1: Cruiser" is an answer.
        if not names_a_unit and players.declare(row.text):
            ledger.furniture(tokens)
        elif row.line < header.row.line:
            ledger.note(tokens)
        elif tokens:
            cut.to_read.append(tokens)
    return cut


def _titles(rows: list[Row], token_rows: list[list[Token]], shots: list[TypedShot]) -> list[Cell]:
    """The texts that may say who fired first: the rows above the first shot, and its own cells."""
    first_line = shots[0].token.line if shots else 0
    above = [joined(tokens) for tokens in token_rows if tokens[0].line < first_line]
    return above + [cell for row in rows if row.line == first_line for cell in row.filled]


def _numbered_log(
    reader: LogRowReader, players: Players, titles: list[Cell], ledger: Ledger
) -> Log:
    """The reader's shots as a `Log`, with a number in place of each player's name."""
    shooters = [shot.player for shot in reader.shots if shot.player]
    numbering = number_players(players, shooters, titles, ledger)
    rows = [
        LogRow(shot.token.line, numbering.number_of(shot.player), shot.call, shot.said)
        for shot in reader.shots
    ]
    return Log(
        rows,
        numbering.owner,
        is_ordered=reader.is_ordered or bool(numbering.numbers),
        are_players_guessed=numbering.is_guessed,
        is_one_list_each=_is_one_list_each(shooters, numbering, players),
        names=player_names(numbering, players),
    )


def _is_one_list_each(shooters: list[Token], numbering: PlayerNumbers, players: Players) -> bool:
    """Whether each player is named only once, as over a column or in "Ann: A1 B2 C3".

    A lone player must be named by a heading, since "Ann: A1" may be a whole game's first turn.
    """
    times_named = len(set(shooters))  # All the shots under one name share its token.
    is_each_named_once = times_named == len(numbering.numbers)
    return is_each_named_once and (times_named == len(BOTH_PLAYERS) or bool(players.headings))
