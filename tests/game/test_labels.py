"""Every labelling parses what it names."""

import pytest

from papergen.game.grid import Map, Square
from papergen.game.labels import NAMES, labelling
from papergen.game.word_labels import Words

VERBS = Words(("ich", "du", "er/sie/es", "sie", "Sie"), ("gehen", "to be", "x²", "j’ai", "-ar"))
TIMES = Words(("1", "2", "10", "-1", "-2"), ("1", "2", "10", "-1", "-2"))


@pytest.mark.parametrize(
    ("labels", "size"),
    [*((labelling(name, (52, 31)), (52, 31)) for name in NAMES), (VERBS, (5, 5)), (TIMES, (5, 5))],
    ids=[*NAMES, "verbs", "times"],
)
def test_what_is_named_is_parsed(labels, size):
    for square in Map.of(size):
        assert labels.parse_square(labels.square_name(square)) == square
        assert labels.parse_column(labels.column_name(square.column)) == square.column
        assert labels.parse_row(labels.row_name(square.row)) == square.row


@pytest.mark.parametrize(
    ("name", "top_left", "bottom_right"),
    [
        ("letters", "A1", "J7"),
        ("rows", "A1", "G10"),
        ("cyrillic", "А1", "К7"),
        ("xy", "(0, 6)", "(9, 0)"),
        ("quadrants", "(-4, 3)", "(5, -3)"),
    ],
)
def test_each_labelling_names_the_corners_in_its_own_way(name, top_left, bottom_right):
    labels = labelling(name, (10, 7))
    assert labels.square_name(Square(0, 0)) == top_left
    assert labels.square_name(Square(6, 9)) == bottom_right


def test_an_even_side_has_one_more_positive():
    assert labelling("quadrants", (6, 6)).square_name(Square(0, 5)) == "(3, 3)"


def test_words_may_be_swapped_only_where_that_leaves_no_doubt():
    assert VERBS.parse_square("GEHEN, du") == Square(0, 1)
    assert VERBS.parse_square("SIE gehen") == VERBS.parse_square("sie gehen")
    assert Words(("tú", "él", "el"), ("ir",)).parse_square("tu ir") == Square(0, 0)
    assert Words(("tú", "él", "el"), ("ir",)).parse_square("el ir") == Square(0, 2)
    assert TIMES.parse_square("2x10") == Square(2, 1) != TIMES.parse_square("10 × 2")
