"""Bring the catalogues up to date with the source: python -m tests.catalogues [NEW_CODE]

New messages are added with no translation, and those no longer used are dropped.
"""

import re
import sys
from pathlib import Path

import polib
from babel import Locale
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural

from papergen.codes.code import RULE_SETS
from papergen.language.catalogue import FOLDER, LANGUAGES
from papergen.language.voice import ON_LAND, WORDS_ON_LAND
from papergen.reading.gamefiles.rulefile import built_in

KEYWORDS = {
    "say": None,
    "Phrase": None,
    "plural": (1, 2),
    "Plural": (1, 2),
    "WordList": ((1, "c"), 2),
}
WORD_LIST_HELP = "Give your own words, with commas between them, or - if there are none."


def messages():
    """Every message in the source and the templates, as entries with no translation."""
    found = {}
    for name in RULE_SETS:
        rules = built_in(name)
        found[name, rules.name] = {"comment": "The title of a rule set."}
        for unit in rules.units:
            about = f"A unit, marked {unit.letter}. Its size is {unit.size}."
            found[name, unit.name] = {"comment": about}
    for word in WORDS_ON_LAND:
        found[ON_LAND, word] = {"comment": "The word for a miss. It must not mean water."}
    extracted = extract_from_dir(
        Path(FOLDER).parent,
        keywords=KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _, message, comments, context in extracted:
        one, many = (message, "") if isinstance(message, str) else message[:2]
        facts = {"msgid_plural": many, "occurrences": [(file, "")]}
        entry = found.setdefault((context, one), facts)
        if context:
            entry["comment"] = WORD_LIST_HELP
        if comments:
            entry["comment"] = " ".join(comments)
    return [
        polib.POEntry(msgctxt=context, msgid=text, **more)
        for (context, text), more in found.items()
    ]


def update(code):
    """Write a language's catalogue with the source's messages, keeping its translations."""
    path = Path(FOLDER, f"{code}.po")
    old = polib.pofile(path) if path.exists() else polib.POFile()
    new = polib.POFile(wrapwidth=100)
    new.header = old.header or Locale.parse(code).english_name
    new.metadata = old.metadata or {
        "Language": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": get_plural(code).plural_forms,
    }
    forms = int(re.search(r"nplurals=(\d)", new.metadata["Plural-Forms"])[1])
    earlier = {entry.msgid_with_context: entry for entry in old}
    for entry in messages():
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(forms), "")
        kept = earlier.get(entry.msgid_with_context)
        if kept and kept.msgid_plural == entry.msgid_plural:
            entry.msgstr, entry.msgstr_plural = kept.msgstr, kept.msgstr_plural
            entry.tcomment = kept.tcomment
        new.append(entry)
    new.save(str(path), newline="\n")
    print(f"{path.name}: {len(new.untranslated_entries())} to translate")


if __name__ == "__main__":
    for code in sys.argv[1:] or sorted(LANGUAGES.keys() - {"en"}):
        update(code)
