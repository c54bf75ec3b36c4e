"""Endless play: one item for each player and mode, in partitions of their own."""

import zlib
from dataclasses import dataclass
from datetime import datetime, timedelta

from kickoff.aws.table import Key, Table
from kickoff.rules.series import Series

LIFETIME = timedelta(days=7)
"""From the last change."""


@dataclass(frozen=True)
class SeriesItem:
    table: Table
    player: str
    game: str
    mode: str

    def load(self, now: datetime) -> tuple[Series, int]:
        """The series, new if there is none, and the revision to save it against."""
        item = self.table.get(self._key)
        if item is None:
            return Series(), 0
        # DynamoDB takes days to delete what has expired.
        if item["expires"] <= now.timestamp():
            return Series(), item["revision"]
        return Series.model_validate_json(zlib.decompress(item["series"])), item["revision"]

    def save(self, series: Series, revision: int, now: datetime) -> bool:
        packed = zlib.compress(series.to_bytes())
        expires = int((now + LIFETIME).timestamp())
        return self.table.revise(self._key, revision, {"series": packed, "expires": expires})

    @property
    def _key(self) -> Key:
        # template.yaml confines the practice function to partitions that start like this.
        return f"endless#{self.player}", f"{self.game}#{self.mode}"
