"""One player's moves, turned into his senior career as it stood on the pack's date.

A career has senior clubs only, and no stay of 20 days or less. A parent club counts from the first
loan, even if he never played for its first team. A move without a fee is a loan if it is reversed
on a season's last day, and is otherwise `unknown`, so that its clue claims neither.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from kickoff.importers.transfermarkt.sides import NO_CLUB, UNKNOWN, share_a_word
from kickoff.importers.transfermarkt.tables import Move
from kickoff.packs.football.rows import Signing

_YEAR = timedelta(days=365.25)
SENIOR_AGE = 17 * _YEAR
YOUNGEST_DEBUT = 15 * _YEAR
LATEST_START = 20 * _YEAR
LONGEST_LOAN = 3.1 * _YEAR
LONGEST_BROKEN_OFF_LOAN = 1.1 * _YEAR
LONGEST_PAPER_STAY = timedelta(days=20)
SUMMER = timedelta(days=100)
# The pandemic drew season 2019/20 out, and its loans with it.
LATE_END = (date(2020, 7, 2), date(2020, 8, 31))


@dataclass
class Stay:
    club: int
    joined: date
    left: date | None
    signing: Signing


@dataclass(frozen=True)
class History:
    stays: Sequence[Stay]
    club: int | None
    """Where the moves leave him, which may be a youth team or no club."""
    since: date | None
    unbroken: bool
    """The moves go from his youth to the last one without a gap, and hide no club."""


def read_history(
    moves: Sequence[Move],
    born: date | None,
    as_of: date,
    seniors: Set[int],
    first_teams: Mapping[int, int],
) -> History:
    steps = [(out, back) for out, back in _steps(moves, seniors) if out.transfer_date <= as_of]
    if not steps:
        return History((), None, None, unbroken=False)
    trail = _Trail(steps[0][0], seniors, first_teams)
    for out, back in steps:
        if back is None:
            trail.transfer(out)
        else:
            trail.lend(out, back, as_of)
    first = trail.stays[0]
    senior_stays = [
        stay for stay in trail.stays if stay.club in seniors and (stay is first or _lasted(stay))
    ]
    stays = [s for s in senior_stays if not (born and s.left and s.left - born < SENIOR_AGE)]
    past = [move for move in moves if move.transfer_date <= as_of]
    clubs = {stay.club for stay in stays}
    unbroken = (
        born is not None
        and _is_unbroken(past, born)
        and all(each is not first for each in stays)
        and all(each.joined - born > YOUNGEST_DEBUT for each in stays)
        # He may have played for a first team that he left as a boy.
        and all(s.club in clubs or _ended_in_childhood(s, born) for s in senior_stays)
        and all(
            first_teams.get(move.from_club_id) in clubs
            for move in past
            if _may_hide_a_debut(move, born, seniors)
        )
    )
    return History(stays, trail.club, trail.since, unbroken)


def _lasted(stay: Stay) -> bool:
    """A club that passes him on within days has had him only on paper."""
    return stay.left is None or stay.left - stay.joined > LONGEST_PAPER_STAY


def _ended_in_childhood(stay: Stay, born: date) -> bool:
    return stay.left is not None and stay.left - born < YOUNGEST_DEBUT


def _is_unbroken(moves: Sequence[Move], born: date) -> bool:
    return (
        moves[0].transfer_date - born < LATEST_START
        and all(earlier.to_club_id == later.from_club_id for earlier, later in pairwise(moves))
        and all(m.from_club_id != UNKNOWN or m.transfer_date - born < SENIOR_AGE for m in moves)
    )


def _may_hide_a_debut(move: Move, born: date, seniors: Set[int]) -> bool:
    """A man who leaves the reserves, other than for the next side up, has often had a few games."""
    is_next_side_up = move.transfer_fee is None and move.to_club_id not in seniors
    return (
        move.from_club_id not in seniors
        and move.from_club_id not in NO_CLUB
        and move.transfer_date - born >= SENIOR_AGE
        and (not is_next_side_up or move.to_club_id in NO_CLUB)
    )


class _Trail:
    def __init__(self, first: Move, seniors: Set[int], first_teams: Mapping[int, int]) -> None:
        # Nothing says when he came to his first club, only that he was there when he left it.
        self._home = Stay(first.from_club_id, first.transfer_date, None, Signing.UNKNOWN)
        self._seniors, self._first_teams = seniors, first_teams
        self.stays = [self._home]
        self.club, self.since = first.from_club_id, first.transfer_date

    def transfer(self, move: Move) -> None:
        is_promotion = move.transfer_fee is None and move.from_club_id not in self._seniors
        is_certain = move.transfer_fee or is_promotion or move.from_club_id in NO_CLUB - {UNKNOWN}
        self._settle(move, Signing.PERMANENT if is_certain else Signing.UNKNOWN)

    def lend(self, out: Move, back: Move, as_of: date) -> None:
        # A loan that runs out with the pack's season is still where he played that season.
        is_running = back.transfer_date > as_of or (
            _ends_a_season(back) and as_of - back.transfer_date <= timedelta(days=31)
        )
        left = None if back.transfer_date > as_of else back.transfer_date
        signing = Signing.LOAN if _ends_a_season(back) else Signing.UNKNOWN
        if out.to_club_id in self._seniors and (parent := self._first_teams.get(out.from_club_id)):
            # Lent from the reserves, he is the club's player from that day at the latest.
            self._settle(replace(out, to_club_id=parent), Signing.PERMANENT)
        last = self.stays[-1]
        if last.club == out.to_club_id and last.left and out.transfer_date - last.left < SUMMER:
            last.left = left
        else:
            self.stays.append(Stay(out.to_club_id, out.transfer_date, left, signing))
        if is_running:
            self.club, self.since = out.to_club_id, out.transfer_date
        else:
            self._settle(back, Signing.PERMANENT)

    def _settle(self, move: Move, signing: Signing) -> None:
        self.club, self.since = move.to_club_id, move.transfer_date
        if self._home.club in (move.to_club_id, self._first_teams.get(move.to_club_id)):
            return
        self._home.left = move.transfer_date
        last_senior = next((s for s in reversed(self.stays) if self._is_senior_home(s)), None)
        if (
            last_senior
            and last_senior.club == move.to_club_id
            and self._is_reserve_since(last_senior)
        ):
            self._home, last_senior.left = last_senior, None
        else:
            self._home = Stay(move.to_club_id, move.transfer_date, None, signing)
            self.stays.append(self._home)

    def _is_senior_home(self, stay: Stay) -> bool:
        return stay.club in self._seniors and stay.signing is not Signing.LOAN

    def _is_reserve_since(self, stay: Stay) -> bool:
        """Time in a club's reserves does not end his stay there."""
        return not any(later.club in NO_CLUB for later in self.stays[self.stays.index(stay) :])


