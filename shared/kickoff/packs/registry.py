"""Every kind of pack, by the name of its folder."""

from collections.abc import Callable

from kickoff.packs.folder import DataFolder
from kickoff.packs.pack import Pack
from kickoff.packs.words import sources as word_lists
from kickoff.packs.words.pack import WORDS
from kickoff.rules.registry import Registry

_LOADERS = {
    "football": "kickoff.packs.football.loading:load_football",
    "dive": "kickoff.packs.dive.loading:load_dive",
    "words": "kickoff.packs.words.loading:load_words",
}

LOADERS = Registry[Callable[[DataFolder], Pack]](_LOADERS, make=lambda loader: loader)

_INSTALLED_PARTS: dict[str, Callable[[], str]] = {WORDS: word_lists.fingerprint}


def fingerprint(folder: DataFolder, pack: str) -> str:
    """Changes with a pack's files, and with whatever it takes from installed packages."""
    installed = _INSTALLED_PARTS.get(pack)
    return folder.fingerprint(pack) + (installed() if installed else "")
