"""Works out what a game's calendar should become."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta

from kickoff.project import puzzle_code
from kickoff.rules.calendar import Calendar, Day, Fixture
from kickoff.rules.clock import Clock, dates_from
from kickoff.rules.draw import PuzzleKey, Recipe, Unsolvable
from kickoff.rules.freshness import LONGEST_REST_DAYS, History
from kickoff.services.publishing.building import BuiltPuzzle
from kickoff.services.publishing.library import Library

DAYS_AHEAD = 7
PUBLISHER_TIMEOUT = timedelta(minutes=2)
"""The publish function's Timeout in template.yaml."""

Build = Callable[[PuzzleKey, History], BuiltPuzzle]


class CannotReplace(Exception):
    pass


class Planner:
    def __init__(
        self, library: Library, name: str, build: Build, calendar: Calendar, now: datetime
    ) -> None:
        self.failures: dict[str, str] = {}
        """The first cause for each mode that could not be built."""
        self._library = library
        self._name = name
        self._game = library.games[name]
        self._clock = Clock.named(self._game.clock)
        self._build = build
        self._old = calendar
        self._now = now
        self._version = calendar.version
        self._first_date = calendar.first_date
        self._days = dict(calendar.days)

    def horizon(self) -> list[date]:
        """The open dates and those to be built ahead."""
        open_dates = self._clock.open_dates(self._now)
        return dates_from(open_dates[0], len(open_dates) + DAYS_AHEAD) if self._game.enabled else []

    def restore(self, day: Day) -> None:
        """Takes a day back from the archive."""
        self._old = self._old.model_copy(update={"days": {**self._old.days, day.date: day}})
        self._days[day.date] = day

    def fill(self, dates: list[date], version: int) -> None:
        """Makes sure that these days exist, and are as up to date as they may become."""
        if self._game.follows_version:
            self._version = max(self._version, version)
        self._lay_out(dates)
        for mode in self._game.modes:
            due = [on for on in dates if self._is_due(self._days[on], mode)]
            # Nobody has seen these days' puzzles, so their answers are free to be used again.
            unseen = {on for on in due if not self._is_settled(self._days[on])}
            for on in due:
                try:
                    self._place(self._days[on], mode, unseen)
                except Unsolvable as problem:
                    self.failures.setdefault(mode, str(problem))
                    self._drop_if_taken(self._days[on], mode)
                unseen.discard(on)

    def replace(self, on: date, mode: str) -> None:
        day = self._days.get(on)
        if day is None or day.has_closed(self._now):
            raise CannotReplace(f"{on} is neither open nor built ahead")
        if mode not in day.fixtures:
            raise CannotReplace(f"{on} has no mode {mode!r}, only {', '.join(day.fixtures)}")
        try:
            self._place(day, mode, unseen=set(), replacing=True)
        except Unsolvable as problem:
            raise CannotReplace(f"{mode} cannot be built: {problem}") from None

    def retired(self) -> list[Day]:
        """The days that leave the calendar for the archive."""
        return [day for day in self._days.values() if day.ranked_until <= self._now]

    def calendar(self) -> Calendar:
        days = {
            on: self._revised(day)
            for on, day in sorted(self._days.items())
            if day.fixtures and day.ranked_until > self._now
        }
        return Calendar(
            # A version that built nothing, as with bad data, must not strike later by surprise.
            version=max([self._old.version, *(day.version for day in days.values())]),
            first_date=self._first_date if days else self._old.first_date,
            days=days,
            archived_through=max(
                [self._old.archived_through, *(day.date for day in self.retired())]
            ),
            last_used=self._remembered(),
        )

    def _lay_out(self, dates: list[date]) -> None:
        """Coming days follow games.toml: its clock, its modes, and whether the game is on."""
        if dates:
            self._first_date = min(dates[0], self._first_date or date.max)
        settled = {on: day for on, day in self._days.items() if self._is_settled(day)}
        kept = self._days if self._game.enabled else settled
        self._days = kept | {on: self._coming_day(on) for on in dates if on not in settled}

    def _coming_day(self, on: date) -> Day:
        old = self._days[on].fixtures if on in self._days else {}
        return Day(
            game=self._name,
            title=self._game.title,
            date=on,
            number=self._game.number(on),
            clock=self._game.clock,
            first_date=self._first_date or on,
            opens_at=self._clock.opens_at(on),
            closes_at=self._clock.closes_at(on),
            fixtures={mode: old[mode] for mode in self._game.modes if mode in old},
        )

    def _is_settled(self, day: Day) -> bool:
        """A conditional write does not check the clock, so it could land after the day opens."""
        return day.has_opened(self._now + PUBLISHER_TIMEOUT)

    def _is_due(self, day: Day, mode: str) -> bool:
        fixture = day.fixtures.get(mode)
        if day.has_closed(self._now):
            return False
        if fixture is None or fixture.version < self._version:
            return True
        current = (self._library.source(self._game, mode), puzzle_code())
        return not self._is_settled(day) and (fixture.source, fixture.code) != current

    def _place(self, day: Day, mode: str, unseen: set[date], replacing: bool = False) -> None:
        old = day.fixtures.get(mode)
        withdrawn, rejected = (old.withdrawn, old.rejected) if old else ((), ())
        if old and day.date not in unseen:
            rejected += old.answers
        if old and self._is_settled(day):
            withdrawn += (old.puzzle,)
        replacements = (old.replacements if old else 0) + replacing
        key = PuzzleKey(self._name, mode, day.date, day.number, self._version, replacements)
        last_used = self._last_used(mode, self._days.values(), unseen)
        built = self._build(key, History(day.date, last_used, frozenset(rejected)))
        fixture = Fixture(
            puzzle=built.file.id,
            answers=built.edition.mode.answers(built.secret),
            ranked=self._game.recipe is Recipe.SEALED,
            version=self._version,
            source=self._library.source(self._game, mode),
            code=puzzle_code(),
            replacements=replacements,
            withdrawn=withdrawn,
            rejected=rejected,
        )
        self._days[day.date] = day.model_copy(update={"fixtures": {**day.fixtures, mode: fixture}})

    def _drop_if_taken(self, day: Day, mode: str) -> None:
        """A puzzle that could not be rebuilt stays, unless a rebuilt day now has its answer."""
        others = (other.fixtures.get(mode) for other in self._days.values() if other is not day)
        taken = {answer for fixture in others if fixture for answer in fixture.answers}
        old = day.fixtures.get(mode)
        if old and not self._is_settled(day) and taken.intersection(old.answers):
            kept = {name: fixture for name, fixture in day.fixtures.items() if name != mode}
            self._days[day.date] = day.model_copy(update={"fixtures": kept})

    def _last_used(self, mode: str, days: Iterable[Day], unseen: set[date]) -> dict[str, date]:
        used = dict(self._old.last_used.get(mode, {}))
        for day in days:
            if fixture := day.fixtures.get(mode):
                for answer in fixture.rejected + (() if day.date in unseen else fixture.answers):
                    used[answer] = max(day.date, used.get(answer, date.min))
        return used

    def _remembered(self) -> dict[str, dict[str, date]]:
        retired = self.retired()
        modes = {*self._old.last_used, *(mode for day in retired for mode in day.fixtures)}
        oldest = self._clock.open_dates(self._now)[0] - timedelta(days=LONGEST_REST_DAYS)
        used = {mode: self._last_used(mode, retired, set()) for mode in sorted(modes)}
        return {
            mode: {answer: on for answer, on in answers.items() if on >= oldest}
            for mode, answers in used.items()
        }

    def _revised(self, day: Day) -> Day:
        old = self._old.days.get(day.date)
        if old and day.model_copy(update={"revision": old.revision}) == old:
            return old
        # It counts only what players could see, so that equal days have equal manifests.
        revision = old.revision + 1 if old and self._is_settled(old) else 1
        return day.model_copy(update={"revision": revision})
