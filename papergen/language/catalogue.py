"""The translations: a gettext .po file for each language, read as it is, with no build step."""

import os
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import NewType

# Words that are kept in a table or a constant, and go through `Voice.say` when they are printed.
Phrase = NewType("Phrase", str)

FOLDER = os.path.join(os.path.dirname(__file__), "catalogues")


def _english_name(file: str) -> str:
    """The name of a catalogue's language, such as "German", from the file's first line."""
    with open(os.path.join(FOLDER, file), encoding="utf-8") as lines:
        return lines.readline().strip("# \n")


_FILES = sorted(file for file in os.listdir(FOLDER) if file.endswith(".po") and file[0].isalpha())
# The languages' names in English, by code. A new file in the folder is a new language.
LANGUAGES = {"en": "English", **{file.removesuffix(".po"): _english_name(file) for file in _FILES}}


@cache
def catalogue(language: str) -> NullTranslations:
    """The translations into one language. For English, each message is its own translation."""
    if language == "en":
        return NullTranslations()
    import polib  # English needs none of its start-up time.

    messages = polib.pofile(os.path.join(FOLDER, f"{language}.po"), encoding="utf-8")
    return GNUTranslations(BytesIO(messages.to_binary()))


@cache
def in_every_language(context: str) -> dict[str, list[str]]:
    """All the translations of each message that has this gettext context, by message.

    Only those entries are parsed, since parsing every catalogue whole takes ten times as long.
    """
    import polib

    wanted = [entry for file in _FILES for entry in _entries(file) if f'"{context}"' in entry]
    translations: dict[str, list[str]] = {}
    for entry in polib.pofile("\n\n".join(wanted), encoding="utf-8"):
        if entry.msgctxt == context and entry.translated():
            translations.setdefault(entry.msgid, []).append(entry.msgstr)
    return translations


def _entries(file: str) -> list[str]:
    """The text of each entry in a catalogue. Blank lines stand between them."""
    with open(os.path.join(FOLDER, file), encoding="utf-8") as text:
        return text.read().split("\n\n")
