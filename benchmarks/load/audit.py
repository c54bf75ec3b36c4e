"""Recomputes every count and rank from the plays, and compares them with what is stored."""

import hashlib
from collections import Counter
from datetime import date

from benchmarks.load.crowd import Visitor
from kickoff.aws.boards import Board, Placings
from kickoff.aws.plays import Plays
from kickoff.aws.tallies import Tally
from tests.support.stack import TODAY, Stack


def audit(stack: Stack, visitors: list[Visitor]) -> list[str]:
    """Names each thing that is wrong."""
    table, day, puzzles = stack.backend.table, date.fromisoformat(TODAY), stack.puzzles()
    by_hash = {
        hashlib.sha256(each.player.token.encode()).hexdigest()[:32]: each for each in visitors
    }
    plays = {
        player: Plays(table, player, stack.clock).of_day("football", day) for player in by_hash
    }
    wrong = [
        f"the turns of {player}"
        for player in by_hash
        if not _are_kept(by_hash[player], plays[player])
    ]
    totals = Counter(dict.fromkeys(by_hash, 0))
    for mode, daily in puzzles.items():
        best: Counter[str] = Counter()
        for puzzle in (daily.id, *daily.withdrawn):
            ended = {
                player: own[puzzle]
                for player, own in plays.items()
                if puzzle in own and own[puzzle].ended_at
            }
            best |= Counter({player: play.score for player, play in ended.items()})
            if Tally(table, f"crowd#{puzzle}").read() != _crowd(stack, puzzle, ended):
                wrong.append(f"the crowd of {puzzle}")
            board = Board(table, puzzle)
            seated = {
                player: play.score
                for player, play in ended.items()
                if Placings(table, player).on(puzzle).row
            }
            if any(
                each.entered[mode] == puzzle and player not in seated
                for player, each in by_hash.items()
            ):
                wrong.append(f"a lost entry at {puzzle}")
            wrong += _audit_board(
                stack, board, seated, mode if puzzle == daily.id else None, by_hash
            )
        totals.update(best)
    return wrong + _audit_board(stack, Board(table, f"football#{TODAY}"), totals, "all", by_hash)


def _are_kept(visitor: Visitor, plays: dict) -> bool:
    """One more turn may have landed unconfirmed, just before its puzzle was replaced."""
    return all(
        acknowledged in (stored := [turn.id for turn in plays[puzzle].turns], stored[:-1])
        for puzzle, acknowledged in visitor.acknowledged.items()
    )


def _crowd(stack: Stack, puzzle: str, plays: dict) -> Counter[str]:
    cells = stack.backend.vault.puzzle(puzzle).secret.get("cells")
    counts = Counter(str(play.score) for play in plays.values())
    counts.update("won" for play in plays.values() if play.status == "won")
    right = (turn for play in plays.values() for turn in play.turns if cells and turn.correct)
    counts.update(f"{turn.slot}.{cells[turn.slot].index(turn.id)}" for turn in right)
    return counts


def _audit_board(
    stack: Stack, board: Board, scores: dict, mode: str | None, by_hash: dict
) -> list[str]:
    wrong = []
    if sorted((row.player, row.score) for row in board.top()) != sorted(scores.items()):
        wrong.append(f"the rows of board {board.name}")
    if board.players_by_score() != Counter(scores.values()):
        wrong.append(f"the counts of board {board.name}")
    for player, score in scores.items() if mode else ():
        standing = stack.player(token=by_hash[player].player.token).standing(mode).json()
        rank = 1 + sum(other > score for other in scores.values())
        if (standing["rank"], standing["players"]) != (rank, len(scores)):
            wrong.append(f"the rank of {player} on board {mode}")
    return wrong
