"""Choosing a few cases from a matrix of options that is too large to run whole."""

from itertools import combinations, cycle, islice, product


def every_pair(*axes, allowed=lambda *case: True):
    """Cases in which any two values of different axes meet at least once.

    Nine languages, six rule sets and two papers make 108 cases, and about half of them hold every
    pair. `allowed` is given a case's values, and says whether they go together.
    """
    candidates = [(case, _pairs_in(case, axes)) for case in product(*axes) if allowed(*case)]
    missing = set().union(*(pairs for _, pairs in candidates))
    chosen = []
    while missing:
        case, pairs = max(candidates, key=lambda candidate: len(candidate[1] & missing))
        chosen.append(case)
        missing -= pairs
    return chosen


def _pairs_in(case, axes):
    """The pairs of values that meet in a case. A value is known by its axis and its place there."""
    values = [(number, axes[number].index(value)) for number, value in enumerate(case)]
    return set(combinations(values, 2))


def every_value(*axes):
    """Cases in which each value comes at least once: the shorter axes start again as they run out.

    For example, "abc" and "12" give a1, b2 and c1.
    """
    return list(islice(zip(*map(cycle, axes), strict=False), max(map(len, axes))))
