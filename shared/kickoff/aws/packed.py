"""A model that is kept compressed in one item, and expires some time after its last change."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from kickoff.aws.table import Item, Key, Table, Write, attempts
from kickoff.rules.clock import Now
from kickoff.rules.model import Model

ModelT = TypeVar("ModelT", bound=Model)


@dataclass(frozen=True)
class Packing(Generic[ModelT]):
    model: type[ModelT]
    attribute: str
    lifetime: timedelta

    def pack(self, value: ModelT, now: datetime) -> Item:
        # Writes are billed by the kilobyte, and eight compared players fit in one when packed.
        packed = zlib.compress(value.to_bytes())
        return {self.attribute: packed, "expires": int((now + self.lifetime).timestamp())}

    def unpack(self, item: Item | None, now: datetime) -> ModelT:
        """A new one if there is none. DynamoDB takes days to delete what has expired."""
        if item is None or item["expires"] <= now.timestamp():
            return self.model()
        return self.model.model_validate_json(zlib.decompress(item[self.attribute]))


@dataclass(frozen=True)
class PackedItem(Generic[ModelT]):
    table: Table
    key: Key
    packing: Packing[ModelT]
    now: Now

    def load(self) -> ModelT:
        return self.packing.unpack(self.table.get(self.key), self.now())

    def change(
        self,
        change: Callable[[ModelT, datetime], ModelT],
        also: Callable[[ModelT], Sequence[Write]] = lambda _: (),
    ) -> tuple[ModelT, bool]:
        """The value afterwards, and whether it was written. `also` joins that same write.

        After a lost race or a doubtful write, `change` is made anew to what is stored. It must
        give its argument back where it has already been made.
        """
        for _ in attempts():
            item, now = self.table.get(self.key), self.now()
            before = self.packing.unpack(item, now)
            after, revision = change(before, now), item["revision"] if item else 0
            if after is before or self.table.revise(
                self.key, revision, self.packing.pack(after, now), also(after)
            ):
                break
        return after, after is not before
