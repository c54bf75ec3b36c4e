"""Puts the export's players and clubs into the terms in which they are joined to the pack."""

from collections import Counter
from collections.abc import Mapping, Set

from kickoff.importers.joining.clubs import OutsideClub, Stop, join_clubs
from kickoff.importers.joining.nations import Nations
from kickoff.importers.joining.players import OutsidePlayer, join_players
from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.history import History
from kickoff.packs.football.pack import FootballPack


def player_ids(pack: FootballPack, export: Export, nations: Nations) -> dict[int, str]:
    """The pack's id for each Transfermarkt id that has one."""
    people = (
        OutsidePlayer(
            key=row.player_id,
            name=row.name,
            born=row.date_of_birth,
            born_year=row.date_of_birth.year if row.date_of_birth else None,
            nations=nations.ids_of(row.country_of_citizenship),
            clubs=tuple(export.club_names.get(row.current_club_id or 0, ())),
        )
        for row in export.players.values()
    )
    given = {p.transfermarkt_id: p.id for p in pack.players.values() if p.transfermarkt_id}
    return join_players(pack, people, given)


def club_ids(
    pack: FootballPack, export: Export, histories: Mapping[str, History], seniors: Set[int]
) -> dict[int, str]:
    """`histories` is by the pack's ids."""
    arrivals = Counter(move.to_club_id for moves in export.moves.values() for move in moves)
    clubs = {
        club: OutsideClub(
            export.club_names[club],
            arrivals[club],
            export.league_of(club),
            export.clubs[club].last_season if club in export.clubs else 0,
        )
        for club in sorted({*seniors, *export.clubs})
    }
    careers = {
        player: [Stop(s.club, s.joined.year, s.left.year if s.left else None) for s in his.stays]
        for player, his in histories.items()
    }
    given = {c.transfermarkt_id: c.id for c in pack.clubs.values() if c.transfermarkt_id}
    return join_clubs(pack, clubs, careers, given)
