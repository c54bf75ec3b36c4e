"""Finds the pack's clubs in the export, by their names and by who played for them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set

from kickoff.importers.transfermarkt.club_names import (
    abbreviates,
    begins_alike,
    core,
    is_same_name,
    resembles,
)
from kickoff.importers.transfermarkt.export import Export
from kickoff.importers.transfermarkt.history import History
from kickoff.importers.transfermarkt.pairing import Candidate, pair_off
from kickoff.packs.football.pack import FootballPack
from kickoff.packs.football.rows import Club

VOTES_WITHOUT_A_NAME = 2


def join_clubs(
    pack: FootballPack, export: Export, histories: Mapping[str, History], seniors: Set[int]
) -> dict[int, str]:
    """The pack's id for each Transfermarkt id that has one. `histories` is by the pack's ids."""
    given = {c.transfermarkt_id: c.id for c in pack.clubs.values() if c.transfermarkt_id}
    pairs = pair_off(given, _by_league(pack, export))
    pairs = pair_off(pairs, _by_votes(pack, export, histories, pairs))
    taken = set(pairs.values())
    # A club of the pack's leagues is never joined on its name alone: Uruguay has a Liverpool.
    stops = [club for club in pack.clubs.values() if club.id not in taken and not club.league]
    return pair_off(pairs, _by_name(stops, export, seniors - pairs.keys()))


def _by_league(pack: FootballPack, export: Export) -> Iterator[Candidate]:
    for theirs in export.clubs:
        if league := pack.leagues.get(export.league_of(theirs) or ""):
            spellings = export.club_names[theirs]
            for club in pack.clubs.values():
                if club.nation == league.nation and is_same_name(club, spellings):
                    is_exact = bool({club.name, *club.aliases} & {*spellings})
                    yield Candidate((is_exact, export.clubs[theirs].last_season), theirs, club.id)


def _by_votes(
    pack: FootballPack, export: Export, histories: Mapping[str, History], known: Mapping[int, str]
) -> Iterator[Candidate]:
    """A player votes for two clubs being one if he joined them in the same year."""
    votes: Counter[tuple[int, str]] = Counter()
    voters: Counter[int] = Counter()
    for player, history in histories.items():
        stays = [stay for stay in history.stays if stay.club not in known]
        voters.update({stay.club for stay in stays} if player in pack.careers else ())
        votes.update(
            {
                (stay.club, spell.club)
                for stay in stays
                for spell in pack.careers.get(player, ())
                if spell.joined == stay.joined.year or (stay.left and spell.left == stay.left.year)
            }
        )
    for (theirs, ours), count in votes.items():
        club, spellings = pack.clubs[ours], export.club_names[theirs]
        is_alike = resembles(club, spellings)
        if is_alike or (count >= VOTES_WITHOUT_A_NAME and count == voters[theirs]):
            yield Candidate((is_same_name(club, spellings), is_alike, count), theirs, ours)


def _by_name(stops: list[Club], export: Export, free: Set[int]) -> Iterator[Candidate]:
    arrivals = Counter(move.to_club_id for moves in export.moves.values() for move in moves)
    by_start = defaultdict(set)
    for theirs in free:
        for name in export.club_names[theirs]:
            for word in core(name):
                by_start[word[:3]].add(theirs)
    for club in stops:
        partly = []
        for theirs in {each for word in core(club.name) for each in by_start[word[:3]]}:
            spellings = export.club_names[theirs]
            if is_same_name(club, spellings) or any(abbreviates(s, club.name) for s in spellings):
                yield Candidate((1, arrivals[theirs]), theirs, club.id)
            elif any(begins_alike(name, club.name) for name in spellings):
                partly.append(theirs)
        # Part of a name is enough only where no other club has that part.
        if len(partly) == 1:
            yield Candidate((0, arrivals[partly[0]]), partly[0], club.id)
