"""Runs an import: the new pack takes the old one's place only after it has passed every check."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kickoff.importers.changes import Changes, compare
from kickoff.importers.destination import BASE, REPORT, BaseFolder, Destination, edited_sheets
from kickoff.importers.findings import Finding, ImportFailed
from kickoff.importers.pool_harm import harm_to_pools, measure_pools
from kickoff.packs.faults import BadData
from kickoff.packs.folder import DataFolder
from kickoff.packs.football.loading import load_base, load_football
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.services.publishing.pools import Pool

# A newcomer can cost a pool one of its answers, by matching him in every clue.
LEAST_SHARE_OF_POOL = 0.9

Source = Callable[[FootballPack], tuple[FootballPack, list[Finding]]]


@dataclass(frozen=True)
class Outcome:
    pack: FootballPack
    findings: list[Finding]
    report: Path
    changes: Changes | None
    """Null if the pack that was there could not be read."""
    pools: list[tuple[Pool, Pool]]
    """Without the import, and with it."""


def run_import(source: Source, out: Path, *, discard_edits: bool = False) -> Outcome:
    destination = Destination(out)
    with destination.claimed():
        if not discard_edits and (edited := edited_sheets(destination.pack)):
            raise ImportFailed(
                f"{', '.join(edited)} in {destination.pack} changed since the last import. Put "
                f"the edits in corrections.csv or {BASE}/, then import with --discard-edits."
            )
        base = _load(load_base, BaseFolder(out), "The pack to add to has faults")
        merged, findings = source(base)
        staged = destination.stage(merged, findings)
        pack = _load(load_base, staged, "The export makes a pack with faults")
        pools = measure_pools(base, pack)
        if harm := next(harm_to_pools(pools, LEAST_SHARE_OF_POOL), None):
            raise ImportFailed(f"The export is refused: {harm}.")
        _load(load_football, staged, "The corrections do not fit the new pack")
        changes = _changes_since(DataFolder(out), pack)
        destination.swap()
    return Outcome(pack, findings, out / FOOTBALL / REPORT, changes, pools)


def _load(
    loader: Callable[[DataFolder], FootballPack], folder: DataFolder, failure: str
) -> FootballPack:
    try:
        return loader(folder)
    except BadData as bad:
        raise ImportFailed(f"{failure}:\n{bad}") from None


def _changes_since(folder: DataFolder, pack: FootballPack) -> Changes | None:
    try:
        return compare(load_base(folder), pack)
    except BadData:
        return None
