"""Finds abusive words in a short name.

The word lists are glin-profanity's. Its matcher is made for sentences: it misses words that
are run together, as they are in names, so the matching is done here.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, combinations

import regex
from anyascii import anyascii

_LEAGUE_LANGUAGES = "dutch english french german italian portuguese spanish turkish"
# Only in their own scripts: their romanised entries collide with other people's names.
_OTHER_LANGUAGES = "arabic chinese japanese korean russian"

# Listed, but first of all somebody's name or an everyday word.
_HARMLESS = """
    abaza adi amador amin amina amini anan anani anas anita aranha ariano babani bander bitte
    bosluk bosser browni caca cagata cammello cappella carita cerveja chiappa comer con concha
    cozza cumming dede del destek din domination duro durum edit emi erotic fava ferre fica
    firsat gay gerber got gotten gueule hack hardcore haydar hol hristiyan inferno infierno
    johny kaka kayyum koc kuku lan len lolita malak mama martillo meme memis mona monta moron
    mufti musevi mussa nah nicht oruc oyna paal pau pesce peter pinto pipa pistola pot quaglia
    quim rak raki regina rosette saco sega semen shota simp tayyip top trio ulker vacca vasina
    vodka votka xxx yahudi
    جاد حمام شعر فرس مرات 九游 成人 激情 老二 なめ 支配
"""
# Abusive even inside a longer word, however short. Some are missing from the lists.
_STEMS = """
    amcik bigdick bitch buceta cazzo cockhead cunt dickhead fagg fick fotze fuck hitler
    kankerhoer kutwijf merda mycock nigga nigger pussy putamadre scheiss siegheil slut twat wank
    whore areshit shits
"""
# Gaps in the lists. Many Japanese and Indian names hold `shit`, so only compounds of it count.
_UNLISTED = """
    arrombado batard bellend bougnoule cabrones chink cunts dicks fag fcuk fdp fuuck gook kikes
    kkk malparido missgeburt mongool nazis negrata nonce paedo pakis pendejo porcodio putas puto
    apeshit dipshit dogshit shitbag shitface shithead shithole shithouse
    ricchione tyfuslijer vaisefoder viado пизда сука
"""
# Innocent words, or parts of names, that hold an abusive one.
_HOSTS = regex.compile(r"scunthorpe|therapist|^snigger|^swank|wank(?=[wa])|merdam|cazzol|fickle")
# Listed words that people are really called. Each passes only in its place in a full name.
_GIVEN_NAMES = "Dick|Fanny|Kike|Willy|Willie|Randy|Pippa"
_SURNAMES = "Marica|Dick|Dicks|Butt|Minge|Kuntz|Hooker"
_OTHER_NAME = r"\p{Lu}\p{Ll}{2,}"
_NAMESAKE = regex.compile(
    rf"^(?:{_GIVEN_NAMES})(?= (?:de |van )?{_OTHER_NAME})"
    rf"|(?<={_OTHER_NAME} (?:de )?)(?:{_SURNAMES})$"
)
# From this length a listed word is rarely inside another word by chance.
_LONG_WORD = 6

_DISGUISES = [
    str.maketrans("", ""),
    str.maketrans("013456789@$!|+€", "oieasgtbgasiite"),
    str.maketrans("013457@$v*", "oleastasuu"),
]
_LATIN_LIKE = regex.compile(r"[\p{Latin}\p{Regional_Indicator}]|(?=\p{Common})\p{Alphabetic}")
_YEAR_OR_SCORE = regex.compile(r"\b[0-9][0-9+]+\b")
_SHIRT_NUMBER = regex.compile(r"(?<=\p{L}{2} |\p{L})[0-9]+$")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_WORD = regex.compile(r"\p{L}+|🖕")
_STRETCH = regex.compile(r"(.)\1{2,}")


def is_abusive(name: str) -> bool:
    """Whether any reading of the name holds abuse. The work grows with the length squared."""
    whole_words, stems = _vocabulary()
    if (rest := _NAMESAKE.sub("", name, count=1)) != name:
        # `Dick Head` is still read as one word, and `Big Dick` too.
        return is_abusive(rest) or _fold(name).replace(" ", "") in whole_words
    # Read as a letter, the number that ends `Ana1` would make a short listed word by chance.
    unnumbered = _readings(_SHIRT_NUMBER.sub(" ", name))
    return any(not whole_words.isdisjoint(_runs(words)) for words in unnumbered) or any(
        not stems.isdisjoint(_runs(list(_HOSTS.sub(" ", word))))
        for words in _readings(name)
        for word in words
    )


def _readings(name: str) -> Iterator[list[str]]:
    """The name's words, with each way of disguising letters undone."""
    for spelling in {_fold(name), _fold(_CAMEL_HUMP.sub(" ", name))}:
        lettered = _YEAR_OR_SCORE.sub(" ", spelling)
        for disguise in _DISGUISES:
            plain = lettered.translate(disguise)
            for text in {plain, _STRETCH.sub(r"\1", plain), _STRETCH.sub(r"\1\1", plain)}:
                yield _WORD.findall(text)


def _runs(parts: list[str]) -> Iterator[str]:
    """Every run of neighbouring parts, joined."""
    joined = "".join(parts)
    edges = accumulate(map(len, parts), initial=0)
    return (joined[start:end] for start, end in combinations(edges, 2))


def _fold(text: str) -> str:
    """Lower case, with accents and look-alikes made plain. Other scripts stay apart."""
    from glin_profanity import convert_homoglyphs

    latin = _LATIN_LIKE.sub(lambda letter: anyascii(letter[0]), convert_homoglyphs(text))
    return regex.sub(r"\p{M}", "", latin).casefold()


@cache
def _vocabulary() -> tuple[frozenset[str], frozenset[str]]:
    """What is abusive as a whole word, and what is so inside a word too."""
    # Imported late, so that only a request with a name in it pays for the lists.
    from glin_profanity.data.dictionary import dictionary

    def entries(languages: str) -> list[str]:
        return [entry for each in languages.split() for entry in dictionary.get_words(each)]

    listed = entries(_LEAGUE_LANGUAGES) + _UNLISTED.split()
    listed += [entry for entry in entries(_OTHER_LANGUAGES) if not entry.isascii()]
    # An entry with a digit or a mask would shrink to an innocent word without it.
    spelled_out = "\n".join(entry for entry in listed if not regex.search(r"[\d*@$!]", entry))
    words = set(regex.sub(r"[^\p{L}🖕\n]", "", _fold(spelled_out)).split())
    words -= set(_fold(_HARMLESS).split())
    words -= {word for word in words if word.isascii() and len(word) < 3}
    stems = {*_STEMS.split(), *filter(_is_telling, words)}
    return frozenset(words | stems), frozenset(stems)


def _is_telling(word: str) -> bool:
    # Chinese and Japanese have no spaces, and two of their characters make a word.
    return len(word) >= _LONG_WORD or bool(regex.search(r"\p{Han}.|.\p{Han}", word))
