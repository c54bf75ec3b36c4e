"""Adds the export to a pack, and notes what conflicts and what is left out.

The pack's facts win. An empty fact is filled, and an incomplete career is extended: its spells keep
their order, and new ones go in by date. Moves after the pack's date do not count. An export that
ends before the pack's season still gives careers, but its new players can only be guessed.
"""

from dataclasses import replace
from datetime import date
from pathlib import Path

from kickoff.importers.findings import Finding, Kind
from kickoff.importers.joining.nations import Nations
from kickoff.importers.transfermarkt.clubs import Clubs
from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.facts import to_player
from kickoff.importers.transfermarkt.fitness import check_export
from kickoff.importers.transfermarkt.history import read_history
from kickoff.importers.transfermarkt.joins import club_ids, player_ids
from kickoff.importers.transfermarkt.lineups import add_lineups
from kickoff.importers.transfermarkt.sides import first_teams, senior_clubs
from kickoff.importers.transfermarkt.tables import PlayerRow
from kickoff.importers.transfermarkt.whereabouts import locate
from kickoff.packs.football.interleaving import is_plain
from kickoff.packs.football.merging import Account, merge
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.football.profiles import Profile, conflicts, missing_spells
from kickoff.packs.football.rows import Player, Spell
from kickoff.packs.football.seasons import last_day
from kickoff.rules import names

ENDS_EARLY = "the export ends before the pack's season"


def add_export(base: FootballPack, folder: Path) -> tuple[FootballPack, list[Finding]]:
    export = Export.read(folder)
    notices = check_export(export, base.as_of)
    reading = _Reading(base, export)
    pack, left_out = add_lineups(merge(base, reading.account()), folder, export)
    unmatched = [
        Finding(Kind.CONFLICT, "league club that only one of the two has", club.name)
        for club in pack.clubs.values()
        if club.league and not (club.transfermarkt_id and club.id in base.clubs)
    ]
    return pack, sorted([*notices, *reading.findings, *unmatched, *left_out])


class _Reading:
    def __init__(self, base: FootballPack, export: Export) -> None:
        self.findings: list[Finding] = []
        self._base, self._export = base, export
        self._as_of = min(base.as_of, last_day(export.season))
        self._nations = Nations(base.nations.values())
        self._seniors = senior_clubs(export)
        parents = first_teams(export, self._seniors)
        self._histories = {
            theirs: read_history(
                export.moves.get(theirs, ()), row.date_of_birth, self._as_of, self._seniors, parents
            )
            for theirs, row in export.players.items()
        }
        self._joined = player_ids(base, export, self._nations)
        voters = {
            ours: self._histories[theirs]
            for theirs, ours in self._joined.items()
            if theirs in export.players
        }
        self._clubs = Clubs(base, export, club_ids(base, export, voters, self._seniors))

    def account(self) -> Account:
        profiles = {}
        seen = {(names.key(each.name), each.born) for each in self._base.players.values()}
        for theirs, row in self._export.players.items():
            if ours := self._joined.get(theirs):
                profiles[ours] = self._compared(Profile.of(self._base, ours), row)
            elif newcomer := self._newcomer(row, seen):
                profiles[newcomer.player.id] = newcomer
        used = {spell.club for each in profiles.values() for spell in each.career}
        used |= {each.player.club for each in profiles.values() if each.player.club}
        return Account(self._as_of, self._clubs.joined_or(used), profiles)

    def _compared(self, ours: Profile, row: PlayerRow) -> Profile:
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
        return theirs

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
        as_of, history = self._as_of, self._histories[row.player_id]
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
        current = club.id if club and club.fame else None
        is_outdated = as_of < self._base.as_of and place.club is not None
        doubt = place.doubt or (ENDS_EARLY if is_outdated else None)
        reaches_club = bool(career) and history.unbroken and place.up_to_date and not is_outdated
        player = replace(
            player,
            club=current,
            career_complete=reaches_club and doubt is None and is_plain(career),
            guess_only=current is None or doubt is not None,
        )
        return Profile(player, list(dict.fromkeys(career)), reaches_club), doubt

    def _note(self, kind: Kind, cause: str, subject: str, detail: str = "") -> None:
        self.findings.append(Finding(kind, cause, subject, detail))


def _label(player: Player) -> str:
    return f"{player.name} ({player.id})"
