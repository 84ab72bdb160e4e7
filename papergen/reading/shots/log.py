"""A shot log, row by row: each is shots, an answer, a player's name or a note."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from papergen.game.notes import Note
from papergen.game.shooting.play import LogRow
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.reading.files.table import Table
from papergen.reading.shots import answers, turns
from papergen.reading.shots.calls import Shot, has_calls, shots_in
from papergen.reading.shots.log_columns import SHOT_AT, Columns
from papergen.reading.shots.players import Players
from papergen.reading.text.ledger import MAY_CORRECT, Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import other_fleet
from papergen.reading.text.rows import text_rows
from papergen.reading.text.squares import example
from papergen.reading.text.tokens import Kind, Token

_SILENT = ("filler", "firing", "to", "blank", "symbol", "remark")  # kinds of token
_SENTENCE = 3  # So many unknown words before a square make the row prose.
_LONGEST_HEADING = 4  # tokens
_NO_PLAYER = "is in the player's column. Start the row with its player."


class Log(NamedTuple):
    rows: list[LogRow]
    owner: int | None = None  # whose the first placement is, if its file's name says
    is_ordered: bool = True  # Otherwise the order of the shots is lost, as in a tracking grid.
    are_players_guessed: bool = False
    is_one_list_each: bool = False  # Each player has one column, or one list.


def read_log(table: Table, lexicon: Lexicon, files: Sequence[str]) -> tuple[Log, list[Note]]:
    """`files` are the placements' names, which may say who is who."""
    rows = turns.without_unplayed_turns(text_rows(table, lexicon), lexicon)
    rows, legend = answers.legend_apart(rows, lexicon)
    ledger = Ledger(rows, lexicon.matters)
    columns, players = Columns(rows, legend, lexicon, ledger), Players(files, lexicon.words)
    lines, prose = [], []
    for row in rows:
        tokens = columns.tokens(row)
        prose += [] if has_calls(tokens) else tokens
        if not any(token.unit for token in tokens) and players.declare(row.text):
            ledger.furniture(tokens)
        elif row.line < columns.header.line:
            ledger.note(tokens)
        elif tokens:
            lines.append(tokens)

    # What only the whole log can show.
    turns.check_order(rows, columns.roles, lexicon)
    lines = turns.settle_labels(lines, lexicon)
    fired = [list(dropwhile(lambda t: not t.squares, line)) for line in lines if has_calls(line)]
    columns.refuse_unheaded_ticks(fired, prose)
    marks = answers.settle_marks([token for line in fired for token in line], legend, lexicon)
    lines = [[marks.get(token, token) for token in line] for line in lines]
    if fleet := other_fleet([t for line in lines for t in line if t.unit], lexicon.names):
        lines = [[fleet.applied_to(t) if t.unit else t for t in line] for line in lines]
        ledger.state(fleet.note)

    reader = _Reader(columns, players, lexicon, ledger)
    for tokens in lines:
        reader.take(tokens)
    _check_notes(reader.shots, players, lexicon, ledger)
    shooters = [shot.player for shot in reader.shots if shot.player]
    first = reader.shots[0].token.line if reader.shots else 0
    titles = [joined(line) for line in lines if line[0].line < first]
    titles += [cell for row in rows if row.line == first for cell in row.filled]
    players.give_numbers(shooters, titles, ledger)
    lists = len(set(shooters))  # One heading gives all the shots under it the same token.
    log = Log(
        [LogRow(s.token.line, players.number(s.player), s.call, s.said) for s in reader.shots],
        players.owner,
        is_ordered=reader.is_ordered or bool(players.numbers),
        are_players_guessed=players.are_guessed,
        is_one_list_each=lists == len(players.numbers) and (lists == 2 or bool(players.headings)),
    )
    return log, ledger.close(f"Type each shot like: 1,{example(lexicon.labels)},hit")


