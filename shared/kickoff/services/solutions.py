"""A day's answers, once no ranked play can use them."""

from datetime import date
from typing import Any, Generic, Literal

from kickoff.rules.model import Model
from kickoff.services.backend import Backend
from kickoff.services.crowd import CrowdCount, CrowdOfPuzzle
from kickoff.services.documents import NameT, SolutionT
from kickoff.services.shelf import not_found


class SolvedPuzzle(Model, Generic[NameT, SolutionT]):
    id: str
    mode: NameT
    solution: SolutionT
    crowd: CrowdOfPuzzle


class Solutions(Model, Generic[SolutionT]):
    format: Literal[1] = 1
    game: str
    date: date
    number: int
    puzzles: dict[str, SolutionT]


def solutions(backend: Backend, game: str, on: date) -> Solutions[Any]:
    day = backend.shelf.day(game, on)
    if backend.now() < day.ranked_until:
        raise not_found()
    solved = {}
    for mode, fixture in day.fixtures.items():
        puzzle = backend.shelf.puzzle(fixture.puzzle)
        referee = puzzle.referee
        solved[mode] = SolvedPuzzle[Any, Any](
            id=puzzle.id,
            mode=mode,
            solution=referee.mode.solution(referee.secret, referee.lexicon),
            crowd=CrowdCount(backend.table, puzzle).of_puzzle(),
        )
    return Solutions[Any](game=game, date=on, number=day.number, puzzles=solved)
