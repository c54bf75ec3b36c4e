"""A game's push subscriptions.

They are stored by endpoint, so that a browser gets one reminder however many tokens name it.
Each player has one item that points to theirs, so that a token holds only one.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from kickoff.aws.table import Item, Key, Table, Value, attempts

LIFETIME = timedelta(days=365)
"""From the last time that the player subscribed."""

# template.yaml confines the remind function to partitions that start like this.
PREFIX = "reminders"
END = "~"
"""Sorts after every id."""

_SHARDS = "0123456789abcdef"
_SENDERS = f"{PREFIX}#senders"


@dataclass(frozen=True)
class Subscription:
    endpoint: str = field(repr=False)
    public_key: bytes = field(repr=False)
    auth_secret: bytes = field(repr=False)

    @property
    def id(self) -> str:
        """Its first digit is its shard."""
        return hashlib.sha256(self.endpoint.encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Subscriptions:
    table: Table
    sender: str
    """Names the stack's VAPID key. What was subscribed under another key cannot be sent to."""
    game: str

    def has(self, player: str, now: datetime) -> bool:
        id_ = (self.table.get(self._pointer(player)) or {}).get("subscription")
        return bool(id_ and self.named([id_], now))

    def set(self, player: str, new: Subscription | None, now: datetime) -> None:
        """Puts `new` in the place of the player's subscription."""
        expires = int((now + LIFETIME).timestamp())
        if new:
            note_sender(self.table, self.sender)
        for _ in attempts():
            pointer = self.table.get(self._pointer(player)) or {}
            old_id, new_id = pointer.get("subscription", ""), new.id if new else ""
            writes = []
            if old_id and old_id != new_id:
                writes.append(self.table.delete(self._key(old_id)))
            if new:
                writes.append(self.table.put(self._key(new_id), vars(new) | {"expires": expires}))
            values: dict[str, Value] = {"subscription": new_id, "expires": expires}
            revision = pointer.get("revision", 0)
            if not writes or self.table.revise(self._pointer(player), revision, values, writes):
                return

    def drop(self, id_: str) -> None:
        self.table.remove(self._key(id_))

    def named(self, ids: Sequence[str], now: datetime) -> list[Subscription]:
        return _current(self.table.get_many([self._key(id_) for id_ in ids]), now)

    def page(self, start: str, size: int, now: datetime) -> tuple[list[Subscription], str]:
        """In the order of their ids from `start`, with where the next page starts, or `END`."""
        items: list[Item] = []
        for shard in (shard for shard in _SHARDS if shard >= start[:1]):
            items += self.table.query(
                self._partition(shard), start, END, limit=size + 1 - len(items)
            )
            if len(items) > size:
                return _current(items[:size], now), items[size]["sk"]
        return _current(items, now), END

    def _partition(self, shard: str) -> str:
        return f"{PREFIX}#{self.sender}#{self.game}#{shard}"

    def _key(self, id_: str) -> Key:
        return self._partition(id_[0]), id_

    def _pointer(self, player: str) -> Key:
        return _pointers_of(player), self.game


def note_sender(table: Table, sender: str) -> None:
    """Lets a function that may not read the stack's key find the subscriptions made under it."""
    if table.get((_SENDERS, sender)) is None:
        table.insist([table.put((_SENDERS, sender), {})])


def erase_subscriptions(table: Table, player: str) -> None:
    for pointer in table.under(_pointers_of(player)):
        id_, game = pointer["subscription"], pointer["sk"]
        senders = [item["sk"] for item in table.under(_SENDERS)] if id_ else []
        keys = [Subscriptions(table, sender, game)._key(id_) for sender in senders]
        table.remove_all([*keys, (pointer["pk"], game)])


def _pointers_of(player: str) -> str:
    return f"{PREFIX}#player#{player}"


def _current(items: Iterable[Item], now: datetime) -> list[Subscription]:
    # DynamoDB takes days to delete what has expired.
    return [
        Subscription(item["endpoint"], item["public_key"], item["auth_secret"])
        for item in items
        if item["expires"] > now.timestamp()
    ]
