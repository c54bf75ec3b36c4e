"""The export's clubs, players and moves, held by their Transfermarkt ids."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from kickoff.importers.transfermarkt.tables import ClubRow, Move, PlayerRow, read_table

LEAGUES = {
    "GB1": "premier-league",
    "ES1": "la-liga",
    "IT1": "serie-a",
    "L1": "bundesliga",
    "FR1": "ligue-1",
    "PO1": "primeira-liga",
    "TR1": "super-lig",
    "NL1": "eredivisie",
}


@dataclass(frozen=True)
class Export:
    clubs: Mapping[int, ClubRow]
    """Only members of the leagues that the export covers. Moves name many more."""
    players: Mapping[int, PlayerRow]
    moves: Mapping[int, Sequence[Move]]
    """By player, oldest first."""
    club_names: Mapping[int, Sequence[str]]
    """Every spelling of each club, the commonest in moves first."""

    @classmethod
    def read(cls, folder: Path) -> "Export":
        clubs = {row.club_id: row for row in read_table(folder, "clubs", ClubRow)}
        players = {row.player_id: row for row in read_table(folder, "players", PlayerRow)}
        moves = defaultdict(list)
        spellings: defaultdict[int, Counter[str]] = defaultdict(Counter)
        for move in dict.fromkeys(read_table(folder, "transfers", Move)):
            moves[move.player_id].append(move)
            spellings[move.from_club_id][move.from_club_name] += 1
            spellings[move.to_club_id][move.to_club_name] += 1
        for club in clubs.values():
            spellings[club.club_id][club.name] += 0
        return cls(
            clubs,
            dict(sorted(players.items())),
            {player: _in_order(his) for player, his in moves.items()},
            {
                club: [name for _, name in sorted((-n, name) for name, n in seen.items()) if name]
                for club, seen in spellings.items()
            },
        )

    @cached_property
    def season(self) -> int:
        """The latest that it has of the pack's leagues."""
        ours = [club for club in self.clubs.values() if club.domestic_competition_id in LEAGUES]
        return max((club.last_season for club in ours), default=0)

    def league_of(self, club: int | None) -> str | None:
        """The pack's league that it plays in, or once did."""
        row = self.clubs.get(club or 0)
        return LEAGUES.get(row.domestic_competition_id) if row else None

    def club_name(self, club: int | None) -> str:
        """Moves have the everyday name, but cut a long one short with a full stop."""
        spellings = self.club_names.get(club or 0) or [f"club {club}"]
        return next((name for name in spellings if "." not in name), spellings[0])


def _in_order(moves: list[Move]) -> list[Move]:
    """Moves of one day follow each other from club to club, whatever their order in the file."""
    ordered: list[Move] = []
    moves.sort(key=attrgetter("transfer_date", "from_club_id", "to_club_id"))
    for _, group in groupby(moves, attrgetter("transfer_date")):
        same_day = list(group)
        while same_day:
            here = ordered[-1].to_club_id if ordered else None
            move = next((each for each in same_day if each.from_club_id == here), same_day[0])
            same_day.remove(move)
            ordered.append(move)
    return ordered
