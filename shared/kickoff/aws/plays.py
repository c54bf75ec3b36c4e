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
_MOST_PLAYS_OF_A_DAY = 1000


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
        items = self.table.query(partition, prefix, f"{prefix}~", limit=_MOST_PLAYS_OF_A_DAY)
        return {item["sk"].removeprefix(prefix): _PLAY.unpack(item, self.now()) for item in items}

    def endless(self, game: str, mode: str) -> PackedItem[EndlessPlay]:
        # template.yaml confines the practice function to partitions that start like this.
        key = (f"endless#{self.player}", f"{game}#{mode}")
        return PackedItem(self.table, key, _ENDLESS, self.now)

    def _key(self, game: str, day: date, puzzle: str) -> Key:
        return f"player#{self.player}", f"play#{game}#{day}#{puzzle}"
