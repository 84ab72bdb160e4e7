"""The words of class lists, in the languages that kits are printed in.

Letter case, accents and punctuation are ignored. To add a heading, add it to a table.
"""

import re
from typing import Literal, NamedTuple

from papergen.reading.text.plain import plain

# "name" is a surname beside a first name, a first name beside a surname, and else the whole name.
Role = Literal["whole", "name", "first", "infix", "last", "second last", "other"]

_LONGEST = 200  # characters of a cell that are looked at

_HEADINGS: dict[Role, str] = {
    "whole": """full name, display name, complete name, name and surname, first and last name,
        first name and surname, first name last name, last name first name, last first, first last,
        surname first name, surname forename, forename surname, name surname, surname name,
        vor und nachname, name vorname, nachname vorname, vorname name, vorname nachname,
        vollständiger name, nombre completo, nombre y apellidos, nombre y apellido,
        apellidos y nombre, apellidos y nombres, apellido y nombre, apellidos nombre, nom complet,
        nom prénom, prénom nom, nom et prénom, prénom et nom, nominativo, cognome e nome,
        nome e cognome, cognome nome, nome cognome, volledige naam, imię i nazwisko,
        nazwisko i imię, nome completo, фио, ф и о, фи, фамилия имя, фамилия и имя, имя и фамилия,
        фамилия имя отчество, полное имя, піб, п і б, прізвище ім'я, прізвище та ім'я,
        прізвище ім'я по батькові""",
    "name": """name, names, nickname, nicknames,
        namen, nombre, nombres, nom, noms, nome, nomi, nomes, naam, имя, имена,
        ім'я, імена, imię, imiona""",
    "first": """first name, first names, first, forename, forenames, given name, given names, given,
        christian name, fname, vorname, vornamen, rufname, nombre de pila, prénom, prénoms,
        voornaam, voornamen, roepnaam, primeiro nome, nome próprio""",
    "infix": "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels",
    "last": """last name, last, surname, surnames, family name, lname, nachname, familienname,
        zuname, langname, apellido, apellidos, primer apellido, apellido 1, apellido paterno,
        nom de famille, cognome, achternaam, familienaam, nazwisko, sobrenome, apelido, apelidos,
        último nome, фамилия, прізвище""",
    "second last": "segundo apellido, apellido 2, apellido materno",
    "other": """no, nr, n, number, id, upn, admission number, roll number, class, form, group, year,
        grade, house, room, section, homeroom, e-mail, e-mail address, username, login, phone,
        address, town, city, date of birth, birth date, birthday, dob, age, gender, sex, notes,
        remarks, comments, status, middle name, klasse, geburtsdatum, geschlecht, bemerkung, clase,
        curso, grupo, correo, sexo, fecha de nacimiento, classe, sexe, courriel, date de naissance,
        sesso, data di nascita, klas, groep, geslacht, geboortedatum, lp, klasa, płeć,
        data urodzenia, turma, data de nascimento, класс, пол, отчество, дата рождения, клас,
        стать, по батькові, дата народження""",
}

# These may stand anywhere in a heading: "Name of pupil", "Nom de l'élève", "Legal surname".
_PUPIL = """pupil, student, child, learner, kid, player, participant, schüler, schülerin, schülers,
    schülerinnen, kind, kindes, alumno, alumna, estudiante, élève, enfant, alunno, alunna, studente,
    allievo, leerling, uczeń, ucznia, aluno, aluna, estudante, ученик, ученика, учащийся, учащегося,
    обучающийся, обучающегося, ребёнка, учень, учня, дитини"""
_PUPILS = """pupils, students, children, learners, kids, players, participants, kinder, alumnos,
    alumnas, alumnado, estudiantes, élèves, alunni, studenti, leerlingen, uczniowie, uczniów,
    alunos, estudantes, ученики, учеников, учащиеся, учащихся, учні, учнів"""
_LINKS = "of, the, in, innen, des, der, del, de, du, la, dell, dello, van, do, da"
_ENDINGS = re.compile(r"(?i)['’]s\b|\b[ld]['’]|[/(][as]\b")  # Pupil's, l'élève, Alumno/a
_PREFERRED, _OFFICIAL = "preferred, chosen, usuel, usage", "legal, official"
# Beside a first name, these are no sign of a line of headings.
_ALSO_SURNAMES = "child, kid, kind, kinder, player, first, last, given, house, town, form, grade"

_FAMILY = """parent, parents, guardian, mother, father, carer, contact, eltern, mutter, vater,
    erziehungsberechtigte, padre, madre, responsable, mère, père, genitore, ouder, ouders, rodzic,
    rodzica, opiekun, responsável, encarregado, mãe, родитель, родителя, батьки"""
_STAFF = """teacher, teachers, tutor, instructor, lehrer, lehrerin, lehrkraft, klassenlehrer,
    klassenlehrerin, profesor, profesora, maestro, maestra, enseignant, enseignante, professeur,
    insegnante, docente, leerkracht, docent, nauczyciel, wychowawca, professor, professora,
    учитель, руководитель, вчитель, керівник"""
