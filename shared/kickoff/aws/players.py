"""Where profiles, results and groups are kept."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product

from kickoff.aws.items import Form, Stored
from kickoff.aws.plays import partition_of
from kickoff.aws.table import Key, Table
from kickoff.rules.group import Group
from kickoff.rules.periods import month_of
from kickoff.rules.profile import Profile
from kickoff.rules.results import MonthOfResults, Result

_RESULTS = "results#"

_PROFILE = Form(Profile, "profile")
_MONTH = Form(MonthOfResults, "results", is_compressed=True)
_GROUP = Form(Group, "group", is_compressed=True)


@dataclass(frozen=True)
class Profiles:
    table: Table

    def read(self, player: str) -> Stored[Profile]:
        return _PROFILE.read(self.table, self._key(player))

    def of(self, players: Sequence[str]) -> list[Profile]:
        keys = [self._key(player) for player in players]
        return [stored.value for stored in _PROFILE.read_many(self.table, keys)]

    def change(self, player: str, change: Callable[[Profile], Profile]) -> Profile:
        return _PROFILE.change(self.table, self._key(player), change)

    def _key(self, player: str) -> Key:
        return partition_of(player), "profile"


@dataclass(frozen=True)
class Months:
    """Some months of one player's results, by their first days."""

    months: Mapping[date, MonthOfResults]

    def on(self, on: date) -> Result:
        return self.months[month_of(on)].on(on)


@dataclass(frozen=True)
class Results:
    """Everybody's results in one game."""

    table: Table
    game: str

    def month(self, player: str, on: date) -> Stored[MonthOfResults]:
        return _MONTH.read(self.table, self._key(player, on))

    def around(self, players: Sequence[str], dates: Iterable[date]) -> dict[str, Months]:
        """For each player, the months that hold these dates."""
        firsts = sorted({month_of(on) for on in dates})
        wanted = list(product(players, firsts))
        found = _MONTH.read_many(self.table, [self._key(*each) for each in wanted])
        months = {each: stored.value for each, stored in zip(wanted, found, strict=True)}
        return {
            player: Months({first: months[player, first] for first in firsts}) for player in players
        }

    def all_of(self, player: str) -> Months:
        found = _MONTH.read_under(self.table, partition_of(player), self._prefix)
        return Months(
            {
                date.fromisoformat(each.key[1].removeprefix(self._prefix)): each.value
                for each in found
            }
        )

    @property
    def _prefix(self) -> str:
        return f"{_RESULTS}{self.game}#"

    def _key(self, player: str, on: date) -> Key:
        return partition_of(player), f"{self._prefix}{month_of(on)}"


def erase_results(table: Table, player: str) -> None:
    items = table.under(partition_of(player), _RESULTS)
    table.remove_all([(item["pk"], item["sk"]) for item in items])


@dataclass(frozen=True)
class Groups:
    table: Table

    def read(self, group: str) -> Stored[Group]:
        return _GROUP.read(self.table, self._key(group))

    def of(self, groups: Sequence[str]) -> list[Group]:
        keys = [self._key(group) for group in groups]
        return [stored.value for stored in _GROUP.read_many(self.table, keys)]

    def _key(self, group: str) -> Key:
        return f"group#{group}", "group"
