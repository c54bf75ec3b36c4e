"""Writes what the planner works out: files first, and last the calendar that names them."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

from kickoff.aws.failures import StorageFailure
from kickoff.modes.registry import MODES
from kickoff.packs.faults import BadData
from kickoff.rules.calendar import Calendar
from kickoff.rules.draw import PuzzleKey, Unsolvable
from kickoff.rules.freshness import History
from kickoff.services.backend import Backend
from kickoff.services.documents import GameIndex, GameListing, ModeListing, file_url
from kickoff.services.publishing import crops
from kickoff.services.publishing.building import BuiltPuzzle, build_puzzle
from kickoff.services.publishing.library import Edition, Library
from kickoff.services.publishing.planner import Planner
from kickoff.services.reminding.timetable import Timetable
from kickoff.services.telemetry import describe

ATTEMPTS = 5


@dataclass(frozen=True)
class Outcome:
    """Of one game."""

    calendar: Calendar
    failures: dict[str, str]


class Publisher:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.library = Library(backend.data, backend.recipe)
        self._uploaded: set[Edition] = set()

    def publish(self, version: int = 1) -> dict[str, Outcome]:
        """Safe to repeat, and to run twice at once."""
        games = self.library.games
        # One game's uploads wait on S3 while another's pack is loaded.
        with ThreadPoolExecutor() as threads:
            published = threads.map(partial(self._publish, version=version), games)
            outcomes = dict(zip(games, published, strict=True))
        self._backend.site.list_games(self._index())
        enabled = self.library.enabled_games
        Timetable.of(outcomes[name].calendar for name in enabled).save(self._backend.vault)
        return outcomes

    def replace(self, game: str, on: date, mode: str, unwanted: str) -> Outcome:
        """Naming the puzzle to take away makes it safe to repeat."""

        def plan(planner: Planner, calendar: Calendar) -> None:
            # A write that seemed to fail may have landed, and must not be made twice.
            if _puzzle_id(calendar, on, mode) == unwanted:
                planner.replace(on, mode)

        return self._commit(game, plan)

    def _publish(self, game: str, version: int) -> Outcome:
        vault = self._backend.vault

        def plan(planner: Planner, calendar: Calendar) -> None:
            dates = planner.horizon()
            # Only a clock that was set back, as `kickoff serve --now` can, meets archived days.
            for on in filter(calendar.may_be_archived, dates):
                if day := vault.archived_day(game, on):
                    planner.restore(day)
            planner.fill(dates, version)

        return self._commit(game, plan)

    def _commit(self, game: str, plan: Callable[[Planner, Calendar], None]) -> Outcome:
        vault, site, clock = self._backend.vault, self._backend.site, self._backend.now
        for _ in range(ATTEMPTS):
            stored, planned_at = vault.calendar(game), clock()
            planner = Planner(self.library, game, self._build, stored.calendar, planned_at)
            plan(planner, stored.calendar)
            calendar = planner.calendar()
            for day in planner.retired():
                vault.archive(day)
                site.mirror(day)
            if _a_day_closed(stored.calendar, planned_at, clock()):
                continue
            if calendar == stored.calendar or vault.replace_calendar(game, calendar, stored):
                for day in calendar.days.values():
                    if day.has_opened(clock()):
                        site.mirror(day)
                return Outcome(calendar, planner.failures)
        raise StorageFailure("other publishers kept changing the calendar")

    def _build(self, key: PuzzleKey, history: History) -> BuiltPuzzle:
        """Whatever goes wrong with one mode must not hold back the others."""
        try:
            puzzle = build_puzzle(self.library, key, history, self._backend.secret)
            self._upload(puzzle)
        except (StorageFailure, Unsolvable):
            raise
        except Exception as error:
            raise Unsolvable(describe(error, BadData)) from None
        return puzzle

    def _upload(self, puzzle: BuiltPuzzle) -> None:
        vault, site, edition = self._backend.vault, self._backend.site, puzzle.edition
        if edition not in self._uploaded:
            vault.add_snapshot(edition.snapshot.id, edition.snapshot.body)
            if edition.catalogue:
                site.add_file(file_url(edition.catalogue.id), edition.catalogue.body)
            self._uploaded.add(edition)
        for crop in edition.mode.crops(puzzle.secret):
            picture = crops.render(crop, self.library.folder.path(crop.source))
            site.add_file(crop.url, picture, crops.CONTENT_TYPE)
        vault.add_puzzle(puzzle.file.id, puzzle.stored)
        site.add_file(file_url(puzzle.file.id), puzzle.file.body)

    def _index(self) -> GameIndex:
        modes = {
            name: ModeListing(mode=name, title=mode.title, rules=mode.rules, endless=mode.endless)
            for name, mode in MODES.items()
        }
        return GameIndex(
            games=tuple(
                GameListing(
                    game=name,
                    title=game.title,
                    clock=game.clock,
                    modes=tuple(modes[mode] for mode in game.modes),
                )
                for name, game in self.library.enabled_games.items()
            )
        )


def _puzzle_id(calendar: Calendar, on: date, mode: str) -> str | None:
    fixture = calendar.days[on].fixtures.get(mode) if on in calendar.days else None
    return fixture.puzzle if fixture else None


def _a_day_closed(calendar: Calendar, since: datetime, now: datetime) -> bool:
    """A plan made for an open day must not land on it once it has closed."""
    return any(since < day.closes_at <= now for day in calendar.days.values())
