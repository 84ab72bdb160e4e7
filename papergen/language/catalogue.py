"""The translations: a gettext .po file for each language, read as it is, with no build step."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

FOLDER = os.path.join(os.path.dirname(__file__), "catalogues")
LANGUAGES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ru": "Russian",
    "uk": "Ukrainian",
}


@cache
def catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    import polib  # English needs none of its start-up time.

    messages = polib.pofile(os.path.join(FOLDER, f"{language}.po"), encoding="utf-8")
    return GNUTranslations(BytesIO(messages.to_binary()))
