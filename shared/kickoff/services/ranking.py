"""Reads the public boards: one for each puzzle, each day's total and each week's."""

from collections import Counter
from dataclasses import dataclass

from kickoff.aws.boards import Board
from kickoff.rules.board import Placing, rank
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code, Refusal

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
    board: Board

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

    def standing(self, placing: Placing) -> Standing:
        own = placing.row
        if own is None:
            raise Refusal(Code.NOT_FOUND, "You are not on this board.")
        above, below = self.board.neighbours(own, NEIGHBOURS)
        scores = Counter(self.board.players_by_score())
        # Hidden players see the board as it would be with them on it.
        scores[own.score] += placing.hidden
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
