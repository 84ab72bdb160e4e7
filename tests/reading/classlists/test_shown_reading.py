"""A class list shows how it was read, leaves out all but pupils, and takes --name-columns."""

import pytest

import papergen
from papergen.reading.classlists.classlist import read_class_list
from tests.helpers import run, saved, worded
from tests.paper import pages

KIT = ("kit", "--rules", "mini", "--parts", "sheets", "-o", "out.pdf", "--class-list")
TWO = ["Mia Alder", "Tom Birch"]
STAFF = ["Moss", "Fern", "Reed"]
CZECH = "Příjmení;Jméno\nAlder;Mia\nBirch;Tom\n"
UNTIS = "name\tlongName\tforeName\tgender\nAlderMia\tAlder\tMia\tf\nBirchTom\tBirch\tTom\tm\n"
FRENCH = (
    "Identifiant*;Premier prénom*;Deuxième prénom;Nom de famille*\n1A;Mia;Anne;Alder\n2B;Tom;;Birch"
)
PREFERRED = "First Name,Preferred Name,Last Name\nMargaret,Mia,Alder\nThomas,,Birch\n"


def read(typed, *columns):
    """The names in a class list, and its notes as one text."""
    found = read_class_list(saved(typed), "en", columns)
    return found.names, " ".join(worded(found.notes))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("id,name\n1,Last\n2,Birch\n3,Dale\n4,Elm\n", ["Last", "Birch", "Dale", "Elm"]),
        ("Birch\nChild\nLast\nElm\n", ["Birch", "Child", "Last", "Elm"]),
        ("id,name\n1,Nom\n2,Student\n", ["Nom", "Student"]),
        ("id : name\n1 : Mia\n2 : Tom\n", ["Mia", "Tom"]),
        ("Last\nBirch\n", ["Last", "Birch"]),
        ("Surname,First name\nMean,Ann\nLast,Given\n", ["Ann Mean", "Given Last"]),
        ("Nr.;Name;Vorname\n1;Alder;Mia\nAnzahl;1\n", TWO[:1]),
        ("id:name\n0101:Mia\n0102:Tom\n", ["Mia", "Tom"]),
        ("id:name\n0101:Alder, Mia\n0102:Birch, Tom\n", TWO),
        ("Mia Alder,10:30\nTom Birch,10:45\n", TWO),
    ],
)
def test_no_name_is_lost_and_each_is_shown(typed, names):
    found, notes = read(typed)
    assert found == names and all(f'"{name}"' in notes for name in names)


@pytest.mark.parametrize(
    ("top", "pupil", "others"),
    [
        ("givenName,familyName,role\n", "student", ["teacher", "aide", "TA"]),
        ("", "student", ["teacher", "aide", "TA"]),
        ("First,Last,Course role\n", "StudentEnrollment", ["TaEnrollment", "Librarian"]),
        ("First,Last,Kind of user\n", "Student", ["Student teacher"]),
        ("Vorname,Nachname,Rolle\n", "Schüler/in", ["Lehrer/in", "Hausmeister"]),
        ("Nombre,Apellidos,Rol\n", "Alumno/a", ["Conserje"]),
        ("Prénom,Nom,Rôle\n", "Étudiant", ["Documentaliste"]),
        ("Nome,Cognome,Ruolo\n", "Studentessa", ["Bidello"]),
        ("Voornaam,Achternaam,Rol\n", "Leerling", ["Conciërge"]),
        ("Imię,Nazwisko,Rola\n", "Uczennica", ["Woźny"]),
        ("Nome,Sobrenome,Função\n", "Aluna", ["Diretor"]),
        ("Имя,Фамилия,Роль\n", "Ученица", ["Завуч"]),
        ("Імʼя,Прізвище,Роль\n", "Учениця", ["Директор"]),
        ("First,Last,Roles\n", '"Student, Helper"', ["No roles"]),
        ("First,Last,Role\n", "Žák", ["Teacher"]),
    ],
)
def test_only_pupils_play(top, pupil, others):
    staff = "".join(f"Pat,{last},{role}\n" for last, role in zip(STAFF, others, strict=False))
    names, notes = read(f"{top}Mia,Alder,{pupil}\nTom,Birch,{pupil}\n{staff}")
    assert names == TWO and notes.count("was not taken as a pupil") == len(others)


def test_an_unknown_role_does_not_drop_the_class():
    names, notes = read("Name,Role\nMia Alder,Žák\nTom Birch,Žák\nLi,student\nBo,\n")
    assert names == [*TWO, "Li", "Bo"] and 'the role "Žák"' in notes


@pytest.mark.parametrize("dummy", ["Student, Test", "Test Student", "de prueba, Estudiante"])
def test_a_test_account_is_left_out_with_a_note(dummy):
    typed = f'Student,ID,Section\n"Alder, Mia",11,7a\n"Birch, Tom",12,7a\n"{dummy}",15,7a\n'
    names, notes = read(typed)
    assert names == TWO and f'Line 4: "{dummy}' in notes


