"""Finds the pack's players in the export."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date

from rapidfuzz import fuzz

from kickoff.importers.transfermarkt.club_names import is_same_name
from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.facts import Nations
from kickoff.importers.transfermarkt.pairing import Candidate, pair_off
from kickoff.importers.transfermarkt.tables import PlayerRow
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.football.rows import Player
from kickoff.rules import names

ALIKE = 85
PART_OF_A_NAME = 90
MOST_DAYS_AMISS = 731


def join_players(pack: FootballPack, export: Export, nations: Nations) -> dict[int, str]:
    """The pack's id for each Transfermarkt id that has one."""
    given = {p.transfermarkt_id: p.id for p in pack.players.values() if p.transfermarkt_id}
    return pair_off(given, _candidates(pack, export, nations))


class _Index:
    """Finds the few rows that could be one player."""

    def __init__(self, rows: Iterable[PlayerRow]) -> None:
        self._rows: defaultdict[object, list[PlayerRow]] = defaultdict(list)
        for row in rows:
            born = row.date_of_birth
            by_year = [(born.year, word) for word in names.words(row.name)] if born else []
            for key in (_in_any_order(row.name), born, *by_year):
                self._rows[key].append(row)

    def near(self, player: Player) -> set[PlayerRow]:
        spellings = (player.name, *player.aliases)
        by_year = [(player.born_year, word) for name in spellings for word in names.words(name)]
        keys = [*map(_in_any_order, spellings), *([player.born] if player.born else by_year)]
        return {row for key in keys for row in self._rows.get(key, ())}


def _candidates(pack: FootballPack, export: Export, nations: Nations) -> Iterator[Candidate]:
    index = _Index(export.players.values())
    for player in pack.players.values():
        spellings = (player.name, *player.aliases)
        for row in index.near(player):
            same_nation = nations.id_of(row.country_of_citizenship) in (player.nations or [None])
            same_club = _is_at(pack.clubs_of(player), row, pack, export)
            if row.date_of_birth and row.date_of_birth == player.born:
                likeness = max(_likeness(name, row.name) for name in spellings)
                is_nickname = same_nation and _could_be_nickname(player, row, same_club)
                if likeness >= ALIKE or is_nickname:
                    yield Candidate((1, likeness, same_club), row.player_id, player.id)
            elif player.born_year and not player.born:
                if likeness := _likeness_by_year(player, row, same_nation, same_club):
                    yield Candidate((0, likeness, same_club), row.player_id, player.id)
            elif same_nation and _could_be_misdated(player, row, same_club):
                yield Candidate((0, 0, same_club), row.player_id, player.id)


def _in_any_order(name: str) -> str:
    return " ".join(sorted(names.words(name)))


def _likeness(ours: str, theirs: str) -> float:
    """High where one name is part of the other, and highest where they are equal."""
    left, right = _in_any_order(ours), _in_any_order(theirs)
    whole = max(fuzz.ratio(left, right), fuzz.ratio(names.key(ours), names.key(theirs)))
    return max(whole, PART_OF_A_NAME * fuzz.token_set_ratio(left, right) / 100)


def _likeness_by_year(player: Player, row: PlayerRow, same_nation: bool, same_club: bool) -> float:
    """Nothing where he is another man. A year says less than a birthday, so more must agree."""
    if row.date_of_birth is None or row.date_of_birth.year != player.born_year:
        return 0
    likeness = max(_likeness(name, row.name) for name in (player.name, *player.aliases))
    is_same_full_name = likeness == 100 and len(names.words(row.name)) > 1
    is_alike = likeness >= ALIKE and same_nation and (same_club or likeness > PART_OF_A_NAME)
    return likeness if is_same_full_name or is_alike else 0


def _could_be_nickname(player: Player, row: PlayerRow, same_club: bool) -> bool:
    ours, theirs = names.words(player.name), names.words(row.name)
    if not ours or not theirs:
        return False
    if min(len(ours), len(theirs)) == 1:
        return same_club
    # Twins share a birthday and a surname, so the first names must have something in common.
    is_short_form = fuzz.partial_ratio(ours[0], theirs[0]) >= 75
    return is_short_form and (same_club or fuzz.ratio(ours[-1], theirs[-1]) >= 75)


def _could_be_misdated(player: Player, row: PlayerRow, same_club: bool) -> bool:
    """Whether a namesake with another birth date, or none, is the same man."""
    is_full_name = len(names.words(row.name)) > 1
    if player.born is None or row.date_of_birth is None:
        return same_club and is_full_name
    if _days_between(player.born, row.date_of_birth) > MOST_DAYS_AMISS:
        return same_club and is_full_name and player.club is not None
    return same_club or is_full_name


def _days_between(first: date, second: date) -> int:
    return abs(first - second).days


def _is_at(clubs: Iterable[str], row: PlayerRow, pack: FootballPack, export: Export) -> bool:
    spellings = export.club_names.get(row.current_club_id or 0, ())
    return any(is_same_name(pack.clubs[club], spellings) for club in clubs)
