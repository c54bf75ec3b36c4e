"""Takes a player off the public boards, or puts them back."""

import unicodedata
from dataclasses import dataclass
from datetime import date, datetime

from kickoff.aws.boards import Board, Placings
from kickoff.aws.players import Profiles
from kickoff.aws.table import Table
from kickoff.rules.board import Placing
from kickoff.rules.calendar import Day
from kickoff.rules.model import Model
from kickoff.services.operating.commands import Declined, no_such
from kickoff.services.players.listing import board_name, boards_of
from kickoff.services.vault import Vault


class HiddenOrShown(Model):
    """One player's place on one board."""

    game: str
    date: date
    mode: str
    name: str
    score: int
    player: str
    hidden: bool


@dataclass(frozen=True)
class Hiding:
    table: Table
    days: list[Day]
    """Where names are looked for."""
    mode: str | None
    """With one, a player is hidden on only that board of those days. Without, on all, for good."""

    def __post_init__(self) -> None:
        modes = dict.fromkeys(mode for day in self.days for mode in boards_of(day))
        if self.mode and self.mode not in modes:
            raise no_such("board", self.mode, modes)

    def players_named(self, name: str) -> list[str]:
        rows = (row for board in self._boards for row in Board(self.table, board).top())
        return sorted({row.player for row in rows if _folded(row.name) == _folded(name)})

    def places(self, player: str) -> list[HiddenOrShown]:
        placings = Placings(self.table, player).all()
        return [
            HiddenOrShown(game=day.game, date=day.date, mode=mode, hidden=each.hidden, **dict(row))
            for board, (day, mode) in self._boards.items()
            if (row := (each := placings.get(board, Placing())).row)
        ]

    def set_hidden(self, player: str, hidden: bool) -> bool:
        """Says whether the player is known."""
        placings, profiles = Placings(self.table, player), Profiles(self.table)
        if not placings.all() and not profiles.read(player).revision:
            return False
        if self.mode:
            placings.change(list(self._boards), lambda _, old, __: old.with_hidden(hidden))
        else:
            profiles.change(player, lambda old: old.model_copy(update={"hidden": hidden}))
            placings.change_all(lambda _, old, profile: old.with_hidden(profile.hidden))
        return True

    @property
    def _boards(self) -> dict[str, tuple[Day, str]]:
        return {
            board_name(day, mode): (day, mode)
            for day in self.days
            for mode in boards_of(day)
            if self.mode in (None, mode)
        }


def days_to_search(
    vault: Vault, now: datetime, games: list[str], game: str | None, on: date | None
) -> list[Day]:
    """Left open, each choice means all: every game, and every day that is still ranked."""
    if game and vault.calendar(game).file is None:
        raise no_such("game", game, games)
    days = [day for name in ([game] if game else games) for day in _opened(vault, now, name, on)]
    if not days:
        raise Declined(f"No day {on} has opened." if on else "No day is open.")
    return days


def _opened(vault: Vault, now: datetime, game: str, on: date | None) -> list[Day]:
    calendar = vault.calendar(game).calendar
    days = [vault.day(game, calendar, on)] if on else calendar.days.values()
    return [day for day in days if day and day.has_opened(now) and (on or now < day.ranked_until)]


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
