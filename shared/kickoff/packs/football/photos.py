"""Finds the photos that cannot be shown. Their grounds are played with facts instead."""

from kickoff.packs.faults import Fault
from kickoff.packs.folder import DataFolder
from kickoff.packs.football.pack import FOOTBALL
from kickoff.packs.football.rows import Photo
from kickoff.packs.pictures import BadPicture, check_picture
from kickoff.packs.sheets import Sheet

PHOTOS = f"{FOOTBALL}/photos"
MAX_TOTAL_MEGABYTES = 150
"""Lambda takes 250 MB unzipped, code and libraries included."""


def unusable_photos(sheet: Sheet[Photo], folder: DataFolder) -> dict[str, Fault]:
    """By stadium."""
    faults, total = {}, 0
    for number, photo in sheet.rows.items():
        path = folder.path(f"{PHOTOS}/{photo.file}")
        try:
            check_picture(path)
            total += path.stat().st_size
            if total > MAX_TOTAL_MEGABYTES * 2**20:
                raise BadPicture(f"is past the {MAX_TOTAL_MEGABYTES} MB that all photos may take")
        except BadPicture as bad:
            faults[photo.stadium] = Fault(sheet.file, number, f"{PHOTOS}/{photo.file} {bad}")
    return faults
