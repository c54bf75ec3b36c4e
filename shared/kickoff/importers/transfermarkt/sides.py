"""Tells senior clubs from the export's other "clubs", which only their names give away."""

from collections import Counter, defaultdict
from collections.abc import Set

from kickoff.importers.joining.reserves import is_junior
from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.tables import Move
from kickoff.rules import names

RETIRED = 123
UNKNOWN = 75
NO_CLUB = {RETIRED, UNKNOWN, 515, 2077, 2113}
"""The others are Without Club, Ban and Career break."""
PROMOTIONS_THAT_SHOW_A_PARENT = 3


def senior_clubs(export: Export) -> set[int]:
    feeders = _namesake_feeders(export)
    return {
        club
        for club, spellings in export.club_names.items()
        if spellings
        and club not in NO_CLUB
        and club not in feeders
        and (club in export.clubs or not any(map(is_junior, spellings)))
    }


def first_teams(export: Export, seniors: Set[int]) -> dict[int, int]:
    """The club of each youth or reserve side, which is where it most often promotes players to."""
    promotions: defaultdict[int, list[Move]] = defaultdict(list)
    for moves in export.moves.values():
        for move in moves:
            if move.transfer_fee is None and move.to_club_id in seniors:
                promotions[move.from_club_id].append(move)
    found = {}
    for side in promotions.keys() - seniors - NO_CLUB:
        [(club, count)] = Counter(move.to_club_id for move in promotions[side]).most_common(1)
        if count >= PROMOTIONS_THAT_SHOW_A_PARENT or share_a_word(
            export.club_name(side), export.club_name(club)
        ):
            found[side] = club
    return found


def share_a_word(name: str, other: str) -> bool:
    return any(len(word) > 3 for word in {*names.words(name)} & {*names.words(other)})


def _namesake_feeders(export: Export) -> set[int]:
    """Sides that bear a league club's own name and send it players: its academy or amateurs."""
    return {
        move.from_club_id
        for moves in export.moves.values()
        for move in moves
        if move.from_club_name == move.to_club_name
        and move.to_club_id in export.clubs
        and move.from_club_id not in export.clubs
    }
