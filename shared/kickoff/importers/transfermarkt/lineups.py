"""Adds the starting elevens of finals and Champions League semi-finals to a pack."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kickoff.importers.findings import Finding, Kind
from kickoff.importers.joining.nations import Nations
from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.facts import imported_id
from kickoff.importers.transfermarkt.formation import draw_lines
from kickoff.importers.transfermarkt.tables import (
    LINEUP_TABLES,
    GameRow,
    ShirtRow,
    find_table,
    read_table,
)
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.football.rows import WELL_KNOWN, Lineup, Starter

_CUPS = {
    "CL": "Champions League",
    "EL": "Europa League",
    "UCOL": "Conference League",
    "FAC": "FA Cup",
    "CDR": "Copa del Rey",
    "CIT": "Coppa Italia",
    "DFB": "DFB-Pokal",
    "NLP": "KNVB Cup",
}
_OCCASIONS = {(code, "final"): f"{cup} final" for code, cup in _CUPS.items()} | {
    ("CL", "semi-finals 1st leg"): "Champions League semi-final first leg",
    ("CL", "semi-finals 2nd leg"): "Champions League semi-final second leg",
}


class _Unusable(Exception):
    """Says why a line-up is left out."""


def add_lineups(
    pack: FootballPack, folder: Path, export: Export
) -> tuple[FootballPack, list[Finding]]:
    missing = [table for table in LINEUP_TABLES if not find_table(folder, table)]
    if missing:
        cause = f"No line-ups were imported: the export has no {' or '.join(missing)} table."
        return pack, [Finding(Kind.NOTICE, cause, "lineups.csv")]
    games = list(read_table(folder, "games", GameRow, _is_occasion))
    elevens = _elevens(folder, games)
    people = _people(pack, export)
    lineups, starters, findings = dict(pack.lineups), dict(pack.starters), []
    for lineup, formation, side in _candidates(pack, games):
        try:
            starters[lineup.id] = _starters(lineup, formation, elevens[side], people)
        except _Unusable as unusable:
            subject = f"{pack.clubs[lineup.club].name}, {lineup.date}"
            findings.append(Finding(Kind.LEFT_OUT, str(unusable), subject, lineup.match))
        else:
            lineups[lineup.id] = lineup
    lineups, starters = dict(sorted(lineups.items())), dict(sorted(starters.items()))
    return replace(pack, lineups=lineups, starters=starters), findings


def _is_occasion(record: dict[str, str]) -> bool:
    return (record.get("competition_id"), record.get("round", "").lower()) in _OCCASIONS


def _elevens(folder: Path, games: list[GameRow]) -> defaultdict[tuple[int, int], list[ShirtRow]]:
    wanted = {str(game.game_id) for game in games}
    elevens = defaultdict(list)
    for shirt in read_table(folder, "game_lineups", ShirtRow, lambda r: r.get("game_id") in wanted):
        if shirt.type == "starting_lineup":
            elevens[shirt.game_id, shirt.club_id].append(shirt)
    return elevens


def _people(pack: FootballPack, export: Export) -> dict[int | None, tuple[str, str | None]]:
    """Name and nation by Transfermarkt id, as the pack has them where it does."""
    nations = Nations(pack.nations.values())
    return {
        row.player_id: (row.name, nations.id_of(row.country_of_citizenship))
        for row in export.players.values()
    } | {each.transfermarkt_id: (each.name, each.nation) for each in pack.players.values()}


def _candidates(
    pack: FootballPack, games: list[GameRow]
) -> Iterator[tuple[Lineup, str, tuple[int, int]]]:
    """Each well-known club's side that the pack lacks: its formation, game and club."""
    clubs = {club.transfermarkt_id: club for club in pack.clubs.values()}
    known = {(lineup.club, lineup.date) for lineup in pack.lineups.values()}
    for game in games:
        for theirs, formation, rival, rival_name in (
            (game.home_club_id, game.home_club_formation, game.away_club_id, game.away_club_name),
            (game.away_club_id, game.away_club_formation, game.home_club_id, game.home_club_name),
        ):
            club = clubs.get(theirs)
            if not club or (club.fame or 0) < WELL_KNOWN:
                continue
            if game.date <= pack.as_of and (club.id, game.date) not in known:
                occasion = _OCCASIONS[game.competition_id, game.round.lower()]
                opponent = clubs[rival].name if rival in clubs else rival_name
                lineup = Lineup(
                    id=f"{imported_id(game.game_id)}-{club.id}",
                    club=club.id,
                    date=game.date,
                    match=f"{occasion} against {opponent}"[:120] if opponent else occasion,
                )
                yield lineup, formation, (game.game_id, theirs)


def _starters(
    lineup: Lineup,
    formation: str,
    shirts: list[ShirtRow],
    people: dict[int | None, tuple[str, str | None]],
) -> tuple[Starter, ...]:
    lines = draw_lines(formation, shirts)
    if lines is None:
        raise _Unusable("line-up whose starters do not make its formation")
    starters: list[Starter] = []
    for number, line in enumerate(lines, 1):
        for shirt in line:
            name, nation = people.get(shirt.player_id, ("", None))
            if not name or not nation:
                raise _Unusable("line-up with a starter whose nation is unknown")
            place = len(starters) + 1
            starters.append(
                Starter(lineup=lineup.id, place=place, line=number, name=name, nation=nation)
            )
    return tuple(starters)
