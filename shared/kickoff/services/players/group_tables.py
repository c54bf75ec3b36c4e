"""Works out a group's table from its members' results. Nothing of a table is stored."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from kickoff.aws.players import Months, Profiles, Results
from kickoff.aws.table import Table
from kickoff.rules.board import rank
from kickoff.rules.group import Group
from kickoff.rules.model import Model
from kickoff.rules.periods import Period
from kickoff.rules.results import total
from kickoff.services.players.groups import GroupView
from kickoff.services.players.results import ModeResult


class MemberRow(Model):
    rank: int
    name: str
    score: int
    days: int
    """On how many of the period's days the member finished a ranked play."""
    you: bool
    member: str
    """By which the owner can remove them."""
    modes: tuple[ModeResult, ...]
    """In a day's table, their results in the modes that you have finished."""


class Winner(Model):
    name: str
    score: int


class GroupTable(GroupView):
    period: Period
    first: date
    last: date
    rows: tuple[MemberRow, ...]
    """Every member, highest first. Equal scores share a rank."""
    last_week: tuple[Winner, ...]
    """In a week's table, whoever of today's members scored most in the week before."""


def group_table(
    table: Table, id_: str, group: Group, viewer: str, period: Period, on: date
) -> GroupTable:
    dates = period.around(on)
    week_before = period.around(on - timedelta(weeks=1)) if period is Period.WEEK else []
    results = Results(table, group.game).around(group.members, [*dates, *week_before])
    profiles = zip(group.members, Profiles(table).of(group.members), strict=True)
    names = {
        member: profile.name or f"Player {number}"
        for number, (member, profile) in enumerate(profiles, 1)
    }
    scores, earlier = _scores(results, dates), _scores(results, week_before)
    players_by_score, best_earlier = Counter(scores.values()), max(earlier.values())
    finished = results[viewer].on(on) if period is Period.DAY else {}

    def row(member: str) -> MemberRow:
        own = results[member]
        return MemberRow(
            rank=rank(scores[member], players_by_score),
            name=names[member],
            score=scores[member],
            days=sum(bool(own.on(each)) for each in dates),
            you=member == viewer,
            member=group.member_id(member),
            modes=tuple(ModeResult.of(*each) for each in own.on(on).items() if each[0] in finished),
        )

    return GroupTable(
        **dict(GroupView.of(id_, group, viewer)),
        period=period,
        first=dates[0],
        last=dates[-1],
        rows=tuple(sorted(map(row, group.members), key=lambda each: each.rank)),
        last_week=tuple(
            Winner(name=names[member], score=score)
            for member, score in earlier.items()
            if score == best_earlier > 0
        ),
    )


def _scores(results: Mapping[str, Months], dates: Sequence[date]) -> dict[str, int]:
    return {member: sum(total(own.on(on)) for on in dates) for member, own in results.items()}
