"""A measured figure beside its baseline and its target."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    holds: bool | None = None

    def row(self) -> str:
        verdict = {True: "holds", False: "MISSED", None: ""}[self.holds]
        return f"| {self.what} | {self.measured} | {self.baseline} | {self.target} | {verdict} |"


def milliseconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def median_ms(calls: Iterable[Callable[[], object]]) -> float:
    return median(map(milliseconds, calls))


def compared(what: str, ours: float, baseline: float, at_most: float) -> Figure:
    ratio = ours / baseline
    return Figure(
        what, f"{ours:.3g} ms, {ratio:.2f}×", f"{baseline:.3g} ms", f"{at_most}×", ratio <= at_most
    )
