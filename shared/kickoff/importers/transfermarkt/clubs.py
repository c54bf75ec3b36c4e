"""The export's clubs, under the pack's ids where it has them."""

from collections.abc import Mapping, Set
from dataclasses import replace

from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.facts import imported_id
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.football.rows import Club
from kickoff.packs.football.seasons import season_of


class Clubs:
    def __init__(self, pack: FootballPack, export: Export, joined: Mapping[int, str]) -> None:
        self._pack, self._export = pack, export
        self._rows = {
            theirs: replace(
                pack.clubs[ours],
                nation=pack.clubs[ours].nation or self._nation(theirs),
                transfermarkt_id=theirs,
            )
            for theirs, ours in joined.items()
        }

    def __getitem__(self, theirs: int) -> Club:
        if theirs not in self._rows:
            self._rows[theirs] = self._new(theirs)
        return self._rows[theirs]

    def joined_or(self, used: Set[str]) -> dict[str, Club]:
        """Those that the pack has too, and the new ones that are `used`."""
        rows = self._rows.values()
        return {club.id: club for club in rows if club.id in used or club.id in self._pack.clubs}

    def _new(self, theirs: int) -> Club:
        league = self._export.league_of(theirs)
        is_member = league in self._pack.leagues and (
            self._export.clubs[theirs].last_season
            == self._export.season
            == season_of(self._pack.as_of)
        )
        return Club(
            id=imported_id(theirs),
            name=self._export.club_name(theirs),
            nation=self._nation(theirs),
            league=league if is_member else None,
            fame=1 if is_member else None,
            transfermarkt_id=theirs,
        )

    def _nation(self, theirs: int) -> str | None:
        league = self._pack.leagues.get(self._export.league_of(theirs) or "")
        return league.nation if league else None
