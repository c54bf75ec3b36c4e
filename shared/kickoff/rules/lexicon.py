"""Finds what a player means. It never sees the answer, so nothing it says can hint at it."""

from collections import defaultdict
from functools import cached_property
from typing import Generic

from pydantic import TypeAdapter

from kickoff.rules import names
from kickoff.rules.entry import Entry, FactsT, Guessable
from kickoff.rules.refusal import Code, Refusal
from kickoff.rules.snapshot import read_snapshot

MAX_SUGGESTIONS = 5
_LETTERS_FOR_TWO_SLIPS = 7


class Lexicon(Generic[FactsT]):
    def __init__(self, snapshot: bytes, facts_type: type[FactsT]) -> None:
        self._names, self._entries = read_snapshot(snapshot)
        row_type = tuple[str, facts_type, str | None, tuple[str, ...]]  # type: ignore[valid-type]
        self._row = TypeAdapter[tuple[str, FactsT, str | None, tuple[str, ...]]](row_type)

    def by_id(self, entry_id: str) -> Guessable[FactsT]:
        row = self._entries.get(entry_id)
        if row is None:
            raise Refusal(Code.UNKNOWN_NAME, "Nothing in this puzzle's catalogue has that id.", [])
        return Guessable(entry_id, *self._row.validate_json(row))

    def by_name(self, typed: str) -> Guessable[FactsT]:
        key = names.key(typed)
        match self._ids(key):
            case [only]:
                return self.by_id(only)
            case []:
                raise Refusal(Code.UNKNOWN_NAME, "That name is not known.", self._suggestions(key))
            case several:
                choices = [self.by_id(each).entry() for each in several]
                raise Refusal(Code.AMBIGUOUS_NAME, "That name fits several: pick one.", choices)

    def _ids(self, key: str) -> list[str]:
        return (self._names.get(key) or b"").decode().split()

    def _suggestions(self, key: str) -> list[Entry]:
        # Imported here because most cold starts never meet a slip.
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = 2 if len(key) >= _LETTERS_FOR_TWO_SLIPS else 1
        # Slips seldom hit both ends of a name, so most keys need no comparing.
        alike = [
            known
            for length in range(max(len(key) - slips, 3), len(key) + slips + 1)
            for end in _ends(key)
            for known in self._keys_by_length_and_end.get((length, end), ())
        ]
        found = process.extract(key, alike, scorer=OSA.distance, score_cutoff=slips, limit=None)
        near = sorted((distance, known) for known, distance, _ in found)
        ids = dict.fromkeys(each for _, known in near for each in self._ids(known))
        return [self.by_id(each).entry() for each in list(ids)[:MAX_SUGGESTIONS]]

    @cached_property
    def _keys_by_length_and_end(self) -> dict[tuple[int, str], list[str]]:
        grouped = defaultdict(list)
        for key in self._names.keys():  # noqa: SIM118
            for end in _ends(key):
                grouped[len(key), end].append(key)
        return grouped


def _ends(key: str) -> tuple[str, str]:
    return f"{key[:1]}…", f"…{key[-1:]}"
