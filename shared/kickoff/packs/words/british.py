"""Recognises British spellings by the American words that they turn into."""

import re
from collections.abc import Container, Iterable, Iterator

_RESPELLINGS = {
    r"(?<=..)our(?!de|ous|ant|iz)": "or",  # colour
    r"(?<=..[iy])s(?=e|ing|a[bt])": "z",  # organise, analyse
    r"(?<=..[tbgv])re(?=s?$|[bfgp]..)": "er",  # centre, fibreglass
    r"(?<=..[tbv])r(?=ed$|ing$)": "er",  # centred
    r"(?<=..[aeiou])ll(?=ed|ing|[eo]rs?$|ous|ist|est)": "l",  # travelled
    r"(?<!.l)[ao]e(?=[^dlrs]..|[dst][iotu].|ol|a)": "e",  # anaemia, manoeuvre
    r"(?<=[ft])ence(?=s?$|less)": "ense",  # defence
    r"(?<=...)ogue": "og",  # analogue
    r"(?<=m)oul(?=[dt])": "ol",
    r"grey": "gray",
    r"sulph": "sulf",
    r"scept(?=ic)": "skept",
}
_BRITISH = re.compile("|".join(f"({pattern})" for pattern in _RESPELLINGS))
_AMERICAN = list(_RESPELLINGS.values())
# A cheap first look, which spares most words the expression above.
_HINT = re.compile(r"ou[rl]|[iy]s[aei]|[tbgv]r[ei]|ll|[ao]e|ence|ogue|grey|sulph|scept")
_ENDINGS = ("", "s", "d", "ed", "ing", "r", "rs", "ly", "ness")


def british_spellings(
    candidates: Iterable[str], american: Container[str]
) -> Iterator[tuple[str, str]]:
    """Each British candidate, and each of its inflections, with its American twin."""
    for word in filter(_HINT.search, candidates):
        twin = _BRITISH.sub(lambda found: _AMERICAN[(found.lastindex or 0) - 1], word)
        if twin == word or twin not in american:
            continue
        # Endings do not carry over from `center` to `centre` as they do from `color` to `colour`.
        endings = _ENDINGS if word[-1] == twin[-1] else ("", "s")
        forms = [(word + ending, twin + ending) for ending in endings]
        if twin.endswith("ze"):
            forms += [(word[:-1] + end, twin[:-1] + end) for end in ("ing", "ation", "ations")]
        yield from (form for form in forms if form[1] in american)
