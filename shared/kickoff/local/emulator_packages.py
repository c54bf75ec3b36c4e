"""Installs the emulator apart from Kickoff, so that its exact pins bind no other package.

This happens at its first use, or with `python -m kickoff.local.emulator_packages`.
"""

import hashlib
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from kickoff.project import PROJECT_ROOT

PINS = PROJECT_ROOT / "requirements/emulator.txt"


class InstallFailed(Exception):
    pass


def emulator_packages(pins: Path = PINS) -> Path:
    """Gives the folder that holds them, which every project with these pins and Python shares."""
    key = hashlib.sha256(pins.read_bytes() + EXTENSION_SUFFIXES[0].encode()).hexdigest()[:16]
    folder = user_cache_path("kickoff", ensure_exists=True) / f"emulator-{key}"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            print(f"Installing the emulator, once, into {folder}", file=sys.stderr)
            _install(pins, folder)
    return folder


def _install(pins: Path, folder: Path) -> None:
    """The folder gets its name last, so an interrupted install is begun again."""
    draft = folder.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--no-user"]
    command = [sys.executable, "-m", "pip", "install", *options, f"--target={draft}", f"-r{pins}"]
    pip = subprocess.run(command, capture_output=True, text=True)
    if pip.returncode:
        raise InstallFailed(
            f"pip could not install the emulator, which is downloaded once:\n{pip.stderr.strip()}"
        )
    draft.rename(folder)


if __name__ == "__main__":
    emulator_packages()