def test_every_row_that_is_left_out_is_shown():
    _, notes = read("Class 5B\nName,Form\nAnn,5B\nName,Form\nBen,5B\n3.\nTotal,2\n")
    assert [line for line in range(1, 8) if f"Line {line}:" in notes] == [1, 4, 6, 7]


@pytest.mark.parametrize("typed", [UNTIS, FRENCH, PREFERRED, "A Li,B Li\nC Yam,D Yam\n"])
def test_the_flag_is_mentioned_for_a_column_passed_over_or_a_refusal(typed):
    assert "--name-columns" in run(*KIT, saved(typed), code=None).output


def test_the_flag_is_not_mentioned_for_a_plain_list():
    typed = "ID,Name,Form,Gender,Role\n1,Mia,5B,Female,Student\n2,Tom,5B,Male,Student\n"
    assert "--name-columns" not in run(*KIT, saved(typed)).output


@pytest.mark.parametrize(
    ("typed", "columns", "names"),
    [
        ('"identifier","login","name"\nMia Alder,otter,\nTom Birch,,tb\n', ["identifier"], TWO),
        (CZECH, ["Jméno", "Příjmení"], TWO),
        (f"Třída 5B\n{CZECH}", ["jmeno", "1"], TWO),
        (CZECH, ["2", "1"], ["Jméno Příjmení", *TWO]),
        ("ID;Jméno\n1;Mia Alder\n2;Tom Birch\n", ["2"], TWO),
        (UNTIS, ["3", "2"], TWO),
        (FRENCH, ["Premier prénom", "Nom de famille"], TWO),
        ('"Who, really",x\n"Alder, Mia",a\n"Birch, Tom",b\n', ["Who", "really"], TWO),
        ("Mia Alder,Eve Alder,student\nTom Birch,Jo Birch,student\n", ["1"], TWO),
    ],
)
def test_the_columns_that_are_given_are_read_in_their_order(typed, columns, names):
    assert read(typed, *columns)[0] == names


@pytest.mark.parametrize(
    ("typed", "columns", "words"),
    [
        (CZECH, "Jméno,Surname", 'headed "Surname". Line 1 has 1 ("Příjmení") and 2 ("Jméno")'),
        (CZECH, "3", "numbers from 1 to 2"),
        (CZECH, "0", "no column 0"),
        (CZECH, "2,Jméno", "one column twice"),
        (CZECH, ",", "has 0 columns"),
        ("Name,Name\nAnn,Ben\n", "Name", "columns 1 and 2 are both headed"),
    ],
)
def test_columns_that_cannot_be_found_are_refused(typed, columns, words):
    assert words in run(*KIT, saved(typed), "--name-columns", columns, code=2).stderr


def test_the_flag_needs_a_class_list():
    assert "Add --class-list" in run("kit", "--name-columns", 1, code=2).stderr


def test_the_flag_and_the_keyword_print_the_names():
    assert "2 pupils" in run(*KIT, saved(CZECH), "--name-columns", "Jméno, Příjmení").output
    with pytest.warns(UserWarning, match="2 pupils"):
        game = papergen.generate("mini")
        papergen.write_kit(game, "own.pdf", class_list=saved(UNTIS), name_columns=[3, "longName"])
    for path in ("out.pdf", "own.pdf"):
        printed = " ".join(page.text for page in pages(path))
        assert "Mia Alder" in printed and "Příjmení" not in printed


def test_a_name_stays_text():
    said = run(*KIT, saved("Name\n\x1b[31m<b>{Ann}\x9b\n\u202eBen %s\n<i>Cy</i>\nDi\n")).output
    assert "<b>{Ann}" in said and not set("\x1b\x9b\u202e") & set(said)
    assert "<i>Cy</i>" in " ".join(page.text for page in pages("out.pdf"))


def test_two_columns_under_no_known_heading_mention_the_option():
    assert "name_columns" in read("Efternamn;Förnamn\nAlder;Mia\nBirch;Tom\n")[1]
    assert "name_columns" not in read("Surname;First name\nAlder;Mia\nBirch;Tom\n")[1]


@pytest.mark.parametrize(
    "typed",
    [
        "Full Name,Role\nPat Moss,Organizer\nMia Alder,Attendee\nTom Birch,Attendee\n",
        "Last Name,First Name\nAlder,Mia\nBirch,Tom\nMoss_PreviewUser,Pat\n",
    ],
)
def test_a_meetings_organiser_and_a_teachers_preview_account_do_not_play(typed):
    names, notes = read(typed)
    assert names == TWO and "was not taken as a pupil" in notes


def test_numbered_columns_under_unknown_headings_say_how_to_lose_the_headings():
    names, notes = read(CZECH, "2", "1")
    assert names == ["Jméno Příjmení", *TWO] and "in place of numbers" in notes
