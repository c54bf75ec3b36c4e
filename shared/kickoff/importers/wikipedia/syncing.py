"""One sync: fetch, make the layer, compare it with the pack in force, and commit or hold it."""

import csv
import hashlib
import io
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from kickoff.importers.changes import Changes, compare
from kickoff.importers.findings import ImportFailed
from kickoff.importers.wikimedia import Wikimedia
from kickoff.importers.wikipedia.fetching import Fetcher, Progress
from kickoff.importers.wikipedia.gathering import Gathering
from kickoff.importers.wikipedia.grounds import fetch_photos
from kickoff.importers.wikipedia.memory import Memory
from kickoff.importers.wikipedia.plausibility import objections
from kickoff.importers.wikipedia.watching import PROBATION
from kickoff.packs.cells import spell
from kickoff.packs.faults import BadData
from kickoff.packs.folder import DataFolder
from kickoff.packs.football.corrections import apply_corrections
from kickoff.packs.football.layer import Layer, with_layer, with_synced
from kickoff.packs.football.loading import load_base
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.synced import GONE_BACK, LAYERS, Files, LayerFile, Ledger, Synced

SECONDS_BETWEEN_SAVES = 60


@dataclass(frozen=True)
class Outcome:
    ledger: Ledger
    pack: FootballPack
    """With the new layer, whether that is in force or held."""
    seasons: dict[str, int | None]
    """By league. Null where no article gave its members, so that the base's stay."""
    changes: Changes
    notes: Changes
    """What could not be read, and what has yet to stand for two days."""
    report: str


def sync(
    folder: DataFolder, files: Files, wikimedia: Wikimedia, now: datetime, progress: Progress
) -> Outcome:
    """However it ends, what it has fetched is kept, and the next call goes on from there."""
    base = load_base(folder)
    layer, notes = _fetch(base, files, wikimedia, now, progress)
    progress("Checking", 0, 1)
    packed, seasons = layer.packed(), {league: layer.seasons.get(league) for league in base.leagues}
    new, as_of = with_layer(base, layer), layer.as_of
    del layer
    ledger = Ledger.read(files) or Ledger()
    try:
        old = with_synced(base, Synced(files, ledger))
    except BadData:
        # The new layer is the cure for a damaged one.
        old = base
    changes = compare(old, new)
    reasons = [*objections(old, new, is_first=old is base), *_unfit_corrections(new, folder)]
    file = LayerFile(
        name=f"{LAYERS}{hashlib.sha256(packed).hexdigest()[:16]}.json.gz",
        as_of=as_of,
        changes=f"changes/{now:%Y-%m-%d-%H%M%S}.csv",
    )
    files.write(file.name, packed)
    files.write(file.changes, _sheet({"held back": reasons, **changes, **notes}))
    ledger = _commit(files, file, reasons, is_news=bool(changes), is_mending=old is base)
    progress("Checking", 1, 1)
    return Outcome(ledger, new, seasons, changes, notes, file.changes)


def _fetch(
    base: FootballPack, files: Files, wikimedia: Wikimedia, now: datetime, progress: Progress
) -> tuple[Layer, Changes]:
    memory, saved = Memory.read(files), time.monotonic()
    run = memory.begin(now)

    def advance(step: str, done: int, total: int) -> None:
        nonlocal saved
        progress(step, done, total)
        # A killed process saves nothing on its way out.
        if time.monotonic() - saved > SECONDS_BETWEEN_SAVES:
            memory.write(files)
            saved = time.monotonic()

    try:
        trouble = fetch_photos(wikimedia, base, memory, files, now.date(), advance)
        as_of = (run.started - PROBATION).date()
        layer = Gathering(base, memory, Fetcher(wikimedia, memory, run, advance), as_of).layer()
        memory.run = None
        if not layer.squads:
            raise ImportFailed(
                "No league's article led to a squad list that has stood for two days, so nothing "
                "says who plays where."
            )
    finally:
        memory.write(files)
    notes = _notes(memory) | ({"photos left for the next sync": [trouble]} if trouble else {})
    return layer.model_copy(update={"photos": tuple(memory.photos.values())}), notes


def _notes(memory: Memory) -> Changes:
    articles = [*memory.seasons.items(), *memory.squads.items(), *memory.biographies.items()]
    notes = {
        "articles not read": [
            f"{title}: {each.problem}" for title, each in articles if each.problem
        ],
        "clubs without players on Wikidata": [
            t for t, each in memory.rosters.items() if each.problem
        ],
        "articles with changes under two days old": [t for t, each in articles if each.pending],
    }
    return {heading: lines for heading, lines in notes.items() if lines}


def _unfit_corrections(pack: FootballPack, folder: DataFolder) -> Iterator[str]:
    try:
        apply_corrections(pack, folder)
    except BadData as bad:
        yield from (f"a correction would not fit: {fault}" for fault in bad.faults)


def _sheet(changes: Changes) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["change", "detail"])
    writer.writerows([kind, spell(line)] for kind, lines in changes.items() for line in lines)
    return text.getvalue().encode("utf-8-sig")


def _commit(
    files: Files, file: LayerFile, reasons: list[str], *, is_news: bool, is_mending: bool
) -> Ledger:
    # Read anew, since the operator may have gone back meanwhile.
    old = Ledger.read(files) or Ledger()
    if reasons := [GONE_BACK] * old.has_gone_back + reasons:
        new = old.model_copy(update={"held": file, "reasons": tuple(reasons)})
    else:
        # Going back should undo the last change, however many quiet days have followed it.
        new = Ledger(
            current=file, previous=old.current if is_news and not is_mending else old.previous
        )
    new.write(files)
    kept = {each.name for each in (new.current, new.previous, new.held, old.current) if each}
    for name in set(files.names(LAYERS)) - kept:
        files.delete(name)
    return new
