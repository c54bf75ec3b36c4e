"""Endless play: personal rounds, unranked, with a tally for the player's own day."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Generic, TypeVar

from kickoff.aws.packed import PackedItem
from kickoff.aws.plays import Plays
from kickoff.modes.referee import Referee
from kickoff.rules.clock import LOCAL, Clock
from kickoff.rules.endless_play import DayTally, EndlessPlay
from kickoff.rules.model import Model
from kickoff.rules.play import FeedbackT, Move
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.backend import Backend
from kickoff.services.dealer import Dealer
from kickoff.services.documents import CluesT, NameT, SolutionT
from kickoff.services.progress import Progress, progress

RoundT = TypeVar("RoundT")


class RoundView(
    Progress[NameT, CluesT, FeedbackT, SolutionT], Generic[NameT, CluesT, FeedbackT, SolutionT]
):
    """`score`, `share` and `solution` are null until the round ends."""

    number: int
    max_turns: int | None
    max_score: int
    slots: int


class EndlessView(Model, Generic[RoundT]):
    game: str
    date: date
    tally: DayTally
    round: RoundT | None
    """Null before the first, and once a deploy has changed the data so that it cannot be won."""
    next_round: int


@dataclass(frozen=True)
class Endless:
    backend: Backend
    player: str
    ground: Dealer
    today: date
    """By the player's own calendar."""

    def __post_init__(self) -> None:
        dates = Clock.named(LOCAL).open_dates(self.backend.now())
        if self.today not in dates:
            detail = f"date: it is now {dates[0]} to {dates[-1]} on Earth. Check your clock."
            raise Refusal(Code.INVALID_REQUEST, detail)

    def show(self) -> EndlessView[Any]:
        return self._view(self._item.load())

    def start(self, number: int) -> EndlessView[Any]:
        """A round that is still being played is dropped, and not counted: that is the reroll."""

        def change(series: EndlessPlay, now: datetime) -> EndlessPlay:
            if number == series.round + 1:
                return self.ground.next_round(series, self.today)
            self._referee(series, number)
            return series

        series, _ = self._item.change(change)
        return self._view(series)

    def take_turn(self, number: int, move: Move) -> EndlessView[Any]:
        def change(series: EndlessPlay, now: datetime) -> EndlessPlay:
            play = self._referee(series, number).apply(series.play, move, now)
            return series if play is series.play else series.with_play(play, self.today)

        series, _ = self._item.change(change)
        return self._view(series)

    def _referee(self, series: EndlessPlay, number: int) -> Referee:
        to_start = f"The next to start is {series.round + 1}."
        if number != series.round:
            raise Refusal(Code.STALE_ROUND, f"Round {number} is not your latest. {to_start}")
        if referee := self.ground.referee(series):
            return referee
        raise Refusal(Code.PUZZLE_REPLACED, f"An update of the game ended this round. {to_start}")

    @property
    def _item(self) -> PackedItem[EndlessPlay]:
        plays = Plays(self.backend.table, self.player, self.backend.now)
        return plays.endless(self.ground.game, self.ground.edition.mode.name)

    def _view(self, series: EndlessPlay) -> EndlessView[Any]:
        shown = None
        if referee := self.ground.referee(series):
            shown = RoundView[Any, Any, Any, Any](
                number=series.round,
                max_turns=referee.mode.max_turns,
                max_score=referee.mode.max_score,
                slots=referee.mode.slots,
                **progress(referee, series.play, f"{self.ground.title} ∞"),
            )
        return EndlessView[Any](
            game=self.ground.game,
            date=self.today,
            tally=series.tally(self.today),
            round=shown,
            next_round=series.round + 1,
        )
