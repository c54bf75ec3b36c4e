"""Refuses an export that is readable, but would only do harm."""

from datetime import date

from kickoff.importers.findings import Finding, ImportFailed, Kind
from kickoff.importers.transfermarkt.export import LEAGUES, Export
from kickoff.packs.football.seasons import season_of, spelt

LEAST_SHARE_WITH_MOVES = 0.25


def check_export(export: Export, as_of: date) -> list[Finding]:
    season = min(season_of(as_of), export.season)
    if not export.season:
        raise ImportFailed(f"The export's clubs table has no club of {', '.join(LEAGUES)}.")
    current = [
        row.player_id
        for row in export.players.values()
        if row.last_season >= season and export.league_of(row.current_club_id)
    ]
    if not current:
        raise ImportFailed(f"The export's players table has nobody from season {spelt(season)}.")
    with_moves = sum(player in export.moves for player in current)
    if with_moves < LEAST_SHARE_WITH_MOVES * len(current):
        raise ImportFailed(
            f"The export's transfers table has moves for only {with_moves:,} of its "
            f"{len(current):,} current players, so it looks cut short. They would have no "
            "careers, which Transfer Trail (transfer) and Football Grid (grid) are built on."
        )
    if export.season == season_of(as_of):
        return []
    if export.season < season_of(as_of):
        cause = (
            f"The export ends with season {spelt(export.season)}, but the pack is as of {as_of}. "
            "Its players may have moved since, so they can only be guessed."
        )
    else:
        cause = (
            f"The export reaches season {spelt(export.season)}, but the pack is as of {as_of}. "
            "Players are placed where their transfers had them on that date."
        )
    return [Finding(Kind.NOTICE, cause, "pack.toml")]
