"""Every mode, by name."""

from kickoff.modes.dive.dive import CommonDive, RareDive
from kickoff.modes.football.club import GuessTheClub
from kickoff.modes.football.flags import FlagEleven
from kickoff.modes.football.grid import FootballGrid
from kickoff.modes.football.player import GuessThePlayer
from kickoff.modes.football.stadium import StadiumSpotter
from kickoff.modes.football.transfer import TransferTrail
from kickoff.modes.mode import AnyMode
from kickoff.modes.words.grid import WordGrid

_ALL: list[AnyMode] = [
    GuessThePlayer(),
    GuessTheClub(),
    StadiumSpotter(),
    TransferTrail(),
    FlagEleven(),
    FootballGrid(),
    WordGrid(),
    RareDive(),
    CommonDive(),
]

MODES = {mode.name: mode for mode in _ALL}
