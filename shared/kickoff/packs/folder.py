"""A folder laid out as data/ is. What it lacks comes from the built-in one."""

import hashlib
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
        own = self.root / name
        return own if own.exists() else BUILT_IN / name

    def text(self, name: str) -> str:
        path = self.path(name)
        try:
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
            for path in (root / pack).rglob("*")
            if path.is_file()
        }
        digest = hashlib.sha256()
        for name in sorted(names):
            digest.update(name.encode() + hashlib.sha256(self.path(name).read_bytes()).digest())
        return digest.hexdigest()
