"""The leaderboards: one for each puzzle, and one for each day's total."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from kickoff.aws.boards import Board
from kickoff.aws.plays import Plays
from kickoff.rules.board import TOTAL, Row, Seat, rank
from kickoff.rules.calendar import DailyPuzzle, Day
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.backend import Backend
from kickoff.services.nicknames import clean_nickname
from kickoff.services.opened_days import not_found
from kickoff.services.telemetry import count

TOP = 10
NEIGHBOURS = 2


class Place(Model):
    rank: int
    name: str
    score: int


class TopTen(Model):
    players: int
    entries: tuple[Place, ...]


class NearbyPlace(Place):
    you: bool


class Standing(Place):
    players: int
    around: tuple[NearbyPlace, ...]
    """The player's own place, with up to two on either side."""


@dataclass(frozen=True)
class Ranking:
    backend: Backend
    day: Day
    mode: str

    @classmethod
    def of(cls, backend: Backend, game: str, on: date, mode: str) -> "Ranking":
        # Or a play of a puzzle that has just replaced another would find the old board.
        day = backend.opened_days.day(game, on, fresh=True)
        if mode != TOTAL and mode not in day.puzzles:
            raise not_found()
        return cls(backend, day, mode)

    @cached_property
    def board(self) -> Board:
        is_total = self.mode == TOTAL
        name = f"{self.day.game}#{self.day.date}" if is_total else self._puzzles[0].id
        return Board(self.backend.table, name)

    def top_ten(self) -> TopTen:
        rows = self.board.top(TOP)
        # Everybody with a higher score is among these rows, so their ranks need no second source.
        scores = Counter(row.score for row in rows)
        return TopTen(
            players=max(sum(self.board.players_by_score().values()), len(rows)),
            entries=tuple(
                Place(rank=rank(row.score, scores), name=row.name, score=row.score) for row in rows
            ),
        )

    def standing(self, player: str) -> Standing:
        return self._standing(self.board.seat(player))

    def enter(self, player: str, name: str) -> Standing:
        name = clean_nickname(name)
        now = self.backend.now()
        if now >= self.day.ranked_until or not any(each.ranked for each in self._puzzles):
            raise Refusal(Code.BOARD_CLOSED, "This board takes no more entries.")
        score, reached_at = self._result(player, now)
        row = Row(player=player, name=name, score=score, reached_at=reached_at)
        seat = self.board.change(player, lambda seat: seat.entered(row))
        count("BoardEntries")
        return self._standing(seat)

    def leave(self, player: str) -> None:
        self.board.change(player, lambda seat: Seat(hidden=seat.hidden))

    @property
    def _puzzles(self) -> list[DailyPuzzle]:
        return [each for mode, each in self.day.puzzles.items() if self.mode in (mode, TOTAL)]

    def _result(self, player: str, now: datetime) -> tuple[int, datetime]:
        """The score from the server's own record, and when it was reached."""
        plays = Plays(self.backend.table, player, self.backend.now).of_day(
            self.day.game, self.day.date
        )
        ended = {
            puzzle: (play.score or 0, play.ended_at)
            for puzzle, play in plays.items()
            if play.ended_at and self.day.ranks(play, now)
        }
        best = []
        for daily in self._puzzles:
            puzzles = (daily.id, *(daily.withdrawn if self.mode == TOTAL else ()))
            results = [ended[puzzle] for puzzle in puzzles if puzzle in ended]
            if daily.ranked and results:
                best.append(min(results, key=lambda result: (-result[0], result[1])))
        if not best:
            raise Refusal(Code.PLAY_UNFINISHED, "Finish a ranked play before you enter this board.")
        scored_at = [ended_at for score, ended_at in best if score]
        reached_at = max(scored_at) if scored_at else min(ended_at for _, ended_at in best)
        return sum(score for score, _ in best), reached_at

    def _standing(self, seat: Seat) -> Standing:
        own = seat.row
        if own is None:
            raise Refusal(Code.NOT_FOUND, "You are not on this board.")
        above, below = self.board.neighbours(own, NEIGHBOURS)
        scores = Counter(self.board.players_by_score())
        # Hidden players see the board as it would be with them on it.
        scores[own.score] += seat.hidden
        return Standing(
            rank=rank(own.score, scores),
            name=own.name,
            score=own.score,
            players=scores.total(),
            around=tuple(
                NearbyPlace(
                    rank=rank(row.score, scores), name=row.name, score=row.score, you=row is own
                )
                for row in (*above, own, *below)
            ),
        )
