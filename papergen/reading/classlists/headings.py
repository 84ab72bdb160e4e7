"""What a cell of a class list is, by its words: a heading, a title, a total or an adult.

The words are those of `language/word_lists.py`, in every language at once. Letter case, accents
and punctuation are ignored.
"""

import re
from enum import IntEnum
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from papergen.language import word_lists as lists
from papergen.language.word_lists import WordList
from papergen.reading.text.plain import plain

# "name" is a surname beside a first name, a first name beside a surname, and else the whole name.
NameRole = Literal["whole", "name", "first", "infix", "last", "second last", "other"]

_HEADINGS: dict[NameRole, WordList] = {
    "whole": lists.WHOLE_NAME,
    "name": lists.NAME,
    "first": lists.FIRST_NAME,
    "infix": lists.INFIX,
    "last": lists.SURNAME,
    "second last": lists.SECOND_SURNAME,
    "other": lists.OTHER_HEADINGS,
}
_LONGEST = 200  # characters of a cell that are looked at
_MOST_REMEMBERED = 10_000  # cells, each of which is looked up in several lists
_AFFIXES = re.compile(r"(?i)['’]s\b|\b[ld]['’]|[/(][as]\b")  # Pupil's, l'élève, Alumno/a
_PREVIEW_ACCOUNT = "_PreviewUser"  # which Blackboard adds to the teacher's own surname
_SECOND_FORM = re.compile(r"[/(*:·,]| - ")


class HeadingRank(IntEnum):
    """Which of two columns in one role is read: the one whose heading ranks higher."""

    QUALIFIED = 0  # "Legal name"
    PLAIN = 1  # "Name", "Preferred name"
    OF_THE_PUPIL = 2  # "Pupil's name"


class ClassListHeading(NamedTuple):
    """What a heading says of its column."""

    role: NameRole
    rank: HeadingRank = HeadingRank.PLAIN


def words_of(text: str) -> list[str]:
    """The text's words, in lower case and without accents. "FirstName" is two."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:_LONGEST])
    return plain(spaced.replace("ʼ", " ")).split()


def heading(text: str) -> ClassListHeading | None:
    """What a cell says as a heading, such as "Surname" or "Name of pupil". None if it is none."""
    if role := _roles().get(_joined_up(text)):
        return ClassListHeading(role)
    words = words_of(_AFFIXES.sub(" ", text))
    if _known(lists.FAMILY, lists.STAFF).intersection(words):  # "Parent's name" is no pupil's.
        return ClassListHeading("other")
    return _qualified_heading(words)


def _qualified_heading(words: list[str]) -> ClassListHeading | None:
    """A heading with more words round it, as in "Name of pupil", or "Pupil" by itself."""
    qualifiers = _known(lists.PUPIL, lists.PUPILS, lists.LINKS, lists.PREFERRED, lists.OFFICIAL)
    core = "".join(word for word in words if word not in qualifiers)
    if role := _role_in_compound(core):
        return ClassListHeading(role, HeadingRank.OF_THE_PUPIL)
    rank = _rank(words)
    if core in _roles():
        return ClassListHeading(_roles()[core], rank)
    is_only_the_pupil = rank is HeadingRank.OF_THE_PUPIL and not core
    return ClassListHeading("whole", rank) if is_only_the_pupil else None


def _role_in_compound(word: str) -> NameRole | None:
    """The role of a heading that is joined on to a word for a pupil, as in "STUDENTNAME"."""
    for pupil in sorted(filter(word.startswith, _known(lists.PUPIL, lists.PUPILS))):
        if role := _roles().get(word.removeprefix(pupil)):
            return role
    return None


def _rank(words: list[str]) -> HeadingRank:
    """The rank of a heading that has more words round it."""
    if _known(lists.PUPIL, lists.PUPILS).intersection(words):
        return HeadingRank.OF_THE_PUPIL
    if _known(lists.PREFERRED).intersection(words):
        return HeadingRank.PLAIN
    return HeadingRank.QUALIFIED


def is_adult(text: str) -> bool:
    """Whether the text is a name after an adult's title, such as "Mrs Brown"."""
    first, *others = words_of(text) or [""]
    return first in _known(lists.HONORIFICS) and bool(others)


def is_teacher(text: str) -> bool:
    """Whether the text is only a word for a teacher."""
    return _joined_up(text) in _known(lists.STAFF)


def heads_roles(text: str) -> bool:
    """Whether a heading stands over roles, as "Role" and "Course role" do."""
    return not _known(lists.ROLE_HEADINGS).isdisjoint([*words_of(text), _joined_up(text)])


def is_pupil_role(text: str) -> bool:
    """Whether the text is a pupil's role and no more: "Student" or "Schüler/in"."""
    return _role_in(text) in _known(lists.PUPIL, lists.PUPILS, lists.PUPIL_ROLES)


def is_role(text: str) -> bool:
    """Whether the text is anyone's role: a pupil's, or one such as "Teacher", "TA" or "Parent"."""
    adults = _known(lists.STAFF, lists.FAMILY, lists.OTHER_ROLES)
    return is_pupil_role(text) or _role_in(text) in adults


def _role_in(text: str) -> str:
    """A role as it is looked up, without a second form: "Alumno/a" and "Schüler*in" lose theirs."""
    return _joined_up(_SECOND_FORM.split(text)[0]).removesuffix("enrollment")  # as Canvas has it


def is_test_account(name: str) -> bool:
    """Whether a name is that of a school system's dummy: "Test Student" or "Student, Test"."""
    if _PREVIEW_ACCOUNT in name:
        return True
    last, _, first = name.partition(",")
    return not _known(lists.TEST_ACCOUNTS).isdisjoint(map(_joined_up, (name, f"{first} {last}")))


def is_total(text: str) -> bool:
    """Whether the text labels a total, such as "Total" or "Total pupils: 28"."""
    words = {word for word in words_of(text) if not word.isdigit()}
    words -= _known(lists.PUPIL, lists.PUPILS, lists.LINKS)
    return bool(words) and words <= _known(lists.TOTALS)


def may_be_surname(text: str) -> bool:
    """Whether text that reads as a heading could also be a surname, such as "Child"."""
    return _joined_up(text) in _known(lists.ALSO_SURNAMES, lists.FAMILY, lists.STAFF)


def is_title(text: str) -> bool:
    """Whether the text is no pupil's name, but like "Class 5B" or "Teacher: Ann Lee"."""
    words = words_of(text)
    starts_with_adult = "".join(words[:1]) in _known(lists.FAMILY, lists.STAFF) or is_adult(text)
    return starts_with_adult or not _title_words().isdisjoint(words)


def is_gender(text: str) -> bool:
    """Whether the text is a word from a column of genders or of ticks, such as "Girl" or "Yes"."""
    return _joined_up(text) in _known(lists.GENDERS)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _joined_up(text: str) -> str:
    """The text as it is looked up: "First name" and "FirstName" are both "firstname"."""
    return "".join(words_of(text))


@cache
def _known(*word_lists: WordList) -> frozenset[str]:
    """The entries of these lists in every language, joined up."""
    return frozenset(_joined_up(entry) for each in word_lists for entry in each.in_all_languages())


@cache
def _roles() -> dict[str, NameRole]:
    """The role of each known heading, joined up."""
    return {known: role for role, headings in _HEADINGS.items() for known in _known(headings)}


@cache
def _title_words() -> frozenset[str]:
    """The words that titles and totals have, and that names have not."""
    in_names = _known(lists.ALSO_SURNAMES, lists.TOTALS_IN_NAMES)
    return _known(lists.TITLES, lists.TOTALS, lists.PUPILS) - in_names
