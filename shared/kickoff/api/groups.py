"""The leaderboard function's routes for groups."""

import datetime
import re
from typing import Literal

from pydantic import field_validator

from kickoff.api.request import Request
from kickoff.api.routing import Reply, Route
from kickoff.rules.model import Model
from kickoff.rules.names import GAME_OR_MODE_PATTERN
from kickoff.rules.periods import Period
from kickoff.rules.refusal import Code
from kickoff.services.opened_days import not_found
from kickoff.services.players.group_tables import GroupTable, group_table
from kickoff.services.players.groups import GroupSettings, GroupView, Membership


class Invite(Model):
    invite: str


class TableQuery(Model):
    period: Literal["day", "week", "month"] = "day"
    date: datetime.date | None = None
    """Any date in the period. By default the game's today, or UTC's for a game on local time."""

    @field_validator("date")
    @classmethod
    def _has_weeks_around_it(cls, on: datetime.date) -> datetime.date:
        if not datetime.MINYEAR < on.year < datetime.MAXYEAR:
            raise ValueError("no game has that date")
        return on


def put_group(request: Request) -> Reply:
    """Make a group under an id that you make up. Its owner renames it, or renews its invite."""
    membership, settings = _membership(request), request.body(GroupSettings)
    if not re.fullmatch(GAME_OR_MODE_PATTERN, settings.game):
        raise not_found()
    request.backend.opened_days.calendar(settings.game)
    return Reply(membership.make_or_change(settings))


def get_group(request: Request) -> Reply:
    """The group's table for a day, a week or a month. Only its members get it."""
    membership, query, backend = _membership(request), request.query(TableQuery), request.backend
    group, now = membership.read(), backend.now()
    today = backend.opened_days.calendar(group.game).today(now)
    on, period = query.date or (today.date if today else now.date()), Period(query.period)
    return Reply(group_table(backend.table, membership.id, group, request.player, period, on))


def join_group(request: Request) -> Reply:
    """Join with the group's invite."""
    return Reply(_membership(request).join(request.body(Invite).invite))


def leave_group(request: Request) -> Reply:
    """Leave. If the owner does, the longest-standing member takes over."""
    _membership(request).leave()
    return Reply(None)


def remove_member(request: Request) -> Reply:
    """As the owner, remove a member. The invite is renewed."""
    _membership(request).remove(request.parameters["member"])
    return Reply(None)


def _membership(request: Request) -> Membership:
    return Membership(request.backend.table, request.player, request.parameters["id"])


_GROUP = "/api/groups/{id}"

ROUTES = (
    Route(
        "PUT",
        _GROUP,
        put_group,
        GroupView,
        body=GroupSettings,
        refusals=[Code.BAD_NAME, Code.LIMIT_REACHED, Code.NOT_OWNER],
    ),
    Route("GET", _GROUP, get_group, GroupTable, query=TableQuery),
    Route(
        "PUT",
        f"{_GROUP}/members/me",
        join_group,
        GroupView,
        body=Invite,
        refusals=[Code.LIMIT_REACHED],
    ),
    Route("DELETE", f"{_GROUP}/members/me", leave_group, None),
    Route("DELETE", f"{_GROUP}/members/{{member}}", remove_member, None, refusals=[Code.NOT_OWNER]),
)