class _Reader:
    def __init__(
        self, columns: Columns, players: Players, lexicon: Lexicon, ledger: Ledger
    ) -> None:
        self._columns, self._players = columns, players
        self._lexicon, self._ledger = lexicon, ledger
        self._is_headed = bool(columns.header.cells)
        self._player: Token | None = None  # A row with no player goes on from the row above.
        self._for_all: answers.Answers = ()  # from a row such as "Hits:"
        self._stray: list[Token] = []  # a word among the shots, which may be a player
        self.shots: list[Shot] = []
        self.is_ordered = True

    def take(self, tokens: list[Token]) -> None:
        said = [token for token in tokens if token.kind not in _SILENT]
        spoken = [token for token in said if token.kind in (Kind.ANSWER, Kind.UNIT_NAME)]
        is_a_letter = [(token.kind, token.after) for token in tokens] == [("letter", "")]
        is_answered = bool(spoken) or is_a_letter
        may_head_a_list = (
            len(tokens) == 1 and tokens[0].meaning and (self._for_all or not self.shots)
        )
        has_a_result = is_a_letter or any(token.kind == Kind.ANSWER for token in said)
        may_be_a_title = not (has_a_result or self.shots or self._is_headed)
        if not said or _is_prose(tokens, self._lexicon):
            self._ledger.note(tokens)
        elif has_calls(tokens):
            for turn in turns.turns_in(tokens, self._columns.owners, self._lexicon, self._ledger):
                self._take_turn(*turn)
        elif spoken == said and (":" in tokens[-1].after or may_head_a_list):
            self._for_all = answers.said_in(tokens, self._lexicon, self._ledger)
            self._ledger.state(
                Note(
                    "Read {answer} as the answer to the squares below.",
                    answer=quoted(tokens[0].text),
                )
            )
            self.is_ordered = False
        elif not may_be_a_title and (odd := self._spoilt_square(said)):
            raise self._lexicon.not_a_square(odd)
        elif is_answered and (self.shots or (self._is_headed and tokens[-1].column)):
            self._take_answer(tokens)
        elif is_answered or self._columns.name_players or len(said) > _LONGEST_HEADING:
            self._ledger.note(tokens)
        else:
            self._take_heading(tokens)

    def _take_turn(self, player: Token | None, tokens: list[Token]) -> None:
        if not has_calls(tokens):  # in a player's own column
            if said := [token for token in tokens if token.kind not in _SILENT]:
                raise self._lexicon.not_a_square(said[0])
            self._ledger.note(tokens)
            return
        if player and self._columns.is_under_a_target(player):
            raise fault(player, SHOT_AT)
        if not player and self._stray:
            raise fault(joined(self._stray), "may be a player. If so, end it with a colon.")
        if not player and self._columns.roles.get(tokens[0].column) == "player":
            raise fault(tokens[0], _NO_PLAYER)
        self._player, self._stray = player or self._player, []
        self._players.add(self._player)
        shots = shots_in(tokens, self._lexicon, self._ledger)
        first = next(token for token in tokens if token.kind in (*answers.SPOKEN, Kind.SQUARES))
        if not first.squares:
            # In a dialogue, "Ben: hit. B3" starts with the answer to the shot above.
            if player and self.shots and not self.shots[-1].said and not self._is_headed:
                raise fault(first, "may answer the shot above. Put each answer after its square.")
            self.is_ordered &= len(shots) == 1
            if self._for_all:  # "Misses: A1" ends the list under "Hits:".
                self._for_all = shots[0].said if ":" in first.after else ()
        for shot in shots:
            shot.player, shot.said = self._player, shot.said or self._for_all
        self.shots += shots

    def _spoilt_square(self, said: list[Token]) -> Token | None:
        """As in "2,JO,miss", "Ben JO" and "05"; but not "Ben: miss", "Jo" or "Letter 2"."""
        first, roles, knows = said[0], self._columns.roles, self._players.knows
        is_a_square = first.kind == Kind.PLAYER and self._lexicon.square.search(first.text)
        if is_a_square and not knows(first.text):
            raise fault(first, _NO_PLAYER)
        under_shot = [token for token in said[1:] if roles.get(token.column) in ("shot", "column")]
        if under_shot and (answers.has_answer(said) or knows(first.text)):
            return under_shot[0]
        lead = [first, *takewhile(lambda token: token.kind != Kind.ANSWER, said[1:])]
        is_short = len(lead) < len(said) or len(said) <= 3
        is_numbered = [token.kind for token in said] == ["word", "number"] and not knows(first.text)
        if not (is_short and lead[-1].is_suspect) or first.kind == Kind.TURN or is_numbered:
            return None
        is_under_shot = roles.get(first.column) == "shot" and not first.text.istitle()
        is_one_word = len(lead) == 1 and first.text.isalpha() and not is_under_shot
        return None if is_one_word or self._players.knows_whole(joined(lead).text) else lead[-1]

    def _take_answer(self, tokens: list[Token]) -> None:
        """It is about the shot above: "Ben: miss", or "You sank my Destroyer"."""
        misplaced = fault(joined(tokens), "has no square. Put each answer on the row of its shot.")
        speaker, rest = turns.player_apart(tokens, self._lexicon, self._ledger)
        name = speaker.text if speaker and tokens[0].kind != Kind.PRONOUN else ""
        if (self._is_headed and tokens[-1].column) or len(name.split()) > 2:
            raise misplaced
        last = self.shots[-1]
        rest = answers.without_comment(rest, self._lexicon, self._ledger)
        said = answers.said_in(rest, self._lexicon, self._ledger)
        if last.said:  # It may only add the unit, or that it sank.
            fits = not name and all(each.result in (None, "destroyed") for each in said)
        else:  # After several bare squares, it may head a new list.
            fits = all(shot.said or shot.token.line == last.token.line for shot in self.shots[-2:])
        if not (said and fits):
            raise misplaced
        last.said += said
        if not last.call.blockbuster:
            last.said = answers.as_one(last.said, tokens[0].line)

    def _take_heading(self, tokens: list[Token]) -> None:
        """A row such as "Ann:" or "Player 2" names whose shots follow. "Round 1:" does not."""
        row, has_a_colon, knows = joined(tokens), ":" in tokens[-1].after, self._players.knows
        player, rest = turns.player_apart(tokens, self._lexicon, self._ledger)
        is_only_a_name = all(token.kind in (*_SILENT, Kind.TURN) for token in rest)
        if self._lexicon.words.is_in(typed_words.TARGETS, row.text):
            if self.shots and (has_a_colon or (player and knows(player.text))):
                raise fault(row, "may start another list. Start each row with its player.")
        elif player and player.kind == Kind.PLAYER and is_only_a_name:
            _, _, last = player.text.partition(" ")  # "Ben Smith", but not "Ben starts"
            is_a_name = " " not in last and (not last.islower() or last in ("one", "two"))
            if has_a_colon or (is_a_name and knows(player.text)):
                self._player, self._for_all = player, ()
                self._players.headings.add(player)
            elif self.shots and len(tokens) <= 2:
                self._stray = tokens
        self._ledger.note(tokens, always_report=self._stray is tokens and tokens[-1].is_spoilt)


