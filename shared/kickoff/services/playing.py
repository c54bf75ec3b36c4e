"""Takes a player's turns, and shows a play."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Generic

from kickoff.aws.plays import PlayId, Plays
from kickoff.aws.table import attempts
from kickoff.rules.play import FeedbackT, Move, Play, Status
from kickoff.services.backend import Backend
from kickoff.services.crowd import CrowdCount, CrowdOfPlay
from kickoff.services.documents import CluesT, NameT, SolutionT
from kickoff.services.progress import Progress, check_judged, progress
from kickoff.services.shelf import OpenPuzzle
from kickoff.services.telemetry import count


class PlayView(
    Progress[NameT, CluesT, FeedbackT, SolutionT], Generic[NameT, CluesT, FeedbackT, SolutionT]
):
    """`score`, `share`, `solution` and `crowd` are null until the play ends."""

    puzzle: str
    game: str
    date: date
    number: int
    ranked: bool
    crowd: CrowdOfPlay | None = None


AnyPlayView = PlayView[Any, Any, Any, Any]


@dataclass(frozen=True)
class Playing:
    backend: Backend
    player: str
    puzzle: OpenPuzzle

    def show(self) -> AnyPlayView:
        now = self.backend.now()
        play, _ = Plays(self.backend.table).load(self._id, now)
        return self._view(play, now)

    def take_turn(self, move: Move) -> AnyPlayView:
        """After a lost race or a doubtful write, the move is judged anew against what is stored."""
        plays = Plays(self.backend.table)
        for _ in attempts():
            now = self.backend.now()
            before, revision = plays.load(self._id, now)
            play = self.puzzle.referee.apply(before, move, now)
            if play is before:
                break
            joins_crowd = play.ended_at is not None and self._is_ranked(play, now)
            also = [self._crowd.add(play)] if joins_crowd else []
            if plays.save(self._id, play, revision, now, also):
                if joins_crowd:
                    count("PlaysFinished")
                break
        check_judged(play, move)
        return self._view(play, now)

    @property
    def _id(self) -> PlayId:
        return PlayId(self.player, self.puzzle.day.game, self.puzzle.day.date, self.puzzle.id)

    @property
    def _crowd(self) -> CrowdCount:
        return CrowdCount(self.backend.table, self.puzzle)

    def _is_ranked(self, play: Play, now: datetime) -> bool:
        return self.puzzle.fixture.ranked and self.puzzle.day.ranks(play, now)

    def _view(self, play: Play, now: datetime) -> AnyPlayView:
        day, ranked = self.puzzle.day, self._is_ranked(play, now)
        has_ended = play.status is not Status.PLAYING
        return AnyPlayView(
            puzzle=self.puzzle.id,
            game=day.game,
            date=day.date,
            number=day.number,
            ranked=ranked,
            crowd=self._crowd.of_play(play, is_counted=ranked) if has_ended else None,
            **progress(self.puzzle.referee, play, f"{day.title} #{day.number}"),
        )
