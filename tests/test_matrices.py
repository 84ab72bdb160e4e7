"""The cases that are chosen from a matrix cover what they promise."""

from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from tests.matrices import every_pair, every_value

AXES = st.lists(st.integers(1, 4).map(range), min_size=2, max_size=4)


@given(AXES)
def test_any_two_values_meet(axes):
    cases = every_pair(*axes)
    for one, other in combinations(range(len(axes)), 2):
        assert {(case[one], case[other]) for case in cases} == set(product(axes[one], axes[other]))


def test_pairs_take_far_fewer_cases_than_the_whole_matrix():
    assert len(every_pair(range(9), range(6), range(2))) == 9 * 6


def test_values_that_do_not_go_together_are_left_out():
    assert every_pair("ab", "ac", allowed=str.__ne__) == [("a", "c"), ("b", "a"), ("b", "c")]


@given(AXES)
def test_each_value_comes_at_least_once(axes):
    assert [set(values) for values in zip(*every_value(*axes), strict=True)] == [*map(set, axes)]
