"""The paper and the language: as given, else as the environment or the locale has them."""

import locale
import os
import re

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import did_you_mean, listed, quoted
from papergen.language.catalogue import LANGUAGES
from papergen.printing.draw.papers import PAPERS

# The countries that use Letter, from CLDR: by code, and by the name that Windows gives them.
_LETTER = {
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
    source = option_name("paper") if value is not None else "PAPERGEN_PAPER"
    if value is None:
        value = os.environ.get(source) or _local_paper()
    if (paper := str(value).strip().lower()) not in PAPERS:
        raise PapergenError(f"{source} is {quoted(value)}. {did_you_mean(value, PAPERS)}")
    return paper


def language_from(value: str | None) -> str:
    source = option_name("language") if value is not None else "PAPERGEN_LANGUAGE"
    if value is None:
        value = os.environ.get(source) or _local_language()
    if language := _language_in(str(value)):
        return language
    known = listed((f"{code} ({name})" for code, name in LANGUAGES.items()), "or")
    raise PapergenError(f"{source} is {quoted(value)}. Choose from {known}.")


def _locale(category: str) -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", category, "LANG"))
    # Windows sets none of these, but names its locale.
    return next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)


def _local_paper() -> str:
    countries = rf"[_-]({'|'.join(_LETTER)})\b|{'|'.join(_LETTER.values())}"
    return "letter" if re.search(countries, _locale("LC_PAPER")) else "a4"


def _local_language() -> str:
    name = _locale("LC_MESSAGES")
    if name.split(".")[0] in ("C", "POSIX"):
        return "en"
    preferences = [*os.environ.get("LANGUAGE", "").split(":"), name]
    return next(filter(None, map(_language_in, preferences)), "en")


def _language_in(name: str) -> str | None:
    """From "de", "de_AT.UTF-8", "German", or "German_Germany.1252" as Windows has it."""
    word = re.split(r"[-_.@ ]", name.strip().lower())[0]
    return next((code for code in LANGUAGES if word in (code, LANGUAGES[code].lower())), None)
