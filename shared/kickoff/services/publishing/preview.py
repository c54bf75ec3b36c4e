"""The answers that the publisher would pick on consecutive days. Nothing is written."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from kickoff.rules.calendar import Calendar
from kickoff.rules.chain import Span
from kickoff.rules.clock import Clock
from kickoff.rules.draw import Unsolvable
from kickoff.services.game_data import GameData
from kickoff.services.publishing.building import build_puzzle
from kickoff.services.publishing.known_days import KnownDays
from kickoff.services.publishing.planner import Planner


@dataclass(frozen=True)
class Pick:
    date: date
    number: int
    mode: str
    summary: str
    answer: dict[str, Any]


def forecast(
    game_data: GameData,
    name: str,
    stack_secret: bytes,
    calendar: Calendar,
    dates: list[date],
    version: int = 1,
) -> list[Pick]:
    """What would follow on `calendar`, with each date built as it opens."""
    picks = []
    clock, build = (
        Clock.named(game_data.games[name].clock),
        partial(build_puzzle, game_data, stack_secret=stack_secret),
    )
    for on in dates:
        span = Span.of(clock, on)
        planner = Planner(game_data, name, build, KnownDays(calendar, {}, span.opens_at))
        plan = planner.foresee(on, span, version)
        for mode, cause in plan.failures.items():
            raise Unsolvable(f"{mode} cannot be built for {on}: {cause}")
        calendar = plan.calendar
        for puzzle in plan.puzzles:
            mode_name, shown = puzzle.stored.mode, puzzle.edition.mode.preview(puzzle.secret)
            picks.append(Pick(on, calendar.days[on].number, mode_name, *shown))
    return picks
