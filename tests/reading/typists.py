"""Placements, logs and maps, typed in every supported form, for the property tests.

A form gives rows of cells. The cells that carry a meaning are `Fact`s, so a test can change one.
"""

import csv
from io import StringIO

import papergen
from papergen.game.grid import extent, is_block
from tests.helpers import saved

PRONOUNS = "yo,tú,él o ella,usted,nosotros,vosotros,ellos,Ana,mi tía,Luis,vos"
VERBS = (
    PRONOUNS.split(","),
    ["hablar", "comer", "vivir", "ir de compras", "ser", "estar", "tener", "oír", "dar"],
)
TIMES = ([str(n) for n in range(2, 13)], [str(n) for n in range(1, 10)])
WORDS = {"verbs": VERBS, "times": TIMES}
LABELLINGS = ("letters", "rows", "cyrillic", "xy", "quadrants", "blank", *WORDS)


class Fact(str):
    """Text with a meaning. `others` are texts of the same kind that mean something else."""

    def __new__(cls, text, others, *, is_needed=True):
        fact = super().__new__(cls, text)
        fact.others, fact.is_needed = [other for other in others if other != text], is_needed
        return fact


class Label(str):
    """The label of a grid's row or column, which knows which one it is."""

    def __new__(cls, text, number, *, is_of_a_row):
        label = super().__new__(cls, text)
        label.number, label.is_of_a_row = number, is_of_a_row
        return label


def game_with(labelling, rules, seed):
    """A game on a map that is not square, and the options that name it."""
    labels = labelling
    if labelling in WORDS:
        across, down = WORDS[labelling]
        rows = [("across", "down"), *zip(across, [*down, "", ""], strict=True)]
        labels = saved(as_text(rows, ","), "labels.csv")
    game = papergen.generate(rules, size="11x9", seed=seed, labels=labels)
    return game, ["--game", game.code, *(["--labels", labels] if labelling in WORDS else [])]


def as_text(rows, separator):
    """The rows as the text of a file, which is CSV for most separators.

    With no separator or a space, cells are simply joined. A bar also frames them.
    """
    if separator == "|":
        return "".join(f"| {' | '.join(row)} |\n" for row in rows)
    if separator in ("", " "):
        return "".join(separator.join(row) + "\n" for row in rows)
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def square(game, at, apart_from=()):
    """A square's name, which a test may change to any square but those in `apart_from`."""
    others = [game.labels.square_name(other) for other in game.map if other not in apart_from]
    return Fact(game.labels.square_name(at), others)


def halves(game, at):
    """A square's column and row, as two cells."""
    labels, terrain = game.labels, game.map
    return [
        Fact(labels.column_name(at.column), map(labels.column_name, range(terrain.width))),
        Fact(labels.row_name(at.row), map(labels.row_name, range(terrain.height))),
    ]


def every(game, piece):
    """Every square of a piece, a cell for each."""
    return [square(game, at, piece.squares) for at in sorted(piece.squares)]


def ends(game, piece):
    """The first and last squares of a straight piece."""
    assert is_block(piece.squares)
    return [square(game, at, piece.squares) for at in (min(piece.squares), max(piece.squares))]


def way(piece, across="across", down="down"):
    """The word for the direction in which a piece lies."""
    return Fact(across if extent(piece.squares)[1] == 1 else down, (across, down))


def length(piece):
    """A piece's length, which may be left out with no change of meaning."""
    return Fact(str(piece.unit.size), "6789", is_needed=False)


def start(game, piece):
    """A piece's top left square."""
    return square(game, min(piece.squares))


# name: (heading, the rows for one piece, separators). Those in `LINES_ONLY` need straight units.
LISTS = {
    "squares": (
        ["unit", "squares"],
        lambda game, piece: [[piece.name, *every(game, piece)]],
        ",;\t|",
    ),
    "squares, bare": ([], lambda game, piece: [[f"{piece.name}:", *every(game, piece)]], " ,"),
    "name last": ([], lambda game, piece: [[*every(game, piece), piece.name]], ",\t"),
    "by letter": ([], lambda game, piece: [[f"{piece.letter}:", *every(game, piece)]], ";"),
    "row per square": (
        [],
        lambda game, piece: [[piece.name, at] for at in every(game, piece)],
        ",;",
    ),
    "halves": (
        ["Ship", "Column", "Row"],
        lambda game, piece: [[piece.name, *halves(game, at)] for at in sorted(piece.squares)],
        ",\t",
    ),
}
LINES_ONLY = {
    "range": (
        [],
        lambda game, piece: [[piece.name, ends(game, piece)[0], "to", ends(game, piece)[1]]],
        " ",
    ),
    "two ends": (
        ["Ship", "Start", "End"],
        lambda game, piece: [[piece.name, *ends(game, piece)]],
        ",;\t|",
    ),
    "no names": ([], lambda game, piece: [ends(game, piece)], ";"),
    "direction": ([], lambda game, piece: [[piece.name, start(game, piece), way(piece)]], ", "),
    "arrows": (
        [],
        lambda game, piece: [[piece.name, start(game, piece), way(piece, "→", "↓")]],
        " ",
    ),
    "initials": (
        [],
        lambda game, piece: [[piece.name, start(game, piece), way(piece, "R", "D"), length(piece)]],
        " ;",
    ),
    "every column": (
        ["Player", "Ship", "Letter", "Length", "Column", "Row", "Direction", "Notes"],
        lambda game, piece: [
            [
                "P1",
                piece.name,
                piece.letter,
                length(piece),
                *halves(game, min(piece.squares)),
                way(piece),
                "well hidden",
            ]
        ],
        ",\t|",
    ),
}


