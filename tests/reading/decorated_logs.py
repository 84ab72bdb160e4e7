"""Shot logs with all that people type round the shots, each with the game that it truly records.

`decorated_log(seed)` is always the same log. About half of the logs have one lie in them.
"""

from random import Random
from typing import NamedTuple

FLEETS = {
    "ann.csv": "Carrier,A1-E1\nBattleship,B3-B6\nCruiser,D4-F4\nSubmarine,H6-H8\nDestroyer,C9-D9",
    "ben.csv": "Carrier,J1-J5\nBattleship,A10-D10\nCruiser,A2-C2\nSubmarine,F6-F8\nDestroyer,H1-H2",
}
# By the player who fires: squares that hit, though never enough to sink, and squares that miss.
HITS = {1: ["J1", "J3", "B10", "B2", "F7", "H1"], 2: ["A1", "C1", "B4", "E4", "H7", "C9"]}
MISSES = ["A5", "C7", "D6", "E8", "G3", "G10", "I4", "I9", "F2", "J8"]
NAMES = {1: "Ann", 2: "Ben"}

# A shot, by the heading that goes with it. Those with no player are all fired at Ben.
SHOTS = {
    "{square} {said}": "",
    "{square}: {said}": "",
    "{square} - {said}": "",
    "{square} = {said}": "",
    "{square} -> {said}": "",
    "{square}? {said}": "",
    "{square} ({said})": "",
    "{square},{said}": "Shot,Result",
    "{square}\t{said}": "",
    "{name} {square} {said}": "",
    "{name}: {square} {said}": "",
    "{name} - {square} - {said}": "",
    "{name} fires at {square}: {said}": "",
    "Player {player}: {square} {said}": "",
    "{player},{square},{said}": "player,shot,said",
    "{name},{square},{said}": "",
    "{name};{square};{said}": "Who;Square;Answer",
}
ANSWERS = [("hit", "miss"), ("Hit!", "Miss"), ("HIT", "MISS"), ("x", "o"), ("H", "M"), ("x", ".")]


def _choices(text):
    """The choices in a text, which has a bar between each two."""
    return text.split("|")


# What may stand before and after every shot, and on a line above, among or below the shots.
BEFORE = _choices(
    "> Try {n} |> {n}. |Versuch {n}: |Shot no. {n}: |My shot {n}: |0{n} |(10:{minute}) |"
    "{n}. |{n}) |({n}) |[{n}] |#{n} |{n}: |{n} - |{n} |No. {n} |No {n}: |Nr. {n} |Number {n} |"
    "Try {n} |Try {n}: |Try #{n} |Attempt {n}: |Shot {n}: |Guess {n} - |Go {n} |Turn {n}: |"
    "Move {n}. |Round {n} |Step {n}: |Missile {n}: |Torpedo {n} |Q{n}. |{nth} |{nth} shot: |"
    "{nth} try |{nth} go: |Day {n}: |{n}/20 |{n} of 20: |{letter}) |{roman}. |> |>> |> > |>|"
    "- |* |• |+ |-> |→ |– |✅ |🎯 |[x] |- [ ] |   |10:{minute} |[10:{minute}] |10:{minute}:07 |"
    "10.{minute} |3:{minute} pm |3:{minute}PM - |10h{minute} |12/03/2026 |2026-03-12 |"
    "12.03.26 |12 March |Mar 12 |March 12th: |Mon |Monday: |Sat 10:{minute} |"
    "12/03/2026 10:{minute} |[12/03/2026, 10:{minute}:07] |12/03/26, 10:{minute} - |"
    "2026-03-12T10:{minute}:00 |Then |Next: |OK |then I tried "
)
AFTER = _choices(
    " ✔| :P|"
    ".|!|!!!|...|;|,| :)| :(| :-)| ;)| :D| 😀| 👍| 🙂🙂| *| <br>| 10:{minute}| (10:{minute})|"
    " at 10:{minute}| @ 10:{minute}| 3 pm| 12/03/2026| 2026-03-12| (12 March)| 12 March|"
    " on Monday| {n}| ({n})| #{n}| [{n}]| (turn {n})| turn {n}| (try {n})| - shot {n}|"
    " {score} points| {score} pts| +{score}| ({score} points)| score {score}| {score}-0|"
    " {score}:0| ({score}/17)| {score}/17| - {score} so far| (lucky)| - good one|, nice try|"
    " # checked| // checked| lol| haha| ok| again| (I think)|,,|,checked|,10:{minute}|"
    ",12/03/2026|,{score}|,{score} points|\t10:{minute}"
)
TITLES = _choices(
    "v2|10 x 10|Year 7B|"
    "Battleships|Battleships 2026|BATTLESHIPS!!!|Game 3|Game 3 of 5|Ann v Ben|"
    "Ann vs. Ben, round 2|Class 5B|8F|Room B2|12/03/2026|Saturday 12 March 2026|10:30|Shots:|"
    "Our shots|Shot log|Hi Ben,|Dear Mr Smith,|Here are the shots from last night:|"
    "Subject: Re: battleships|From: Ann <ann@example.com>|Sent: 12 March 2026 10:02|"
    "To: ben2@example.com|On 12/03/2026 at 10:02, Ann wrote:|"
    "On Sat, 12 Mar 2026, Ann Smith wrote:|-----Original Message-----|"
    "Begin forwarded message:|=====|# Log|**Shots**|Date: 12 March|Name: Ann|Page 1|"
    "Score: 0-0|Best of 3|10x10|Hit or miss?|Ann starts"
)
BETWEEN = _choices(
    "|---|...|>|Round 2|Page 2|Page 1 of 2|(tea break)|Lunch|After lunch|Next day|13/03/2026|"
    "10:45|Half time|Score 2-1|2-1|# checked to here|Your turn|Good shot!|haha|continued"
)
FOOTERS = _choices(
    "Hits 3 Misses 5|Sunk: 0|Love you xxx|7B|"
    "xx|x|xoxo|Ann|Ann x|- Ann|-- |Love, Ann|Thanks!|Cheers, Ben|Best wishes|Good game|gg|"
    "The end|Game over|To be continued...|Sent from my iPhone|Sent from my Galaxy S9|"
    "Get Outlook for iOS|Battleships 2026|2026|© 2026|12/03/2026|12 March 2026|10:45|"
    "Page 1 of 1|1|Score: 3-2|3-2|Ann 3 Ben 2|Ann: 3|Total: 8 shots|8 shots|Hits: 3|3 hits|"
    "3 hits, 5 misses|Accuracy 40%|Tel. 01234 567890|ann@example.com|www.example.com|Class 5B|"
    "Ann Smith, 8F|PS see you at 5|P.S. I think you cheated|Nobody won|"
    "Miss Smith|Hit me back soon|Can you check these?|See you on the 14th|"
    "No ships sunk yet|"
    "Your go"
)
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"]


