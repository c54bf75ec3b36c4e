"""Every kind of pack, by the name of its folder."""

from collections.abc import Callable

from kickoff.packs.folder import DataFolder
from kickoff.packs.pack import Pack
from kickoff.rules.registry import Registry

_LOADERS = {
    "football": "kickoff.packs.football.loading:load_football",
    "dive": "kickoff.packs.dive.loading:load_dive",
    "words": "kickoff.packs.words.loading:load_words",
}

LOADERS = Registry[Callable[[DataFolder], Pack]](_LOADERS, make=lambda loader: loader)
