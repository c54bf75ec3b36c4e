"""Takes a player's turns, and shows a play."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Generic

from kickoff.aws.packed import PackedItem
from kickoff.aws.plays import Plays
from kickoff.aws.table import Table, Write
from kickoff.rules.clock import Now
from kickoff.rules.play import FeedbackT, Move, Play, Status
from kickoff.services.crowd import CrowdCount, CrowdOfPlay
from kickoff.services.documents import CluesT, KindT, SolutionT
from kickoff.services.opened_days import OpenPuzzle
from kickoff.services.progress import Progress, progress
from kickoff.services.telemetry import count


class PlayView(
    Progress[KindT, CluesT, FeedbackT, SolutionT], Generic[KindT, CluesT, FeedbackT, SolutionT]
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
    table: Table
    now: Now
    player: str
    puzzle: OpenPuzzle

    def show(self) -> AnyPlayView:
        return self._view(self._item.load())

    def take_turn(self, move: Move) -> AnyPlayView:
        play, is_new = self._item.change(
            lambda play, now: self.puzzle.referee.apply(play, move, now).play,
            also=lambda play: self._counting(play) if self._joins_crowd(play) else [],
        )
        if self._joins_crowd(play):
            # Most cold starts end no play, and profiles and boards are slow to import.
            from kickoff.services.players.listing import Listing

            if is_new:
                count("PlaysFinished")
            # Also for a repeat, which thus makes up for an entry that failed.
            Listing(self.table, self.now, self.player).follow(self.puzzle.day, self._mode)
        return self._view(play)

    def _counting(self, play: Play) -> list[Write]:
        from kickoff.services.players.results import recording

        result = recording(self.table, self.player, self.puzzle.day, self._mode, play)
        return [self._crowd.add(play), *result]

    @property
    def _mode(self) -> str:
        return self.puzzle.referee.mode.name

    @property
    def _item(self) -> PackedItem[Play]:
        plays, day = Plays(self.table, self.player, self.now), self.puzzle.day
        return plays.daily(day.game, day.date, self.puzzle.id)

    @property
    def _crowd(self) -> CrowdCount:
        return CrowdCount(self.table, self.puzzle)

    def _is_ranked(self, play: Play) -> bool:
        return self.puzzle.daily.ranked and self.puzzle.day.ranks(play, self.now())

    def _joins_crowd(self, play: Play) -> bool:
        return play.ended_at is not None and self._is_ranked(play)

    def _view(self, play: Play) -> AnyPlayView:
        day, ranked = self.puzzle.day, self._is_ranked(play)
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
