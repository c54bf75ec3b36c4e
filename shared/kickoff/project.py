"""Where the project's own files are: the code, template.yaml, functions/, data/ and web/."""

import hashlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_BUNDLED = PACKAGE / "bundled"

# A wheel or a built function carries them inside the package; a checkout has them at its root.
PROJECT_ROOT = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parents[1]

_BESIDE_THE_CODE = {
    ".gitignore",
    "LICENSE",
    "data",
    "docs",
    "events",
    "functions",
    "hatch_build.py",
    "pyproject.toml",
    "requirements",
    "samconfig.toml",
    "template.yaml",
    "web",
}


def project_parts() -> list[Path]:
    """What a wheel carries beside the code, for `kickoff serve` and `kickoff init`."""
    return sorted(path for path in PROJECT_ROOT.iterdir() if path.name in _BESIDE_THE_CODE)


@cache
def puzzle_code() -> str:
    """Changes with the code that decides what a puzzle is."""
    folders = (PACKAGE / name for name in ("modes", "packs", "rules"))
    files = sorted(file for folder in folders for file in folder.rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
