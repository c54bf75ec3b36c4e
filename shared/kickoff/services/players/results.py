"""Writes a player's results, counts each day's players, and reads both."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from kickoff.aws.players import Results
from kickoff.aws.table import Table, Write
from kickoff.aws.tallies import Tally
from kickoff.rules.calendar import Day
from kickoff.rules.model import Model
from kickoff.rules.periods import month_before, month_of
from kickoff.rules.play import Play, Status
from kickoff.rules.results import MonthOfResults, Outcome, Result, total

STEP = 5
"""Totals are counted in steps of so many points, which keeps a day's counters in one write unit."""

_SHARDS = 32
"""Twice a puzzle's, since the plays of all of a day's puzzles meet here."""
_FROM_YESTERDAY, _FROM_BEFORE = "yesterday", "before"


class ModeResult(Model):
    mode: str
    status: Status
    score: int
    turns: int

    @classmethod
    def of(cls, mode: str, outcome: Outcome) -> "ModeResult":
        return cls(mode=mode, **outcome._asdict())


class DayResult(Model):
    date: date
    number: int
    score: int
    modes: tuple[ModeResult, ...]


class OwnResults(Model):
    days: tuple[DayResult, ...]
    """Oldest first. Only ranked plays that have ended count."""
    beaten: float | None = None
    """With `date`: the share of that day's other players whose total is lower, from 0 to 1."""


class Turnout(Model):
    players: int
    """Those who finished a ranked play."""
    from_yesterday: int
    from_before: int
    """Those who also played on any earlier day of this month or the last."""


@dataclass(frozen=True)
class DayCount:
    """Its counters are named `yesterday`, `before`, or by the step that a total has reached."""

    table: Table
    game: str
    on: date

    def turnout(self) -> Turnout:
        counts = self.tally.read()
        return Turnout(
            players=_steps(counts).total(),
            from_yesterday=counts[_FROM_YESTERDAY],
            from_before=counts[_FROM_BEFORE],
        )

    def beaten_by(self, score: int) -> float | None:
        steps = _steps(self.tally.read())
        lower = sum(players for step, players in steps.items() if step < score // STEP)
        return round(lower / (steps.total() - 1), 4) if steps.total() > 1 else None

    def arrival(self, score: int, earlier: set[date]) -> list[Write]:
        amounts = {
            str(score // STEP): 1,
            _FROM_YESTERDAY: int(self.on - timedelta(days=1) in earlier),
            _FROM_BEFORE: int(bool(earlier)),
        }
        return [self.tally.add(amounts)]

    def rise(self, old: int, new: int) -> list[Write]:
        left, reached = str(old // STEP), str(new // STEP)
        return [] if left == reached else [self.tally.add({left: -1, reached: 1})]

    @property
    def tally(self) -> Tally:
        return Tally(self.table, f"day#{self.game}#{self.on}", _SHARDS)


def recording(table: Table, player: str, day: Day, mode: str, play: Play) -> list[Write]:
    """The writes that go with the turn that ends a ranked play."""
    results, count = Results(table, day.game), DayCount(table, day.game, day.date)
    stored = results.month(player, day.date)
    month = stored.value.with_play(day, mode, play)
    score = total(month.on(day.date))
    if before := stored.value.on(day.date):
        return stored.replaced_by(month) + count.rise(total(before), score)
    earlier = {on for on in _dates(month_of(day.date), month) if on < day.date}
    if not earlier:
        last_month = month_before(day.date)
        earlier = set(_dates(last_month, results.month(player, last_month).value))
    return stored.replaced_by(month) + count.arrival(score, earlier)


def own_results(table: Table, player: str, game: str, compared_on: date | None) -> OwnResults:
    days = [
        _day_result(on, month.numbered_from + on.day, month.on(on))
        for first, month in Results(table, game).all_of(player).months.items()
        for on in _dates(first, month)
    ]
    compared = next((each for each in days if each.date == compared_on), None)
    beaten = DayCount(table, game, compared.date).beaten_by(compared.score) if compared else None
    return OwnResults(days=tuple(days), beaten=beaten)


def _day_result(on: date, number: int, result: Result) -> DayResult:
    modes = tuple(ModeResult.of(*each) for each in result.items())
    return DayResult(date=on, number=number, score=total(result), modes=modes)


def _dates(first: date, month: MonthOfResults) -> list[date]:
    return [first.replace(day=day) for day in sorted(month.days)]


def _steps(counts: Counter[str]) -> Counter[int]:
    return Counter({int(name): n for name, n in counts.items() if name.isdecimal()})
