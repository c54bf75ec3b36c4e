"""Where a player is on the pack's date. The export says so twice, and either may be out of date."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from kickoff.importers.transfermarkt.history import History
from kickoff.importers.transfermarkt.sides import NO_CLUB, RETIRED
from kickoff.importers.transfermarkt.tables import Move, PlayerRow
from kickoff.packs.football.seasons import season_of

NO_MOVES = "no transfer of this season confirms his club"
DISAGREES = "his club disagrees with his last transfer"


@dataclass(frozen=True)
class Whereabouts:
    club: int | None
    doubt: str | None = None
    up_to_date: bool = False
    """His moves are known to reach the pack's date."""


def locate(row: PlayerRow, moves: Sequence[Move], history: History, as_of: date) -> Whereabouts:
    season = season_of(as_of)
    if row.last_season < season:
        return Whereabouts(None, up_to_date=history.club == RETIRED)
    listed, first_day = row.current_club_id, date(season, 7, 1)
    joins_later = any(m.to_club_id == listed and m.transfer_date > as_of for m in moves)
    if history.club and (history.club == listed or (joins_later and row.last_season > season)):
        # Where a history stops early the listing tends to slip back to match it.
        is_confirmed = moves[-1].transfer_date >= first_day
        return Whereabouts(history.club, None if is_confirmed else NO_MOVES, up_to_date=True)
    if row.last_season > season or joins_later:
        # The listed club belongs to a later season than the pack's.
        return Whereabouts(history.club if joins_later else None, DISAGREES)
    if history.since is None:
        return Whereabouts(listed, NO_MOVES)
    # A move of this season is newer than a listing that has slipped back to a former club.
    has_left = any(listed == move.from_club_id for move in moves if move.transfer_date <= as_of)
    if has_left and history.since >= first_day:
        return Whereabouts(None if history.club in NO_CLUB else history.club, DISAGREES)
    return Whereabouts(listed, DISAGREES)
