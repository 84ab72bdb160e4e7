"""The words that are read in every language at once, whatever language was chosen.

A teacher may print an English kit from a German register, so a class list's headings cannot
follow the kit's language. Nor can the plurals of the names in someone's own rule file.

Each message here describes a list, and its translation is that language's list, with commas
between the entries. Letter case, accents and punctuation do not matter.
"""

from typing import NamedTuple

from papergen.language.catalogue import catalogue, in_every_language

_NO_WORDS = "-"  # the translation in a language that has no such words


class WordList(NamedTuple):
    """Words with one meaning: the English ones are here, and the others in the catalogues."""

    context: str  # The lists of one gettext context are loaded together, when one is first used.
    description: str  # the message that translators see
    english: str = ""

    def in_english(self) -> list[str]:
        """The English entries. No catalogue is read for them."""
        return _entries(self.english)

    def in_language(self, language: str) -> list[str]:
        """The English entries, and then those of one language."""
        translation = catalogue(language).pgettext(self.context, self.description)
        return self.in_english() + _entries("" if translation == self.description else translation)

    def in_all_languages(self) -> list[str]:
        """The English entries, and then those of each catalogue."""
        translations = in_every_language(self.context).get(self.description, [])
        return _entries(",".join([self.english, *translations]))


def _entries(text: str) -> list[str]:
    """The entries between the commas of a list."""
    entries = (entry.strip() for entry in text.split(","))
    return [entry for entry in entries if entry and entry != _NO_WORDS]


PLURAL_ENDINGS = WordList(
    "plurals",
    "List how the plural of a unit's name ends, and what the singular has there, such as: ies>y, "
    "s>",
    "ies>y, es>, s>",
)

# The headings of a teacher's two lists of labels

LABELS_ACROSS = WordList(
    "labels",
    "List the headings over the labels that go along the top of a grid, such as: columns, across",
    "across, columns, column, cols, horizontal, top, column labels, labels across",
)
LABELS_DOWN = WordList(
    "labels",
    "List the headings over the labels that go down the side of a grid, such as: rows, down",
    "down, rows, row, vertical, side, left, row labels, labels down",
)

# The headings of a class list's columns

WHOLE_NAME = WordList(
    "class list",
    "List the headings over a pupil's whole name, such as: full name",
    "full name, display name, complete name, name and surname, first and last name, first name "
    "and surname, first name last name, last name first name, last first, first last, surname "
    "first name, surname forename, forename surname, name surname, surname name",
)
NAME = WordList(
    "class list",
    "List the headings that may stand over a whole name or either part of one, such as: name",
    "name, names, nickname, nicknames",
)
FIRST_NAME = WordList(
    "class list",
    "List the headings that stand only over a first name, such as: forename",
    "first name, first names, first, forename, forenames, given name, given names, given, "
    "christian name, fname",
)
INFIX = WordList(
    "class list",
    "List the headings over the small words before a surname, as in Vincent van Gogh",
)
SURNAME = WordList(
    "class list",
    "List the headings over a surname, such as: last name",
    "last name, last, surname, surnames, family name, lname",
)
SECOND_SURNAME = WordList(
    "class list",
    "List the headings over a second surname, where people have two",
)
OTHER_HEADINGS = WordList(
    "class list",
    "List the headings of a register's other columns, such as: class, date of birth",
    "no, nr, n, number, id, upn, admission number, roll number, class, form, group, year, grade, "
    "house, room, section, homeroom, e-mail, e-mail address, username, login, phone, address, "
    "town, city, date of birth, birth date, birthday, dob, age, gender, sex, notes, remarks, "
    "comments, status, middle name",
)

# The words round a heading, as in "Name of pupil" and "Legal surname"

PUPIL = WordList(
    "class list",
    "List the words for one pupil, in each form that a heading may have, such as: student",
    "pupil, student, child, learner, kid, player, participant",
)
PUPILS = WordList(
    "class list",
    "List the words for several pupils, such as: students",
    "pupils, students, children, learners, kids, players, participants",
)
LINKS = WordList(
    "class list",
    "List the small words and endings that add nothing to a heading, such as: of, the",
    "of, the, in",
)
PREFERRED = WordList(
    "class list",
    "List the words that mark a heading as the name that a pupil goes by, such as: preferred",
    "preferred, chosen",
)
OFFICIAL = WordList(
    "class list",
    "List the words that mark a heading as the name in a pupil's papers, such as: legal",
    "legal, official",
)

# The words that tell a pupil's line from the other lines of a class list

ALSO_SURNAMES = WordList(
    "class list",
    "List the words of headings and titles that are also surnames, such as: child, house",
    "child, kid, player, first, last, given, house, town, form, grade",
)
FAMILY = WordList(
    "class list",
    "List the words for a pupil's family, such as: parent, guardian",
    "parent, parents, guardian, mother, father, carer, contact",
)
STAFF = WordList(
    "class list",
    "List the words for a teacher, such as: teacher, tutor",
    "teacher, teachers, tutor, instructor",
)
ROLE_HEADINGS = WordList(
    "class list",
    "List the headings over a column that says who is a pupil and who is staff, such as: role",
    "role, roles, user type, member type, account type",
)
PUPIL_ROLES = WordList(
    "class list",
    "List any more words for a pupil that a column of roles may hold, such as: member",
    "member, members, trainee, attendee",
)
OTHER_ROLES = WordList(
    "class list",
    "List the roles of other people than pupils, teachers and family, such as: assistant, observer",
    "aide, ta, assistant, teaching assistant, non-editing teacher, co-teacher, student teacher, "
    "staff, faculty, admin, administrator, manager, owner, observer, designer, grader, proctor, "
    "guest, relative, organizer, organiser, presenter",
)
TEST_ACCOUNTS = WordList(
    "class list",
    "List the names that school systems give to a dummy pupil, such as: test student",
    "test student, test pupil, test user, demo student, preview user",
)
HONORIFICS = WordList(
    "class list",
    "List the titles before an adult's name, such as: Mrs, Dr",
    "mr, mrs, ms, miss, dr, prof",
)
TOTALS = WordList(
    "class list",
    "List the words that start a line of totals under a register, such as: total, average",
    "total, totals, count, average, mean, points, possible, date",
)
TOTALS_IN_NAMES = WordList(
    "class list",
    "List those words for totals that may also be part of a name, such as: mean",
    "date, mean",
)
TITLES = WordList(
    "class list",
    "List the words that show a line to be a register's title, such as: class, school",
    "class, school, academy, group, year, grade, register, roster, printed, exported, boys, girls",
)
GENDERS = WordList(
    "class list",
    "List the words that fill a register's column of genders, such as: female, boy",
    "male, female, boy, girl, yes, no, true, false",
)
