"""What each row of a shot log is, given the rows above it.

Our game           a note
Ann:               a heading: the shots below are Ann's
B3                 a shot
Ben: hit           the answer to the shot above
Misses:            the answer to the squares below
"""

from papergen.game.errors import LineError
from papergen.game.notes import Note
from papergen.game.shooting.answers import Result
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.reading.shots.calls import TypedShot, has_calls, shots_in
from papergen.reading.shots.comments import (
    is_only_a_tally,
    is_prose,
    only_starts_like_an_answer,
    without_comment,
)
from papergen.reading.shots.header import SHOT_AT, LogHeader
from papergen.reading.shots.mistyped_squares import (
    NO_PLAYER,
    is_only_a_figure,
    refuse_mistyped_square,
)
from papergen.reading.shots.players import Players
from papergen.reading.shots.typed_answers import ANSWERING, Answers, as_one, has_answer, said_in
from papergen.reading.shots.typed_turns import player_apart, turns_in
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.tokens import Kind, Token

# The tokens that say nothing about what a row is.
_SILENT = (Kind.FILLER, Kind.FIRING, Kind.TO, Kind.BLANK, Kind.SYMBOL, Kind.REMARK)
_RESULT_OR_UNIT = (Kind.ANSWER, Kind.UNIT_NAME)
_LONGEST_HEADING = 4  # tokens
_LONGEST_NAME = 2  # words


