"""Puts a player's results on the public boards, and takes them off."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from kickoff.aws.boards import Placings
from kickoff.aws.players import Profiles, Results
from kickoff.aws.plays import Plays
from kickoff.aws.table import Table
from kickoff.rules.board import TOTAL, WEEK, Placing, Row
from kickoff.rules.calendar import DailyPuzzle, Day
from kickoff.rules.clock import Now
from kickoff.rules.periods import Period, month_before
from kickoff.rules.play import Play
from kickoff.rules.profile import Profile
from kickoff.rules.refusal import Code, Refusal
from kickoff.rules.results import total
from kickoff.services.opened_days import not_found
from kickoff.services.telemetry import count

_UNFINISHED = "Finish a ranked play before you enter this board."
_TOO_NEW = "The week's board takes you from your second day of play."


class Score(NamedTuple):
    points: int
    reached_at: datetime


def boards_of(day: Day) -> tuple[str, ...]:
    return *day.puzzles, TOTAL, WEEK


def board_name(day: Day, mode: str) -> str:
    if mode not in boards_of(day):
        raise not_found()
    if mode == WEEK:
        return f"{day.game}#{WEEK}#{Period.WEEK.around(day.date)[0]}"
    return f"{day.game}#{day.date}" if mode == TOTAL else day.puzzles[mode].id


@dataclass(frozen=True)
class Listing:
    """Every score comes from the server's own record."""

    table: Table
    now: Now
    player: str

    def follow(self, day: Day, *modes: str) -> None:
        """Enters a listed player's results in these modes, and the day's and the week's totals.

        A turn writes its play before it calls this, and a change of profile writes the profile.
        Each then reads the other's, so when the two race, at least one of them makes the entry.
        """
        if not Profiles(self.table).read(self.player).value.is_listed_in(day.game):
            return
        found = self._scores(day, (*modes, TOTAL, WEEK))
        scores = {board_name(day, mode): score for mode, score in found.items()}

        def change(board: str, placing: Placing, profile: Profile) -> Placing:
            if placing.has_left or not profile.name or not profile.is_listed_in(day.game):
                return placing
            return placing.entered(self._row(profile.name, scores[board]), hidden=profile.hidden)

        self._placings.change(list(scores), change)
        count("BoardEntries", len(scores))

    def enter(self, day: Day, mode: str, name: str) -> Placing:
        """Enters one board, whatever the profile says."""
        takes_entries = any(daily.ranked for daily in _puzzles(day, mode))
        if self.now() >= day.ranked_until or not takes_entries:
            raise Refusal(Code.BOARD_CLOSED, "This board takes no more entries.")
        if not (score := self._scores(day, [mode]).get(mode)):
            if mode == WEEK:
                raise Refusal(Code.PLAY_UNFINISHED, _TOO_NEW, context="week")
            raise Refusal(Code.PLAY_UNFINISHED, _UNFINISHED)
        row = self._row(name, score)
        (placing,) = self._placings.change(
            [board_name(day, mode)], lambda _, old, profile: old.entered(row, hidden=profile.hidden)
        )
        count("BoardEntries")
        return placing

    def leave(self, board: str) -> None:
        self._placings.change(
            [board],
            lambda _, old, profile: Placing(hidden=old.hidden, has_left=bool(profile.listed)),
        )

    def bring_in_step(self, open_days: Iterable[Day]) -> None:
        """Carries the profile to every board that the player is on, and to the open days'."""
        open_days = list(open_days)
        games = {board_name(day, mode): day.game for day in open_days for mode in boards_of(day)}

        def change(board: str, placing: Placing, profile: Profile) -> Placing:
            if profile.listed is False or games.get(board) in profile.unlisted_games:
                return Placing(hidden=placing.hidden and not profile.hidden)
            return placing.renamed(profile.name) if profile.name else placing

        self._placings.change_all(change)
        for day in open_days:
            self.follow(day, *day.puzzles)

    @property
    def _placings(self) -> Placings:
        return Placings(self.table, self.player)

    def _row(self, name: str, score: Score) -> Row:
        return Row(player=self.player, name=name, score=score.points, reached_at=score.reached_at)

    def _scores(self, day: Day, modes: Iterable[str]) -> dict[str, Score]:
        """For each of these boards that the player has a score for."""
        plays, now = Plays(self.table, self.player, self.now).of_day(day.game, day.date), self.now()
        ranked = {puzzle: play for puzzle, play in plays.items() if day.ranks(play, now)}
        scores = {mode: _of_day(day, mode, ranked) for mode in modes}
        if WEEK in scores:
            today = scores[WEEK]
            scores[WEEK] = self._of_week(day, today.reached_at if today else now)
        return {mode: score for mode, score in scores.items() if score}

    def _of_week(self, day: Day, reached_at: datetime) -> Score | None:
        """None for a token that had no result when the day opened, as on a Monday it could win."""
        dates = Period.WEEK.around(day.date)
        wanted = [*dates, month_before(day.date)]
        own = Results(self.table, day.game).around([self.player], wanted)[self.player]
        beginnings = (month.began_at for month in own.months.values())
        is_known = any(began_at and began_at < day.opens_at for began_at in beginnings)
        results = [result for on in dates if (result := own.on(on))]
        return Score(sum(map(total, results)), reached_at) if is_known and results else None


def _puzzles(day: Day, mode: str) -> list[DailyPuzzle]:
    return [daily for name, daily in day.puzzles.items() if mode in (name, TOTAL, WEEK)]


def _of_day(day: Day, mode: str, plays: Mapping[str, Play]) -> Score | None:
    """A total counts each mode once, at its best score, even on a puzzle that was replaced."""
    ended = {
        puzzle: Score(play.score or 0, play.ended_at)
        for puzzle, play in plays.items()
        if play.ended_at
    }
    best = []
    for daily in _puzzles(day, mode):
        puzzles = (daily.id, *(() if mode in day.puzzles else daily.withdrawn))
        scores = [ended[puzzle] for puzzle in puzzles if puzzle in ended]
        if daily.ranked and scores:
            best.append(min(scores, key=lambda score: (-score.points, score.reached_at)))
    if not best:
        return None
    scored_at = [score.reached_at for score in best if score.points]
    reached_at = max(scored_at) if scored_at else min(score.reached_at for score in best)
    return Score(sum(score.points for score in best), reached_at)
