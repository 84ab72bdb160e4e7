"""The rules in words, made from the values that the check and the referee obey."""

from typing import NamedTuple

from papergen.game.mends import counted
from papergen.game.rules import Rules, Touching

_TOUCHING: dict[Touching, str] = {
    "never": "Units may not touch, not even at a corner.",
    "corners": "Units may touch at a corner, but not side to side.",
    "allowed": "Units may touch, but not overlap.",
}
_JOINED = "“Joined” means side to side, in any shape."
_TURNING = "Turn or mirror units as you like, never diagonally."
_ONE_SHOT = "Take turns to call one square."


class Rule(NamedTuple):
    heading: str
    text: str


def _rules(*entries: tuple[str, ...]) -> list[Rule]:
    """Each entry is a heading and its sentences. Sentences that don't apply are empty."""
    return [Rule(head, " ".join(filter(None, rest))) for head, *rest in entries if any(rest)]


def spacing(rules: Rules) -> tuple[str, str]:
    """The sentence on touching, and the one on "joined" if any unit is free-form."""
    return _TOUCHING[rules.touching], _JOINED * any(unit.shape is None for unit in rules.units)


def _hidden(rules: Rules) -> tuple[str, ...]:
    return "Hidden", "Units may lie turned or mirrored, never diagonally.", *spacing(rules)


def _answer(rules: Rules) -> str:
    if rules.name_unit_on == "hit":
        return "Say “miss”, or “hit” and which unit; on its last square, “destroyed”."
    return "Say only “miss” or “hit”; name a unit when it is “sunk”."


def _shots(rules: Rules) -> str:
    if rules.salvo:
        return f"{rules.salvo.sentence(rules.units)} {rules.salvo.answering}"
    return _ONE_SHOT


def _blockbuster(rules: Rules) -> tuple[str, ...]:
    bomb = rules.blockbuster
    return ("Blockbuster", bomb.sentence, bomb.details) if bomb else ("Blockbuster", "")


def _advice(rules: Rules, *, placing: bool) -> tuple[str, ...]:
    mixed = len({unit.terrain for unit in rules.units}) > 1
    first = "your ships first, biggest first," if mixed else "your biggest units first,"
    smallest = min(unit.size for unit in rules.units)
    return (
        "Tips",
        f"Place {first} and spread them out." if placing else "",
        "Search every other square, as on a checkerboard." if smallest > 1 else "",
        "After a hit, try the four squares beside it.",
    )


def reminders(rules: Rules, *, ready_placed: bool = False) -> list[Rule]:
    """The two or three lines at the foot of a sheet. The first is about placing."""
    winning = rules.salvo.losing if rules.salvo else "Destroy them all to win."
    return _rules(
        _hidden(rules) if ready_placed else ("Place", _TURNING, *spacing(rules)),
        ("Fire", _shots(rules), _answer(rules), winning),
        _blockbuster(rules)[:2],
    )


def how_to_play(rules: Rules, *, land: bool, ready_placed: bool = False) -> list[Rule]:
    """The whole game, for someone who has never seen it."""
    named = rules.name_unit_on == "hit"
    return _rules(
        (
            "The aim",
            f"Two players each hide {counted(len(rules.force), 'unit')} on the same map.",
            "Find and destroy theirs before they destroy yours.",
            "You each need a sheet and a pencil. Keep your sheet hidden.",
        ),
        (
            "The units" if ready_placed else "Place",
            "Your units are already drawn on the grid “My forces”."
            if ready_placed
            else "On the grid “My forces”, write each unit’s letter in its squares.",
            "Squares with a wave are sea and the rest are land; a thick line is the coast. Each "
            "unit keeps to its terrain, and one that may go anywhere may cross a coast."
            if land
            else "",
            _hidden(rules)[1] if ready_placed else _TURNING,
            "They may lie along the edge. They never move.",
            *spacing(rules),
        ),
        (
            "Fire",
            "Toss a coin to see who starts.",
            _shots(rules),
            "Name a square by its column and row, such as B4.",
            "If it has been called before, there is no penalty: call another.",
        ),
        (
            "Answer",
            "Look at the square on “My forces”.",
            _answer(rules),
            f"A unit is {'destroyed' if named else 'sunk'} when all its squares are hit.",
            "Mark a hit with a slash and a miss with a dot.",
        ),
        (
            "Keep track",
            "On “My shots”, put a dot in each square that you call.",
            "For a hit, write the unit’s letter there, and tick a box under the grid."
            if named
            else "For a hit, draw a cross there. Tick a unit’s box under the grid when it sinks.",
            "Cross off the shots-per-turn strips as shots are lost." if rules.salvo else "",
        ),
        _blockbuster(rules),
        (
            "Win",
            "The first to destroy the whole enemy force wins.",
            rules.salvo.losing if rules.salvo else "",
        ),
        _advice(rules, placing=not ready_placed),
    )


def solo_reminders(rules: Rules) -> list[Rule]:
    return _rules(
        (
            "Fire",
            "Pick a square. Find its number on the grid “Numbers”, then look that number up in "
            "the list “Answers”. Destroy every unit in as few shots as you can.",
        ),
        _hidden(rules),
        _blockbuster(rules)[:2],
    )


def how_to_play_solo(rules: Rules) -> list[Rule]:
    return [
        Rule(
            "The aim",
            f"There are {counted(len(rules.force), 'unit')} hidden on the map. "
            "The last page shows where: put it aside without looking.",
        ),
        *solo_reminders(rules)[:2],
        *_rules(
            (
                "Keep track",
                "On “My shots”, put a dot for a miss and the unit’s letter for a hit.",
                "Tick a box for each hit. At the end, count your shots and write down your score.",
            ),
            _blockbuster(rules),
            _advice(rules, placing=False),
        ),
    ]
