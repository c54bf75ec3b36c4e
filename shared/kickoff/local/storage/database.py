"""One SQLite file, with a row for each thing that exists. A change is in it whole or not at all."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path

from kickoff.local.storage.calls import Call
from kickoff.local.storage.resources import Record

FORMAT = 2
"""Format 1 was a journal and a folder of files."""

# The emulator of a `kickoff serve` that was killed takes a moment to let go of the file.
_LOCK_WAIT_SECONDS = 10

_SET_UP = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS records (
    name TEXT PRIMARY KEY, expires INTEGER, method TEXT, path TEXT, headers TEXT, body BLOB
);
"""
_CALLS = "SELECT method, path, headers, body FROM records"


class Database:
    """Whatever the disk refuses is raised as `sqlite3.Error`, and changes nothing."""

    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS)
        self._connection.executescript(_SET_UP)
        if self._format > FORMAT:
            raise sqlite3.NotSupportedError("a later release of Kickoff wrote it")

    @property
    def is_new(self) -> bool:
        return not self._format

    @property
    def _format(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def call(self, name: str) -> Call | None:
        return next(self._calls("WHERE name = ?", name), None)

    def calls(self) -> Iterator[Call]:
        return self._calls("ORDER BY name")

    def save(self, records: Mapping[str, Record | None]) -> None:
        with self._connection as transaction:
            transaction.execute("BEGIN")
            if self.is_new:
                transaction.execute(f"PRAGMA user_version = {FORMAT}")
            for name, record in records.items():
                if record is None:
                    transaction.execute("DELETE FROM records WHERE name = ?", [name])
                else:
                    call, headers = record.call, json.dumps(record.call.headers)
                    row = (name, record.expires, call.method, call.path, headers, call.body)
                    transaction.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)", row)

    def forget_expired(self, now: float) -> None:
        with self._connection as transaction:
            transaction.execute("DELETE FROM records WHERE expires <= ?", [now])

    def flush(self) -> None:
        """Afterwards not even a power cut loses what was saved."""
        self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()

    def _calls(self, clause: str, *values: str) -> Iterator[Call]:
        for method, path, headers, body in self._connection.execute(f"{_CALLS} {clause}", values):
            yield Call(method, path, json.loads(headers), body)
