"""The buckets, objects, tables and items that a call can change.

Each is stored as the one call that makes it as it is now. Its name begins with that of the bucket
or table that holds it, so those are made first.
"""

import json
from dataclasses import dataclass
from typing import Any, Protocol

from kickoff.local.server import App
from kickoff.local.storage.calls import Call

_OBJECT_HEADERS = ("content-type", "content-encoding", "cache-control", "expires", "x-amz-meta-")


@dataclass(frozen=True)
class Record:
    call: Call
    expires: int | None = None


class Resource(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def removal(self) -> Call: ...

    async def record(self, app: App) -> Record | None:
        """None if it no longer exists."""


@dataclass(frozen=True)
class BucketOrObject:
    path: str

    @property
    def name(self) -> str:
        return f"s3{self.path}"

    @property
    def removal(self) -> Call:
        return Call("DELETE", self.path)

    async def record(self, app: App) -> Record | None:
        is_object = "/" in self.path.strip("/")
        found = await Call("GET" if is_object else "HEAD", self.path).answered_by(app)
        if found.status == 404:
            return None
        headers = {
            name: value for name, value in found.headers.items() if name.startswith(_OBJECT_HEADERS)
        }
        return Record(Call("PUT", self.path, headers, found.body))


@dataclass(frozen=True)
class Table:
    definition: dict[str, Any]

    @property
    def name(self) -> str:
        return f"dynamodb/{self.definition['TableName']}"

    @property
    def removal(self) -> Call:
        return Call.to_dynamodb("DeleteTable", TableName=self.definition["TableName"])

    async def record(self, app: App) -> Record:
        return Record(Call.to_dynamodb("CreateTable", **self.definition))


@dataclass(frozen=True)
class Item:
    table: str
    key: dict[str, Any]

    @classmethod
    def written_by(cls, write: dict[str, Any]) -> "Item":
        values = write.get("Key") or write["Item"]
        return cls(write["TableName"], {name: values[name] for name in ("pk", "sk")})

    @property
    def name(self) -> str:
        return f"dynamodb/{self.table}/{json.dumps(self.key)}"

    @property
    def removal(self) -> Call:
        return Call.to_dynamodb("DeleteItem", TableName=self.table, Key=self.key)

    async def record(self, app: App) -> Record | None:
        get = Call.to_dynamodb("GetItem", TableName=self.table, Key=self.key)
        if not (item := json.loads((await get.answered_by(app)).body).get("Item")):
            return None
        expires = int(item["expires"]["N"]) if "expires" in item else None
        return Record(Call.to_dynamodb("PutItem", TableName=self.table, Item=item), expires)


def changed_by(call: Call) -> list[Resource]:
    """For a call that the emulator has accepted, of the kinds that Kickoff makes."""
    match call.dynamodb_action:
        case "" if call.method in ("PUT", "DELETE"):
            return [BucketOrObject(call.path)]
        case "CreateTable":
            return [Table(json.loads(call.body))]
        case "PutItem" | "UpdateItem" | "DeleteItem":
            return [Item.written_by(json.loads(call.body))]
        case "TransactWriteItems":
            parts = json.loads(call.body)["TransactItems"]
            return [Item.written_by(write) for part in parts for write in part.values()]
        case _:
            return []
