"""What the page must fetch before it can suggest a name."""

import gzip
import json
from collections.abc import Iterator

from benchmarks.figures import Figure
from tests.support.stack import Stack

MOST_KB = 60


def name_files(stack: Stack, label: str) -> Iterator[Figure]:
    """At worst a pasted name needs the puzzle, the index and the two largest shards."""

    def body(url: str) -> bytes:
        return stack.backend.site.bucket.get(url.removeprefix("/")).body

    def kilobytes(url: str) -> float:
        return len(gzip.compress(body(url), compresslevel=6)) / 1000

    puzzle_url = stack.manifest()["puzzles"]["player"]["url"]
    puzzle = json.loads(body(puzzle_url))
    shards = sorted(kilobytes(each["url"]) for each in json.loads(body(puzzle["names"]))["shards"])
    worst = kilobytes(puzzle_url) + kilobytes(puzzle["names"]) + sum(shards[-2:])
    yield Figure(
        f"fetched before a first suggestion, gzipped, {label}",
        f"{worst:.0f} KB at most; {len(shards)} shards",
        f"catalogue: {kilobytes(puzzle['catalogue']):,.0f} KB",
        f"{MOST_KB} KB",
        worst <= MOST_KB,
    )
