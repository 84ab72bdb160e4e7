"""People type what their sheet says."""

import json

import pytest

import papergen
from papergen.language import typed_words
from papergen.language.catalogue import LANGUAGES, catalogue
from papergen.language.voice import Voice
from papergen.reading.text.meanings import Answer, Direction, Role
from papergen.reading.text.vocabulary import Vocabulary
from tests.helpers import CLASSIC, process, refusal, run, saved, units, validated

GAME = ("--rules", "classic")
OTHERS = [language for language in LANGUAGES if language != "en"]


def spellings(words, language):
    return [word.strip() for word in catalogue(language).gettext(words.message).split(",")]


def in_language(language, rest):
    """The classic fleet by its translated names. `rest` gives what follows each, from its ends."""
    game = papergen.generate("classic")
    names = map(Voice.of(game, language).unit_name, game.rules.units)
    ends = [row.split(",")[1].split("-") for row in CLASSIC.split()]
    return "\n".join(f"{name} {rest(*two)}" for name, two in zip(names, ends, strict=True))


def ruling(log, *options, code):
    files = saved(CLASSIC, "ann.csv"), saved(CLASSIC, "ben.csv")
    return run("referee", *files, "--shots", saved(log), *GAME, *options, code=code)


@pytest.mark.parametrize("language", OTHERS)
def test_names_with_every_range_word_and_every_word_for_across(language):
    clean = units(validated(CLASSIC, *GAME))
    ways = [
        *(
            lambda a, b, word=word: f"{a} {word} {b}"
            for word in spellings(typed_words.RANGE, language)
        ),
        *(
            lambda a, b, w=w: f"{a} {w}"
            for w in spellings(typed_words.DIRECTIONS["right"], language)
        ),
    ]
    for way in ways:
        report = validated(text := in_language(language, way), *GAME, "--language", language)
        assert (units(report), report["notes"]) == (clean, []), text
    assert validated(CLASSIC, *GAME, "--language", language)["valid"]


@pytest.mark.parametrize("language", OTHERS)
def test_headings_and_every_answer(language):
    headings = [
        spellings(typed_words.LOG_HEADINGS[r], language)[0] for r in ("shot", "said", "player")
    ]
    for meaning, wrong in (("hit", ["J1"]), ("miss", ["A1"]), ("destroyed", ["A1", "J1"])):
        for word in spellings(typed_words.ANSWERS[meaning], language):
            log = f"{';'.join(headings)}\nA1;{word};2\nJ1;{word};1"
            said = ruling(log, "--language", language, "--json", code=1).stdout
            assert [p["squares"][0] for p in json.loads(said)["problems"]] == wrong, log


@pytest.mark.parametrize("language", OTHERS)
def test_no_translation_changes_what_an_english_answer_or_direction_word_means(language):
    for table in (typed_words.ANSWERS, typed_words.DIRECTIONS):
        ours = Vocabulary(language).meanings(table)
        english = {w: m for w, m in Vocabulary().meanings(table).items() if len(w) > 1}
        assert english.items() <= ours.items()


@pytest.mark.parametrize("language", OTHERS)
def test_without_the_option_the_refusal_names_it(language):
    assert f"--language {language}" in refusal(in_language(language, "{} across".format), *GAME)
    answers = [spellings(typed_words.ANSWERS[m], language)[0] for m in ("miss", "hit", "destroyed")]
    log = "\n".join(f"A{row},{word}" for row, word in enumerate(answers, 1))
    assert f"--language {language}" in ruling(log, code=2).stderr


def test_every_meaning_in_the_tables_of_words_has_its_enum():
    assert {*Direction} == {*typed_words.DIRECTIONS}
    assert {*Answer} == {*typed_words.ANSWERS}
    assert {*Role} - {Role.UNKNOWN} == {*typed_words.LIST_HEADINGS, *typed_words.LOG_HEADINGS}


def test_one_stray_byte_does_not_hide_the_hint_on_the_language():
    message = refusal(CLASSIC.replace("A5-C5", "A5 bis C5") + "\n# \ufffd", *GAME)
    assert "--language de" in message and "UTF-8" not in message


def test_one_foreign_heading_is_no_sign_of_a_language():
    assert "--language" not in refusal("Here is the data\nand no ships", *GAME)
    assert "--language" not in refusal("Ship,Squares,Data\nCruiser,A1O,data", *GAME)


