"""What the vault keeps of a puzzle. It never changes."""

from datetime import date
from typing import Any, Literal

from kickoff.rules.model import Model


class StoredPuzzle(Model):
    format: Literal[1] = 1
    game: str
    date: date
    mode: str
    snapshot: str
    secret: dict[str, Any]
