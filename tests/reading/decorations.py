"""Lists of units with what people type round them: numbering, quoting, dates, titles and the like.

In a row's pattern, {name} and {place} are the facts. {n} counts the rows, {size} and {letter} are
the unit's, and {_} is the file's separator.
"""

from papergen.game.grid import is_block
from papergen.game.units import Piece
from papergen.solving.fitting.hide import hide
from tests.helpers import label


def _parted(text):
    """The entries of a text, which has one to a line or several with " ¦ " between them."""
    return [entry for line in text.strip().splitlines() for entry in line.strip().split(" ¦ ")]


BEFORE = _parted("""
    Ship {n}: ¦ Ship {n} ¦ Ship {n}{_} ¦ Ship #{n} - ¦ Ship no. {n}: ¦ Unit {n}) ¦ Boat {n}:
    No. {n} ¦ No {n} ¦ Nr. {n} ¦ №{n} ¦ Number {n}: ¦ Item {n} ¦ Step {n}: ¦ Line {n}: ¦ Row {n}:
    {n}. ¦ {n}) ¦ ({n}) ¦ [{n}] ¦ #{n} ¦ {n}{_} ¦ 0{n} ¦ 00{n}{_} ¦ 1.{n} ¦ {n}/5 ¦ {n} of 5:
    10{n}{_} ¦ {n} - ¦ {nth}: ¦ {nth} ship: ¦ {abc}) ¦ ({abc}) ¦ {abc}. ¦ {roman}. ¦ ({roman})
    > ¦ >> ¦ > > ¦ > {n}. ¦ > - ¦ Ann> ¦ - ¦ * ¦ • ¦ + ¦ -- ¦ -> ¦ => ¦ → ¦ ► ¦ ▪ ¦ ◦ ¦ ·
    [x] ¦ [ ] ¦ - [x] ¦ ☐ ¦ ✓ ¦ ✅ ¦ 🚢 ¦ ⚓ ¦ {n}️⃣ ¦ Ann: ¦ Ann{_} ¦ Ann's ¦ My ¦ Our ¦ The
    12/03/2026 ¦ 2026-03-12{_} ¦ 10:4{n} ¦ [10:4{n}] Ann: ¦ 12/03/2026 10:4{n} - Ann:
    [12.03.26 10:4{n}:07] Ann Smith: ¦ 12 March{_} ¦ Mon 10:4{n} ¦ 3:1{n} PM Ann: ¦ <Ann>
    Player 1: ¦ Player 2{_} ¦ Team 7{_} ¦ Round 1: ¦ Game 3{_} ¦ Class 5B{_} ¦ Year 6{_} ¦ Blue{_}
    I put my ¦ Then the ¦ Next: ¦ Ship: ¦ {size}-square ¦ {size} squares: ¦ 1x ¦ £{n}.50{_}
""")
BETWEEN = _parted("""
    {letter} {size} ¦ {letter}{_}{size} ¦ ({letter}) ¦ ({size}) ¦ ({letter} {size}) ¦ [{size}]
    ({size} squares) ¦ {size} squares ¦ {size} holes ¦ size {size} ¦ length={size} ¦ {size}
    (10 points) ¦ 10 points{_} ¦ £2.50{_} ¦ 12/03/2026{_} ¦ 10:4{n} ¦ "Victory" ¦ (HMS Victory)
    Victory{_} ¦ 🚢 ¦ -> ¦ => ¦ = ¦ @ ¦ is at ¦ goes on ¦ is hiding at ¦ hidden at ¦ position:
    ______ ¦ ...... ¦ ---- ¦ … ¦ (big one) ¦ sea{_} ¦ ok{_} ¦ #{n} ¦ no. {n} ¦ coordinates
""")
AFTER = _parted("""
    12/03/2026 ¦ 2026-03-12 ¦ 12.03.26 ¦ 12 March ¦ March 12 ¦ 12 Mar 2026 ¦ 12-Mar ¦ 3rd May
    10:4{n} ¦ 10:4{n}:07 ¦ 3pm ¦ 10 am ¦ at 10:30 ¦ 2026-03-12 10:4{n} ¦ 2026-03-12T10:4{n}:00Z
    5 points ¦ 10 pts ¦ 50pts ¦ {n}00 points ¦ worth 20 ¦ score: 7 ¦ +10 ¦ 100 ¦ 2026 ¦ 75%
    £2.50 ¦ $3 ¦ 4.99 ¦ 20 € ¦ 30 coins ¦ 2 hits ¦ 0 hits ¦ 1 hit ¦ 0/{size} ¦ 2nd try ¦ turn {n}
    {size} ¦ ({size}) ¦ {size} squares ¦ ({size} long) ¦ {letter} ¦ ({letter})
    #{n} ¦ ({n}) ¦ [{n}] ¦ 50p ¦ {n}0p ¦ 8F ¦ v2 ¦ 10h30 ¦ 1.5 kg ¦ (2 hits) ¦ 12th March 2026
    ok ¦ OK! ¦ done ¦ yes ¦ TRUE ¦ sunk ¦ afloat ¦ n/a ¦ x ¦ xx ¦ ✓ ¦ ✔️ ¦ 🚢 ¦ 😀😀 ¦ :) ¦ :D ¦ <3
    ! ¦ ? ¦ . ¦ ... ¦ * ¦ lol ¦ by Ann ¦ - Ann ¦ (Ann) ¦ (edited) ¦ by the rocks ¦ top secret
    "Victory" ¦ HMS Victory ¦ ann@example.org ¦ # my best ¦ // checked ¦ a good spot ¦ I think
""")
ROWS = _parted("""
    {name}______{place} ¦ {name}......{place} ¦ {name}: ___{place}___ ¦ {name}_{place}
    **{name}**: {place} ¦ _{name}_ {place} ¦ {name}: `{place}` ¦ {name} [{place}] ¦ {name}={place}
    {name} ({place}) ¦ "{name}": "{place}" ¦ {place}{_}{name} ¦ {place} = {name} ¦ >{name} {place}
    {name}...{place}... ¦ {name} <{place}> ¦ {place} ({name}) ¦ {n}. {place} {name}
""")
TITLES = _parted("""
    8F ¦ 5B ¦ 10c ¦ 7-A ¦ Y6 ¦ P7 ¦ 6AB ¦ 8F Ann ¦ Ann 8F ¦ Ann Smith{_}8F
    8F{_}12/03/2026 ¦ 8F maths ¦ G5 ¦ 8/F ¦ 8 F ¦ 11B2 ¦ 3ème B ¦ 8F: ¦ (8F) ¦ Ann (8F) ¦ 8F - Ann
    Class 8F ¦ Room B12 ¦ Year 6 ¦ Group 3 ¦ Table 4 ¦ 2026 ¦ 12/03/2026 ¦ 12 March 2026 ¦ 10:45
    Battleships ¦ Battleships, class 5B ¦ Battleship 2026 ¦ BATTLESHIPS - round 2 ¦ Battleships 8F
    My 5 ships ¦ Ann's fleet v2 ¦ Attempt 2 ¦ Homework 3b ¦ Hi Ben, ¦ Dear Mr Smith ¦ ⚓ Fleet ⚓
    From: Ann <ann@example.org> ¦ Subject: Re: Battleships ¦ Sent: 12 March 2026 10:45 ¦ To: Ben
    On 12 Mar 2026 at 10:45 Ann wrote: ¦ -----Original Message----- ¦ Grid 10x10 ¦ Page 1 of 1
    Name: ________ ¦ Name: Ann   Class: 8F ¦ Here are my ships: ¦ # Fleet ¦ ===== ¦ Player 1
""")
FOOTERS = _parted("""
    xx ¦ x ¦ xxx ¦ xo ¦ xoxo ¦ Jo ¦ Al ¦ AB ¦ J.S. ¦ ok ¦ gg ¦ :) ¦ :D ¦ <3 ¦ 👍 ¦ -- ¦ > ¦ END
    Love Ann x ¦ Thanks, Ann ¦ Ann (age 9) ¦ Ann 8F ¦ 8F ¦ 8F Ann ¦ Class 8F ¦ Room B12 ¦ Ann{_}5B
    Battleships 2026 ¦ Battleships ¦ Battleship game 3 ¦ © 2026 Battleships Club ¦ Battleships 8F
    Page 1 ¦ 1 ¦ - 1 - ¦ 1/1 ¦ 17 ¦ 2026 ¦ 12/03/2026 ¦ 10:45 ¦ Total{_}17 ¦ 17 squares ¦ 5 ships
    Sent from my iPhone ¦ Sent from my Galaxy S10 ¦ Tel. 01632 960123 ¦ www.example.org/5b ¦ v2
    Good luck! ¦ Score: 10/10 ¦ You will never find my cruiser ¦ Cruiser is my favourite
""")
CORRECTIONS = _parted("""
    (actually {place}) ¦ actually {place} ¦ or {place} ¦ no, {place} ¦ sorry {place} ¦ oops {place}
    now {place} ¦ 12/03/2026 moved to {place} ¦ 5 points {place}
""")
SEPARATORS = [",", ";", "\t", " ", ": ", " - "]
MISTAKES = ("missing", "extra", "longer", "shorter", "overlap", "off the map")

