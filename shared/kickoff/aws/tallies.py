"""Counters, spread over shards so that no key takes all of a day's writes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import randrange

from kickoff.aws.table import Key, Table, Write

SHARDS = 16

_NOT_COUNTERS = {"pk", "sk", "format"}


@dataclass(frozen=True)
class Tally:
    table: Table
    name: str
    shards: int = SHARDS

    def add(self, amounts: Mapping[str, int]) -> Write:
        """Any shard will do, since only the sum is read. A retry thus avoids a busy one."""
        return self.table.add(self._key(randrange(self.shards)), amounts)

    def read(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for shard in self.table.get_many([self._key(shard) for shard in range(self.shards)]):
            counts.update({name: n for name, n in shard.items() if name not in _NOT_COUNTERS})
        return +counts

    def _key(self, shard: int) -> Key:
        return f"tally#{self.name}#{shard}", "tally"
