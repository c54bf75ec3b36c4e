"""The part of a pack that one mode judges guesses against, frozen when a puzzle is built.

It is two tables of sorted, tab-separated lines. A cold function finds a line by bisection, so
its start does not grow with the pack as it would if it had to parse the whole.

    1               the format
    key <tab> ids   one line for each way of typing a name; ids are separated by spaces
                    an empty line
    id <tab> JSON   one line for each entry: [name, facts, detail, aliases]
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from kickoff.rules import names
from kickoff.rules.entry import Guessable

FORMAT = b"1"
MAX_CHOICES = 12

_Names = tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class SortedLines:
    data: bytes
    start: int
    end: int
    """Just past the last line's newline."""

    def get(self, key: str) -> bytes | None:
        wanted = key.encode()
        low, high = self.start, self.end
        while low < high:
            line = self.data.rfind(b"\n", 0, (low + high) // 2) + 1
            tab = self.data.index(b"\t", line)
            newline = self.data.index(b"\n", tab)
            if self.data[line:tab] == wanted:
                return self.data[tab + 1 : newline]
            low, high = (newline + 1, high) if self.data[line:tab] < wanted else (low, line)
        return None

    def keys(self) -> Iterator[str]:
        lines = self.data[self.start : self.end].decode().split("\n")[:-1]
        return (line[: line.index("\t")] for line in lines)


def read_snapshot(data: bytes) -> tuple[SortedLines, SortedLines]:
    """Its names and its entries."""
    if not data.startswith(FORMAT + b"\n"):
        raise ValueError("the snapshot has a format that this release does not know")
    gap = data.index(b"\n\n") + 1
    return SortedLines(data, len(FORMAT) + 1, gap), SortedLines(data, gap + 1, len(data))


def write_snapshot(
    guessables: Sequence[Guessable[Any]], *, people: bool, by_name: bool = True
) -> bytes:
    """Choices are offered in the order of `guessables`."""
    spelt = tuple((each.id, (each.name, *each.aliases)) for each in guessables if by_name)
    entries = {
        each.id: to_json([each.name, each.facts, each.detail, each.aliases]) for each in guessables
    }
    return b"".join([FORMAT, b"\n", _name_table(spelt, people), b"\n", _table(entries)])


# Modes that guess the same things share the work.
@lru_cache(maxsize=4)
def _name_table(spelt: _Names, people: bool) -> bytes:
    wholes: defaultdict[str, list[str]] = defaultdict(list)
    parts: defaultdict[str, list[str]] = defaultdict(list)
    decisive = set()
    for entry_id, entry_names in spelt:
        for name in entry_names:
            whole_keys, part_keys = names.keys(name)
            for key in whole_keys:
                wholes[key].append(entry_id)
            for key in part_keys:
                parts[key].append(entry_id)
            # `Milan` means one club, but `Ronaldo` may mean anybody who has it in his name.
            if not people or len(names.words(name)) > 1:
                decisive |= whole_keys
    fits = {
        key: wholes.get(key, []) + ([] if key in decisive else parts.get(key, []))
        for key in wholes.keys() | parts.keys()
    }
    places = {entry_id: place for place, (entry_id, _) in enumerate(spelt)}

    def choices(ids: list[str]) -> bytes:
        """Whole names are the last to be cut, but the best known come first."""
        kept = [*dict.fromkeys(ids)][:MAX_CHOICES]
        return " ".join(sorted(kept, key=places.__getitem__)).encode()

    return _table({key: choices(ids) for key, ids in fits.items()})


def _table(lines: Mapping[str, bytes]) -> bytes:
    return b"".join(b"%s\t%s\n" % (key.encode(), lines[key]) for key in sorted(lines))
