"""A row of the export's players, put into the pack's terms."""

from datetime import date

from kickoff.importers.joining.nations import Nations
from kickoff.importers.transfermarkt.tables import PlayerRow
from kickoff.packs.football.loading import YOUNGEST_PLAYER
from kickoff.packs.football.rows import WELL_KNOWN, Player, Position

POSITIONS = {
    "Goalkeeper": Position.GK,
    "Centre-Back": Position.CB,
    "Left-Back": Position.LB,
    "Right-Back": Position.RB,
    "Defensive Midfield": Position.DM,
    "Central Midfield": Position.CM,
    "Attacking Midfield": Position.AM,
    "Left Midfield": Position.LW,
    "Left Winger": Position.LW,
    "Right Midfield": Position.RW,
    "Right Winger": Position.RW,
    "Second Striker": Position.CF,
    "Centre-Forward": Position.CF,
}
HEIGHTS = range(150, 216)
MILLION = 1_000_000


def imported_id(transfermarkt_id: int) -> str:
    """Made of the number alone, because names change from one export to the next."""
    return f"tm-{transfermarkt_id}"


def to_player(row: PlayerRow, nations: Nations, as_of: date, club_fame: int) -> Player:
    """Without a club. `club_fame` is that of the best-known club that he has been at."""
    born, height = row.date_of_birth, round(row.height_in_cm)
    return Player(
        id=imported_id(row.player_id),
        name=row.name,
        born=born if born and 1900 < born.year <= as_of.year - YOUNGEST_PLAYER else None,
        nation=nations.id_of(row.country_of_citizenship),
        position=POSITIONS.get(row.sub_position),
        height=height if height in HEIGHTS else None,
        fame=_fame(row, club_fame),
        transfermarkt_id=row.player_id,
    )


def _fame(row: PlayerRow, club_fame: int) -> int:
    """Prospects whom few have seen have high prices too, so caps and a big club count as well."""
    peak, caps = row.highest_market_value_in_eur / MILLION, row.international_caps
    if club_fame > WELL_KNOWN and (peak >= 60 or (peak >= 40 and caps >= 20)):
        return WELL_KNOWN
    return 2 if peak >= 7 or (peak >= 3 and caps >= 20) else 1