class DecoratedLog(NamedTuple):
    """A typed log, and the truth about it."""

    text: str
    placements: list[str]  # the keys of FLEETS that the referee is given
    squares: list[str]  # in the order that they were called
    lies: list[str]  # the squares that were answered wrongly
    decorations: dict[str, str]  # by where they stand

    def is_ruled_rightly(self, ruling):
        """Whether the referee's JSON has just these shots, and just these lies as problems."""
        problems = [(problem["code"], *problem["squares"]) for problem in ruling["problems"]]
        has_the_shots = [shot["square"] for shot in ruling["shots"]] == self.squares
        return has_the_shots and problems == [("wrong-answer", square) for square in self.lies]


def decorated_log(seed):
    """A short game in one of the forms above, with one or two decorations."""
    chance = Random(seed)
    form = chance.choice(list(SHOTS))
    is_whole_game = "{name}" in form or "{player}" in form
    places = {
        "before": BEFORE,
        "after": AFTER,
        "title": TITLES,
        "between": BETWEEN,
        "footer": FOOTERS,
    }
    chosen = chance.choices(list(places), weights=[4, 4, 2, 1, 2], k=chance.choice([1, 1, 2]))
    decorations = {place: chance.choice(places[place]) for place in chosen}

    shots = _shots(chance, is_whole_game=is_whole_game)
    lies = [chance.choice(shots)[1]] if chance.random() < 0.5 else []
    hit, miss = chance.choice(ANSWERS)
    row = decorations.get("before", "") + form + decorations.get("after", "")
    lines = [
        _typed(
            row,
            number,
            player,
            square,
            hit if (square in HITS[player]) != (square in lies) else miss,
        )
        for number, (player, square) in enumerate(shots, 1)
    ]
    text = "\n".join(_with_lines_round(lines, SHOTS[form], decorations)) + "\n"
    placements = list(FLEETS) if is_whole_game else ["ben.csv"]
    return DecoratedLog(text, placements, [square for _, square in shots], lies, decorations)


def _shots(chance, *, is_whole_game):
    """Two to eight shots, as (player, square). No square is called twice."""
    misses = chance.sample(MISSES, len(MISSES))
    hits = {player: chance.sample(squares, 4) for player, squares in HITS.items()}
    players = [1 + turn % 2 if is_whole_game else 1 for turn in range(chance.randint(2, 8))]
    return [
        (player, (hits[player] if hits[player] and chance.random() < 0.4 else misses).pop())
        for player in players
    ]


def _typed(row, number, player, square, said):
    """One shot's row, with its blanks filled in."""
    counts = {
        "n": number,
        "nth": _ORDINALS.get(number, f"{number}th"),
        "letter": "abcdefgh"[number - 1],
        "roman": _ROMAN[number - 1],
        "minute": 10 + number,
        "score": number // 2,
    }
    return row.format(player=player, name=NAMES[player], square=square, said=said, **counts)


def _with_lines_round(lines, heading, decorations):
    """The shots' lines, with their heading, and any title, footer or line between them."""
    title, between, footer = (
        [decorations[place]] if place in decorations else []
        for place in ("title", "between", "footer")
    )
    half = len(lines) // 2
    return [*title, *filter(None, [heading]), *lines[:half], *between, *lines[half:], *footer]
