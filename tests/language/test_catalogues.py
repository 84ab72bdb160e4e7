"""Each translation is complete, and the right one is chosen."""

import ast
import re
from pathlib import Path

import polib
import pytest

import papergen
from papergen.language.catalogue import FOLDER, LANGUAGES, catalogue, in_every_language
from papergen.language.word_lists import PLURAL_ENDINGS
from papergen.reading.classlists.headings import heading
from papergen.reading.text.plurals import Plurals
from tests.catalogues import KEYWORDS, messages
from tests.helpers import ROOT, in_locale, run, run_json, saved
from tests.paper import kit, pages

# How many forms a counted noun has, and numbers that each take another of them.
FORMS = dict.fromkeys(["pl", "ru", "uk"], (1, 22, 12))
TRANSLATED = sorted(LANGUAGES.keys() - {"en"})


def placeholders(text):
    return sorted(re.findall(r"\{.*?\}", text))


def test_the_ten_languages():
    assert set(LANGUAGES) >= {"en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "uk"}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_complete(language):
    """If messages differ, run: python -m tests.catalogues"""
    entries = polib.pofile(Path(FOLDER, f"{language}.po"))
    assert {(e.msgctxt, e.msgid, e.msgid_plural) for e in entries} == {
        (e.msgctxt, e.msgid, e.msgid_plural) for e in messages()
    }
    forms = int(re.search(r"nplurals=(\d)", entries.metadata["Plural-Forms"])[1])
    assert sorted(map(catalogue(language).plural, FORMS.get(language, (1, 2)))) == [*range(forms)]
    for entry in entries:
        texts = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
        assert entry.translated() and len(texts) == (forms if entry.msgid_plural else 1), (
            entry.msgid
        )
        for text in texts:
            assert placeholders(text) == placeholders(entry.msgid_plural or entry.msgid), text


def test_every_sentence_is_in_the_language_layer_where_it_is_found_for_translation():
    known = {text for entry in messages() for text in (entry.msgid, entry.msgctxt) if text}
    for path in (ROOT / "papergen").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not (isinstance(node, ast.Call) and node.args):
                continue
            called, text = ast.unparse(node.func), node.args[0]
            is_for_a_page = called.split(".")[-1] in KEYWORDS and "cli" not in path.parts[-3:]
            if is_for_a_page and isinstance(text, ast.Constant | ast.JoinedStr):
                assert path.parent.name == "language", (path, node.lineno)
                assert getattr(text, "value", None) in known, (path, node.lineno)


@pytest.mark.parametrize(
    ("settings", "option", "chosen"),
    [
        ({"LANG": "de_AT.UTF-8"}, [], "German"),
        ({"LANG": "de_DE", "LC_MESSAGES": "pt_BR.UTF-8"}, [], "Portuguese"),
        ({"LANG": "en_GB", "LANGUAGE": "ca:es"}, [], "Spanish"),
        ({"LANG": "Ukrainian_Ukraine.1251"}, [], "Ukrainian"),
        ({"LANG": "de_DE", "PAPERGEN_LANGUAGE": "pl"}, [], "Polish"),
        ({"PAPERGEN_LANGUAGE": "pl"}, ["--language", "FR"], "French"),
        ({"LANG": "de_DE"}, ["--language", "en"], None),
        ({"LANG": "ja_JP.UTF-8"}, [], None),
        ({"LC_ALL": "C.UTF-8", "LANG": "de_DE", "LANGUAGE": "de"}, [], None),
    ],
)
def test_which_language_is_chosen_and_named(monkeypatch, settings, option, chosen):
    in_locale(monkeypatch, **settings)
    said = run("kit", "--rules", "mini", "--parts", "rules", *option).stdout
    assert re.findall(r", in (\w+)", said) == ([chosen] if chosen else [])


def test_a_class_lists_headings_are_known_in_every_language():
    surnames = "Surname Nachname Apellido Cognome Achternaam Nazwisko Sobrenome Фамилия Прізвище"
    assert {heading(word).role for word in [*surnames.split(), "Nom de famille"]} == {"last"}
    assert heading("-") is None


@pytest.mark.parametrize(
    ("plural", "name"),
    [
        ("batteries", "battery"),
        ("mijnen", "mijn"),
        ("incrociatori", "incrociatore"),
        ("sottomarini", "sottomarino"),
        ("lotniskowce", "lotniskowiec"),
        ("линкоры", "линкор"),
        ("эсминцы", "эсминец"),
        ("подлодки", "подлодка"),
    ],
)
def test_a_plural_is_known_in_every_language(plural, name):
    assert Plurals([name]).singular(plural) == name


def test_every_plural_ending_is_a_change_of_at_most_three_letters():
    for change in PLURAL_ENDINGS.in_all_languages():
        assert re.fullmatch(r"\w{1,3}>\w{0,3}", change)


def test_an_english_placement_reads_no_catalogue():
    in_every_language.cache_clear()
    run("validate", saved("CLA10-QB6\nShip,Squares\nCruisers,A1 to C1"), code=1)
    assert in_every_language.cache_info().misses == 0


def test_an_unknown_language_in_the_environment_is_refused(monkeypatch):
    monkeypatch.setenv("PAPERGEN_LANGUAGE", "xx")
    assert 'PAPERGEN_LANGUAGE is "xx". Choose from en' in run("kit", code=2).stderr


def test_two_languages_print_the_same_game():
    options = ("--seed", 7, "--ready-placed", "--secret", "s")
    english, russian = kit(*options)[0], kit(*options, "--language", "ru")[0]
    assert "LSA15-7-25Q" in russian.text and "Морской бой" in russian.text
    assert english.written_in(english.frames[0], 15) == russian.written_in(russian.frames[0], 15)
    papergen.write_kit(papergen.from_code("CLA10-QB6"), "de.pdf", language="de")
    assert "Zerstörer" in pages("de.pdf")[0].text


def test_only_the_paper_is_translated():
    path = saved("CLA10-QB6\nCruiser,A1-D1")
    assert run_json("validate", path, "--language", "de", code=1) == run_json(
        "validate", path, code=1
    )
    run("validate", path, "--language", "de", "--key", "key.pdf", code=1)
    assert "Kreuzer (A1–D1)" in pages("key.pdf")[0].text
    assert "Kreuzer" in run("rules", "classic", "--language", "de").stdout


def test_a_house_games_names_are_printed_as_typed():
    house = saved(run("rules", "classic", "--toml").stdout.replace('"Classic"', '"Ours"'), "h.toml")
    assert "Cruiser" in kit("--rules", house, "--language", "de")[0].text
