"""Draws eleven starters in their formation, where the export's positions leave no doubt."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from kickoff.importers.transfermarkt.tables import ShirtRow

# How far up the pitch, and how far from the team's right to its left.
_SPOTS = {
    "Goalkeeper": (0, 0),
    "Sweeper": (1, 0),
    "Right-Back": (1, -1),
    "Centre-Back": (1, 0),
    "Left-Back": (1, 1),
    "Defensive Midfield": (2, 0),
    "Right Midfield": (3, -1),
    "Central Midfield": (3, 0),
    "Left Midfield": (3, 1),
    "Right Winger": (4, -1),
    "Attacking Midfield": (4, 0),
    "Left Winger": (4, 1),
    "Second Striker": (5, 0),
    "Centre-Forward": (6, 0),
}
_SHAPE = re.compile(r"\d(-\d){2,4}\b")


def draw_lines(formation: str, shirts: Sequence[ShirtRow]) -> list[list[ShirtRow]] | None:
    """From the goalkeeper up the pitch, each line from right to left."""
    shape = _SHAPE.search(formation.replace("4-4-2 Diamond", "4-1-2-1-2"))
    if not shape or any(shirt.position not in _SPOTS for shirt in shirts):
        return None
    cuts = [0, *accumulate([1, *map(int, shape[0].split("-"))])]
    if not cuts[-1] == len(shirts) == len({shirt.player_id for shirt in shirts}) == 11:
        return None
    ordered = sorted(shirts, key=lambda shirt: (_depth(shirt), shirt.player_id))
    lines = [ordered[start:end] for start, end in pairwise(cuts)]
    is_clear = (
        _depth(ordered[0]) == 0
        and all(_depth(shirt) == 1 for shirt in lines[1])
        and all(_depth(behind[-1]) < _depth(ahead[0]) for behind, ahead in pairwise(lines))
        and all(sorted(filter(None, map(_side, line))) in ([], [-1, 1]) for line in lines)
    )
    return [_across(line) for line in lines] if is_clear else None


def _across(line: list[ShirtRow]) -> list[ShirtRow]:
    middle = [shirt for shirt in line if not _side(shirt)]
    # Of three, the one who plays deeper or higher than the other two stands between them.
    if len(middle) == 3:
        depths = [_depth(shirt) for shirt in middle]
        odd = min(range(3), key=lambda place: depths.count(depths[place]))
        middle.insert(1, middle.pop(odd))
    return sorted([*middle, *filter(_side, line)], key=_side)


def _depth(shirt: ShirtRow) -> int:
    return _SPOTS[shirt.position][0]


def _side(shirt: ShirtRow) -> int:
    return _SPOTS[shirt.position][1]
