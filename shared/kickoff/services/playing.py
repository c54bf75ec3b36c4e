"""Takes a player's turns, and shows a play."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Generic

from kickoff.aws.plays import PlayId, Plays
from kickoff.aws.table import attempts
from kickoff.modes.referee import EXCUSES_PER_PLAY
from kickoff.rules.model import Model
from kickoff.rules.play import FeedbackT, Move, Play, Status, Turn
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.backend import Backend
from kickoff.services.crowd import CrowdCount, CrowdOfPlay
from kickoff.services.documents import CluesT, NameT, SolutionT
from kickoff.services.shelf import OpenPuzzle
from kickoff.services.telemetry import count


class PlayView(Model, Generic[NameT, CluesT, FeedbackT, SolutionT]):
    """The last four fields are null until the play ends."""

    puzzle: str
    game: str
    date: date
    mode: NameT
    number: int
    ranked: bool
    status: Status
    turns: tuple[Turn[FeedbackT], ...]
    clues: CluesT
    crowd: CrowdOfPlay | None = None
    score: int | None = None
    share: str | None = None
    solution: SolutionT | None = None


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
        if len(play.turns) < move.turn:
            left = EXCUSES_PER_PLAY - len(play.excused)
            detail = (
                "Our records of that one have gaps, so the guess cannot be judged and costs no "
                f"turn. Such free guesses left: {left}."
            )
            raise Refusal(Code.CANNOT_JUDGE, detail)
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
        day, referee = self.puzzle.day, self.puzzle.referee
        mode, ranked = referee.mode, self._is_ranked(play, now)
        ending: dict[str, Any] = {}
        if play.status is not Status.PLAYING:
            heading = f"{day.title} #{day.number} · {mode.title} · {play.score}/{mode.max_score}"
            ending = {
                "crowd": self._crowd.of_play(play, is_counted=ranked),
                "score": play.score,
                "share": f"{heading}\n{mode.share(play.turns)}",
                "solution": mode.solution(referee.secret, referee.lexicon),
            }
        return AnyPlayView(
            puzzle=self.puzzle.id,
            game=day.game,
            date=day.date,
            mode=mode.name,
            number=day.number,
            ranked=ranked,
            status=play.status,
            turns=play.turns,
            clues=mode.clues(referee.secret, play.turns),
            **ending,
        )
