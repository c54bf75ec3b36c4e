"""How well a pack feeds each mode."""

from dataclasses import dataclass
from datetime import date

from kickoff.modes.mode import AnyMode
from kickoff.packs.pack import Pack
from kickoff.rules.draw import PuzzleKey, SealedDraw, Unsolvable
from kickoff.rules.freshness import LONGEST_REST_DAYS, History, resting_count


@dataclass(frozen=True)
class Pool:
    mode: str
    size: int | None
    """Null where answers are generated."""
    rest_days: int
    """How many days an answer stays away, at least."""
    problem: str | None
    """Why the mode cannot be built."""


def measure_pool(mode: AnyMode, pack: Pack) -> Pool:
    pool = mode.pool(pack)
    size = None if pool is None else len(pool)
    draw = SealedDraw(PuzzleKey("trial", mode.name, date.min, 0), History(date.min), b"trial")
    try:
        puzzle = mode.build(pack, draw)
        mode.check(pack, puzzle)
    except Unsolvable as problem:
        return Pool(mode.name, size, 0, str(problem))
    if size is None:
        return Pool(mode.name, None, LONGEST_REST_DAYS, None)
    rest_days = resting_count(size, mode.spare) // len(mode.answers(puzzle))
    return Pool(mode.name, size, min(rest_days, LONGEST_REST_DAYS), None)