def test_one_foreign_word_among_english_ones():
    assert "--language de" in refusal(CLASSIC.replace("A5-C5", "A5 bis C5"), *GAME)
    assert "--language de" in refusal(CLASSIC.replace("A5-C5", "A5 waagerecht"), *GAME)


def test_an_umlaut_may_be_spelt_out_and_a_mend_has_the_sheets_name():
    german = (*GAME, "--language", "de")
    assert validated(CLASSIC.replace("Destroyer", "Zerstoerer"), *german)["valid"]
    misspelt = CLASSIC.replace("Destroyer,A9-B9", "Zerstörr,A9-C9")
    assert '"Destroyer" (Zerstörer)' in refusal(misspelt, *german)


def test_j1_and_j2_are_players_when_they_lead_every_shot():
    log = "J2 : A1 touché\nJ1 : J1 manqué\nJ2 : B1 touché"
    said = ruling(log, "--language", "fr", code=0).stdout
    assert [line[:12] for line in said.splitlines()[:3]] == [
        "Player 2  A1",
        "Player 1  J1",
        "Player 2  B1",
    ]


def test_english_loads_no_catalogue():
    path = saved(CLASSIC)
    loaded = process("validate", path, *GAME, env={"PYTHONPROFILEIMPORTTIME": "1"}, check=True)
    assert b"polib" not in loaded.stderr


@pytest.mark.parametrize(
    ("row", "labels", "cause"),
    [
        ("Carrier,А1-Д1", "letters", "Cyrillic"),
        ("Carrier,A1-E1", "cyrillic", "Latin"),
        (",А,Б,В,Г,Д,Е\n1,K,K,K,K,K", "letters", "Cyrillic"),
        (",A,B,C,D,E,F\n1,К,К,К,К,К", "cyrillic", "Latin"),
        ("  A B C D E F G H I J\n1 x x x x x . . . . .", "cyrillic", "Latin"),
    ],
)
def test_one_alphabet_is_never_taken_for_the_other(row, labels, cause):
    assert f"letter is {cause}" in refusal(row, *GAME, "--labels", labels)


@pytest.mark.parametrize(("row", "labels"), [("1,В3,hit", "letters"), ("1 B3 hit", "cyrillic")])
def test_nor_in_a_log_or_at_the_prompt(row, labels):
    run("place", *GAME, "--labels", labels, "-o", "force.csv")
    assert "letter is" in run("referee", "force.csv", "--shots", saved(row), code=2).stderr
    assert "letter is" in run("referee", "force.csv", input=row[2:4]).stdout


def test_coordinates_need_no_quotes_and_up_is_up():
    rows = ["Carrier,(0, 0),up", "Battleship,(2, 0),(2, 3)", "Cruiser,(4,0) to (4,2)"]
    report = validated(
        "\n".join([*rows, "Sub,6,0,up", "Destroyer (8|0) right"]), *GAME, "--labels", "xy"
    )
    assert report["valid"] and report["units"][0]["squares"] == ["A6", "A7", "A8", "A9", "A10"]
    assert "up or down" in refusal("Carrier,(0, 5),vertical", *GAME, "--labels", "xy")


def test_the_prompt_takes_each_kind_of_square():
    for labels, typed_call, name in (("xy", "3,4", "(3, 4)"), ("quadrants", "(-2 4)", "(-2, 4)")):
        run("place", *GAME, "--labels", labels, "-o", "force.csv", "--force")
        assert f"{name}: " in run("referee", "force.csv", input=typed_call).stdout


def test_the_chosen_language_has_a_word_that_english_has_too():
    ruling("Jogador 1: no A1, fogo\nJogador 2: no J1, água", "--language", "pt", code=0)


def test_an_article_may_be_elided():
    typed_row = CLASSIC.replace("Cruiser,", "L'incrociatore in ")
    assert validated(typed_row, *GAME, "--language", "it")["valid"]


def test_a_file_that_gives_nothing_has_its_alphabet_or_encoding_named():
    assert "letter is Cyrillic" in ruling("Выстрелы:\nд5 мимо, б2 ранил", code=2).stderr
    assert "save it in UTF-8" in refusal("Линкор,A1-D1".encode("cp1251"), *GAME)
    assert "save it in UTF-8" in ruling("A1,pudło".encode("cp1250"), code=2).stderr


def test_a_polish_plural():
    fleet = "Jednomasztowce: A1, C1, E1, G1"
    report = validated(fleet, "--rules", "russian", "--language", "pl")
    assert [name for name, _ in units(report)] == ["Submarine"] * 4
