"""What lasts of a player's ranked plays: for each day, how each mode ended."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Literal, NamedTuple

from kickoff.rules.calendar import Day
from kickoff.rules.model import Model
from kickoff.rules.play import Play, Status


class Outcome(NamedTuple):
    """It is stored without field names, so that a month usually fits in one write unit."""

    score: int
    status: Status
    turns: int

    @property
    def merit(self) -> tuple[int, bool]:
        return self.score, self.status is Status.WON


Result = Mapping[str, Outcome]
"""One player's day, by mode."""


def total(result: Result) -> int:
    return sum(outcome.score for outcome in result.values())


class MonthOfResults(Model):
    """One player's results in one game. A table of a hundred players reads a hundred of these."""

    format: Literal[1] = 1
    began_at: datetime | None = None
    """When the first of them was written."""
    numbered_from: int = 0
    """What to add to a day of the month to get the day's number."""
    days: Mapping[int, Result] = {}

    def on(self, on: date) -> Result:
        return self.days.get(on.day, {})

    def with_play(self, day: Day, mode: str, play: Play) -> "MonthOfResults":
        """Where a puzzle was replaced and both were played, the better play counts."""
        outcome, result = Outcome(play.score or 0, play.status, len(play.turns)), self.on(day.date)
        if mode in result and result[mode].merit >= outcome.merit:
            return self
        return MonthOfResults(
            began_at=self.began_at or play.ended_at,
            numbered_from=day.number - day.date.day,
            days={**self.days, day.date.day: {**result, mode: outcome}},
        )
