"""Every kind of pack, by the name of its folder."""

from collections.abc import Callable

from kickoff.packs.dive.loading import load_dive
from kickoff.packs.dive.pack import DIVE
from kickoff.packs.folder import DataFolder
from kickoff.packs.football.loading import load_football
from kickoff.packs.football.pack import FOOTBALL
from kickoff.packs.pack import Pack

LOADERS: dict[str, Callable[[DataFolder], Pack]] = {
    FOOTBALL: load_football,
    DIVE: load_dive,
}
