"""Looks for a photo of each ground that has none."""

from contextlib import suppress
from datetime import date, timedelta

from kickoff.importers.findings import ImportFailed
from kickoff.importers.photos.fetching import fetch_photo
from kickoff.importers.photos.matching import NoPhoto
from kickoff.importers.wikimedia import Wikimedia
from kickoff.importers.wikipedia.fetching import Progress
from kickoff.importers.wikipedia.memory import Memory
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.synced import Files

BETWEEN_SEARCHES = timedelta(days=30)


def fetch_photos(
    wikimedia: Wikimedia,
    base: FootballPack,
    memory: Memory,
    files: Files,
    today: date,
    progress: Progress,
) -> str | None:
    """Gives the cause if it had to stop, which is no reason to hold up the facts."""
    grounds = [
        ground
        for ground in base.stadiums.values()
        if ground.id not in {**base.photos, **memory.photos}
        and memory.photos_sought.get(ground.id, date.min) <= today - BETWEEN_SEARCHES
    ]
    for number, ground in enumerate(grounds, 1):
        try:
            with suppress(NoPhoto):
                photo, jpeg = fetch_photo(wikimedia, base, ground)
                files.write(f"photos/{photo.file}", jpeg)
                memory.photos[ground.id] = photo
        except ImportFailed as failure:
            # Else a ground whose query always times out would keep every later one waiting.
            memory.photos_sought[ground.id] = today
            return str(failure)
        memory.photos_sought[ground.id] = today
        progress("Photos", number, len(grounds))
    return None
