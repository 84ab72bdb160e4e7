"""Every solution of a logic puzzle, by a search that shares no code with papergen.

It reads a puzzle as `papergen puzzles --json` gives it, with squares as (row, column).
"""

from collections import Counter

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
GOES_ON_TO = {
    "single": [set()],
    "top": [{"down"}],
    "bottom": [{"up"}],
    "left": [{"right"}],
    "right": [{"left"}],
    "middle": [{"up", "down"}, {"left", "right"}],
}
GROUND = {"land": "#", "sea": ".", "any": "#."}


def solutions(rows, row_counts, column_counts, givens, force):
    """The filled squares of each solution. `force` has a terrain and a shape for every unit.

    It walks the squares in reading order. Each is empty, or the first square of a unit.
    """
    height, width = len(rows), len(rows[0])
    left = Counter((terrain, frozenset(_turns(shape))) for terrain, shape in force)
    rows_lack, columns_lack = list(row_counts), list(column_counts)
    must_fill = {square for square, shows in givens.items() if shows != "empty"}
    found = set()

    def may_lie(squares, terrain, blocked):
        return (
            all(0 <= r < height and 0 <= c < width for r, c in squares)
            and all(rows[r][c] in GROUND[terrain] for r, c in squares)
            and not squares & blocked
            and all(_looks_as(givens[s], s, squares) for s in squares if s in givens)
        )

    starts = {
        (row, column): [
            (kind, squares, _with_neighbours(squares))
            for kind in left
            for turn in kind[1]
            if may_lie(squares := {(row + r, column + c) for r, c in turn}, kind[0], set())
        ]
        for row in range(height)
        for column in range(width)
    }

    def count(squares, change):
        for row, column in squares:
            rows_lack[row] += change
            columns_lack[column] += change

    def walk(index, filled, blocked):
        row, column = square = divmod(index, width)
        if column == 0 and row and rows_lack[row - 1]:
            return
        if row == height:
            if not any(columns_lack) and not any(left.values()):
                found.add(frozenset(filled))
            return
        if rows_lack[row] > width - column or columns_lack[column] > height - row:
            return
        for kind, squares, near in starts[square] if rows_lack[row] else ():
            if left[kind] and not squares & blocked and not (near - squares) & must_fill:
                left[kind] -= 1
                count(squares, -1)
                if min(rows_lack) >= 0 and min(columns_lack) >= 0:
                    walk(index + 1, filled | squares, blocked | near)
                count(squares, +1)
                left[kind] += 1
        if square in filled or square not in must_fill:
            walk(index + 1, filled, blocked)

    walk(0, set(), set())
    return found


def _turns(shape):
    """Each way that a shape can lie, counted from its first square in reading order."""
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        mirrored = [(row * down, column * across) for row, column in shape]
        for turn in (mirrored, [(column, row) for row, column in mirrored]):
            top, first = min(turn)
            yield frozenset((row - top, column - first) for row, column in turn)


def _with_neighbours(squares):
    return {
        (r + down, c + right) for r, c in squares for down in (-1, 0, 1) for right in (-1, 0, 1)
    }


def _looks_as(shows, square, squares):
    row, column = square
    sides = {side for side, (r, c) in STEPS.items() if (row + r, column + c) in squares}
    return shows != "empty" and sides in GOES_ON_TO.get(shows, [set(shows.split("+"))])
