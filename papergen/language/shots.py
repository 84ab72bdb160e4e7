"""The rules' sentences on calling a shot, answering it and noting it down."""

from papergen.game.grid import Square
from papergen.game.labels import Blank, Quadrants, Rows
from papergen.game.rules import Rules
from papergen.game.word_labels import Words
from papergen.language.lessons import calling, calling_in_brief
from papergen.language.rule_text import joined, points_of
from papergen.language.units import only_ships
from papergen.language.voice import Voice

_EXAMPLE = Square(3, 1)  # the square whose name the rules give
_IN_QUADRANTS = 1, 2  # down and right from the origin: (2, -1), which every map has
_NO_BREAK = "\N{NO-BREAK SPACE}"


def has_volleys(rules: Rules) -> bool:
    """Whether a turn has several shots, which are all called before any is answered."""
    return bool(rules.salvo) or rules.shots > 1


def shots(voice: Voice, rules: Rules, *, in_full: bool) -> str:
    """The rule on how many shots a turn has and, `in_full`, what happens after them."""
    if has_volleys(rules):
        noting = voice.say(
            "Call all your shots first, and note each with the turn’s number, written small."
        )
        then = voice.say("Then hear each answer.") if in_full else ""
        return joined(_several_shots(voice, rules), noting, then)
    firing = voice.say("On your turn, fire one shot: call out a square.")
    if rules.shoot_again:
        again = voice.say("A hit earns another shot: keep firing until you miss.")
        return f"{firing} {again}"
    then = voice.say("Hit or miss, it is then your opponent’s turn.")
    return f"{firing} {then}" if in_full else firing


def _several_shots(voice: Voice, rules: Rules) -> str:
    """The rule on how many shots a turn has, in a game with a salvo or with a fixed number."""
    salvo = rules.salvo
    if not salvo:
        return voice.plural(
            "On your turn, fire {number} shot.", "On your turn, fire {number} shots.", rules.shots
        )
    if salvo.fired_by == "guns":
        # Translators: {letters} are the letters of the units that are guns, such as H.
        return voice.plural(
            "You start with {number} shot a turn. "
            "Each hit on your guns ({letters}) takes one away.",
            "You start with {number} shots a turn. "
            "Each hit on your guns ({letters}) takes one away.",
            salvo.opening_shots(rules.units),
            letters=_gun_letters(voice, rules),
        )
    return voice.say(
        "On your turn, fire one shot for each of your ships still afloat: {shots} at first.",
        shots=salvo.opening_shots(rules.units),
    )


def blockbuster(voice: Voice, rules: Rules, *, in_full: bool) -> tuple[str, ...]:
    """The rule on what a blockbuster is and, `in_full`, how it is called and answered."""
    what = voice.say("Once a game, instead of one shot, fire at a square and the 8 around it.")
    if not in_full:
        return (what,)
    how = voice.say("Say “Blockbuster!” first. Your opponent answers each new square, row by row.")
    noting = voice.say("You both tick its box under the grid, and write where it fell.")
    # Translators: "Any part" is of the blockbuster's three-by-three block.
    edge = voice.say("Any part that falls off the map is lost.")
    again = voice.say("If it hits anything, you fire again.") if rules.shoot_again else ""
    return points_of(joined(what, edge), how, noting, again)


def losing(voice: Voice, rules: Rules) -> str:
    """The rule on how a salvo game can be lost early. It is empty if none can."""
    if not rules.salvo:
        return ""
    if rules.salvo.fired_by == "guns":
        letters = _gun_letters(voice, rules)
        return voice.say(
            "If you lose all your guns ({letters}), you lose the game.", letters=letters
        )
    return "" if only_ships(rules) else voice.say("If you lose all your ships, you lose the game.")


def _gun_letters(voice: Voice, rules: Rules) -> str:
    """The letters of the units that are guns, as in "A and H"."""
    return voice.listed(unit.letter for unit in rules.units if unit.gun)


def naming(voice: Voice) -> str:
    """The rule on how a square is called under this labelling, with an example."""
    labels = voice.labels
    if isinstance(labels, Blank):
        return voice.say("Name a square by its two labels.")
    if isinstance(labels, Words):
        return calling(voice, labels)
    square = voice.square(_EXAMPLE).replace(" ", _NO_BREAK)
    if isinstance(labels, Quadrants):
        return voice.say(
            "Name a point by its coordinates: first x, right or left, and then y, up or down, "
            "such as {square}.",
            square=voice.square(labels.origin.moved(*_IN_QUADRANTS)).replace(" ", _NO_BREAK),
        )
    if labels.on_crossings:
        return voice.say(
            "Name a point by its coordinates: first x, across, and then y, upwards, "
            "such as {square}.",
            square=square,
        )
    if isinstance(labels, Rows):
        return voice.say("Name a square by its row and column, such as {square}.", square=square)
    return voice.say("Name a square by its column and row, such as {square}.", square=square)


def naming_in_brief(voice: Voice) -> str:
    """What the foot of a sheet says on calling a square. Letters and numbers need nothing."""
    if voice.labels.on_crossings:
        return voice.say("Name a point as (x, y): x comes first.")
    return calling_in_brief(voice, voice.labels) if isinstance(voice.labels, Words) else ""


def answering(voice: Voice, rules: Rules) -> tuple[str, ...]:
    """The rules on what to say and draw for a miss, a hit and a unit's last square."""
    # Translators: {miss} is your word for "Miss!".
    miss = voice.say(
        "Look at that square on “My forces”. Nothing there? Say “{miss}” and draw a dot.",
        miss=voice.say("Miss!"),
    )
    if rules.name_unit_on == "hit":
        hit = voice.say("Something there? Say “Hit!” and its name. Draw a cross there.")
        end = voice.say("All its squares hit? Say “Destroyed!” too.")
    else:
        hit = voice.say("Something there? Say “Hit!”, but not what. Draw a cross there.")
        end = voice.say("All its squares hit? Say “Sunk!” and its name.")
    return miss, hit, end


def tracking(voice: Voice, rules: Rules, roster: str, *, named: bool) -> tuple[str, ...]:
    """The rules on how players note down their own shots.

    `roster` is the caption of the opponent's units. `named` means that a hit names its unit.
    """
    if named:
        # Translators: {roster} is "Their units" or "Their ships", or "To find" in solo.
        hit = voice.say(
            "For a hit, write the letter. Then cross off one of its squares under “{roster}”.",
            roster=roster,
        )
        if any(unit.count > 1 for unit in rules.units):
            # Translators: The list has a picture for each of, say, four aircraft.
            hit = joined(hit, voice.say("Several of a kind? Use one picture for each."))
    else:
        # Translators: {roster} is "Their units" or "Their ships".
        hit = voice.say(
            "For a hit, draw a cross. When you hear “Sunk!”, tick its box under “{roster}”.",
            roster=roster,
        )
    miss = voice.say("On “My shots”, draw a dot for a miss.")
    return points_of(miss, hit, _counting_down(voice, rules))


def _counting_down(voice: Voice, rules: Rules) -> str:
    """The rule on how to use the rows of shots per turn. It is empty in a game with no salvo."""
    if not rules.salvo:
        return ""
    if rules.salvo.fired_by == "guns":
        # Translators: Each grid has a row of numbers under it, such as 8 to 0.
        return voice.say("A gun is hit? Cross off the highest of its owner’s shots per turn.")
    return voice.say("A ship is lost? Cross off the highest of its owner’s shots per turn.")
