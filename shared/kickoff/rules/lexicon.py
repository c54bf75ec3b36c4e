"""Finds what a player means. It never sees the answer, so nothing it says can hint at it."""

from collections.abc import Iterable
from typing import Generic

from pydantic import TypeAdapter

from kickoff.rules import names
from kickoff.rules.entry import Entry, FactsT, Guessable
from kickoff.rules.refusal import Code, Refusal
from kickoff.rules.slips import HOUSEHOLD_NAMES, Resemblance
from kickoff.rules.snapshot import Snapshot

MAX_SUGGESTIONS = 5
_LETTERS_FOR_TWO_SLIPS = 7
_LETTERS_TO_COMPLETE = 3
_COMPLETIONS = 8


class Lexicon(Generic[FactsT]):
    def __init__(self, snapshot: bytes, facts_type: type[FactsT]) -> None:
        self._snapshot = Snapshot(snapshot)
        row_type = tuple[str, facts_type, str | None, tuple[str, ...]]  # type: ignore[valid-type]
        self._row = TypeAdapter[tuple[str, FactsT, str | None, tuple[str, ...]]](row_type)

    def by_id(self, entry_id: str) -> Guessable[FactsT]:
        row = self._snapshot.row(entry_id)
        if row is None:
            raise Refusal(Code.UNKNOWN_NAME, "Nothing in this puzzle's catalogue has that id.", [])
        return Guessable(entry_id, *self._row.validate_json(row))

    def by_name(self, typed: str) -> Guessable[FactsT]:
        """The entry that the text can only mean. Whatever it might mean is offered as a choice."""
        key = names.key(typed)
        ids = self._ids(key)
        if not ids:
            raise self._unknown(key)
        only = None if ids[1:] else self.by_id(ids[0])
        if only and any(key in names.keys(name)[0] for name in (only.name, *only.aliases)):
            return only
        ids = list(dict.fromkeys(ids + self._mistaken_for(key)))
        # A first name alone may belong to somebody whom the pack lacks.
        if only and not ids[1:] and key in names.endings(only.name):
            return only
        choices = self._entries(ids)
        if not ids[1:]:
            raise Refusal(Code.AMBIGUOUS_NAME, "Did you mean:", choices, context="single")
        raise Refusal(Code.AMBIGUOUS_NAME, "That name fits several: pick one.", choices)

    def meant(self, text: str) -> list[str]:
        """The ids of all that an operator can mean by an id or a name. A slip means nothing."""
        return [text] if self._snapshot.row(text) else self._ids(names.key(text))

    def _unknown(self, key: str) -> Refusal:
        slips = 2 if len(key) >= _LETTERS_FOR_TWO_SLIPS else 1
        alike = sorted(self._snapshot.slips.resembling(key, slips) | self._completions(key))
        fitting = (id_ for each in alike[:MAX_SUGGESTIONS] for id_ in self._ids(each.key))
        ids = list(dict.fromkeys(fitting))[:MAX_SUGGESTIONS]
        detail = "The data lacks that name, so it costs no guess."
        if not ids:
            return Refusal(Code.UNKNOWN_NAME, detail, [])
        detail += " Did you mean:"
        return Refusal(Code.UNKNOWN_NAME, detail, self._entries(ids), context="choices")

    def _completions(self, key: str) -> set[Resemblance]:
        """Stopping short counts as one slip."""
        if len(key) < _LETTERS_TO_COMPLETE:
            return set()
        return {
            Resemblance(1, rank, longer)
            for longer in self._snapshot.names.keys(key, _COMPLETIONS)
            if (rank := self._snapshot.slips.rank(longer)) is not None
        }

    def _mistaken_for(self, key: str) -> list[str]:
        """`Haland` spells a lesser player's surname, but may well be a slip for `Haaland`."""
        slips = self._snapshot.slips
        if (slips.rank(key) or 0) < HOUSEHOLD_NAMES:
            return []
        alike = sorted(slips.household_names_resembling(key, slips=1))
        rivals = ((each.key, self.by_id(self._ids(each.key)[0])) for each in alike)
        return [rival.id for surname, rival in rivals if surname in names.endings(rival.name)]

    def _ids(self, key: str) -> list[str]:
        return (self._snapshot.names.get(key) or b"").decode().split()

    def _entries(self, ids: Iterable[str]) -> list[Entry]:
        return [self.by_id(each).entry() for each in ids]
