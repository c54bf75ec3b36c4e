"""Every kind, by name."""

from collections.abc import Mapping
from typing import Any

from kickoff.modes.mode import AnyMode
from kickoff.rules.model import Model
from kickoff.rules.registry import Registry
from kickoff.rules.stored_puzzle import StoredPuzzle

_CLASSES = {
    "player": "kickoff.modes.football.player:GuessThePlayer",
    "club": "kickoff.modes.football.club:GuessTheClub",
    "stadium": "kickoff.modes.football.stadium:StadiumSpotter",
    "transfer": "kickoff.modes.football.transfer:TransferTrail",
    "flags": "kickoff.modes.football.flags:FlagEleven",
    "grid": "kickoff.modes.football.grid:FootballGrid",
    "words": "kickoff.modes.words.grid:WordGrid",
    "rare": "kickoff.modes.dive.dive:RareDive",
    "common": "kickoff.modes.dive.dive:CommonDive",
}
_NEEDING_SETTINGS = {"attributes": "kickoff.modes.attributes:Attributes"}

KINDS = Registry[type[AnyMode]](_CLASSES | _NEEDING_SETTINGS, make=lambda kind: kind)
MODES = Registry[AnyMode](_CLASSES, make=lambda kind: kind())
"""The mode that a kind is without a table in games.toml."""


def make_mode(name: str, kind: str, settings: Mapping[str, Any]) -> AnyMode:
    return KINDS[kind](name, **settings)


def open_puzzle(stored: StoredPuzzle) -> tuple[AnyMode, Model]:
    """Gives the mode as it was when the puzzle was built, and the puzzle's secret."""
    mode = make_mode(stored.mode, stored.kind, stored.settings)
    return mode, mode.shapes.secret.model_validate(stored.secret)
