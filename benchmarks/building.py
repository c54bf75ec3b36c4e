"""The work that needs no storage: suggesting names and building grids."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from random import Random

from benchmarks.figures import Figure, median_ms
from kickoff.rules.clock import dates_from
from kickoff.rules.draw import PuzzleKey, Recipe, SealedDraw
from kickoff.rules.freshness import History
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.publishing.library import Library

SAMPLES = 1000


def suggestions(library: Library, label: str, target_ms: float | None) -> Iterator[Figure]:
    edition, chance = library.edition("player", Recipe.SEALED), Random(1)
    helped = []

    def look_up(typed: str) -> None:
        try:
            edition.lexicon.by_name(typed)
        except Refusal as refusal:
            if refusal.code is Code.UNKNOWN_NAME:
                helped.append(bool(refusal.choices))

    def with_slip(name: str) -> str:
        typed = chance.choice([name, name.split()[-1]])
        place = chance.randrange(len(typed))
        return f"{typed[:place]}q{typed[place + 1 :]}"

    names = [each.name for each in chance.sample(edition.mode.guessables(edition.pack), SAMPLES)]
    took = median_ms([partial(look_up, with_slip(name)) for name in names])
    yield Figure(
        f"unknown name with suggestions, {label}",
        f"{took:.2f} ms; {sum(helped) / len(helped):.0%} got one",
        target=f"{target_ms} ms" if target_ms else "",
        holds=took <= target_ms if target_ms else None,
    )


def grid(library: Library, name: str, label: str, target_ms: float | None) -> Iterator[Figure]:
    edition = library.edition(name, Recipe.SEALED)

    def build_and_check(day: date) -> None:
        draw = SealedDraw(PuzzleKey("bench", name, day, 0), History(day), b"secret")
        edition.mode.check(edition.pack, edition.mode.build(edition.pack, draw))

    took = median_ms(partial(build_and_check, day) for day in dates_from(date(2026, 1, 1), SAMPLES))
    yield Figure(
        f"building and proving {label}",
        f"{took:.2f} ms",
        target=f"{target_ms} ms" if target_ms else "",
        holds=took <= target_ms if target_ms else None,
    )
