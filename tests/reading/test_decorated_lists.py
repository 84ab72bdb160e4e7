"""Decorations never change a list's verdict, and an unknown name never mends a mistake."""

import json
from random import Random

import pytest

import papergen
from papergen.game.units import Piece
from papergen.language import ship_names
from papergen.language.catalogue import LANGUAGES
from papergen.language.voice import Voice
from papergen.reading.text.names import Names
from tests.helpers import label, refusal, run, saved, units, validated
from tests.reading import decorations
from tests.reading.decorations import MISTAKES, decorated, force, place, row_with, typed

RULE_SETS = ["classic", "russian", "navy", "skirmish"]


def reports(game, texts, *options):
    """The JSON report on each text, from one run of validate."""
    files = [saved(text, f"{number}.txt") for number, text in enumerate(texts)]
    printed = run("validate", *files, "--game", game.code, "--json", *options, code=None).stdout
    return list(map(json.loads, printed.splitlines()))


def is_refused(report):
    return any(problem["code"] == "unreadable" for problem in report["problems"])


def squares_read(report):
    return sorted(sorted(unit["squares"]) for unit in report["units"])


def squares_of(pieces):
    return sorted(sorted(map(label, piece.squares)) for piece in pieces)


def test_each_decoration_alone_is_read():
    game, chance = papergen.generate("classic"), Random(1)
    pieces = force(game, chance)
    rows = [
        *decorations.ROWS,
        *(row_with(before=each) for each in decorations.BEFORE),
        *(row_with(between=each) for each in decorations.BETWEEN),
        *(row_with(after=each) for each in decorations.AFTER),
    ]
    texts = [typed(pieces, row, chance.choice(", ")) for row in rows]
    texts += [typed(pieces, row_with(), ",", title=each) for each in decorations.TITLES]
    texts += [typed(pieces, row_with(), ",", footer=each) for each in decorations.FOOTERS]
    for text, report in zip(texts, reports(game, texts), strict=True):
        assert report["valid"] and squares_read(report) == squares_of(pieces), text


@pytest.mark.parametrize("rules", RULE_SETS)
def test_decorations_never_change_a_verdict(rules):
    game, chance = papergen.generate(rules, seed=1), Random(rules)
    mistakes = [None, None, *MISTAKES] * 2
    texts = [decorated(force(game, chance, mistake), chance) for mistake in mistakes]
    found = reports(game, texts)
    for mistake, text, report in zip(mistakes, texts, found, strict=True):
        assert report["valid"] == (mistake is None), text
    assert sum(map(is_refused, found)) < len(found) / 4


def test_a_correction_is_refused_among_decorations():
    game, chance = papergen.generate("classic"), Random(2)
    pieces = [piece for piece in force(game, chance) if piece.unit.name != "Destroyer"]
    texts = [
        typed(pieces, row_with(before), " ")
        + f"{before.format(n=5)} Destroyer A9-B9 {correction.format(place='K2-L2')}"
        for before in ("", ">", "Ship {n}:", "No. {n}")
        for correction in decorations.CORRECTIONS
    ]
    for text, report in zip(texts, reports(game, texts), strict=True):
        assert "may be a correction" in report["problems"][0]["message"], text


def with_names(pieces, names):
    return "".join(f"{n},{place(p.squares)}\n" for n, p in zip(names, pieces, strict=True))


def misspelt(name, chance):
    at = chance.randrange(1, len(name) - 2)
    return name[:at] + name[at + 1] + name[at] + name[at + 2 :]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_unit_with_an_unknown_name_is_read_by_its_shape_and_mends_no_mistake(rules):
    game, chance = papergen.generate(rules, seed=1), Random(rules)
    cases = []
    for mistake in [None, None, *MISTAKES]:
        pieces = force(game, chance, mistake)
        renamed = chance.choice(pieces).unit
        names = ["Zephyr" if p.unit == renamed else p.name for p in pieces]
        cases.append((mistake, with_names(pieces, names)))
    for (mistake, text), report in zip(cases, reports(game, [t for _, t in cases]), strict=True):
        assert report["valid"] == (mistake is None), text
        assert mistake or "by its shape" in report["notes"][0]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_two_units_that_change_places_stay_wrong_when_misspelt_or_translated(rules):
    game, chance = papergen.generate(rules, seed=1), Random(rules)
    texts = []
    for language in ("en", "en", "en", "de", "fr", "pl", "uk"):
        first, *middle, last = force(game, chance)
        pieces = [Piece(first.unit, last.squares), *middle, Piece(last.unit, first.squares)]
        names = [Voice.of(game, language).unit_name(piece.unit) for piece in pieces]
        texts += [with_names(pieces, [misspelt(name, chance) for name in names])]
        texts += [with_names(pieces, names)]
    for text, report in zip(texts, reports(game, texts), strict=True):
        assert not report["valid"], text


def test_terrain_never_decides_which_unit_an_unknown_name_is():
    game = ("--rules", "skirmish", "--seed", 1)
    assert "is not a unit" in refusal("Zephyr,A1-C1", *game)  # a Submarine, or a battery on land


def test_russian_ships_by_their_decks():
    typed_rows = """Четырёхпалубный А1-Г1
    Трехпалубный А3-В3\nТрехпалубный Д3-Ж3
    Двухпалубный А5-Б5\nДвухпалубный Г5-Д5\nДвухпалубный Ж5-З5
    Однопалубный А7\nОднопалубный В7\nОднопалубный Д7\nОднопалубный Ж7"""
    game = ("--rules", "russian", "--labels", "cyrillic", "--language", "ru")
    report = validated(typed_rows, *game)
    assert (report["valid"], report["notes"]) == (True, [])
    report = validated(typed_rows.replace("А1-Г1", "А1-В1").replace("Д3-Ж3", "Д3-З3"), *game)
    assert not report["valid"] and ("Battleship", ["A1", "B1", "C1"]) in units(report)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_usual_name_finds_its_ship(language):
    game = papergen.generate("classic")
    names = Names(game.rules, Voice.of(game, language), with_shared=True)
    for kind, others in ship_names.BY_KIND.items():
        assert all(names.find(name) == names.find(kind) for name in others.in_language(language))
    for length in (2, 3, 4, 5):
        sizes = {
            names.find(name).size for name in ship_names.BY_LENGTH[length].in_language(language)
        }
        assert sizes == {length}


def test_a_fleet_under_another_games_names_is_pointed_out():
    typed = "Battleship A1-E1\nCruiser B3-B6\nDestroyer D4-F4\nDestroyer H6-H8\nSub C9-D9"
    result = run("validate", saved(typed), "--rules", "classic", code=1)
    assert "under other names" in result.output


def test_an_unknown_name_is_read_from_a_code_page_that_a_known_name_bears_out():
    typed = "Авианосец;A1-E1\nЛинкор;B3-B6\nФрегат;D4-F4\nПодлодка;H6-H8\nЭсминец;C9-D9"
    file = saved(typed.encode("cp1251"))
    result = run("validate", file, "--rules", "classic", "--language", "ru")
    assert 'Read "Фрегат" as Cruiser' in result.output


def test_an_l_typed_for_a_one_is_not_taken_for_a_foreign_word():
    result = run("validate", saved("Cruiser Al-Cl"), "--rules", "mini", code=2)
    assert '"Al" is not a square' in result.stderr
    assert "--language" not in result.stderr


def test_an_extra_ship_marked_m_is_not_taken_for_misses():
    typed = "QQQ..W\n.....W\n......\n...MM.\nW.....\nW....."
    assert "not legal" in run("validate", saved(typed), "--rules", "mini", code=1).output.lower()
