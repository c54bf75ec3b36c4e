"""The built guess function beside the bare handler: cold, warm, and on a mistyped name."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.built import guess_event, run
from benchmarks.figures import Figure, compared, in_turns
from tests.support.stack import Stack
from tests.support.wire import Wire, deliver

COLD_STARTS = 21
WARM_RUNS = 5
SLIPS = 1000


@dataclass(frozen=True)
class Guessing:
    stack: Stack
    ours: Path
    bare: Path
    label: str

    def figures(self) -> Iterator[Figure]:
        cold = in_turns(COLD_STARTS, *(partial(self.cold_ms, x) for x in (self.ours, self.bare)))
        yield compared(f"cold start to a first guess, {self.label}", *cold, "bare, cold", 1.05)

        slips, helped = self._slips(), []

        def suggest() -> float:
            found = self._run(self.ours, "slips.py", slips)[1]
            helped.append(found["helped"])
            return found["ms"]

        ours, bare, slip = in_turns(WARM_RUNS, self.warm(self.ours), self.warm(self.bare), suggest)
        yield compared(f"warm guess, {self.label}", ours, bare, "bare, warm", 1.5)
        what = f"suggestions for a slip ({median(helped):.0%} hold the name), {self.label}"
        yield compared(what, slip, bare, "bare, warm", 1)

    def cold_ms(self, built: Path) -> float:
        life, answer = self._run(built, "first_answer.py", guess_event(self.stack))
        assert answer["status"] == 200
        return life

    def warm(self, built: Path) -> Callable[[], float]:
        """Gives a call that times a run of third guesses."""
        wire, stored = Wire(self.stack.backend.account), []
        player = self.stack.through(wire.account).player()
        player.play("player", [{"id": "pele"}, {"guess": "Zizou"}])
        wire.disturb("GetItem", lambda request: stored.append(deliver(request).text))
        player.look("player")
        given = {"event": guess_event(self.stack, turn=3), "stored": stored[0]}
        return lambda: self._run(built, "warm_answers.py", given)[1]["ms"]

    def _slips(self) -> dict[str, object]:
        """Whole names and surnames, each with one wrong letter."""
        chance, slips = Random(1), []
        for entry in chance.sample(self.stack.player().catalogue("player"), SLIPS):
            meant = chance.choice([entry["name"], entry["name"].split()[-1]])
            place = chance.randrange(len(meant))
            slips.append((f"{meant[:place]}q{meant[place + 1 :]}", meant))
        snapshot = self.ours.with_name("snapshot.tsv")
        snapshot.write_bytes(self.stack.backend.vault.snapshot(self._ids()[1]))
        return {"snapshot": str(snapshot), "slips": slips}

    def _run(self, built: Path, script: str, given: object) -> tuple[float, dict]:
        puzzle, snapshot = self._ids()
        keys = [f"puzzles/{puzzle}.json", "calendars/football.json", f"snapshots/{snapshot}.tsv"]
        return run(built, self.stack, script, given, VAULT_KEYS=json.dumps(keys))

    def _ids(self) -> tuple[str, str]:
        puzzle = self.stack.puzzles()["player"].id
        return puzzle, self.stack.backend.vault.puzzle(puzzle).snapshot
