"""The answers that the publisher would pick on consecutive days. Nothing is written."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from kickoff.rules.calendar import Calendar
from kickoff.rules.clock import Clock
from kickoff.rules.draw import PuzzleKey, Unsolvable
from kickoff.rules.freshness import History
from kickoff.services.publishing.building import BuiltPuzzle, build_puzzle
from kickoff.services.publishing.library import Library
from kickoff.services.publishing.planner import Planner


@dataclass(frozen=True)
class Pick:
    date: date
    number: int
    mode: str
    summary: str
    answer: dict[str, Any]


def forecast(
    library: Library,
    name: str,
    secret: bytes,
    calendar: Calendar,
    dates: list[date],
    version: int = 1,
) -> list[Pick]:
    """What would follow on `calendar`, with each date built as it opens."""
    picks = []

    def build(key: PuzzleKey, history: History) -> BuiltPuzzle:
        puzzle = build_puzzle(library, key, history, secret)
        summary, answer = puzzle.edition.mode.preview(puzzle.secret)
        picks.append(Pick(key.date, key.number, key.mode, summary, answer))
        return puzzle

    clock = Clock.named(library.games[name].clock)
    for on in dates:
        planner = Planner(library, name, build, calendar, clock.opens_at(on))
        planner.fill([on], version)
        for mode, cause in planner.failures.items():
            raise Unsolvable(f"{mode} cannot be built for {on}: {cause}")
        calendar = planner.calendar()
    return picks
