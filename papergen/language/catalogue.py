"""The translations: a gettext .po file for each language, read as it is, with no build step."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

FOLDER = os.path.join(os.path.dirname(__file__), "catalogues")


def _english_name(file: str) -> str:
    """A catalogue's first line names its language, so that adding one takes only that file."""
    with open(os.path.join(FOLDER, file), encoding="utf-8") as lines:
        return lines.readline().strip("# \n")


_FILES = sorted(file for file in os.listdir(FOLDER) if file.endswith(".po") and file[0].isalpha())
LANGUAGES = {"en": "English", **{file.removesuffix(".po"): _english_name(file) for file in _FILES}}


@cache
def catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    import polib  # English needs none of its start-up time.

    messages = polib.pofile(os.path.join(FOLDER, f"{language}.po"), encoding="utf-8")
    return GNUTranslations(BytesIO(messages.to_binary()))
