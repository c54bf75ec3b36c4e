"""Every mode, by name."""

from kickoff.modes.mode import AnyMode
from kickoff.rules.registry import Registry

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


MODES = Registry[AnyMode](_CLASSES, make=lambda mode_class: mode_class())
