"""Adds the export to a pack, and notes what conflicts and what is left out."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from kickoff.importers.findings import Finding, Kind
from kickoff.importers.transfermarkt.careers import is_plain
from kickoff.importers.transfermarkt.club_join import join_clubs
from kickoff.importers.transfermarkt.clubs import Clubs
from kickoff.importers.transfermarkt.enriching import Profile, conflicts, enrich, missing_spells
from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.facts import Nations, to_player
from kickoff.importers.transfermarkt.fitness import check_export
from kickoff.importers.transfermarkt.history import read_history
from kickoff.importers.transfermarkt.lineups import add_lineups
from kickoff.importers.transfermarkt.player_join import join_players
from kickoff.importers.transfermarkt.sides import first_teams, senior_clubs
from kickoff.importers.transfermarkt.tables import PlayerRow
from kickoff.importers.transfermarkt.whereabouts import locate
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.football.rows import Player, Spell
from kickoff.rules import names


def add_export(base: FootballPack, folder: Path) -> tuple[FootballPack, list[Finding]]:
    export = Export.read(folder)
    notices = check_export(export, base.as_of)
    merge = _Merge(base, export)
    pack, left_out = add_lineups(merge.pack(), folder, export)
    return pack, sorted([*notices, *merge.findings, *left_out])


class _Merge:
    def __init__(self, base: FootballPack, export: Export) -> None:
        self.findings: list[Finding] = []
        self._base, self._export = base, export
        self._nations = Nations(base.nations.values())
        self._seniors = senior_clubs(export)
        parents = first_teams(export, self._seniors)
        self._histories = {
            theirs: read_history(
                export.moves.get(theirs, ()), row.date_of_birth, base.as_of, self._seniors, parents
            )
            for theirs, row in export.players.items()
        }
        self._joined = join_players(base, export, self._nations)
        voters = {
            ours: self._histories[theirs]
            for theirs, ours in self._joined.items()
            if theirs in export.players
        }
        self._clubs = Clubs(base, export, join_clubs(base, export, voters, self._seniors))

    def pack(self) -> FootballPack:
        profiles = {
            player.id: Profile(player, self._base.careers.get(player.id, ()))
            for player in self._base.players.values()
        }
        seen = {(names.key(each.name), each.born) for each in self._base.players.values()}
        for theirs, row in self._export.players.items():
            if ours := self._joined.get(theirs):
                profiles[ours] = self._enriched(profiles[ours], row)
            elif newcomer := self._newcomer(row, seen):
                profiles[newcomer.player.id] = newcomer
        profiles = dict(sorted(profiles.items()))
        used = {spell.club for each in profiles.values() for spell in each.career}
        used |= {each.player.club for each in profiles.values() if each.player.club}
        clubs = self._clubs.including(used)
        for club in clubs.values():
            if club.league and not (club.transfermarkt_id and club.id in self._base.clubs):
                self._note(Kind.CONFLICT, "league club that only one of the two has", club.name)
        return replace(
            self._base,
            clubs=clubs,
            players={player: each.player for player, each in profiles.items()},
            careers={
                player: tuple(each.career) for player, each in profiles.items() if each.career
            },
        )

    def _enriched(self, ours: Profile, row: PlayerRow) -> Profile:
        theirs, _ = self._profile(row)
        subject = _label(ours.player)
        for fact, old, new in conflicts(ours, theirs):
            detail = f"kept {old or 'none'}, the export has {new or 'none'}"
            self._note(Kind.CONFLICT, fact, subject, detail)
        if missing := missing_spells(ours, theirs):
            stays = self._histories[row.player_id].stays
            club_names = {self._clubs[stay.club].id: self._clubs[stay.club].name for stay in stays}
            spells = ", ".join(f"{club_names[each.club]} {each.joined}" for each in missing)
            self._note(Kind.CONFLICT, "complete career", subject, f"the export also has {spells}")
        return enrich(ours, theirs)

    def _newcomer(self, row: PlayerRow, seen: set[tuple[str, date | None]]) -> Profile | None:
        history, listed = self._histories[row.player_id], row.current_club_id
        was_listed = listed in self._seniors and self._clubs[listed].fame
        if not was_listed and not any(self._clubs[stay.club].fame for stay in history.stays):
            return None
        profile, doubt = self._profile(row)
        player = profile.player
        identity = (names.key(player.name), player.born)
        if not identity[0]:
            cause = "player without a name"
        elif identity in seen and player.born:
            cause = "same name and birth date as another player"
        elif not player.club and not profile.career:
            cause = "former player without a senior transfer history"
        else:
            seen.add(identity)
            if player.club and doubt:
                self._note(Kind.DOUBT, doubt, _label(player))
            if row.country_of_citizenship and not player.nation:
                cause = "nation that nations.csv lacks"
                self._note(Kind.LEFT_OUT, cause, _label(player), row.country_of_citizenship)
            return profile
        self._note(Kind.LEFT_OUT, cause, _label(player))
        return None

    def _profile(self, row: PlayerRow) -> tuple[Profile, str | None]:
        """The player as the export alone has him, and why his club is in doubt."""
        as_of, history = self._base.as_of, self._histories[row.player_id]
        place = locate(row, self._export.moves.get(row.player_id, ()), history, as_of)
        clubs = [self._clubs[stay.club] for stay in history.stays]
        club = self._clubs[place.club] if place.club in self._seniors else None
        club_fame = max((each.fame or 0 for each in [*clubs, club] if each), default=0)
        player = to_player(row, self._nations, as_of, club_fame)
        career = [
            Spell(
                player=player.id,
                club=stop.id,
                joined=stay.joined.year,
                left=stay.left.year if stay.left else None,
                signing=stay.signing,
            )
            for stay, stop in zip(history.stays, clubs, strict=True)
        ]
        current = club.id if club and club.league else None
        reaches_club = bool(career) and history.unbroken and place.up_to_date
        player = replace(
            player,
            club=current,
            career_complete=reaches_club and place.doubt is None and is_plain(career),
            guess_only=current is None or place.doubt is not None,
        )
        return Profile(player, list(dict.fromkeys(career)), reaches_club), place.doubt

    def _note(self, kind: Kind, cause: str, subject: str, detail: str = "") -> None:
        self.findings.append(Finding(kind, cause, subject, detail))


def _label(player: Player) -> str:
    return f"{player.name} ({player.id})"
