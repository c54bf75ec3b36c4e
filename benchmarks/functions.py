"""The built functions: the guess function cold and warm, and a night's publish."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.built import guess_event, run
from benchmarks.figures import Figure, compared
from tests.support.stack import Stack
from tests.support.wire import Wire, deliver

COLD_STARTS = 21
WARM_RUNS = 7
NIGHTS = 5


def _same_reads(stack: Stack) -> dict[str, str]:
    puzzle = stack.fixtures()["player"].puzzle
    snapshot = stack.backend.vault.puzzle(puzzle).snapshot
    keys = [f"puzzles/{puzzle}.json", "calendars/football.json", f"snapshots/{snapshot}.tsv"]
    return {"VAULT_KEYS": json.dumps(keys)}


def cold_guess(stack: Stack, ours: Path, bare: Path, label: str) -> Iterator[Figure]:
    times: dict[Path, list[float]] = {ours: [], bare: []}
    for _ in range(COLD_STARTS):
        for built, took in times.items():
            life, answer = run(
                built, stack, "first_answer.py", guess_event(stack), **_same_reads(stack)
            )
            assert answer["status"] == 200
            took.append(life)
    yield compared(
        f"cold start to a first guess, {label}", median(times[ours]), median(times[bare]), 1.15
    )


def warm_guess(stack: Stack, ours: Path, bare: Path, label: str) -> Iterator[Figure]:
    wire, stored = Wire(stack.backend.account), []
    player = stack.through(wire.account).player()
    player.play("player", [{"id": "pele"}, {"guess": "Zizou"}])
    wire.disturb("GetItem", lambda request: stored.append(deliver(request).text))
    player.look("player")
    given = {"event": guess_event(stack, turn=3), "stored": stored[0]}
    times: dict[Path, list[float]] = {ours: [], bare: []}
    for _ in range(WARM_RUNS):
        for built, took in times.items():
            took.append(run(built, stack, "warm_answers.py", given, **_same_reads(stack))[1]["ms"])
    yield compared(f"warm guess, {label}", median(times[ours]), median(times[bare]), 1.5)


def night(stack: Stack, publish: Path, scratch: Path) -> dict[str, float]:
    """The medians of a few nights, on each of which one day of six puzzles is due."""
    shutil.copytree(publish, scratch)
    shutil.copytree(stack.backend.data, scratch / "kickoff/bundled/data", dirs_exist_ok=True)
    stack, runs = stack.with_new_table(), []
    for _ in range(NIGHTS):
        stack.clock.advance(days=1)
        newest = max(stack.calendar().days)
        runs.append(run(scratch, stack, "night.py", None)[1])
        assert (max(stack.calendar().days) - newest).days == 1
    return {name: median(each[name] for each in runs) for name in runs[0]}


def nights(full: dict[str, float], tenfold: dict[str, float]) -> Iterator[Figure]:
    seconds, megabytes = full["imports_s"] + full["run_s"], full["peak_mb"]
    yield Figure(
        "a night's publish, cold, with imports, full pack",
        f"{seconds:.2f} s, {megabytes:.0f} MB",
        target="2 s, 256 MB",
        holds=seconds <= 2 and megabytes <= 256,
    )
    (s, mb), (base_s, base_mb) = (
        (each["run_s"], each["peak_mb"] - each["imports_mb"]) for each in (tenfold, full)
    )
    yield Figure(
        "a night's publish without imports, tenfold pack",
        f"{s:.1f} s, {s / base_s:.1f}×; {mb:.0f} MB, {mb / base_mb:.1f}×",
        f"full pack: {base_s:.2f} s, {base_mb:.0f} MB",
        "12×",
        max(s / base_s, mb / base_mb) <= 12,
    )
