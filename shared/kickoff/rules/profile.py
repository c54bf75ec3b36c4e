"""What a player has chosen. It holds for every board, day and device."""

from datetime import date
from typing import Literal

from kickoff.rules.model import Model
from kickoff.rules.refusal import Code, Refusal

MOST_GROUPS = 20
MOST_RENAMES_A_DAY = 10
"""Each one rewrites the player's row on every board that they have ever been on."""


class Profile(Model):
    format: Literal[1] = 1
    name: str | None = None
    listed: bool | None = None
    """Null until the player has chosen."""
    unlisted_games: tuple[str, ...] = ()
    """The games whose boards the player stays off, even while listed."""
    hidden: bool = False
    """Set by the operator, and never shown to the player."""
    groups: tuple[str, ...] = ()
    renamed_on: date | None = None
    renames: int = 0

    def is_listed_in(self, game: str) -> bool:
        return bool(self.listed) and game not in self.unlisted_games

    def renamed(self, name: str, today: date) -> "Profile":
        if name == self.name:
            return self
        renames = self.renames if self.renamed_on == today else 0
        if renames >= MOST_RENAMES_A_DAY:
            detail = f"A name can change {MOST_RENAMES_A_DAY} times a day. Try again tomorrow."
            raise Refusal(Code.LIMIT_REACHED, detail, context="renames", most=MOST_RENAMES_A_DAY)
        return self.model_copy(update={"name": name, "renamed_on": today, "renames": renames + 1})

    def joined(self, group: str) -> "Profile":
        if group in self.groups:
            return self
        if len(self.groups) >= MOST_GROUPS:
            detail = f"You can be in {MOST_GROUPS} groups at most. Leave one first."
            raise Refusal(Code.LIMIT_REACHED, detail, context="groups", most=MOST_GROUPS)
        return self.model_copy(update={"groups": (*self.groups, group)})

    def left(self, group: str) -> "Profile":
        others = tuple(each for each in self.groups if each != group)
        return self.model_copy(update={"groups": others})
