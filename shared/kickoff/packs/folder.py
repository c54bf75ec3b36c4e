"""A folder laid out as data/ is. What it lacks comes from the built-in one."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from kickoff.packs.faults import BadData, Fault, causes
from kickoff.project import PROJECT_ROOT

BUILT_IN = PROJECT_ROOT / "data"
MAX_FILE_BYTES = 50 * 1024 * 1024

T = TypeVar("T")


@dataclass(frozen=True)
class DataFolder:
    root: Path = BUILT_IN

    def path(self, name: str) -> Path:
        return next(iter(_in_any_case(self.root, name)), BUILT_IN / name)

    def borrows(self, name: str) -> bool:
        """Whether this is another folder than the built-in one, and lacks the file."""
        return self.root.resolve() != BUILT_IN and self.path(name).is_relative_to(BUILT_IN)

    def own_path(self, name: str) -> Path:
        """Where to write it, which is never in the built-in folder on another's behalf."""
        path = self.root
        for part in Path(name).parts:
            path = next(iter(_in_any_case(path, part)), path / part)
        return path

    def text(self, name: str) -> str:
        try:
            self._check_nothing_is_passed_over(name)
            path = self.path(name)
            if path.stat().st_size > MAX_FILE_BYTES:
                raise BadData([Fault(name, None, f"larger than {MAX_FILE_BYTES >> 20} MB")])
            return path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            row = error.object.count(b"\n", 0, error.start) + 1
            cause = "not UTF-8 text: save it as UTF-8 ('CSV UTF-8' in Excel)"
            raise BadData([Fault(name, row, cause)]) from None
        except OSError as error:
            raise BadData([Fault(name, None, f"cannot be read: {error.strerror}")]) from None

    def toml(self, name: str, shape: type[T]) -> T:
        try:
            return TypeAdapter(shape).validate_python(tomllib.loads(self.text(name)))
        except tomllib.TOMLDecodeError as error:
            raise BadData([Fault(name, None, f"not valid TOML: {error}")]) from None
        except ValidationError as error:
            raise BadData(Fault(name, None, cause) for cause in causes(error)) from None

    def fingerprint(self, pack: str) -> str:
        """Changes whenever one of the pack's files does."""
        names = {
            path.relative_to(root).as_posix()
            for root in (self.root, BUILT_IN)
            for directory in _in_any_case(root, pack)
            for path in directory.rglob("*")
            if path.is_file()
        }
        digest = hashlib.sha256()
        for name in sorted(names):
            digest.update(name.encode() + hashlib.sha256(self.path(name).read_bytes()).digest())
        return digest.hexdigest()

    def _check_nothing_is_passed_over(self, name: str) -> None:
        """An edit saved under a name that is nearly right must not be ignored in silence."""
        own = _in_any_case(self.root, name)
        if len(own) > 1:
            raise BadData([Fault(name, None, f"found {self._listed(own)}: keep only one")])
        if not own and (near := self._nearly_named(Path(name))):
            cause = f"found only {self._listed(near)}: save it as {name}, in that format"
            raise BadData([Fault(name, None, cause)])

    def _nearly_named(self, name: Path) -> list[Path]:
        """Such as players.xlsx, players (1).csv, or players.csv one folder too high."""
        start = re.compile(rf"{re.escape(name.stem)}[. ]", re.IGNORECASE)
        return sorted(
            path
            for directory in {self.root, *_in_any_case(self.root, str(name.parent))}
            for path in directory.glob("*")
            if start.match(path.name) and path.is_file()
        )

    def _listed(self, paths: list[Path]) -> str:
        return " and ".join(path.relative_to(self.root).as_posix() for path in paths)


def _in_any_case(root: Path, name: str) -> list[Path]:
    """So that a folder made on Windows or macOS reads the same on Lambda. Exact names first."""
    found = [root]
    for part in Path(name).parts:
        found = [
            path
            for directory in found
            for path in directory.glob("*")
            if path.name.lower() == part.lower()
        ]
    return sorted(found, key=lambda path: (path != root / name, path))
