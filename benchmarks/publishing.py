"""The built publish function: a first run on new data, and the nights that follow it."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.built import run
from benchmarks.figures import Figure, compared
from tests.support.stack import Stack

NIGHTS = 7
NIGHT_MB = 256
FUNCTION_MB = 1024
"""The publish function's MemorySize in template.yaml."""


class Deployed:
    """A stack that the built function has published, with the stack's data built into it."""

    def __init__(self, stack: Stack, publish: Path, scratch: Path) -> None:
        self.stack = stack
        self._function = shutil.copytree(publish, scratch)
        shutil.copytree(stack.backend.data, scratch / "kickoff/bundled/data", dirs_exist_ok=True)
        self.first_run = run(self._function, stack, "night.py", None)[1]
        self._later = stack.with_new_table()

    def next_night(self) -> dict[str, float]:
        """One day of six puzzles is due."""
        self._later.clock.advance(days=1)
        newest = max(self._later.calendar().days)
        night = run(self._function, self._later, "night.py", None)[1]
        assert (max(self._later.calendar().days) - newest).days == 1
        return night


def nights(built_in: Deployed, large: Deployed, bare_cold: Callable[[], float]) -> Iterator[Figure]:
    runs = [(built_in.next_night(), large.next_night(), bare_cold()) for _ in range(NIGHTS)]
    small, big = (
        {name: median(each[side][name] for each in runs) for name in runs[0][side]}
        for side in (0, 1)
    )
    bare = median(each[2] for each in runs)
    yield compared("a night, cold, built-in pack", small["whole_ms"], bare, "bare, cold", 3)
    yield compared("a night, cold, large pack", big["whole_ms"], small["whole_ms"], "built-in", 2)
    yield compared("the same without imports", big["run_ms"], small["run_ms"], "built-in", 2)
    yield _memory("a night's memory, large pack", big, small, NIGHT_MB)
    first = large.first_run
    yield compared("a run on new data, large pack", first["whole_ms"], bare, "bare, cold", 120)
    yield _memory("its memory", first, built_in.first_run, FUNCTION_MB)


def _memory(what: str, large: dict[str, float], built_in: dict[str, float], most: int) -> Figure:
    peak, baseline = large["peak_mb"], built_in["peak_mb"]
    return Figure(
        what, f"{peak:.0f} MB", f"built-in: {baseline:.0f} MB", f"{most} MB", peak <= most
    )
