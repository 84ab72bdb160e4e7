"""What the property tests do to a typed file: add furniture round it, or change one fact."""

from tests.reading.typists import Fact, Label, as_text

TITLES = ["Battleships", "Zoë’s game on 25 Dec 2026", "Class 5B", "Name: Ann Smith", "# first try"]
FOOTERS = ["Good luck everyone", "Name: Ann Smith", "Class 5B", "Note: we played in the garden"]
ODD_LABELS = ["", "?", "two", "Second", "the last", "Zeile {}", "No. {}", "#{}", "{}th", "Line {}"]
LOOK_ALIKES = ["l", "O", "1O"]  # The first two are also the labels of columns off the map.


def furnished(rows, separator, chance, *, is_grid):
    """The rows as text, with a title, a footer and whatever else people put round a table."""
    if separator not in ("", " ", "|") and chance.random() < 0.5:
        width = max(map(len, rows))
        remark = "# as we agreed" if not is_grid else "by the window"
        at = chance.randrange(len(rows))
        padded = [*rows[at], *[""] * (width - len(rows[at]) + 1), remark]
        rows = [*rows[:at], padded, *rows[at + 1 :]] if at else rows
    lines = as_text(rows, separator).splitlines()
    if separator == "|" and chance.random() < 0.5:
        rule = "+" + "---+" * len(rows[0])
        lines = [rule, *(line for row in lines for line in (row, rule))]
    elif separator in ("", " ") and chance.random() < 0.5:
        lines = [f"    {line}" for line in lines]
    if chance.random() < 0.3:
        lines = ["```", *lines, "```"]
    title = [chance.choice(TITLES), *chance.choice([[], [""], ["=" * 12]])]
    return "\n".join([*title, *lines, *chance.choice([[], [""]]), chance.choice(FOOTERS)])


def mislabelled(rows, chance):
    """A labelled grid's rows, with an odd label or none for some of its rows, or of its columns.

    That is done to one label, to the last few, or to all.
    """
    labels = [cell for row in rows for cell in row if isinstance(cell, Label)]
    is_of_a_row = chance.random() < 0.5
    numbers = sorted({label.number for label in labels if label.is_of_a_row == is_of_a_row})
    spoilt = chance.choice([[chance.choice(numbers)], numbers[-chance.randint(1, 3) :], numbers])
    odd = chance.choice(ODD_LABELS + LOOK_ALIKES)

    def typed(cell):
        is_spoilt = isinstance(cell, Label) and cell.is_of_a_row == is_of_a_row
        return odd.replace("{}", cell) if is_spoilt and cell.number in spoilt else cell

    return [list(map(typed, row)) for row in rows]


def changed(rows, chance, *, is_grid):
    """The rows with one fact changed, removed or added."""
    rows = [list(row) for row in rows]
    places = [(row, at) for row in rows for at, cell in enumerate(row) if isinstance(cell, Fact)]
    row, at = chance.choice([(row, at) for row, at in places if row[at].others])
    fact, other = row[at], chance.choice(row[at].others)
    how = (
        "change" if is_grid or not fact or not other else chance.choice(["change", "remove", "add"])
    )
    if how == "remove" and fact.is_needed:
        row[at] = ""
    elif how == "add":
        row[at] = f"{fact} {other}"
    else:
        row[at] = other
    return rows
