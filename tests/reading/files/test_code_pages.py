"""Files that are not Unicode: read in the language's code page, and never garbled in silence."""

import pytest

from papergen.reading.files.source import decode
from tests.helpers import CLASSIC, run, run_json, saved, validated
from tests.paper import pages

KIT = ("kit", "--rules", "mini", "--parts", "sheets", "-o", "out.pdf")
POLISH_RULES = 'name = "Flota"\n[[unit]]\nname = "Krążownik"\nletter = "K"\nshape = ["###"]\n'
RUSSIAN_FLEET = (
    "Корабль;Клетки\nАвианосец;A1-E1\nЛинкор;B3-B6\nКрейсер;D4-F4\nПодлодка;H6-H8\nЭсминец;C9-D9\n"
)


@pytest.mark.parametrize(
    ("flag", "typed", "printed"),
    [
        ("--class-list", "Lp.;Nazwisko;Imię\n1;Wiśniewski;Łukasz\n2;Kamiński;Jan\n", "Kamiński"),
        ("--labels", "across;down\nja;być\nty;mieć\non;iść\nmy;jeść\nwy;pić\noni;spać\n", "być"),
    ],
)
def test_excels_csv_in_poland_is_printed_and_shown(flag, typed, printed):
    said = run(*KIT, flag, saved(typed.encode("cp1250")), "--language", "pl").output
    assert printed in " ".join(page.text for page in pages("out.pdf"))
    assert f'{printed}"' in said and "save it as CSV UTF-8" in said


def test_excels_csv_in_russia_needs_the_language_or_its_stamp():
    game = ("--rules", "classic")
    assert validated(RUSSIAN_FLEET.encode("cp1251"), *game, "--language", "ru")["valid"]
    assert validated(f"language-ru\n{RUSSIAN_FLEET}".encode("cp1251"), *game)["valid"]


@pytest.mark.parametrize(
    ("typed", "encoding"),
    [
        ("Name;Vorname\nMüller;Jürgen\nGroß;Özlem\n", "mac_roman"),
        ("Name\nJiří Dvořák\nTomáš Černý\n", "cp1250"),
        ("Иван Яблоков\nМария Грушина\n", "cp1251"),
    ],
)
def test_another_code_page_is_never_silent(typed, encoding):
    assert "UTF-8" in run(*KIT, "--class-list", saved(typed.encode(encoding)), code=None).output


@pytest.mark.parametrize("content", ["Zoë\nAnn".encode(), "Zoë\nAnn".encode("utf-16"), b"Al\nAnn"])
def test_unicode_needs_no_note(content):
    assert "UTF-8" not in run(*KIT, "--class-list", saved(content)).output


@pytest.mark.parametrize("language", ["pl", "ru", "uk"])
@pytest.mark.parametrize(
    "text",
    [CLASSIC.replace("-", "–"), "Name\nJosé Groß\nZoë Müller\nRené\n"],
)
def test_western_files_read_in_any_language(text, language):
    assert decode(text.encode("cp1252"), language).text == text


def test_a_rule_files_names_are_shown_and_its_code_holds_in_another_language():
    rules = saved(POLISH_RULES.encode("cp1250"), "house.toml")
    assert '"Krążownik"' in run("rules", rules, "--language", "pl").stderr
    assert "save it as UTF-8" in run("map", "--rules", rules).stderr
    code = run_json("map", "--rules", rules)["code"]
    assert run_json("map", "--rules", rules, "--game", code, "--language", "pl")["code"] == code


def test_a_western_grid_of_signs_keeps_its_verdict_in_russian():
    """It has no words to judge by, so its × is read as a Cyrillic letter, which is a mark too."""
    grid = "× × × · · ·\n· · · · · ·\n× × · · · ·\n· · · · · ·\n· · · · × ×\n· · · · · ·\n"
    path = saved(grid.encode("cp1252"))
    assert "Legal" in run("validate", path, "--rules", "mini", "--language", "ru").stdout
