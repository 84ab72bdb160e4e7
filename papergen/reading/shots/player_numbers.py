"""Who is player 1 and who is player 2, in a log that may call them anything.

Each name takes its number from the first of these that gives one:

1. The name itself, as "P2" does.
2. The placements' file names: with ann.csv and ben.csv, Ann is player 1.
3. A row such as "Player 1: Zoe".
4. The order in which the names first fired.

With only one placement, its place says nothing, so 3 comes before 2.
"""

from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.game import opponent
from papergen.game.notes import Note
from papergen.game.wording import listed, nearest, quoted
from papergen.language import typed_words
from papergen.language.play import PlayerNames
from papergen.reading.files.table import Cell
from papergen.reading.shots.players import (
    BOTH_PLAYERS,
    Likeness,
    Players,
    likeness,
    name_key,
    number_in,
    number_of_file,
)
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.plain import without_possessive
from papergen.reading.text.tokens import Kind, Token

_MOST_TITLES = 50  # No more are searched for a player's name.
_LONGEST_NAME = 24  # characters. The referee calls a player with a longer one by number.


class PlayerNumbers(NamedTuple):
    """The players' numbers, and what they show about the placements."""

    numbers: dict[str, int]  # by `name_key`
    owner: int | None  # whose the first placement is, if its file's name says
    is_guessed: bool = False  # Only the order of the first shots says who is who.

    def number_of(self, player: Token | None) -> int | None:
        """The number of a shot's player. It is None if the shot or the log names no player."""
        return self.numbers.get(name_key(player.text)) if player else None


def number_players(
    players: Players, shooters: list[Token], titles: list[Cell], ledger: Ledger
) -> PlayerNumbers:
    """Give each player a number, and tell the user of those that their names do not show.

    `shooters` has the player of each shot that has one. `titles` are the texts above the shots.
    """
    names = list(players.seen) if _are_players(shooters, players) else []
    if not names and len(players.files) == len(BOTH_PLAYERS):
        _refuse_title_of_player_two(titles, players)
    numbers = _numbers_in_names(names, players)
    owner = _owner_of_first_file(players, log_goes_by_number=bool(numbers) or not names)
    unnumbered = [name for name in names if name not in numbers]
    numbering = _by_files_and_declarations(unnumbered, PlayerNumbers(numbers, owner), players)
    if not numbering.numbers:
        numbering = _start_of_a_guess(unnumbered, numbering.owner, players)
    numbering = _by_order_of_firing(unnumbered, numbering, players)
    if unnumbered:
        ledger.state(_how_names_were_read(unnumbered, numbering, players))
    return numbering


def player_names(numbering: PlayerNumbers, players: Players) -> PlayerNames:
    """What the referee may call each player: "Ann", but not "P1", "me" or a lone letter."""
    typed = {number: name.title() for name, number in players.declared.items()}
    for name, number in numbering.numbers.items():
        text = without_possessive(players.seen[name].text)
        if _is_fit_for_a_sentence(text, players) and not players.seen[name].is_short_player:
            typed[number] = text.title() if text.islower() else text
    return PlayerNames(*(typed.get(number, "") for number in BOTH_PLAYERS))


def _is_fit_for_a_sentence(name: str, players: Players) -> bool:
    """Whether a name can stand in "... answered", and says more than the player's number does."""
    words = players.words
    is_small = words.has(typed_words.PRONOUNS, name) or words.has(typed_words.LOG_FILLERS, name)
    return 1 < len(name) <= _LONGEST_NAME and not (is_small or number_in(name_key(name), words))


def _are_players(shooters: list[Token], players: Players) -> bool:
    """Whether what leads the shots is players, and not row numbers or one title: "Our shots:"."""
    if len(set(shooters)) == 1 and shooters[0] in players.headings:
        return players.is_identified(name_key(shooters[0].text))
    return not _count_the_rows(shooters)


def _count_the_rows(shooters: list[Token]) -> bool:
    """Whether the supposed players are only the numbers of the rows.

    They are if all are numbers in order, which have over two values or are typed "1." or "#1".
    """
    if any(token.kind != Kind.NUMBER for token in shooters):
        return False
    numbers = [token.number for token in shooters]
    is_a_list = all(t.after.startswith((".", ")")) or t.text.startswith("#") for t in shooters)
    return numbers == sorted(numbers) and (is_a_list or len(set(numbers)) > len(BOTH_PLAYERS))


def _refuse_title_of_player_two(titles: list[Cell], players: Players) -> None:
    """Refuse a title that names only player 2, as "Ben starts" may, over shots with no players.

    Such a log is taken to start with player 1. "Game against Ben" does not gainsay that.
    """
    for title in titles[:_MOST_TITLES]:
        named = {*players.files_named_by(title.text), number_of_file(title.text, players.words)}
        if named - {None} == {2} and not players.words.is_in(typed_words.AGAINST, title.text):
            raise fault(title, "names a player, and the shots do not. Start each row with one.")


