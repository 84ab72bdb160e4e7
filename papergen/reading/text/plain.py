"""Text in the form in which it is compared."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case words, without accents or punctuation."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", text).casefold())
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return text.lower() if text.isalnum() else re.sub(r"[\W_]+", " ", text.lower()).strip()


def plain_forms(text: str) -> set[str]:
    """Zerstörer may be typed as zerstorer or as zerstoerer."""
    if text.isascii():
        return {plain(text)} - {""}
    spelt_out = text.lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return {plain(text), plain(spelt_out)} - {""}


def without_possessive(text: str) -> str:
    return re.sub(r"(?<=\w)['’][sS]\b", "", text)
