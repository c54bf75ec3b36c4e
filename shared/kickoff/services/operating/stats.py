"""How many play and how they do, from the counters alone. Nothing here names an answer."""

from datetime import date, datetime, timedelta

from kickoff.aws.table import Table
from kickoff.rules.model import Model
from kickoff.services.crowd import spread_of
from kickoff.services.players.results import DayCount, Turnout
from kickoff.services.vault import Vault


class PuzzleStats(Model):
    mode: str
    players: int
    won: int | None
    """Null for a puzzle that has only scores."""
    mean_score: float | None
    turns: dict[int, int]
    """How many plays took each number of turns."""


class DayStats(Turnout):
    game: str
    date: date
    puzzles: tuple[PuzzleStats, ...]


def recent_days(table: Table, vault: Vault, now: datetime, game: str, days: int) -> list[DayStats]:
    """Oldest first, up to the newest day that has opened."""
    calendar = vault.calendar(game).calendar
    opened = [on for on, day in calendar.days.items() if day.has_opened(now)]
    newest = max(opened, default=now.date())
    dates = (newest - timedelta(days=back) for back in reversed(range(days)))
    return [
        DayStats(
            game=game,
            date=on,
            puzzles=tuple(_of_puzzle(table, mode, each.id) for mode, each in day.puzzles.items()),
            **dict(DayCount(table, game, on).turnout()),
        )
        for on in dates
        if (day := vault.day(game, calendar, on)) and day.has_opened(now)
    ]


def _of_puzzle(table: Table, mode: str, puzzle: str) -> PuzzleStats:
    crowd = spread_of(table, puzzle)
    points = sum(each.score * each.players for each in crowd.scores)
    mean = round(points / crowd.players, 1) if crowd.players else None
    won = crowd.won if crowd.can_be_won else None
    return PuzzleStats(
        mode=mode, players=crowd.players, won=won, mean_score=mean, turns=crowd.turns
    )
