"""Finds the keys that a mistyped one resembles, in a time that does not grow with their number.

Slips seldom hit both ends of a name. So each key is filed twice under its length, read forwards
and backwards, and a mistyped key is compared only with its neighbours in those two orders.

    07>haaland <tab> rank
    07<dnalaah <tab> rank
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kickoff.rules.sorted_lines import SortedLines, write_lines

_SHORTEST_KEY = 3
_NEIGHBOURS = 64
"""On each side, about."""
_BYTES_BESIDE_A_KEY = 10
_DIRECTIONS = {">": 1, "<": -1}


@dataclass(frozen=True, order=True)
class Resemblance:
    """The likeliest sorts first."""

    slips: int
    rank: int
    key: str


def write_slips(ranks: Mapping[str, int]) -> bytes:
    """A key's rank is that of the best-known entry that it fits, counted from 0."""
    return write_lines(
        {
            _filed(key, len(key), direction): b"%d" % rank
            for key, rank in ranks.items()
            if len(key) >= _SHORTEST_KEY
            for direction in _DIRECTIONS
        }
    )


@dataclass(frozen=True)
class Slips:
    lines: SortedLines

    def rank(self, key: str) -> int | None:
        rank = self.lines.get(_filed(key, len(key), ">"))
        return None if rank is None else int(rank)

    def resembling(self, key: str, slips: int) -> set[Resemblance]:
        return {
            found
            for length in range(max(len(key) - slips, _SHORTEST_KEY), len(key) + slips + 1)
            for direction in _DIRECTIONS
            for found in self._neighbours(key, length, direction, slips)
        }

    def _neighbours(
        self, key: str, length: int, direction: str, slips: int
    ) -> Iterator[Resemblance]:
        # Imported here because most cold starts never meet a slip.
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        wanted, heading = _filed(key, length, direction), _filed("", length, direction)
        cells = self.lines.around(wanted, _NEIGHBOURS * (length + _BYTES_BESIDE_A_KEY)).split()
        for filed, distance, line in process.extract(
            wanted.encode(), cells[::2], scorer=OSA.distance, score_cutoff=slips, limit=None
        ):
            if filed.startswith(heading.encode()):
                known = filed[len(heading) :].decode()[:: _DIRECTIONS[direction]]
                yield Resemblance(int(distance), int(cells[2 * line + 1]), known)


def _filed(key: str, length: int, direction: str) -> str:
    return f"{length:02}{direction}{key[:: _DIRECTIONS[direction]]}"
