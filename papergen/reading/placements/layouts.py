"""The orders in which a row may give its units."""

import re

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


def entries_in(data: list[Token], lexicon: Lexicon) -> list[Entry]:
    """Nothing, if the row has none of the layouts."""
    by_letter = lexicon.names.by_letter
    spelt = "".join(_SYMBOLS.get(t.kind) or ("k" if by_letter(t.text) else "l") for t in data)
    for layout in map(re.compile, _LAYOUTS.values()):
        entries, end = [], 0
        while end < len(spelt) and (match := layout.match(spelt, end)):
            name = data[match.start(1)] if match[1] else None
            if name and not name.unit:
                name.unit = by_letter(name.text)
            entries.append(Entry(name, data[end : match.end()], lexicon))
            end = match.end()
        if end == len(spelt):
            return entries
    return []