_ROMAN = [
    "i",
    "ii",
    "iii",
    "iv",
    "v",
    "vi",
    "vii",
    "viii",
    "ix",
    "x",
    "xi",
    "xii",
    "xiii",
    "xiv",
    "xv",
]
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


def force(game, chance, mistake=None):
    """The pieces of a legal force, or of one with a mistake from MISTAKES."""
    pieces = list(hide(game.map, game.rules, chance.random))
    at = chance.choice([at for at, piece in enumerate(pieces) if piece.unit.size > 1])
    unit, squares = pieces[at]
    first, last = min(squares), max(squares)
    onto = min(pieces[at - 1].squares)

    def moved(down, right):
        return Piece(unit, frozenset(square.moved(down, right) for square in squares))

    beyond = last.moved(0, 1) if first.row == last.row else last.moved(1, 0)
    pieces[at : at + 1] = {
        None: [pieces[at]],
        "missing": [],
        "extra": [pieces[at], moved(1, 1)],
        "longer": [Piece(unit, squares | {beyond})],
        "shorter": [Piece(unit, squares - {last})],
        "overlap": [moved(onto.row - first.row, onto.column - first.column)],
        "off the map": [moved(game.map.height - last.row, 0)],
    }[mistake]
    return pieces


def place(squares, between="-"):
    """A piece's squares as a range, or one by one if it is no block or `between` is a space."""
    if between != " " and len(squares) > 1 and is_block(squares):
        return label(min(squares)) + between + label(max(squares))
    return " ".join(map(label, sorted(squares)))


