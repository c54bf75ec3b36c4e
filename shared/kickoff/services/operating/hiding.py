"""Takes a player off a day's boards, or puts them back."""

import unicodedata
from dataclasses import dataclass
from datetime import date

from kickoff.rules.board import TOTAL, Seat
from kickoff.rules.calendar import Day
from kickoff.rules.model import Model
from kickoff.services.backend import Backend
from kickoff.services.operating.commands import Declined, no_such
from kickoff.services.ranking import Ranking


class BoardEntry(Model):
    game: str
    date: date
    mode: str
    name: str
    score: int
    player: str
    hidden: bool


@dataclass(frozen=True)
class DayBoards:
    rankings: tuple[Ranking, ...]

    def players_named(self, name: str) -> set[str]:
        wanted = _folded(name)
        rows = (row for ranking in self.rankings for row in ranking.board.top())
        return {row.player for row in rows if _folded(row.name) == wanted}

    def has(self, player: str) -> bool:
        return any(ranking.board.seat(player) != Seat() for ranking in self.rankings)

    def set_hidden(self, player: str, hidden: bool) -> list[BoardEntry]:
        """Also on the boards that the player has not entered yet."""
        entries = []
        for ranking in self.rankings:
            seat = ranking.board.change(player, lambda seat: Seat(row=seat.row, hidden=hidden))
            if seat.row:
                day = ranking.day
                place = {"game": day.game, "date": day.date, "mode": ranking.mode}
                entries.append(BoardEntry(**place, **dict(seat.row), hidden=hidden))
        return entries


def find_boards(
    backend: Backend, game: str | None, on: date | None, mode: str | None
) -> list[DayBoards]:
    """Left open, each choice means all: every game, every day still ranked, every board."""
    games = [game] if game else [each.game for each in backend.site.games()]
    days = [day for name in games for day in _opened_days(backend, name, on)]
    if not days:
        raise Declined(f"No day {on} has opened." if on else "No day is open.")
    modes = dict.fromkeys(name for day in days for name in (*day.puzzles, TOTAL))
    if mode and mode not in modes:
        raise no_such("board", mode, modes)
    return [
        DayBoards(
            tuple(
                Ranking(backend, day, name)
                for name in (*day.puzzles, TOTAL)
                if mode in (None, name)
            )
        )
        for day in days
    ]


def hide_name(days: list[DayBoards], name: str) -> list[BoardEntry]:
    return [
        entry
        for boards in days
        for player in sorted(boards.players_named(name))
        for entry in boards.set_hidden(player, True)
    ]


def set_player_hidden(days: list[DayBoards], player: str, hidden: bool) -> list[BoardEntry]:
    return [
        entry
        for boards in days
        if boards.has(player)
        for entry in boards.set_hidden(player, hidden)
    ]


def _opened_days(backend: Backend, game: str, on: date | None) -> list[Day]:
    stored, now = backend.vault.calendar(game), backend.now()
    if stored.file is None:
        raise no_such("game", game, (each.game for each in backend.site.games()))
    days = [backend.vault.day(game, stored.calendar, on)] if on else stored.calendar.days.values()
    return [day for day in days if day and day.has_opened(now) and (on or now < day.ranked_until)]


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
