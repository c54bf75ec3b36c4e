"""Reads the first release's state: a journal of the table's writes, and a file for each object.

It also reads one that a kill or a full disk damaged, which that release could not start on.
"""

import json
import mimetypes
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kickoff.local.storage.calls import Call

_JOURNAL = "tables.jsonl"
_BUCKETS = "buckets"
_ENTRY_START = b'{"format": 1, "target"'
_ABOUT = ".meta.json"


def calls(state: Path) -> Iterator[Call]:
    """The calls that make it again, in order."""
    if (state / _JOURNAL).exists():
        yield from _table_writes(state / _JOURNAL)
    for bucket in state.glob(f"{_BUCKETS}/*/*"):
        if bucket.is_dir():
            yield Call("PUT", f"/{bucket.name}")
            for file in bucket.rglob("*"):
                if file.is_file() and not file.name.endswith((_ABOUT, ".tmp")):
                    path = f"/{file.relative_to(bucket.parent).as_posix()}"
                    yield Call("PUT", path, _headers(file), file.read_bytes())


def remove(state: Path) -> None:
    (state / _JOURNAL).unlink(missing_ok=True)
    shutil.rmtree(state / _BUCKETS, ignore_errors=True)


def _table_writes(journal: Path) -> Iterator[Call]:
    with journal.open("rb") as lines:
        # A write that was cut short was never acknowledged. The next one shares its line.
        for line in lines:
            if line.endswith(b"\n"):
                entry = json.loads(line[line.rfind(_ENTRY_START) :])
                action = entry["target"].rpartition(".")[2]
                yield Call.to_dynamodb(action, **_unconditional(entry["request"]))


def _unconditional(write: dict[str, Any]) -> dict[str, Any]:
    """Its condition held once, but perhaps only after a write that the journal lost."""
    if "TransactItems" in write:
        parts = [
            {kind: _unconditional(each) for kind, each in part.items()}
            for part in write["TransactItems"]
        ]
        return write | {"TransactItems": parts}
    if "ConditionExpression" in write:
        return {name: write[name] for name in ("TableName", "Item")}
    return write


def _headers(file: Path) -> dict[str, str]:
    try:
        about = json.loads(file.with_name(file.name + _ABOUT).read_bytes())
    except FileNotFoundError:
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        return {"content-type": kind, "cache-control": "no-store"}
    return {"content-type": about["content_type"], **about["preserved_headers"]}