def _numbers_in_names(names: list[str], players: Players) -> dict[str, int]:
    """The numbers that names carry: "P1", or a pair such as "Table 1" and "Table 2"."""
    stems, ends = {name[:-1] for name in names}, sorted(name[-1] for name in names)
    if len(stems) == 1 and ends == ["1", "2"]:
        return {name: int(name[-1]) for name in names}
    return {name: number for name in names if (number := number_in(name, players.words))}


def _owner_of_first_file(players: Players, *, log_goes_by_number: bool) -> int | None:
    """Whose the first placement is, by a number in its name, or a name that the log declared.

    If the log goes by number, player 2's file before player 1's is refused.
    """
    owners = [number_of_file(file, players.words) for file in players.files]
    for name, number in players.declared.items():
        own = players.files_named_by(name)
        if len(own) == 1:
            places = range(1, len(owners) + 1)
            owners = [number if place in own else opponent(number) for place in places]
    if owners == [2, 1] and log_goes_by_number:
        raise PapergenError(
            f"the placements {listed(map(quoted, players.files))} are the wrong way round for "
            "it. Name player 1's first."
        )
    return owners[0]


def _by_files_and_declarations(
    names: list[str], so_far: PlayerNumbers, players: Players
) -> PlayerNumbers:
    """Add the names that the log declared, or that a placement's file is named after.

    Of two placements, the first is player 1's. The owner of a lone one keeps any number that the
    log or the file's name gives, and is otherwise player 1.
    """
    declared = {name: players.declared[name] for name in names if name in players.declared}
    numbers, owner = so_far.numbers | declared, so_far.owner
    for name, place in _files_of(names, players).items():
        numbers[name] = (numbers.get(name) or owner or 1) if len(players.files) == 1 else place
        if place == 1:
            owner = numbers[name]
    return PlayerNumbers(numbers, owner)


def _files_of(names: list[str], players: Players) -> dict[str, int]:
    """Each name's placement, counted from 1. The name and file that are most alike pair off first.

    A tie pairs nobody. It is refused if the likeness is strong, as for Ann with "ann-v-ben-1" and
    "ann-v-ben-2".
    """
    scores = {
        (name, place): likeness(name, file, players.words)
        for name in names
        for place, file in enumerate(players.files, 1)
    }
    found: dict[str, int] = {}
    while scores:
        name, place = max(scores, key=scores.__getitem__)
        score = scores.pop((name, place))
        rivals = [scores.pop(pair) for pair in list(scores) if name in pair or place in pair]
        if score > max(rivals, default=Likeness.UNLIKE):
            found[name] = place
        elif score >= Likeness.PARTLY_IN_IT:
            raise fault(
                players.seen[name],
                f"is not clearly the owner of one of {listed(map(quoted, players.files))}. Name "
                "only the player who fired, and name each file after its owner only.",
            )
    return found


def _start_of_a_guess(names: list[str], owner: int | None, players: Players) -> PlayerNumbers:
    """The numbers to start from when no name has one, before the order of firing gives the rest.

    There are none, unless one name fires at one numbered file: Zoe, against "player1", is 2.
    """
    if len(names) == len(BOTH_PLAYERS):
        return PlayerNumbers({}, None, is_guessed=True)  # Either name may be the owner's.
    if names and owner and len(players.files) == 1:
        return PlayerNumbers({names[0]: opponent(owner)}, owner, is_guessed=True)
    return PlayerNumbers({}, owner, is_guessed=True)


def _by_order_of_firing(names: list[str], so_far: PlayerNumbers, players: Players) -> PlayerNumbers:
    """Give each name that still has no number the lowest that is free."""
    numbers = dict(so_far.numbers)
    for name in names:
        if name not in numbers:
            numbers[name] = _free_number(name, numbers, players)
    return so_far._replace(numbers=numbers)


def _free_number(name: str, taken: dict[str, int], players: Players) -> int:
    """The lowest number that is not taken. A third name is refused, and so is one like "3"."""
    free = set(BOTH_PLAYERS) - set(taken.values())
    if free and not name.isdigit():
        return min(free)
    meant = nearest(name, (other for other in taken if not other.isdigit()))
    mend = f"Did you mean {quoted(players.seen[meant].text)}?" if meant else "Type 1 or 2."
    raise fault(players.seen[name], f"is not one of the two players. {mend}")


def _how_names_were_read(names: list[str], numbering: PlayerNumbers, players: Players) -> Note:
    """The note that tells the user which number each of these names was given."""
    readings = tuple(
        Note(
            "{name} as player {number}",
            name=quoted(players.seen[name].text),
            number=numbering.numbers[name],
        )
        for name in names
    )
    return Note("Read {readings}.", readings=readings)