def _steps(moves: Sequence[Move], seniors: Set[int]) -> Iterator[tuple[Move, Move | None]]:
    """Each move, with the return that shows it to be a loan."""
    rest = list(moves)
    while rest:
        out = rest.pop(0)
        is_lent = bool(rest) and _is_return(out, rest[0], seniors)
        # Signed for nothing and lent straight back: the second move is the loan.
        if is_lent and len(rest) > 1 and not _ends_a_season(rest[0]):
            is_lent = not (_ends_a_season(rest[1]) and _is_return(rest[0], rest[1], seniors))
        yield out, rest.pop(0) if is_lent else None


def _is_return(out: Move, back: Move, seniors: Set[int]) -> bool:
    homes = {out.from_club_id, back.to_club_id}
    is_same_club = len(homes) == 1 or (
        not homes <= seniors and share_a_word(out.from_club_name, back.to_club_name)
    )
    ran_its_course = _ends_a_season(back) or LATE_END[0] <= back.transfer_date <= LATE_END[1]
    longest = LONGEST_LOAN if ran_its_course else LONGEST_BROKEN_OFF_LOAN
    return (
        out.transfer_fee == back.transfer_fee == 0
        and out.to_club_id == back.from_club_id
        and not (homes | {out.to_club_id}) & NO_CLUB
        and back.transfer_date - out.transfer_date <= longest
        and is_same_club
    )


def _ends_a_season(move: Move) -> bool:
    """Loans end on a season's last day, whereas a new contract begins on the day after."""
    return move.transfer_date.month in (5, 6, 11, 12) and move.transfer_date.day >= 29
