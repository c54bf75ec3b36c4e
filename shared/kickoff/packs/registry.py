"""Every kind of pack, by the name of its folder."""

from collections.abc import Callable

from kickoff.packs.folder import DataFolder
from kickoff.packs.football.loading import load_football
from kickoff.packs.football.pack import FOOTBALL
from kickoff.packs.pack import Pack

LOADERS: dict[str, Callable[[DataFolder], Pack]] = {
    FOOTBALL: load_football,
}
