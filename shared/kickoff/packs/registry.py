"""Every kind of pack, by the name of its folder."""

from collections.abc import Callable

from kickoff.packs.dive.loading import load_dive
from kickoff.packs.dive.pack import DIVE
from kickoff.packs.folder import DataFolder
from kickoff.packs.football.loading import load_football
from kickoff.packs.football.pack import FOOTBALL
from kickoff.packs.pack import Pack
from kickoff.packs.words import sources as word_lists
from kickoff.packs.words.loading import load_words
from kickoff.packs.words.pack import WORDS

LOADERS: dict[str, Callable[[DataFolder], Pack]] = {
    FOOTBALL: load_football,
    DIVE: load_dive,
    WORDS: load_words,
}

_INSTALLED_PARTS: dict[str, Callable[[], str]] = {WORDS: word_lists.fingerprint}


def fingerprint(folder: DataFolder, pack: str) -> str:
    """Changes with a pack's files, and with whatever it takes from installed packages."""
    installed = _INSTALLED_PARTS.get(pack)
    return folder.fingerprint(pack) + (installed() if installed else "")
