"""Every mode, by name."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name

from kickoff.modes.mode import AnyMode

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


@cache
def _load(name: str) -> AnyMode:
    mode: AnyMode = resolve_name(_CLASSES[name])()
    return mode


class _Modes(Mapping[str, AnyMode]):
    """A mode is imported when it is first asked for, so a new one slows no other's cold start."""

    def __getitem__(self, name: str) -> AnyMode:
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


MODES = _Modes()
