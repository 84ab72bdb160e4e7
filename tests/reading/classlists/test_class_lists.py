"""Class lists as school systems export them: the names, all the names, and nothing else."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from papergen import PapergenError
from papergen.reading.classlists.classlist import read_class_list
from tests.helpers import saved, workbook

PUPILS = [("Ann", "Apple"), ("Zoë", "O'Pear"), ("José", "Plum-Fig"), ("Ben", "Page"), ("Li", "Yam")]
NAMES = [f"{first} {last}" for first, last in PUPILS]


def listing(top, line, end=""):
    """`line` is a pattern for each pupil."""
    facts = (
        {
            "f": first,
            "l": last,
            "n": n,
            "sex": ["Female", "Male"][n % 2],
            "other": "ABCDEF"[n] + "x",
        }
        for n, (first, last) in enumerate(PUPILS, 1)
    )
    return top + "".join(line.format(**fact) + "\n" for fact in facts) + end


def read(content, name="class.csv"):
    return read_class_list(saved(content, name))


@pytest.mark.parametrize(
    ("top", "line", "end"),
    [
        ("", "{f} {l}", ""),
        ('"Name"\n', '"{f} {l}"', ""),
        ("", "{f},{l}", ""),
        ("", "{l}, {f}", ""),
        ("", '"{l}, {f}"', ""),
        ("", "{n}. {f} {l}", ""),
        ("", "- {f} {l}", ""),
        ("", "{f} {l} <p{n}@example.org>", ""),
        ("", "{f} {l} (nut allergy)", ""),
        ("", "{f} {l}, 5B", ""),
        ("", "S0{n};{f};{l};{sex};2015-03-0{n};p{n}@example.org;Mrs Oak", ""),
        ("", "Robins,{f} {l},F", ""),
        ("Name\n", "{l}, {f}", ""),
        ("Pupils\n", "{f} {l}", ""),
        ("Class 5B\n", "{f} {l}", "Total: 5\n"),
        ("Mrs Oak's class\n\n", "{f} {l}", "\n5 pupils\n"),
        ("Robins\n\n", "{f} {l}", ""),
        ("Our lovely lot\n", "{f} {l}", ""),
        ("", "{f} {l} - away today", ""),
        ("Student,ID\nPoints Possible,\n", '"{l}, {f}",{n}', "Average,3\n"),
        ("Name,Role\nEve Oak,Teacher\n", "{f} {l},Student", ""),
        ("Preferred first name,Legal first name,Surname\n", ",{f},{l}", ""),
        ("Robins\n", "{f},{l}", "Total,5\n"),
        ("Surname,First name\n", "{l},{f}", ""),
        ("Student ID,LastName,FirstName,Grade\n", "{n},{l},{f},5", "6,,,\n7,,,\n"),
        ("Parent name,Student name,Teacher\n", "{other} {l},{f} {l},Mr Elm", ""),
        ("Name,Child\n", "{other} {l},{f} {l}", ""),
        ("Student,Name\n", "STU{n},{f} {l}", ""),
        ("Name,Surname,Class\n", "{f} {l},{l},5B", ""),
        ("Legal forename,Preferred forename,Surname\n", "{other},{f},{l}", ""),
        ("Legal Surname,Legal Forename,Middle name\n", "{l},{f},{other}", ""),
        ("First name,Last name,Parent first name,Parent last name\n", "{f},{l},{other},{l}", ""),
        ("No.,Who,Class\n", "{n},{f} {l},5B", ""),
        ("Oak School\nTeacher:,Mrs Oak\nStudents,5\n\nName,Form\n", "{f} {l},5B", "\nTotal,5\n"),
        ("Name,Form,DOB\n", "{f} {l},5B,1/2/2015", "Printed 25/12/2026\nPage 1 of 1\n"),
        ("| Name | Class |\n|---|---|\n", "| {f} {l} | 5B |", ""),
        ("│ Name │ Class │\n├───┼───┤\n", "│ {f} {l} │ 5B │", "└───┴───┘\n"),
        ("Name            Class\n", "{f} {l}       5B", ""),
        ("Nr.;Name;Vorname;Geschlecht\n", "{n};{l};{f};w", "Anzahl;5\n"),
        ("Schülername;Klasse\n", "{l}, {f};5b", ""),
        ("Apellidos;Nombre;Curso\n", "{l};{f};5A", ""),
        ("Alumno/a;Tutor\n", "{l}, {f};{other}", ""),
        ("NOM;Prénom;Né(e) le\n", "{l};{f};01/02/2015", ""),
        ("Nom de l’élève;Nom du responsable\n", "{f} {l};{other}", ""),
        ("Cognome;Nome\n", "{l};{f}", ""),
        ("Roepnaam;Tussenvoegsel;Achternaam\n", "{f};;{l}", ""),
        ("Lp.;Nazwisko;Imię\n", "{n}.;{l};{f}", ""),
        ("Nº;Nome do aluno;Turma\n", "{n};{f} {l};5A", ""),
        ("№;Фамилия;Имя;Отчество\n", "{n};{l};{f};{other}", "Всего: 5\n"),
        ("Прізвище;Імʼя\n", "{l};{f}", ""),
    ],
)
def test_layouts(top, line, end):
    assert read(listing(top, line, end)).names == NAMES


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Ann\nBen\n", ["Ann", "Ben"]),
        ("Nickname\nAnn\nBen\n", ["Ann", "Ben"]),
        ("Robins\nA Li\nB Li\nC Li\nD Li\n", ["A Li", "B Li", "C Li", "D Li"]),
        ("Ann, Ben, Cleo", ["Ann", "Ben", "Cleo"]),
        ("OTTO\nZOË\n", ["OTTO", "ZOË"]),
        ("Sam (A)\nSam (B)\nSam 2\n", ["Sam (A)", "Sam (B)", "Sam 2"]),
        ("Pupil 9\nPupil 10\nPupil 11\n", ["Pupil 9", "Pupil 10", "Pupil 11"]),
        ("Name\n=Ann\n+Ben\n", ["=Ann", "+Ben"]),
        ("Name\n李明\n王\nAnn\n", ["李明", "王", "Ann"]),
        ('Name\n"Ben Yam, Jr."\nAnn\n', ["Ben Yam, Jr.", "Ann"]),
        ("Pupil A\nPupil D\nPupil S\n", ["Pupil A", "Pupil D", "Pupil S"]),
        ("Ann,Child\nBen,Last\nSum,Li\n", ["Ann Child", "Ben Last", "Sum Li"]),
        ("Ann,House\nBen,Lehrer\nLi,Yam\n", ["Ann House", "Ben Lehrer", "Li Yam"]),
        ("Ann Kinder\nBen Lehrer\nSum Li\n", ["Ann Kinder", "Ben Lehrer", "Sum Li"]),
        (
            "Name,Form\nAnn,5B\nBen Grade,5B\nLi,5B\n\nNew Pupil\n",
            ["Ann", "Ben Grade", "Li", "New Pupil"],
        ),
        ("Name,Form\nAnn,5B\nName,Form\nBen,5B\n", ["Ann", "Ben"]),
        ("Voornaam;Tussenvoegsel;Achternaam\nAnn;van der;Appel\n", ["Ann van der Appel"]),
        ("Primer apellido;Segundo apellido;Nombre\nPera;Higo;Ana\n", ["Ana Pera Higo"]),
    ],
)
def test_awkward_names(content, names):
    assert read(content).names == names


def test_the_notes_say_what_was_read_and_what_was_left_out():
    assert [note.worded() for note in read("Robins\n\nAnn\nBen\nGroup 2\nAnn\n").notes] == [
        'The class list has 3 pupils in column 1: "Ann", "Ben" and "Ann".',
        'Line 1: "Robins" was not taken as a pupil.',
        'Line 5: "Group 2" was not taken as a pupil.',
        '"Ann" is in the list 2 times, and gets a sheet each time.',
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (listing("", "{f} {l},{other} {l}"), "not clear which column holds the names"),
        (listing("", "{f} {l},{other}"), "not clear which column"),
        (listing("", "{f},{l},{other}"), "column 1, column 2 or column 3"),
        (listing("Boys,Girls\n", "{f},{other}"), "not clear which column"),
        (listing("Team A,Team B\n", "{f},{other}"), "not clear which column"),
        (listing("Name,Name\n", "{f},{other}"), "not clear which column"),
        (listing("Name,Class\n", "{l}, {f},5B"), "more cells than there are headings"),
        (listing("Parent,E-mail\n", "{other},p{n}@example.org"), "no column of pupils' names"),
        (listing("", "p{n}@example.org,{n}"), "no column of pupils' names"),
        (listing("ID,Name,Form\n", "{n},{f},5B", "6,,5B\n"), "line 7 has no name"),
        (listing("Name\n", "{f}", "#REF!\n"), "spreadsheet's error"),
        ("ZoÃ«\nAnna\n", "UTF-8"),
        ("Ma?gorzata\nAnna\n", "UTF-8"),
        ("Name\nAnn\n" + "Long" * 30, "80 characters"),
        ("Ann,Red\nBen,Blue\nCleo,Green\nDev,Red\n", "not clear which column"),
        ("", "no names"),
        ("Name,Class\n", "no names"),
        ("Ann Apple\n" * 1001, "limit of 1,000 pupils"),
        (workbook(A=[["Name"], ["Ann"]], B=[["Name"], ["Ben"]]), "which sheet"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_what_is_unclear_is_refused(content, words):
    with pytest.raises(PapergenError, match=f"^class.csv: .*{words}"):
        read(content)


def test_an_unknown_heading_is_pointed_out_since_it_could_be_a_pupil():
    assert (
        '"Who Class" was taken as headings'
        in read(listing("Who,Class\n", "{f},5B")).notes[1].worded()
    )


def test_the_sheet_with_the_names_is_found_and_named():
    pupils = [["Name"], *([f"{last}, {first}"] for first, last in PUPILS)]
    found = read(workbook(About=[["Made by the office"], ["Keep it safe"]], Robins=pupils))
    assert found.names == NAMES and found.notes[0].worded() == 'The sheet "Robins" was read.'


def test_a_sheet_and_its_copy_are_one_class():
    pupils = [["Name"], *([name] for name in NAMES)]
    found = read(workbook(Robins=pupils, Copy=pupils))
    assert found.names == NAMES and found.notes[0].worded() == 'The sheet "Robins" was read.'


def test_a_class_may_be_on_one_of_many_sheets():
    weeks = {f"Week{number}": [["Topic"], ["Fractions"]] for number in range(20)}
    assert read(workbook(**weeks, Robins=[["Name"], *([name] for name in NAMES)])).names == NAMES


BESIDE = {
    "ID": lambda n: f"S{n:05}",
    "Class": lambda n: "5B",
    "E-mail": lambda n: f"p{n}@example.org",
    "Date of birth": lambda n: f"{n % 28 + 1}/3/2015",
    "Gender": lambda n: "MF"[n % 2],
    "Teacher": lambda n: "Mrs Oak",
}


@settings(max_examples=150)
@given(
    pupils=st.lists(st.sampled_from(PUPILS), min_size=3, unique=True),
    beside=st.lists(st.sampled_from(list(BESIDE)), unique=True),
    at=st.integers(0, 6),
    in_two=st.booleans(),
    headed=st.booleans(),
    title=st.sampled_from([[], [["Class 5B, autumn 2026"], []]]),
    total=st.sampled_from([[], [[], ["Total", "5"]]]),
    separator=st.sampled_from([",", ";", "\t", None]),
)
def test_any_export_gives_just_the_names(
    pupils, beside, at, in_two, headed, title, total, separator
):
    def row(name, others):
        return [*others[:at], *name, *others[at:]]

    top = [row(["First name", "Surname"] if in_two else ["Name"], beside)] if headed else []
    body = [
        row(pupil if in_two else [" ".join(pupil)], [BESIDE[column](n) for column in beside])
        for n, pupil in enumerate(pupils)
    ]
    rows = title + top + body + total
    text = io.StringIO()
    csv.writer(text, delimiter=separator or ",").writerows(rows)
    content = text.getvalue() if separator else workbook(Class=rows)
    assert read(content).names == [" ".join(pupil) for pupil in pupils]