def _is_prose(tokens: list[Token], lexicon: Lexicon) -> bool:
    """A remark, a caption, a legend, or a sentence about the game."""
    words, text = lexicon.words, joined(tokens).text.split()
    lead = list(takewhile(lambda token: not token.squares, tokens))
    rest = tokens[len(lead) :]
    is_a_caption = words.has(typed_words.CAPTIONS, text[0]) and all(
        t.kind != Kind.ANSWER for t in rest
    )
    if is_a_caption or words.has(typed_words.REMARKS, text[0]):
        return True
    if not rest:
        is_a_legend = any("=" in token.after for token in tokens)
        is_a_total = words.has(typed_words.TOTALS, text[0]) and "".join(text[1:]).isdecimal()
        is_empty = (
            len(text) == 2 and ":" in tokens[0].after and words.has(typed_words.NONE, text[1])
        )
        is_an_outcome = any(words.has(typed_words.OUTCOMES, word) for word in text)
        return is_a_legend or is_a_total or is_empty or is_an_outcome
    unknown = [token for token in lead if token.kind == Kind.WORD and token.cell == rest[0].cell]
    is_a_sentence = len(unknown) >= _SENTENCE and not unknown[-1].after.startswith(":")
    if is_a_sentence and any(token.kind == Kind.ANSWER for token in tokens):
        raise fault(joined(tokens), "was not understood. Type only the player, square and answer.")
    return is_a_sentence


def _check_notes(shots: list[Shot], players: Players, lexicon: Lexicon, ledger: Ledger) -> None:
    said: dict[int, answers.Answers] = {}  # by line
    for shot in shots:
        said[shot.token.line] = said.get(shot.token.line, ()) + shot.said
    bombed = {shot.token.line for shot in shots if shot.call.blockbuster}
    for note in ledger.afterthoughts:
        if lexicon.matters(note.text) and lexicon.words.is_in(typed_words.CORRECTIONS, note.text):
            raise fault(note, MAY_CORRECT)
        square = lexicon.square.search(note.text)
        name = note.text[: square.start()].split() if square else []
        if 0 < len(name) <= 2 and players.knows(name[0]):  # as in "Ann B2 hit, Ben F4"
            raise fault(note, "may be a shot. Give it a row of its own, or put a # before it.")
        may_bomb = lexicon.game.rules.blockbuster and note.line in said and note.line not in bombed
        if may_bomb and lexicon.words.is_in(typed_words.BLOCKBUSTER, note.text):
            raise fault(note, "is a note, so it is not read. Type blockbuster before the square.")
        if note.line in said:
            answers.check_note(note, said[note.line], lexicon)
