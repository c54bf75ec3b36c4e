"""The answers that the publisher would pick on consecutive days. Nothing is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from kickoff.rules.calendar import Calendar
from kickoff.rules.clock import Clock
from kickoff.rules.draw import Unsolvable
from kickoff.services.publishing.library import Library
from kickoff.services.publishing.planner import Planner


@dataclass(frozen=True)
class Pick:
    date: date
    number: int
    mode: str
    summary: str
    answer: dict[str, Any]


def preview(
    library: Library, name: str, dates: list[date], secret: bytes, version: int
) -> Iterator[Pick]:
    game = library.games[name]
    calendar = Calendar()
    for on in dates:
        planner = Planner(library, name, secret, calendar, Clock.named(game.clock).opens_at(on))
        planner.fill([on], version)
        for mode, cause in planner.failures.items():
            raise Unsolvable(f"{mode} cannot be built for {on}: {cause}")
        for puzzle in planner.built:
            mode_of = puzzle.edition.mode
            yield Pick(on, game.number(on), mode_of.name, *mode_of.preview(puzzle.secret))
        calendar = planner.finish()
