"""The games and packs of one data folder, each loaded once and only when it is needed."""

from collections.abc import Callable
from datetime import timedelta
from functools import cached_property
from pathlib import Path

from kickoff.modes.registry import MODES
from kickoff.packs.faults import BadData, Fault
from kickoff.packs.folder import BUILT_IN, DataFolder
from kickoff.packs.games import GAMES_FILE, Game, load_games
from kickoff.packs.pack import Pack
from kickoff.packs.registry import LOADERS
from kickoff.packs.synced import Files
from kickoff.rules.clock import Now
from kickoff.rules.draw import Recipe
from kickoff.services.documents import file_id
from kickoff.services.publishing.edition import Edition

BETWEEN_LOOKS = timedelta(minutes=1)


class GameData:
    def __init__(self, data: Path | None = None, recipe: Recipe | None = None, vault: Files | None = None) -> None:
        self.folder = DataFolder(data or BUILT_IN, vault)
        self._recipe = recipe
        self._packs: dict[str, Pack | BadData] = {}
        self._fingerprints: dict[str, str] = {}
        self._editions: dict[tuple[str, Recipe], Edition] = {}

    @cached_property
    def games(self) -> dict[str, Game]:
        self._check_layout()
        games = load_games(self.folder)
        faults = [
            Fault(
                GAMES_FILE, None, f"games.{name}.modes: {mode!r} is not one of {', '.join(MODES)}"
            )
            for name, game in games.items()
            for mode in game.modes
            if mode not in MODES
        ]
        if faults:
            raise BadData(faults)
        override = {"recipe": self._recipe} if self._recipe else {}
        return {name: game.model_copy(update=override) for name, game in games.items()}

    @property
    def enabled_games(self) -> dict[str, Game]:
        return {name: game for name, game in self.games.items() if game.enabled}

    def _check_layout(self) -> None:
        """A wrong folder would otherwise pass for one that lacks everything."""
        expected = [GAMES_FILE, *(f"{pack}/" for pack in LOADERS)]
        if not any(self.folder.own(name) for name in expected):
            cause = f"not a data folder: it has none of {', '.join(expected)}"
            raise BadData([Fault(str(self.folder.root), None, cause)])

    def pack(self, name: str) -> Pack:
        if name not in self._packs:
            try:
                self._packs[name] = LOADERS[name](self.folder)
            except BadData as bad:
                self._packs[name] = bad
        if isinstance(pack := self._packs[name], BadData):
            raise pack
        return pack

    def edition(self, mode_name: str, recipe: Recipe) -> Edition:
        if (mode_name, recipe) not in self._editions:
            mode = MODES[mode_name]
            self._editions[mode_name, recipe] = Edition(mode, self.pack(mode.pack), recipe)
        return self._editions[mode_name, recipe]

    def source(self, game: Game, mode_name: str) -> str:
        """Changes with the data or the settings that a mode's puzzles are built from."""
        data = self.fingerprint(MODES[mode_name].pack)
        return file_id(f"{data}|{game.recipe}".encode())

    def fingerprint(self, pack: str) -> str:
        if pack not in self._fingerprints:
            self._fingerprints[pack] = self.folder.fingerprint(pack)
        return self._fingerprints[pack]


class KeptData:
    """Loading takes seconds, so the data is kept until another sync is in force."""

    def __init__(self, read: Callable[[], GameData], now: Now) -> None:
        self._read, self._now = read, now
        self._data, self._looked = read(), now()

    def __call__(self) -> GameData:
        if self._now() - self._looked >= BETWEEN_LOOKS:
            fresh, self._looked = self._read(), self._now()
            if fresh.folder.synced.ledger.current != self._data.folder.synced.ledger.current:
                self._data = fresh
        return self._data
