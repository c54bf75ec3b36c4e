"""One leaderboard: a seat in each player's partition, and sharded rows and counts.

The three change in one transaction, and reading any of them costs the same however many play.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from kickoff.aws.table import Key, Table, Write, attempts
from kickoff.aws.tallies import Tally
from kickoff.rules.board import Row, Seat

SHARDS = 8

_FIRST, _LAST = "0", "~"


@dataclass(frozen=True)
class Board:
    table: Table
    name: str

    def seat(self, player: str) -> Seat:
        return self._load(player)[0]

    def change(self, player: str, change: Callable[[Seat], Seat]) -> Seat:
        """`change` is applied again after a race, so applying it twice must equal once."""
        for _ in attempts():
            old, revision = self._load(player)
            new = change(old)
            values = {"seat": new.model_dump_json()}
            writes = self._relist(old.listed, new.listed)
            if new == old or self.table.revise(self._seat_key(player), revision, values, writes):
                break
        return new

    def players_by_score(self) -> dict[int, int]:
        return {int(score): players for score, players in self._tally.read().items()}

    def top(self, count: int = sys.maxsize) -> list[Row]:
        return self._rows(_FIRST, _LAST, count)[:count]

    def neighbours(self, row: Row, count: int) -> tuple[list[Row], list[Row]]:
        """The rows just above this one and just below it."""
        above = self._rows(_FIRST, row.order, count + 1, backwards=True)
        below = self._rows(row.order, _LAST, count + 1)
        return (
            [other for other in above if other.player != row.player][-count:],
            [other for other in below if other.player != row.player][:count],
        )

    @cached_property
    def _tally(self) -> Tally:
        return Tally(self.table, f"board#{self.name}")

    def _load(self, player: str) -> tuple[Seat, int]:
        item = self.table.get(self._seat_key(player))
        return (Seat.model_validate_json(item["seat"]), item["revision"]) if item else (Seat(), 0)

    def _relist(self, old: Row | None, new: Row | None) -> list[Write]:
        writes = []
        amounts: Counter[str] = Counter()
        if old:
            amounts[str(old.score)] -= 1
        if old and (new is None or new.order != old.order):
            writes.append(self.table.delete(self._row_key(old)))
        if new:
            amounts[str(new.score)] += 1
            writes.append(self.table.put(self._row_key(new), {"row": new.model_dump_json()}))
        if any(amounts.values()):
            writes.append(self._tally.add(amounts))
        return writes

    def _rows(self, first: str, last: str, each: int, *, backwards: bool = False) -> list[Row]:
        rows = [
            Row.model_validate_json(item["row"])
            for shard in range(SHARDS)
            for item in self.table.query(
                self._partition(shard), first, last, limit=each, backwards=backwards
            )
        ]
        return sorted(rows, key=lambda row: row.order)

    def _seat_key(self, player: str) -> Key:
        return f"player#{player}", f"seat#{self.name}"

    def _row_key(self, row: Row) -> Key:
        return self._partition(int(row.player, 16) % SHARDS), row.order

    def _partition(self, shard: int) -> str:
        return f"board#{self.name}#{shard}"
