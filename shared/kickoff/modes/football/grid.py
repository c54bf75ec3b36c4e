"""Football Grid: nine cells, each for a player who fits its row and its column."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Any

from kickoff.modes.football.grid_search import (
    GridFacts,
    Lines,
    SearchedPack,
    board_key,
    grid_facts,
    grid_search,
    rules_out,
)
from kickoff.modes.football.guessables import guessable_players
from kickoff.modes.grids import GridMode, crossings
from kickoff.modes.mode import Shapes, Verdict
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.rules.bitsets import bitset, distinct_members, members
from kickoff.rules.draw import Draw, Unsolvable
from kickoff.rules.entry import Guessable
from kickoff.rules.lexicon import Lexicon
from kickoff.rules.model import Model
from kickoff.rules.play import Turns

# By how much more famous a player is than the least known in his cell.
POINTS = (11, 9, 8, 7, 6)
ANSWERS_SHOWN = 25
THIN_CELLS_SHOWN = 5


class GridClues(Model):
    rows: Lines
    columns: Lines


class CellAnswer(Model):
    id: str
    name: str
    points: int


class GridSolution(GridClues):
    cells: tuple[tuple[CellAnswer, ...], ...]
    """Row by row, each with up to 25 answers, the best known first."""
    counts: tuple[int, ...]
    """How many answers each cell has."""
    example: tuple[CellAnswer, ...]
    """Nine different players who fill the board."""


class Grid(GridClues):
    cells: tuple[tuple[str, ...], ...]
    least_fame: tuple[int, ...]
    fallback: bool

    def points(self, slot: int, facts: GridFacts) -> int:
        return POINTS[facts["fame"] - self.least_fame[slot]]


class FootballGrid(GridMode[FootballPack, Grid, GridFacts]):
    name = "grid"
    title = "Football Grid"
    rules = (
        "Fill each cell with a player who fits its row and its column. You have nine guesses, "
        "and may use a player once. Loans and retired players count, and wingers and attacking "
        "midfielders are both midfielders and forwards. Lesser-known players score more."
    )
    pack = FOOTBALL
    shapes = Shapes(Grid, GridClues, GridSolution, GridFacts)
    max_turns = 9
    full_board_bonus = 1
    guesses_people = True

    def guessables(self, pack: FootballPack) -> Sequence[Guessable[GridFacts]]:
        return guessable_players(pack, lambda player: grid_facts(pack, player))

    def condense(self, pack: FootballPack) -> FootballPack:
        return SearchedPack(**vars(pack.with_only(())), search=grid_search(pack))

    def build(self, pack: FootballPack, draw: Draw) -> Grid:
        search = grid_search(pack)
        rows, columns, is_fallback = search.find(draw)
        cells = [members(cell) for cell in search.cells(rows, columns)]
        return Grid(
            rows=rows,
            columns=columns,
            cells=tuple(tuple(search.ids[each] for each in cell) for cell in cells),
            least_fame=tuple(search.fames[cell[-1]] for cell in cells),
            fallback=is_fallback,
        )

    def check(self, pack: FootballPack, secret: Grid) -> None:
        if not grid_search(pack).is_fair(secret.rows, secret.columns):
            raise Unsolvable("a cell lacks answers, or nine different players cannot fill it")

    def answers(self, secret: Grid) -> tuple[str, ...]:
        return (board_key(secret.rows, secret.columns),)

    def clues(self, secret: Grid, turns: Turns) -> GridClues:
        return GridClues(rows=secret.rows, columns=secret.columns)

    def judge(self, secret: Grid, guess: Guessable[GridFacts], slot: int | None) -> Verdict:
        facts = guess.facts
        clues = crossings(secret.rows, secret.columns)[slot or 0]
        if all(clue.id in facts[clue.kind] for clue in clues):
            return Verdict(correct=True, points=secret.points(slot or 0, facts))
        certain = any(rules_out(facts, clue) for clue in clues)
        return Verdict(correct=False, points=0, certain=certain)

    def solution(self, secret: Grid, lexicon: Lexicon[GridFacts]) -> GridSolution:
        def answer(slot: int, player_id: str) -> CellAnswer:
            player = lexicon.by_id(player_id)
            points = secret.points(slot, player.facts)
            return CellAnswer(id=player.id, name=player.name, points=points)

        shown = [cell[:ANSWERS_SHOWN] for cell in secret.cells]
        return GridSolution(
            rows=secret.rows,
            columns=secret.columns,
            cells=tuple(
                tuple(answer(slot, each) for each in cell) for slot, cell in enumerate(shown)
            ),
            counts=tuple(map(len, secret.cells)),
            example=tuple(answer(slot, each) for slot, each in enumerate(_one_each(shown))),
        )

    def weak_spots(self, pack: FootballPack) -> list[str]:
        return [
            f"{row.name} × {column.name}: {', '.join(pack.players[id_].name for id_ in ids)}"
            for row, column, ids in grid_search(pack).thinnest(THIN_CELLS_SHOWN)
        ]

    def preview(self, secret: Grid) -> tuple[str, dict[str, Any]]:
        sides = (", ".join(clue.name for clue in side) for side in (secret.rows, secret.columns))
        line = " × ".join(sides) + (" (fallback)" if secret.fallback else "")
        return line, secret.model_dump(mode="json", exclude={"least_fame"})

    def slot_answers(self, secret: Grid) -> Sequence[Sequence[str]]:
        return secret.cells


def _one_each(cells: Sequence[Sequence[str]]) -> list[str]:
    """A different player for each cell, from as high in its list as the others allow."""
    by_place = chain.from_iterable(zip_longest(*cells))
    players = [*dict.fromkeys(filter(None, by_place))]
    sets = [bitset(map(players.index, cell)) for cell in cells]
    return [players[number] for number in distinct_members(sets)]