def listed(form, game, placement):
    """A placement as the rows of a list in one of the forms above, and its separators."""
    heading, rows_of, separators = form
    rows = [row for piece in placement for row in rows_of(game, piece)]
    return [heading, *rows] if heading else rows, separators


# name: (labels, the mark of an empty square, separators)
GRIDS = {
    "labelled": ("top left", "", ",;\t|"),
    "labelled, dots": ("top left", ".", ",|"),
    "labels below": ("bottom left", "", ",;"),
    "labels all round": ("top left bottom right", "~", ",\t"),
    "unlabelled": ("", "", ",;|"),
    "unlabelled, dots": ("", ".", ", |"),
    "side by side": ("", ".", [""]),
    "W for water": ("", "W", [" ", ""]),
}


def gridded(form, labels, terrain, marks, others):
    """The rows of a grid in one of the forms above, and its separators.

    `marks` are by square, and `others` are what a test may type into an empty square.
    """
    sides, empty, separators = form
    rows = [
        [
            Fact(marks.get((r, c), empty), [empty] if (r, c) in marks else others)
            for c in range(terrain.width)
        ]
        for r in range(terrain.height)
    ]
    if sides:
        across = [Label(labels.column_name(c), c, is_of_a_row=False) for c in range(terrain.width)]
        header = ["", *across]
        names = [Label(labels.row_name(r), r, is_of_a_row=True) for r in range(terrain.height)]
        rows = [
            [n, *row, *([n] if "right" in sides else [])]
            for n, row in zip(names, rows, strict=True)
        ]
        rows = [
            *([header] if "top" in sides else []),
            *rows,
            *([header] if "bottom" in sides else []),
        ]
    return rows, separators


def said(is_hit, hit="hit", miss="miss"):
    """The word for a shot's answer."""
    return Fact(hit if is_hit else miss, (hit, miss))


def ticks(is_hit):
    """The cells under Hit and Miss, of which one is ticked."""
    return [Fact("x" if is_hit == column else "", ("x", "")) for column in (True, False)]


NAMES = {1: "Ann", 2: "Ben"}
# name: (heading, the row for a turn's number, player, square and whether it hit, separators)
LOGS = {
    "plain": (
        ["player", "shot", "said"],
        lambda game, turn, player, at, hit: [str(player), square(game, at), said(hit)],
        ",;\t|",
    ),
    "no heading": (
        [],
        lambda game, turn, player, at, hit: [NAMES[player], square(game, at), said(hit)],
        ",; ",
    ),
    "no players": (
        [],
        lambda game, turn, player, at, hit: [square(game, at), said(hit, "H", "M")],
        "; ",
    ),
    "numbered": (
        [],
        lambda game, turn, player, at, hit: [
            f"{turn}.",
            f"{NAMES[player]}:",
            square(game, at),
            "-",
            said(hit),
        ],
        " ",
    ),
    "sentences": (
        [],
        lambda game, turn, player, at, hit: [
            NAMES[player],
            "fires at",
            square(game, at),
            "and",
            said(hit, "hits", "misses"),
        ],
        " ",
    ),
    "teams": (
        ["Turn", "Result", "Move", "Team"],
        lambda game, turn, player, at, hit: [
            str(turn),
            said(hit),
            square(game, at),
            f"Team {player}",
        ],
        ",\t",
    ),
    "ticks": (
        ["Player", "Shot", "Hit", "Miss"],
        lambda game, turn, player, at, hit: [f"P{player}", square(game, at), *ticks(hit)],
        ",;|",
    ),
    "halves": (
        ["Who", "Column", "Row", "Hit?"],
        lambda game, turn, player, at, hit: [
            NAMES[player],
            *halves(game, at),
            said(hit, "yes", "no"),
        ],
        ",\t",
    ),
    "a column each": (
        ["Ann", "Result", "Ben", "Result"],
        lambda game, turn, player, at, hit: ["", ""] * (player - 1) + [square(game, at), said(hit)],
        ",;",
    ),
}
