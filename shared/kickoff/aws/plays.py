"""Where plays are kept: the daily ones in their player's partition, endless ones in another."""

from dataclasses import dataclass
from datetime import date, timedelta

from kickoff.aws.packed import PackedItem, Packing
from kickoff.aws.table import Key, Table
from kickoff.rules.clock import Now
from kickoff.rules.endless_play import EndlessPlay
from kickoff.rules.play import Play

_PLAY = Packing(Play, "play", timedelta(days=90))
_ENDLESS = Packing(EndlessPlay, "series", timedelta(days=7))


def partition_of(player: str) -> str:
    return f"player#{player}"


@dataclass(frozen=True)
class Plays:
    """Finds the items that hold one player's plays."""

    table: Table
    player: str
    now: Now

    def daily(self, game: str, day: date, puzzle: str) -> PackedItem[Play]:
        return PackedItem(self.table, self._key(game, day, puzzle), _PLAY, self.now)

    def of_day(self, game: str, day: date) -> dict[str, Play]:
        """By puzzle."""
        partition, prefix = self._key(game, day, puzzle="")
        items = self.table.under(partition, prefix)
        return {item["sk"].removeprefix(prefix): _PLAY.unpack(item, self.now()) for item in items}

    def endless(self, game: str, mode: str) -> PackedItem[EndlessPlay]:
        key = (self._endless_partition, f"{game}#{mode}")
        return PackedItem(self.table, key, _ENDLESS, self.now)

    def erase(self) -> None:
        items = self.table.under(partition_of(self.player), "play#")
        items += self.table.under(self._endless_partition)
        self.table.remove_all([(item["pk"], item["sk"]) for item in items])

    @property
    def _endless_partition(self) -> str:
        # template.yaml confines the practice function to partitions that start like this.
        return f"endless#{self.player}"

    def _key(self, game: str, day: date, puzzle: str) -> Key:
        return partition_of(self.player), f"play#{game}#{day}#{puzzle}"
