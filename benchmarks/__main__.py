"""`make bench`: prints a Markdown table, and fails if a target is missed."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import building, built, functions, packs
from benchmarks.boards import boards
from benchmarks.cost import cost
from benchmarks.figures import Figure
from benchmarks.load.run import load
from kickoff.aws.account import Account
from kickoff.local.emulator import emulator
from kickoff.services.publishing.library import Library
from kickoff.services.telemetry import logger
from tests.support.stack import Stack

PARTS = ("building", "guess", "publish", "boards", "cost", "load")


class Bench:
    def __init__(self, export: Path, scratch: Path, account: Account) -> None:
        self._export, self._scratch, self._account = export, scratch, account

    @cached_property
    def data(self) -> dict[str, Path]:
        full = packs.import_full(self._export, self._scratch / "full")
        return {
            "full pack": full,
            "tenfold pack": packs.multiply(full, self._scratch / "tenfold", 10),
        }

    def published(self, pack: str = "full pack") -> Stack:
        stack = Stack.create(self._account, self.data[pack])
        stack.local.run_scheduled()
        return stack

    def building(self) -> Iterator[Figure]:
        for pack, data in self.data.items():
            library, is_full = Library(data), pack == "full pack"
            yield from building.suggestions(library, pack, 1 if is_full else None)
            yield from building.grid(
                library, "grid", f"a football grid, {pack}", 0.35 if is_full else None
            )
        yield from building.grid(Library(), "words", "a word grid", 5)

    def guess(self) -> Iterator[Figure]:
        ours = built.build("GuessFunction", self._scratch / "guess")
        bare = built.bare_twin(ours, self._scratch / "bare")
        for pack in self.data:
            stack = self.published(pack)
            yield from functions.cold_guess(stack, ours, bare, pack)
            yield from functions.warm_guess(stack, ours, bare, pack)

    def publish(self) -> Iterator[Figure]:
        function = built.build("PublishFunction", self._scratch / "publish")
        measured = (
            functions.night(self.published(pack), function, self._scratch / pack)
            for pack in self.data
        )
        yield from functions.nights(*measured)

    def boards(self) -> Iterator[Figure]:
        return boards(self.published())

    def cost(self) -> Iterator[Figure]:
        return cost(self.published())

    def load(self) -> Iterator[Figure]:
        return load(self.published(), players=500)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, help="a folder with the Transfermarkt export")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    if not arguments.export.is_dir():
        parser.error(f"{arguments.export} is not a folder: run `make bench EXPORT=DIR`")
    os.environ["POWERTOOLS_METRICS_DISABLED"] = "true"
    logger.setLevel("CRITICAL")
    missed = False
    with ExitStack() as running:
        scratch = Path(running.enter_context(TemporaryDirectory()))
        account = Account(running.enter_context(emulator(scratch)), patient=True)
        bench = Bench(arguments.export, scratch, account)
        print("| what | measured | baseline | target | |\n|---|---|---|---|---|")
        for part in arguments.only:
            for figure in getattr(bench, part)():
                print(figure.row(), flush=True)
                missed |= figure.holds is False
    return missed


if __name__ == "__main__":
    sys.exit(main())
