"""Works out what a game's calendar should become. It reads and writes no storage."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import Enum, auto

from kickoff.packs.faults import BadData
from kickoff.rules.calendar import Calendar, Day, Fixture
from kickoff.rules.clock import Clock, dates_from
from kickoff.rules.draw import PuzzleKey, Recipe, Unsolvable
from kickoff.rules.freshness import LONGEST_REST_DAYS, History
from kickoff.services.incidents import describe
from kickoff.services.publishing.building import BuiltPuzzle, build_puzzle
from kickoff.services.publishing.library import Library

DAYS_AHEAD = 7
PUBLISHER_TIMEOUT = timedelta(minutes=2)
"""The publish function's Timeout in template.yaml."""


class CannotReplace(Exception):
    pass


class _Need(Enum):
    NOTHING = auto()
    REBUILD = auto()
    """No player can have seen the old puzzle, so its answer may be used again."""
    RESHUFFLE = auto()
    """Players may have, so the new answer differs and the old one counts as used."""


class Planner:
    def __init__(
        self, library: Library, name: str, secret: bytes, calendar: Calendar, now: datetime
    ) -> None:
        self.built: list[BuiltPuzzle] = []
        self.retired: list[Day] = []
        self.failures: dict[str, str] = {}
        """The first cause for each mode that could not be built."""
        self._library = library
        self._name = name
        self._game = library.games[name]
        self._clock = Clock.named(self._game.clock)
        self._secret = secret
        self._old = calendar
        self._now = now
        self._version = calendar.version
        self._first_date = calendar.first_date
        self._days = dict(calendar.days)

    def horizon(self) -> list[date]:
        """The open dates and those to be built ahead."""
        open_dates = self._clock.open_dates(self._now)
        return dates_from(open_dates[0], len(open_dates) + DAYS_AHEAD) if self._game.enabled else []

    def fill(self, dates: list[date], version: int) -> None:
        """Makes sure that these days exist, and are up to date as far as they may change."""
        if self._game.follows_version:
            self._version = max(self._version, version)
        self._lay_out(dates)
        for mode in self._game.modes:
            needs = {on: self._need(self._days[on], mode) for on in dates}
            unbuilt = {on for on, need in needs.items() if need is _Need.REBUILD}
            for on, need in needs.items():
                if need is not _Need.NOTHING:
                    self._build(self._days[on], mode, need, ignoring=unbuilt)
                    unbuilt.discard(on)

    def replace(self, on: date, mode: str) -> None:
        day = self._days.get(on)
        if day is None or day.has_closed(self._now):
            raise CannotReplace(f"{on} is neither open nor built ahead")
        if mode not in day.fixtures:
            raise CannotReplace(f"{on} has no mode {mode!r}, only {', '.join(day.fixtures)}")
        if not self._build(day, mode, _Need.RESHUFFLE, ignoring=set(), replacing=True):
            raise CannotReplace(f"{mode} cannot be built: {self.failures[mode]}")

    def finish(self) -> Calendar:
        self.retired = [day for day in self._days.values() if day.ranked_until <= self._now]
        days = {
            on: self._revised(day)
            for on, day in sorted(self._days.items())
            if day.fixtures and day.ranked_until > self._now
        }
        return Calendar(
            version=self._version,
            first_date=self._first_date if days or self._old.first_date else None,
            days=days,
            archived_through=max([self._old.archived_through, *(day.date for day in self.retired)]),
            last_used=self._remembered(),
        )

    def _lay_out(self, dates: list[date]) -> None:
        """Coming days follow games.toml: its clock, its modes, and whether the game is on."""
        if dates:
            self._first_date = min(dates[0], self._first_date or date.max)
        settled = {on: day for on, day in self._days.items() if self._is_settled(day)}
        kept = self._days if self._game.enabled else settled
        self._days = kept | {on: self._blank_day(on) for on in dates if on not in settled}

    def _blank_day(self, on: date) -> Day:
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

    def _need(self, day: Day, mode: str) -> _Need:
        fixture = day.fixtures.get(mode)
        if day.has_closed(self._now):
            return _Need.NOTHING
        if fixture is None:
            return _Need.REBUILD
        is_behind = fixture.version < self._version
        if self._is_settled(day):
            return _Need.RESHUFFLE if is_behind else _Need.NOTHING
        is_stale = fixture.source != self._library.source(self._game, mode)
        return _Need.REBUILD if is_behind or is_stale else _Need.NOTHING

    def _build(
        self, day: Day, mode: str, need: _Need, ignoring: set[date], replacing: bool = False
    ) -> bool:
        """Leaves the day as it was if the mode cannot be built."""
        old = day.fixtures.get(mode)
        withdrawn, rejected = (old.withdrawn, old.rejected) if old else ((), ())
        if old and need is _Need.RESHUFFLE:
            rejected += old.answers
            withdrawn += (old.puzzle,) if self._is_settled(day) else ()
        replacements = (old.replacements if old else 0) + replacing
        key = PuzzleKey(self._name, mode, day.date, day.number, self._version, replacements)
        history = History(
            day.date, self._last_used(mode, self._days.values(), ignoring), frozenset(rejected)
        )
        try:
            edition = self._library.edition(mode, self._game.recipe)
            built = build_puzzle(edition, key, history, self._secret)
        except Exception as error:  # One mode's fault must not hold back the others.
            is_safe_to_log = isinstance(error, Unsolvable | BadData)
            self.failures.setdefault(mode, str(error) if is_safe_to_log else describe(error))
            return False
        fixture = Fixture(
            puzzle=built.file.id,
            answers=edition.mode.answers(built.secret),
            ranked=self._game.recipe is Recipe.SEALED,
            version=self._version,
            source=self._library.source(self._game, mode),
            replacements=replacements,
            withdrawn=withdrawn,
            rejected=rejected,
        )
        self._days[day.date] = day.model_copy(update={"fixtures": {**day.fixtures, mode: fixture}})
        self.built.append(built)
        return True

    def _last_used(self, mode: str, days: Iterable[Day], ignoring: set[date]) -> dict[str, date]:
        """`ignoring` names the days whose present answer is about to be dropped."""
        used = dict(self._old.last_used.get(mode, {}))
        for day in days:
            if fixture := day.fixtures.get(mode):
                for answer in fixture.rejected + (() if day.date in ignoring else fixture.answers):
                    used[answer] = max(day.date, used.get(answer, date.min))
        return used

    def _remembered(self) -> dict[str, dict[str, date]]:
        modes = {*self._old.last_used, *(mode for day in self.retired for mode in day.fixtures)}
        oldest = self._clock.open_dates(self._now)[0] - timedelta(days=LONGEST_REST_DAYS)
        return {
            mode: {
                answer: on
                for answer, on in self._last_used(mode, self.retired, set()).items()
                if on >= oldest
            }
            for mode in sorted(modes)
        }

    def _revised(self, day: Day) -> Day:
        old = self._old.days.get(day.date)
        if old and day.model_copy(update={"revision": old.revision}) == old:
            return old
        # It counts only what players could see, so that equal days have equal manifests.
        revision = old.revision + 1 if old and self._is_settled(old) else 1
        return day.model_copy(update={"revision": revision})
