"""games.toml: which games run, and on which clock."""

from datetime import date
from typing import Annotated
from zoneinfo import ZoneInfoNotFoundError

from pydantic import ConfigDict, Field, field_validator

from kickoff.packs.folder import DataFolder
from kickoff.rules.clock import LOCAL, Clock
from kickoff.rules.draw import Recipe
from kickoff.rules.model import Model
from kickoff.rules.names import GAME_OR_MODE_PATTERN

GAMES_FILE = "games.toml"


class Game(Model):
    model_config = ConfigDict(extra="forbid")

    title: Annotated[str, Field(min_length=1)]
    clock: str
    epoch: date
    modes: Annotated[tuple[str, ...], Field(min_length=1)]
    recipe: Recipe = Recipe.SEALED
    follows_version: bool = True
    enabled: bool = True

    @field_validator("clock")
    @classmethod
    def _is_a_clock(cls, name: str) -> str:
        try:
            Clock.named(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError(f"neither a zone such as Europe/Berlin nor {LOCAL!r}") from None
        return name

    @field_validator("modes")
    @classmethod
    def _names_each_once(cls, modes: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(modes)) < len(modes):
            raise ValueError("names a mode twice")
        return modes

    def number(self, day: date) -> int:
        return (day - self.epoch).days


class _GamesFile(Model):
    model_config = ConfigDict(extra="forbid")

    format: Annotated[int, Field(ge=1, le=1)] = 1
    games: dict[Annotated[str, Field(pattern=f"^{GAME_OR_MODE_PATTERN}$")], Game]


def load_games(folder: DataFolder) -> dict[str, Game]:
    return folder.toml(GAMES_FILE, _GamesFile).games
