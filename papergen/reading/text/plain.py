"""Text in the form in which it is compared, so that "Zerstörer!" is the same as "zerstorer"."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """The text as lower-case words, without accents or punctuation: "Touché!" is "touche"."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", text).casefold())
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return text.lower() if text.isalnum() else re.sub(r"[\W_]+", " ", text.lower()).strip()


def plain_forms(text: str) -> set[str]:
    """Each plain form in which people type a word: "Zerstörer" has "zerstorer" and "zerstoerer"."""
    if text.isascii():
        return {plain(text)} - {""}
    spelt_out = text.lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return {plain(text), plain(spelt_out)} - {""}


def without_possessive(text: str) -> str:
    """The text without any 's, so that "Ann's shot" is "Ann shot"."""
    return re.sub(r"(?<=\w)['’][sS]\b", "", text)
