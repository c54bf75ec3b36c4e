"""Places on a leaderboard."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Literal

from kickoff.rules.model import Model

TOTAL = "all"
"""The board of the day's total, named where a mode would be."""
WEEK = "week"
"""The board of the week's total, likewise."""

_ABOVE_ANY_SCORE = 999_999


class Row(Model):
    player: str
    name: str
    score: int
    reached_at: datetime

    @property
    def order(self) -> str:
        """Sorts as a board is listed: highest first, and equal scores as they were reached."""
        reached = self.reached_at.astimezone(UTC).strftime("%Y%m%dT%H%M%S.%f")
        return f"{_ABOVE_ANY_SCORE - self.score:06}#{reached}#{self.player}"


class Placing(Model):
    """What one board knows of one player."""

    format: Literal[1] = 1
    row: Row | None = None
    hidden: bool = False
    """Set by the operator. It outlasts leaving and entering again."""
    has_left: bool = False
    """Keeps a listed player's later results off the one board that they left."""

    @property
    def shown(self) -> Row | None:
        return None if self.hidden else self.row

    def entered(self, row: Row, *, hidden: bool = False) -> "Placing":
        """Takes the new name, and the new score only if it is higher."""
        if self.row and self.row.score >= row.score:
            row = self.row.model_copy(update={"name": row.name})
        return Placing(row=row, hidden=self.hidden or hidden)

    def renamed(self, name: str) -> "Placing":
        return self.entered(self.row.model_copy(update={"name": name})) if self.row else self

    def with_hidden(self, hidden: bool) -> "Placing":
        return self.model_copy(update={"hidden": hidden})


def rank(score: int, players_by_score: Mapping[int, int]) -> int:
    return 1 + sum(players for other, players in players_by_score.items() if other > score)
