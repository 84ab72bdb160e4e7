"""The paper and the language: as given, else as the environment or the locale has them."""

import locale
import os
import re

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import did_you_mean, listed, quoted
from papergen.language.catalogue import LANGUAGES
from papergen.printing.draw.papers import PAPERS

# The countries that use Letter, from CLDR: by code, and by the name that Windows gives them.
_LETTER_COUNTRIES = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}


def paper_from(value: str | None) -> str:
    """The size of paper: as given, else as PAPERGEN_PAPER says, else as the country uses."""
    source = option_name("paper") if value is not None else "PAPERGEN_PAPER"
    if value is None:
        value = os.environ.get(source) or _local_paper()
    if (paper := str(value).strip().lower()) not in PAPERS:
        raise PapergenError(f"{source} is {quoted(value)}. {did_you_mean(value, PAPERS)}")
    return paper


def language_from(value: str | None) -> str:
    """A language's code: as given, else as PAPERGEN_LANGUAGE says, else the locale's."""
    source = option_name("language") if value is not None else "PAPERGEN_LANGUAGE"
    if value is None:
        value = os.environ.get(source) or _local_language()
    if language := _language_in(str(value)):
        return language
    known = listed((f"{code} ({name})" for code, name in LANGUAGES.items()), "or")
    raise PapergenError(f"{source} is {quoted(value)}. Choose from {known}.")


def usual_language() -> str:
    """The language of a call that takes none: PAPERGEN_LANGUAGE if known, else the locale's."""
    return _language_in(os.environ.get("PAPERGEN_LANGUAGE", "")) or _local_language()


def _locale_for(category: str) -> str:
    """The name of the user's locale for a category such as LC_PAPER, as in "de_AT.UTF-8"."""
    settings = (os.environ.get(name) for name in ("LC_ALL", category, "LANG"))
    # Windows sets none of these, but names its locale.
    return next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)


def _local_paper() -> str:
    """Letter if the locale is in a country that uses it, as en_US is; else A4."""
    codes, names = "|".join(_LETTER_COUNTRIES), "|".join(_LETTER_COUNTRIES.values())
    return "letter" if re.search(rf"[_-]({codes})\b|{names}", _locale_for("LC_PAPER")) else "a4"


def _local_language() -> str:
    """The first of the user's languages that papergen has; else English."""
    name = _locale_for("LC_MESSAGES")
    if name.split(".")[0] in ("C", "POSIX"):  # As in gettext, these overrule LANGUAGE.
        return "en"
    preferences = [*os.environ.get("LANGUAGE", "").split(":"), name]
    return next(filter(None, map(_language_in, preferences)), "en")


def _language_in(name: str) -> str | None:
    """The code of the language that a name means, or None if papergen does not have it.

    The name may be "de", "de_AT.UTF-8", "German", or "German_Germany.1252" as Windows has it.
    """
    word = re.split(r"[-_.@ ]", name.strip().lower())[0]
    return next((code for code in LANGUAGES if word in (code, LANGUAGES[code].lower())), None)
