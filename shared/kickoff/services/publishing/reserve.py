"""How long a game would go on if nothing more were published."""

from datetime import date, datetime
from itertools import takewhile

from kickoff.packs.games import Game
from kickoff.rules.calendar import Calendar
from kickoff.rules.clock import Clock, dates_from
from kickoff.services.publishing.planner import DAYS_AHEAD


def days_ahead(game: Game, calendar: Calendar, now: datetime) -> int:
    """The coming days up to the first that lacks one of the game's modes."""

    def is_complete(on: date) -> bool:
        return on in calendar.days and set(game.modes) <= set(calendar.days[on].fixtures)

    newest_open = Clock.named(game.clock).open_dates(now)[-1]
    coming = dates_from(newest_open, DAYS_AHEAD + 1)[1:]
    return len(list(takewhile(is_complete, coming)))
