"""The lessons in examples/ print what they promise."""

import pytest

from tests.helpers import ROOT, run, run_json
from tests.paper import pages

LESSONS = ROOT / "examples" / "lessons"
VERBS = ("--rules", "mini", "--labels", LESSONS / "verbs.csv")
TIMES_TABLES = ("--rules", "classic", "--labels", LESSONS / "times-tables.csv")
COORDINATES = ("--rules", LESSONS / "coordinates.toml", "--labels", "quadrants")


@pytest.mark.parametrize(
    ("lesson", "size", "labels"),
    [
        (VERBS, (6, 8), ["je", "ils/elles", "être", "pouvoir"]),
        (TIMES_TABLES, (10, 10), ["3", "11", "12"]),
        (COORDINATES, (9, 9), ["−4", "4"]),
    ],
    ids=["verbs", "times tables", "coordinates"],
)
def test_a_lesson_prints_its_labels(lesson, size, labels):
    game = run_json("map", *lesson)
    assert (game["width"], game["height"]) == size
    run("kit", *lesson, "-o", "lesson.pdf")
    assert set(labels) <= set(pages("lesson.pdf")[0].text.split())


def test_the_class_list_prints_every_name_and_nothing_else():
    run("kit", *VERBS, "--class-list", LESSONS / "class.csv", "-o", "class.pdf")
    printed = " ".join(" ".join(page.text.split()) for page in pages("class.pdf"))
    for line in (LESSONS / "class.csv").read_text("utf-8").splitlines()[3:]:
        _, surname, first, _ = line.split(",")
        assert f"{first} {surname}" in printed
    assert "Surname" not in printed and "made-up" not in printed
