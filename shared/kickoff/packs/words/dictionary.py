"""Makes one dictionary out of the word lists."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from kickoff.packs.words import sources
from kickoff.packs.words.british import british_spellings
from kickoff.packs.words.pack import Rarity

_RARITIES = list(Rarity)
# Where each rarity but the last ends. A word is as common as either measure makes it.
_HIGHEST_GRADES = (10, 20, 35, 50)
_FEWEST_USES = (200, 1_000, 5_000, 30_000)
_UNGRADED = 70
_FAMILIAR_GRADE = 20

# WordNet does not say what is a name, but a name's definition nearly always gives it away.
_DEFINES_A_NAME = re.compile(r"[A-Z0-9]|genus|genera|family|order|class|phylum|trade|brand")
_LONGER_THAN_ABBREVIATIONS = 5
_DEFINES_A_TABOO = re.compile(
    r"offens|slur|disparag|derogat|pejorat|contempt|obscen|vulgar|slang|insult|ethnic|racial|"
    r"\brace\b|ancestry|descent|Negr|Black|Jew|Indian|sex|erotic|porn|lewd|prostitut|promiscu|"
    r"copulat|genital|penis|vagin|vulva|testic|semen|\banus|buttock|breast|fec[ae]|excrement|"
    r"urin|retard|subnormal|insan|crippl|deform|effemin|woman|women|girl"
)


@dataclass(frozen=True)
class Dictionary:
    rarities: Mapping[str, Rarity]
    familiar: Sequence[str]
    showpieces: Sequence[str]
    uses: Mapping[str, float]


@cache
def installed_dictionary() -> Dictionary:
    grades, glosses, uses = sources.grades(), sources.glosses(), sources.uses_per_billion()
    ungraded = sorted(filter(str.isalpha, (glosses.keys() | uses.keys()) - grades.keys()))
    graded = dict.fromkeys(_specialist_words(ungraded, glosses, uses), _UNGRADED) | grades
    rarities = {word: rarity(uses.get(word, 0), grade) for word, grade in graded.items()}
    rarities |= {word: rarities[twin] for word, twin in british_spellings(ungraded, grades)}

    # Two lists vouch for each of these words, and the profanity list does not know it.
    profanities = sources.profanities()
    vouched = (grades.keys() & uses.keys()) - set(profanities)
    familiar = sorted(word for word in vouched if grades[word] <= _FAMILIAR_GRADE)
    familiar.sort(key=uses.__getitem__, reverse=True)
    obscure = (word for word in vouched & glosses.keys() if rarities[word] is Rarity.OBSCURE)
    # There are plenty, so any doubt rules one out, even a profanity that is in it by chance.
    profane = re.compile("|".join(re.escape(each) for each in profanities if len(each) > 3))
    showpieces = sorted(
        word
        for word in obscure
        if not (profane.search(word) or _DEFINES_A_TABOO.search(glosses[word]))
    )
    return Dictionary(rarities, familiar, showpieces, uses)


def rarity(uses_per_billion: float, grade: int = _UNGRADED) -> Rarity:
    by_use = len(_FEWEST_USES) - bisect_right(_FEWEST_USES, uses_per_billion)
    return _RARITIES[min(by_use, bisect_left(_HIGHEST_GRADES, grade))]


def _specialist_words(
    candidates: list[str], glosses: Mapping[str, str], uses: Mapping[str, float]
) -> Iterator[str]:
    """What WordNet defines and books use, with the inflections that books use."""
    for word in candidates:
        is_attested = len(word) >= _LONGER_THAN_ABBREVIATIONS and word in uses and word in glosses
        if is_attested and not _DEFINES_A_NAME.search(glosses[word]):
            stem = word.removesuffix("e")
            forms = (word, f"{word}s", f"{stem}es", f"{stem}ed", f"{stem}ing")
            yield from (form for form in forms if form in uses)