_HONORIFICS = "mr, mrs, ms, miss, dr, herr, frau, sr, sra, mme, mlle, prof, juf, meester, pani"
_TOTALS = """total, totals, count, gesamt, insgesamt, summe, anzahl, effectif, totale, totaal,
    aantal, razem, łącznie, всего, итого, всього, разом, average, mean, points, possible, date,
    durchschnitt, promedio, moyenne, media, gemiddelde, średnia"""
_TITLES = """class, school, academy, group, year, grade, register, roster, printed, exported, boys,
    girls, klasse, klassenliste, namensliste, schülerliste, schule, grundschule, gruppe, jungen,
    mädchen, clase, lista, listado, curso, grupo, colegio, classe, liste, école, collège, groupe,
    elenco, scuola, klas, groep, klassenlijst, klasa, klasy, szkoła, turma, escola, класс, класса,
    список, школа, клас, класу"""
_GENDERS = """male, female, boy, girl, männlich, weiblich, junge, mädchen, masculino, femenino,
    feminino, hombre, mujer, masculin, féminin, garçon, fille, maschio, femmina, jongen, meisje,
    vrouw, chłopiec, dziewczynka, муж, жен, мужской, женский, чол, жін, yes, no, true, false"""


def words_of(text: str) -> list[str]:
    """Lower-case words, without accents. "FirstName" is two."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    return plain(spaced.replace("ʼ", " ")).split()


def _set(*tables: str) -> frozenset[str]:
    return frozenset("".join(words_of(entry)) for table in tables for entry in table.split(","))


_ROLES = {heading: role for role, table in _HEADINGS.items() for heading in _set(table)}
_PUPIL_WORDS, _LINK_WORDS = _set(_PUPIL, _PUPILS), _set(_LINKS)
_ADULT_WORDS, _HONORIFIC_WORDS, _TOTAL_WORDS = (
    _set(_FAMILY, _STAFF),
    _set(_HONORIFICS),
    _set(_TOTALS),
)
_TITLE_WORDS = _set(_TITLES, _TOTALS, _PUPILS) - _set(_ALSO_SURNAMES, "date, media, mean")
_SURNAME_WORDS = _set(_ALSO_SURNAMES) | _ADULT_WORDS
_ROUND_A_HEADING = _PUPIL_WORDS | _LINK_WORDS | _set(_PREFERRED, _OFFICIAL)
_PREFERRED_WORDS = _set(_PREFERRED)
_GENDER_WORDS, _STAFF_WORDS = _set(_GENDERS), _set(_STAFF)


class Heading(NamedTuple):
    role: Role
    rank: int = 1  # Of two columns in one role, "Pupil's name" beats "Name", and that "Legal name".


def heading(text: str) -> Heading | None:
    if role := _ROLES.get("".join(words_of(text))):
        return Heading(role)
    words = words_of(_ENDINGS.sub(" ", text))
    if _ADULT_WORDS.intersection(words):
        return Heading("other")
    rest = "".join(word for word in words if word not in _ROUND_A_HEADING)
    for pupil in filter(rest.startswith, sorted(_PUPIL_WORDS)):  # "Schülername", "STUDENTNAME"
        if rest.removeprefix(pupil) in _ROLES:
            return Heading(_ROLES[rest.removeprefix(pupil)], 2)
    of_pupil = bool(_PUPIL_WORDS.intersection(words))
    if rest in _ROLES:
        return Heading(
            _ROLES[rest], 2 if of_pupil else int(bool(_PREFERRED_WORDS.intersection(words)))
        )
    return Heading("whole", 2) if of_pupil and not rest else None


def is_adult(text: str) -> bool:
    """Such as "Mrs Brown"."""
    first, *others = words_of(text) or [""]
    return first in _HONORIFIC_WORDS and bool(others)


def is_staff_role(text: str) -> bool:
    """Such as "Teacher", in a column of roles."""
    return "".join(words_of(text)) in _STAFF_WORDS


def is_total(text: str) -> bool:
    """Such as "Total" or "Total pupils: 28"."""
    words = {word for word in words_of(text) if not word.isdigit()} - _PUPIL_WORDS - _LINK_WORDS
    return bool(words) and words <= _TOTAL_WORDS


def may_be_surname(text: str) -> bool:
    return "".join(words_of(text)) in _SURNAME_WORDS


def is_title(text: str) -> bool:
    """Whether it has a word that titles and totals have, and names have not."""
    words = words_of(text)
    is_staff = "".join(words[:1]) in _ADULT_WORDS or is_adult(text)
    return is_staff or bool(_TITLE_WORDS.intersection(words))


def is_gender(text: str) -> bool:
    return "".join(words_of(text)) in _GENDER_WORDS