def row_with(before="", between="", after="", *, gap=" "):
    """The pattern for a row with these decorations. `gap` stands before the last."""
    start = f"{before} {{name}}" if before else "{name}"
    middle = f"{{_}}{between} " if between else "{_}"
    return (start + middle + "{place}" + (gap + after if after else "")).replace("{_} ", "{_}")


def typed(pieces, row, separator, *, title="", footer="", between="-"):
    """The text of a list in which every row has this pattern."""
    rows = [
        row.format(
            name=unit.name,
            place=place(squares, between),
            letter=unit.letter,
            size=unit.size,
            n=n,
            nth=_ORDINALS.get(n, f"{n}th"),
            abc=chr(ord("a") + n - 1),
            roman=_ROMAN[n - 1],
            _=separator,
        )
        for n, (unit, squares) in enumerate(pieces, 1)
    ]
    lines = [title.format(_=separator), *rows, footer.format(_=separator)]
    return "".join(f"{line}\n" for line in lines if line)


def decorated(pieces, chance):
    """The text of a list with a few decorations, chosen at random."""

    def perhaps(choices):
        return chance.choice(choices) if chance.random() < 0.4 else ""

    gap = chance.choice([" ", "{_}"])
    row = perhaps(ROWS) or row_with(perhaps(BEFORE), perhaps(BETWEEN), perhaps(AFTER), gap=gap)
    return typed(
        pieces,
        row,
        chance.choice(SEPARATORS),
        title=perhaps(TITLES),
        footer=perhaps(FOOTERS),
        between=chance.choice(["-", " to ", " "]),
    )
