"""Which ways of typing count as an answer. A slip never does: Austria is one from Australia."""

import re
from functools import cached_property

from kickoff.rules import names
from kickoff.rules.model import Model

_ARTICLES = {"the", "a", "an"}
_CARDINALS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth"
)
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii"
_DIGITS = {
    word: str(number)
    for series in (_CARDINALS, _ORDINALS, _ROMAN)
    for number, word in enumerate(series.split(), 1)
}
_ORDINAL_ENDING = re.compile(r"(?<=\d)(st|nd|rd|th)$")


class Spelling(Model):
    """How freely the answers of one set may be typed."""

    plurals: bool = False
    optional_words: tuple[str, ...] = ()

    def keys(self, text: str) -> set[str]:
        """Two texts name the same thing if they share a key."""
        words = names.words(text)
        needed = [word for word in words if word not in self._optional] or words
        if len(needed) > 1 and needed[0] in _ARTICLES:
            needed = needed[1:]
        if len(words) == 1:
            # Alone, xi is a Greek letter and second a unit.
            return {names.join(words)}
        # Henry VIII, Henry 8 and Henry the Eighth.
        numbered = (
            _DIGITS.get(word) or _ORDINAL_ENDING.sub("", word) for word in needed if word != "the"
        )
        return {names.join(words), names.join(needed), names.join(list(numbered))} - {""}

    def accepted(self, name: str) -> set[str]:
        """The keys of all that may be typed for a name or an alias."""
        keys = self.keys(name)
        return keys.union(*map(_plurals, keys)) if self.plurals else keys

    @cached_property
    def _optional(self) -> set[str]:
        return {word for each in self.optional_words for word in names.words(each)}


def _plurals(key: str) -> set[str]:
    if key.endswith(("s", "x", "z", "ch", "sh", "o")):
        return {f"{key}s", f"{key}es"}
    return {f"{key}s", f"{key[:-1]}ies"} if key.endswith("y") else {f"{key}s"}
