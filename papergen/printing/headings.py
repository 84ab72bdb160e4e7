"""What the header of a player's page says: which game it is, whose, and against whom."""

from papergen.game.game import opponent
from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.matches import Match, Player
from papergen.printing.parts.header import PageHeading


def heading_of(voice: Voice, match: Match, player: Player, what: str = "") -> PageHeading:
    """A heading such as "Game 2 · Player 1 · Unit cards". `what` is the last part."""
    who = voice.say(captions.PLAYER, number=player.number)
    if player.is_solo:
        who = "" if what else voice.say(captions.SOLO)
    caption = voice.say(what) if what else ""
    label = " · ".join(filter(None, [game_name(voice, match), who, caption]))
    return PageHeading(match.game, label, second_player=player.number == 2)


def own_heading(voice: Voice, match: Match, player: Player) -> PageHeading:
    """The heading of a page that a player writes on, with their name and their opponent."""
    heading = heading_of(voice, match, player)
    return heading._replace(name=player.name, note=_whom_to_play(voice, match, player))


def game_name(voice: Voice, match: Match) -> str:
    """A game's name in a set, such as "Round 2 · Game 9". A single game has none."""
    numbers = {captions.ROUND: match.round, captions.GAME: match.number}
    return " · ".join(voice.say(name, number=n) for name, n in numbers.items() if n)


def _whom_to_play(voice: Voice, match: Match, player: Player) -> str:
    """The note that names the opponent, or the opponent's sheet in a set. Others have none."""
    if player.opponent:
        return voice.say(captions.OPPONENT, name=player.opponent)
    if match.number and not player.is_solo:
        return voice.say(captions.PAIR_WITH, game=match.number, player=opponent(player.number))
    return ""
