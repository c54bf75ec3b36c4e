"""What a change of the football pack would do to each mode's answers."""

from collections.abc import Iterable, Iterator

from kickoff.modes.registry import MODES
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.services.publishing.pools import Pool, measure_pool


def measure_pools(old: FootballPack, new: FootballPack) -> list[tuple[Pool, Pool]]:
    modes = [mode for mode in MODES.values() if mode.pack == FOOTBALL]
    # One pack after the other, since modes keep what they derive from the last.
    before, after = ([measure_pool(mode, pack) for mode in modes] for pack in (old, new))
    return list(zip(before, after, strict=True))


def harm_to_pools(pools: Iterable[tuple[Pool, Pool]], least_share: float) -> Iterator[str]:
    for before, after in pools:
        ruin = f"it would ruin the mode {after.mode}"
        if after.problem and not before.problem:
            yield f"{ruin}: {after.problem}"
        elif (after.size or 0) < least_share * (before.size or 0):
            yield f"{ruin}: its pool would shrink from {before.size} to {after.size}"
