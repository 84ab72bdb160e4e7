"""The pages in other languages, and in a made-up one that is 40% longer than English."""

import re
from gettext import NullTranslations
from math import ceil
from pathlib import Path

import pytest

from papergen.codes.typos import CODE_IN_TEXT
from papergen.language import voice
from papergen.language.catalogue import LANGUAGES
from tests.helpers import CLEAN, ON_MAP, RULE_SETS, flags, run, saved
from tests.matrices import every_pair, every_value
from tests.paper import SQUARES, kit, pages

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áбçđéƒğħíјķłмñóþφřšţúνŵхýžАВСĐЕΓĜНІĴКŁМИОРΩЯŠТЦЛШХУŽ",
)
MADE_UP = ("--language", "de")


class Longer(NullTranslations):
    """A catalogue that makes each English word 40% longer, in accented and foreign letters."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|[A-Za-z]+", self._word, message)

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)

    def _word(self, match):
        word = match[0]
        if word.startswith("{"):
            return word
        return (word + word[-ceil(len(word) * 0.4) :]).translate(ACCENTED)


@pytest.fixture
def longer(monkeypatch):
    """Put the made-up language in the place of German."""
    real = voice.catalogue
    monkeypatch.setattr(voice, "catalogue", lambda code: Longer() if code == "de" else real(code))


def assert_clean_and_translated(printed, paper="a4", smallest=7):
    """Assert that the pages meet the measures, with no word left in English or cut short."""
    for page in printed:
        page.meets_the_measures(paper, smallest)
        assert re.findall("[A-Za-z]{2,}", CODE_IN_TEXT.sub("", page.text)) == []
        assert "…" not in page.text


FULLEST = flags(["gun-salvo", "blockbuster"])
OTHER_KITS = [
    [],
    ["--duplex", "--ready-placed", *flags(["shoot-again", "blockbuster"])],
    ["--rules", "russian", *flags(["salvo", "blockbuster"])],
    ["--labels", "quadrants", "--variant", "three-shots"],
    ["--solo"],
]


@pytest.mark.parametrize(
    ("more", "paper"),
    [*every_value([FULLEST], ["a4", "letter"]), *every_value(OTHER_KITS, ["a4", "letter"])],
    ids=str,
)
def test_a_longer_language_costs_no_page_and_no_size(longer, more, paper):
    printed = kit("--seed", 5, *MADE_UP, "--paper", paper, *more)
    assert_clean_and_translated(printed, paper)
    assert len(printed) == 4
    assert printed[0].cell(15) >= SQUARES[paper] or "russian" in more


def test_a_longer_language_fits_every_other_kind_of_page(longer):
    large = kit("--seed", 5, *MADE_UP, "--large-print", "--games", 2, "--duplex", "--player", 1)
    assert_clean_and_translated(large[: len(large) // 2], smallest=11)
    pupils = saved("Аня\nБоря\nВера", "class.csv")
    parts = ("--parts", "tracking,rules", "--labels", "blank")
    assert_clean_and_translated(kit("--rules", "mini", *MADE_UP, "--class-list", pupils, *parts))
    faulty = saved(CLEAN.replace("A7 A8 A9 A10", "B7 B8 B9 B10"), "1")
    run("validate", saved(CLEAN, "2"), faulty, *ON_MAP, *MADE_UP, "--key", "key.pdf", code=1)
    run("map", *MADE_UP, "-o", "map.pdf")
    run("map", *MADE_UP, "--choices", 4, "-o", "maps.pdf")
    for name in ("key.pdf", "map.pdf", "maps.pdf"):
        assert_clean_and_translated(pages(name))


@pytest.mark.parametrize(
    ("language", "rules", "paper"),
    every_pair(sorted(LANGUAGES.keys() - {"en"}), RULE_SETS, ["a4", "letter"]),
)
def test_a_kit_meets_the_measures_in_every_language(language, rules, paper):
    one, _, *others = kit("--rules", rules, "--seed", 5, "--language", language, "--paper", paper)
    assert len(others) == 2
    for page in (one, *others):
        page.meets_the_measures(paper)
        assert "…" not in page.text
    assert one.ink <= 0.11
    assert rules != "land-sea-air" or one.cell(15) >= SQUARES[paper]
    assert f"/Lang ({language})".encode() in Path("kit.pdf").read_bytes()
