"""The folder in which `kickoff serve` keeps one stack between runs."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

DEFAULT_STATE = Path(".kickoff")


class StateInUse(Exception):
    pass


@contextmanager
def holding(state: Path) -> Iterator[None]:
    """Two emulators on one folder would overwrite each other's files."""
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(state / "lock").acquire(timeout=0)
    except Timeout:
        raise StateInUse(
            f"Another `kickoff serve` is using {state}: choose another --state."
        ) from None
    with lock:
        yield


def stack_secret(state: Path) -> str:
    path = state / "secret"
    if not path.exists() or not path.stat().st_size:
        path.write_text(secrets.token_hex(32), encoding="ascii")
    return path.read_text(encoding="ascii")