class LogRowReader:
    """Takes a log's rows from the top down, and gathers its shots."""

    def __init__(
        self, header: LogHeader, players: Players, lexicon: Lexicon, ledger: Ledger
    ) -> None:
        self._header, self._players = header, players
        self._lexicon, self._ledger = lexicon, ledger
        self._player: Token | None = None  # A row with no player goes on from the row above.
        self._list_answer: Answers = ()  # from a row such as "Hits:"
        self._possible_player: list[Token] = []  # a row among the shots, such as "Zoe"
        self._has_a_name_on_top = False  # Such a row stood above the first shot.
        self.shots: list[TypedShot] = []
        self.is_ordered = True  # It is not, once shots are found listed by their answers.

    def take(self, tokens: list[Token]) -> None:
        """Read the next row."""
        if not _telling_tokens(tokens) or is_prose(tokens, self._lexicon):
            self._ledger.note(tokens)
        elif has_calls(tokens):
            for turn in turns_in(tokens, self._header.owners, self._lexicon, self._ledger):
                self._take_turn(turn.player, turn.tokens)
        elif self._heads_a_list(tokens):
            self._start_list(tokens)
        elif self._is_a_footer(tokens):
            self._ledger.note(tokens, always_report=tokens[0].kind != Kind.TURN)
        else:
            self._take_words(tokens)

    # Rows with shots

    def _take_turn(self, player: Token | None, tokens: list[Token]) -> None:
        """Read one player's part of a row. With no player, it is the last player's."""
        if not has_calls(tokens):
            self._take_empty_turn(tokens)
            return
        self._refuse_doubtful_player(player, tokens)
        self._player, self._possible_player = player or self._player, []
        if self._player:
            self._players.add(self._player)
        shots = shots_in(tokens, self._lexicon, self._ledger)
        if answer := _answer_before_squares(tokens):
            self._follow_leading_answer(answer, shots, is_named=bool(player))
        for shot in shots:
            shot.player, shot.said = self._player, shot.said or self._list_answer
        self.shots += shots

    def _take_empty_turn(self, tokens: list[Token]) -> None:
        """Pass over a player's cells that hold no call, such as a dash. A word there is refused."""
        if words := _telling_tokens(tokens):
            raise self._lexicon.not_a_square(words[0])
        self._ledger.note(tokens)

    def _refuse_doubtful_player(self, player: Token | None, tokens: list[Token]) -> None:
        """Refuse a turn whose name may be the target's, or whose player may have been missed."""
        if player:
            if self._header.is_over_a_target(player, self._lexicon.words):
                raise fault(player, SHOT_AT)
        elif self._possible_player:
            raise fault(
                joined(self._possible_player), "may be a player. If so, end it with a colon."
            )
        elif self._header.roles.get(tokens[0].column) == Role.PLAYER:
            raise fault(tokens[0], NO_PLAYER)

    def _follow_leading_answer(
        self, answer: Token, shots: list[TypedShot], *, is_named: bool
    ) -> None:
        """Allow for an answer that stands before its squares, as in "Misses: A1 B2".

        Several squares there are in no order, and they end any list that was open above them. In a
        dialogue, "Ben: hit. B3" starts with the answer to the shot above, so that is refused.
        """
        awaits_an_answer = bool(self.shots) and not self.shots[-1].said
        if is_named and awaits_an_answer and not self._header.exists:
            raise fault(answer, "may answer the shot above. Put each answer after its square.")
        if len(shots) != 1:
            self.is_ordered = False
        if self._list_answer:
            self._list_answer = shots[0].said if ":" in answer.after else ()

    # Rows that head a list

    def _heads_a_list(self, tokens: list[Token]) -> bool:
        """Whether a row is only an answer, for the squares below it: "Hits:".

        One word needs no colon if it comes before all the shots, or after another such list.
        """
        if any(token.kind not in _RESULT_OR_UNIT for token in _telling_tokens(tokens)):
            return False
        is_one_result = len(tokens) == 1 and bool(tokens[0].meaning)
        is_list_expected = bool(self._list_answer) or not self.shots
        return ":" in tokens[-1].after or (is_one_result and is_list_expected)

    def _start_list(self, tokens: list[Token]) -> None:
        """Keep this row's answer for the squares below it, and tell the user so."""
        self._list_answer = said_in(tokens, self._lexicon, self._ledger)
        self.is_ordered = False
        answer = quoted(tokens[0].text)
        self._ledger.state(Note("Read {answer} as the answer to the squares below.", answer=answer))

    # Other rows with no call

    def _take_words(self, tokens: list[Token]) -> None:
        """Read a row with no call: as the answer to the shot above, as a heading, or as a note."""
        words = _telling_tokens(tokens)
        if not self._may_be_a_title(tokens):
            refuse_mistyped_square(words, self._header, self._players, self._lexicon)
        is_an_answer = _is_one_letter(tokens) or any(t.kind in _RESULT_OR_UNIT for t in words)
        if is_an_answer and (self.shots or self._is_in_columns(tokens)):
            self._take_answer(tokens)
        elif is_an_answer or self._header.names_players or len(words) > _LONGEST_HEADING:
            self._ledger.note(tokens)
        else:
            self._take_heading(tokens)

    def _is_a_footer(self, tokens: list[Token]) -> bool:
        """Whether a row is like "3-2", "3 hits" or "Miss Smith", under a shot with its answer."""
        if not (self.shots and self.shots[-1].said):
            return False
        is_a_figure = not has_answer(tokens) and is_only_a_figure(_telling_tokens(tokens))
        is_a_tally = is_only_a_tally(tokens, self._lexicon)
        return is_a_figure or is_a_tally or only_starts_like_an_answer(tokens, self._lexicon)

    def _may_be_a_title(self, tokens: list[Token]) -> bool:
        """Whether a row has no result in it, and is above all the shots of a log with no header."""
        has_a_result = _is_one_letter(tokens) or any(t.kind == Kind.ANSWER for t in tokens)
        return not (has_a_result or self.shots or self._header.exists)

    def _is_in_columns(self, tokens: list[Token]) -> bool:
        """Whether the log has a header, and this row reaches past its first column."""
        return self._header.exists and tokens[-1].column > 0

    def _take_answer(self, tokens: list[Token]) -> None:
        """Add a row such as "Ben: miss" or "You sank my Destroyer" to the shot above it."""
        speaker, rest = player_apart(tokens, self._lexicon, self._ledger)
        name = speaker.text if speaker and tokens[0].kind != Kind.PRONOUN else ""
        if self._is_in_columns(tokens) or len(name.split()) > _LONGEST_NAME:
            raise _has_no_square(tokens)
        rest = without_comment(rest, self._lexicon, self._ledger)
        said = said_in(rest, self._lexicon, self._ledger)
        if not (said and self._fits_the_last_shot(said, is_named=bool(name))):
            raise _has_no_square(tokens)
        last = self.shots[-1]
        last.said += said
        if not last.call.blockbuster:
            last.said = as_one(last.said, tokens[0].line)

    def _fits_the_last_shot(self, said: Answers, *, is_named: bool) -> bool:
        """Whether an answer on a row of its own can only be about the last shot.

        If that shot has an answer, this may only add the unit, or that it sank, with no speaker. If
        it has none, the shot on the row before must have one, or this may be heading a new list.
        """
        last = self.shots[-1]
        if last.said:
            return not is_named and all(each.result in (None, Result.DESTROYED) for each in said)
        return all(shot.said or shot.token.line == last.token.line for shot in self.shots[-2:])

    def _take_heading(self, tokens: list[Token]) -> None:
        """Note a short row, and follow it if it says whose shots come next, as "Ann:" does.

        "Round 1:" does not. A bare name that we do not know, among the shots, may or may not.
        """
        player, rest = player_apart(tokens, self._lexicon, self._ledger)
        is_doubtful = False
        if self._lexicon.words.is_in(typed_words.TARGETS, joined(tokens).text):
            self._refuse_list_by_target(player, tokens)
        elif player and _is_only_a_name(player, rest):
            if ":" in tokens[-1].after or self._is_a_known_name(player):
                self._player, self._list_answer = player, ()
                self._players.headings.add(player)
            elif len(tokens) <= _LONGEST_NAME:
                is_doubtful = self._take_possible_player(tokens)
        self._ledger.note(tokens, always_report=is_doubtful)

    def _take_possible_player(self, tokens: list[Token]) -> bool:
        """Keep a row such as "Zoe" or "Lunch" in mind, and return whether to tell the user of it.

        Above the shots, it may name the first player. Among them, it can head a second player's
        shots only if the first player's had a name too. It is then kept, so that a shot below it
        with no name is refused. The user is told of a row that was not kept, or that is like "B3x".
        """
        if not self.shots:
            is_a_title = self._lexicon.words.is_in(typed_words.TITLES, joined(tokens).text)
            self._has_a_name_on_top |= not is_a_title
            return False
        if self._player or self._has_a_name_on_top:
            self._possible_player = tokens
        return tokens[-1].is_spoilt or not self._possible_player

    def _refuse_list_by_target(self, player: Token | None, tokens: list[Token]) -> None:
        """Refuse a heading such as "Shots at Ben:" below other shots: the player may change."""
        is_a_heading = ":" in tokens[-1].after or (player and self._players.knows(player.text))
        if self.shots and is_a_heading:
            raise fault(joined(tokens), "may start another list. Start each row with its player.")

    def _is_a_known_name(self, player: Token) -> bool:
        """Whether it is only a player's name: "Ben Smith" or "Player two", not "Ben starts"."""
        _, _, surname = player.text.partition(" ")
        is_a_name = " " not in surname and (not surname.islower() or surname in ("one", "two"))
        return is_a_name and self._players.knows(player.text)


def _telling_tokens(tokens: list[Token]) -> list[Token]:
    """The tokens that say what a row is: all but its small words, symbols and remarks."""
    return [token for token in tokens if token.kind not in _SILENT]


def _is_one_letter(tokens: list[Token]) -> bool:
    """Whether a row is a single letter with nothing after it, as the answer "M" is."""
    return len(tokens) == 1 and tokens[0].kind == Kind.LETTER and not tokens[0].after


def _is_only_a_name(player: Token, rest: list[Token]) -> bool:
    """Whether a row has a name, and beside it only small words, as "Ann's turn" has."""
    return player.kind == Kind.PLAYER and all(
        token.kind == Kind.TURN for token in _telling_tokens(rest)
    )


def _answer_before_squares(tokens: list[Token]) -> Token | None:
    """The start of an answer that comes before the first square, as "hit" does in "hit B3"."""
    first = next(token for token in tokens if token.kind in ANSWERING or token.squares)
    return None if first.squares else first


def _has_no_square(tokens: list[Token]) -> LineError:
    """The error for an answer that belongs to no shot."""
    return fault(joined(tokens), "has no square. Put each answer on the row of its shot.")
