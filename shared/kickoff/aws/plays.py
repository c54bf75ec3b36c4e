"""Plays, each in its player's own partition."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from kickoff.aws.table import Item, Key, Table, Write
from kickoff.rules.play import Play

LIFETIME = timedelta(days=90)
"""From a play's last turn."""

_MOST_PLAYS_OF_A_DAY = 1000


@dataclass(frozen=True)
class PlayId:
    player: str
    game: str
    date: date
    puzzle: str

    @property
    def key(self) -> Key:
        return f"player#{self.player}", f"play#{self.game}#{self.date}#{self.puzzle}"


@dataclass(frozen=True)
class Plays:
    table: Table

    def load(self, play_id: PlayId, now: datetime) -> tuple[Play, int]:
        """The play, new if there is none, and the revision to save it against."""
        item = self.table.get(play_id.key)
        if item is None:
            return Play(), 0
        # DynamoDB takes days to delete what has expired.
        return _play(item) if item["expires"] > now.timestamp() else Play(), item["revision"]

    def save(
        self, play_id: PlayId, play: Play, revision: int, now: datetime, also: Sequence[Write]
    ) -> bool:
        # Writes are billed by the kilobyte, and eight compared players fit in one when packed.
        packed = zlib.compress(play.to_bytes())
        expires = int((now + LIFETIME).timestamp())
        return self.table.revise(play_id.key, revision, {"play": packed, "expires": expires}, also)

    def of_day(self, player: str, game: str, day: date) -> dict[str, Play]:
        """By puzzle."""
        partition, prefix = PlayId(player, game, day, puzzle="").key
        items = self.table.query(partition, prefix, f"{prefix}~", limit=_MOST_PLAYS_OF_A_DAY)
        return {item["sk"].removeprefix(prefix): _play(item) for item in items}


def _play(item: Item) -> Play:
    return Play.model_validate_json(zlib.decompress(item["play"]))
