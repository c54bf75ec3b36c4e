"""The data folder that an import writes to.

An import always starts from the sheets as they were before any import. Those that the folder
had of its own are kept in football/base/, and football/imported.json records what was written.
"""

import hashlib
import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kickoff.importers.claims import claim
from kickoff.importers.findings import Finding, ImportFailed
from kickoff.packs.folder import BUILT_IN, SET_ASIDE, DataFolder
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.packs.football.sheets import write_football
from kickoff.packs.sheets import write_sheet

BASE = "base"
RECEIPT = "imported.json"
REPORT = "import-report.csv"
_ALWAYS_GROWN = ("clubs.csv", "players.csv", "careers.csv")
WRITTEN = (*_ALWAYS_GROWN, "others.csv", "lineups.csv", "starters.csv", "pack.toml")


@dataclass(frozen=True)
class BaseFolder(DataFolder):
    """A data folder as it was before anything was imported into it, or into the built-in one."""

    def path(self, name: str) -> Path:
        for root in (self.root, BUILT_IN):
            path = DataFolder(root).path(name)
            if path.name in WRITTEN and holds_import(path.parent):
                path = path.parent / BASE / path.name
            if path.exists():
                break
        return path


def holds_import(pack: Path) -> bool:
    """Not once the sheets have all been replaced, as by `git restore`: they are the new base."""
    return (pack / RECEIPT).is_file() and not {*_ALWAYS_GROWN} <= {*_differing(pack)}


def edited_sheets(pack: Path) -> list[str]:
    """Imported sheets with changes that another import would wipe out."""
    differing = _differing(pack) if holds_import(pack) else []
    return [name for name in differing if (pack / name).exists()]


class Destination:
    """Builds the new pack beside the old one, and swaps the two only when told to."""

    def __init__(self, root: Path) -> None:
        self.pack = (root / FOOTBALL).resolve()
        self._old = self.pack.parent / SET_ASIDE
        self._work = self._old.parent
        self._new = self._work / "new" / FOOTBALL

    @contextmanager
    def claimed(self) -> Iterator[None]:
        with claim(self.pack):
            self._tidy()
            try:
                yield
            finally:
                self._tidy()

    def stage(self, pack: FootballPack, findings: Iterable[Finding]) -> DataFolder:
        if self.pack.exists():
            shutil.copytree(self.pack, self._new)
        self._new.mkdir(parents=True, exist_ok=True)
        if not holds_import(self._new):
            for own in [path for path in self._new.iterdir() if path.name.lower() in WRITTEN]:
                (self._new / BASE).mkdir(exist_ok=True)
                own.replace(self._new / BASE / own.name.lower())
        sheets = self._work / "sheets"
        write_football(pack, sheets)
        for name in WRITTEN:
            (sheets / name).replace(self._new / name)
        write_sheet(self._new / REPORT, Finding, findings)
        receipt = {name: _digest(self._new / name) for name in WRITTEN}
        (self._new / RECEIPT).write_text(json.dumps(receipt, indent=2) + "\n", encoding="utf-8")
        return DataFolder(self._new.parent)

    def swap(self) -> None:
        if self.pack.exists():
            self.pack.rename(self._old)
        self._new.rename(self.pack)

    def _tidy(self) -> None:
        """Also undoes a swap that was cut short, by this run or by one that was killed."""
        if self._old.exists() and not self.pack.exists():
            self._old.rename(self.pack)
        shutil.rmtree(self._work, ignore_errors=True)


def _differing(pack: Path) -> list[str]:
    try:
        receipt = dict(json.loads((pack / RECEIPT).read_bytes()))
    except (ValueError, TypeError):
        raise ImportFailed(
            f"{pack / RECEIPT} is damaged. Delete it and {', '.join(WRITTEN)}, and move the "
            f"sheets in {BASE}/ back in their place."
        ) from None
    return [name for name in WRITTEN if receipt.get(name) != _digest(pack / name)]


def _digest(path: Path) -> str | None:
    if not path.exists():
        return None
    # Git may change line ends on checkout, which is no edit.
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
