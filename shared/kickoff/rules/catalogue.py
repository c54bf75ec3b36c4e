"""The public lists of what can be guessed: the whole catalogue, and an index for typing against.

The index holds the best known, and names shards that hold everybody. An entry is filed under its
names as read from each of their words, so `Edin Džeko` is under `edindzeko` and `dzekoedin`. A
shard is a range of those keys, and a front end fetches only the one in which the typed text falls.
"""

import heapq
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, takewhile
from typing import Any

from pydantic_core import to_json

from kickoff.rules import names
from kickoff.rules.entry import Guessable

FILE_BYTES = 60_000
"""How much of a file is entries. Names compress to about a quarter."""
SUGGESTIONS = 8
"""How many of the best known that start with a text its shard is sure to hold."""

# web/app/data/spelling.js folds in the same way, which a browser cannot do by anyascii's tables.
_PLAIN = str.maketrans(
    dict(zip("øıłđðħ", "oilddh", strict=True)) | {"þ": "th", "ß": "ss", "æ": "ae", "œ": "oe"}
)
_APOSTROPHES = re.compile("['’‘ʼ`]")
_WORD = re.compile(r"[^\W_]+")

_Listed = tuple[tuple[bytes, tuple[str, ...]], ...]
"""Each entry's JSON and its names, best known first."""


def write_catalogue(guessables: Sequence[Guessable[Any]], *, with_facts: bool) -> bytes:
    return _document([_entry(each, with_facts=with_facts) for each in guessables])


def write_index(
    guessables: Sequence[Guessable[Any]], url_of: Callable[[bytes], str]
) -> tuple[bytes, list[bytes]]:
    """The index and its shards. It has none if it can hold everybody itself."""
    listed = tuple((_entry(each), (each.name, *each.aliases)) for each in guessables)
    sizes = accumulate(len(entry) for entry, _ in listed)
    fitting = len([*takewhile(lambda size: size <= FILE_BYTES, sizes)])
    shards = _shards(listed) if fitting < len(listed) else {}
    links = [{"start": start, "url": url_of(body)} for start, body in shards.items()]
    best_known = [entry for entry, _ in listed[:fitting]]
    return _document(best_known, b',"shards":' + to_json(links)), list(shards.values())


def _entry(each: Guessable[Any], *, with_facts: bool = False) -> bytes:
    entry = {"id": each.id, "name": each.name, "detail": each.detail, "aliases": each.aliases}
    return to_json(entry | ({"facts": each.facts} if with_facts else {}))


def _document(entries: Sequence[bytes], rest: bytes = b"") -> bytes:
    return b'{"format":1,"entries":[%s]%s}' % (b",".join(entries), rest)


# Modes that guess the same things share the work.
@lru_cache(maxsize=4)
def _shards(listed: _Listed) -> dict[str, bytes]:
    """By the first text that falls in each."""
    ranks_by_key = defaultdict(list)
    for rank, (_, entry_names) in enumerate(listed):
        for key in {key for name in entry_names for key in _keys(name)}:
            ranks_by_key[key].append(rank)
    keys = sorted(ranks_by_key)

    def ranks(start: str, end: str) -> set[int]:
        within = keys[bisect_left(keys, start) : bisect_left(keys, end)]
        return set(chain.from_iterable(ranks_by_key[key] for key in within))

    def shard(start: str, end: str) -> bytes:
        held = ranks(start, end)
        # Names that begin with a short text run on into later shards, which are not fetched.
        for text in (end[:length] for length in range(1, len(end)) if end[:length] >= start):
            held.update(heapq.nsmallest(SUGGESTIONS, ranks(text, text + last)))
        return _document([listed[rank][0] for rank in sorted(held)])

    last = chr(0x10FFFF)
    sizes = [sum(len(listed[rank][0]) for rank in ranks_by_key[key]) for key in keys]
    starts = ["", *_cuts(keys, sizes)]
    return {
        start: shard(start, end) for start, end in zip(starts, [*starts[1:], last], strict=True)
    }


def _cuts(keys: Sequence[str], sizes: Sequence[int]) -> Iterator[str]:
    """The shortest text that parts a full shard's last key from the next."""
    filled = 0
    for place, size in enumerate(sizes):
        if filled and filled + size > FILE_BYTES:
            before, key = keys[place - 1], keys[place]
            yield next(start for start in accumulate(key) if start > before)
            filled = 0
        filled += size


def _keys(name: str) -> Iterator[str]:
    for words in map(_fold, names.spellings(name)):
        yield from ("".join(words[first:] + words[:first]) for first in range(len(words)))


def _fold(text: str) -> list[str]:
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(each for each in letters if unicodedata.category(each)[0] != "M")
    return _WORD.findall(_APOSTROPHES.sub("", text).translate(_PLAIN))
