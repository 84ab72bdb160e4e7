"""The orders in which a row may give its units."""

import re
from dataclasses import replace

from papergen.reading.placements.entry import Entry
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Token

# A row is spelt with a symbol for each token. k is a unit's letter, and l is any other letter.
_SYMBOLS = {"name": "U", "squares": "S", "direction": "d", "number": "n", "length": "n"}
# A row is the first of these that it matches, once or several times. The group names the unit.
_LAYOUTS = {
    "Carrier A1-E1": "[nkl]*(U)[nkld]*S[Snkld]*",
    "A1-E1 Carrier": "[nd]*S[Snkld]*(U)[nkld]*",
    "Carrier:": "[nkl]*(U)[nkl]*",
    "K A1-E1": "n*(k)n*S+",
    "K A1 across": "n*(k)[nkld]*S[Snkld]*$",
    "A1-E1 K": "n*S[Snkld]*(k)$",
    "A1 across 5": "[nd]*S[Snkld]*()$",
    "across": "n?dn?()$",
}


def _spelt(data: list[Token], lexicon: Lexicon) -> str:
    by_letter = lexicon.names.by_letter
    return "".join(_SYMBOLS.get(t.kind) or ("k" if by_letter(t.text) else "l") for t in data)


def letters_as_names(data: list[Token], lexicon: Lexicon) -> dict[Token, Token]:
    """The letters that lead squares from the row's start, each with a copy that has its unit."""
    spelt, layout = _spelt(data, lexicon), re.compile(_LAYOUTS["K A1-E1"])
    named, end = {}, 0
    while match := layout.match(spelt, end):
        letter, end = data[match.start(1)], match.end()
        named[letter] = replace(letter, unit=lexicon.names.by_letter(letter.text))
    return named


def entries_in(data: list[Token], lexicon: Lexicon) -> list[Entry]:
    """Nothing, if the row has none of the layouts."""
    by_letter = lexicon.names.by_letter
    spelt = _spelt(data, lexicon)
    for layout in map(re.compile, _LAYOUTS.values()):
        entries, end = [], 0
        while end < len(spelt) and (match := layout.match(spelt, end)):
            name = data[match.start(1)] if match[1] else None
            entries.append(Entry(name, data[end : match.end()], lexicon))
            if name and not name.unit:
                entries[-1].rename(replace(name, unit=by_letter(name.text)))
            end = match.end()
        if end == len(spelt):
            return entries
    return []
