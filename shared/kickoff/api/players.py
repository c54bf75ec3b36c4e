"""The leaderboard function's routes for a player's own profile, results and devices."""

import datetime
from typing import Annotated

from pydantic import Field

from kickoff.api.request import Request, Secret
from kickoff.api.routing import Reply, Route
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code
from kickoff.services.players.erasing import erase
from kickoff.services.players.linking import Handover, Link, Linking
from kickoff.services.players.profiles import OwnProfile, ProfileChange, ProfileView
from kickoff.services.players.results import OwnResults, own_results


class ResultsQuery(Model):
    date: datetime.date | None = None


class LinkCode(Model):
    code: Secret
    """Made up like a token, afresh for each link."""


class LinkOffer(LinkCode):
    url: Annotated[str, Field(max_length=300)] | None = None
    """The address that holds the code, if a QR code of it is wanted. It is not stored."""


def get_profile(request: Request) -> Reply:
    """The player's profile and groups."""
    return Reply(_profile(request).show())


def change_profile(request: Request) -> Reply:
    """Set the name, or whether ranked results go on the public boards by themselves."""
    profile, change, backend = _profile(request), request.body(ProfileChange), request.backend
    now, open_days = backend.now(), {}
    for game in backend.vault.games():
        days = backend.opened_days.calendar(game, fresh=True).days.values()
        open_days[game] = [day for day in days if day.opens_at <= now < day.ranked_until]
    return Reply(profile.change(change, open_days))


def erase_player(request: Request) -> Reply:
    """Remove everything that is stored about the player. Send it again until it answers 204."""
    erase(request.backend.table, request.backend.now, request.player)
    return Reply(None)


def get_results(request: Request) -> Reply:
    """The player's days, for streaks and statistics on any device."""
    player, game = request.player, request.parameters["game"]
    request.backend.opened_days.calendar(game)
    return Reply(own_results(request.backend.table, player, game, request.query(ResultsQuery).date))


def offer_link(request: Request) -> Reply:
    """Let one other device take this token with the code, within ten minutes."""
    linking, offer = _linking(request), request.body(LinkOffer)
    return Reply(linking.offer(request.token, offer.code, offer.url))


def claim_link(request: Request) -> Reply:
    """Take the token behind a code. Only the first device to ask gets it, however often it asks."""
    return Reply(_linking(request).claim(request.body(LinkCode).code))


def _profile(request: Request) -> OwnProfile:
    return OwnProfile(request.backend.table, request.backend.now, request.player)


def _linking(request: Request) -> Linking:
    return Linking(request.backend.table, request.backend.now, request.player)


ROUTES = (
    Route("GET", "/api/me", get_profile, ProfileView),
    Route(
        "PUT",
        "/api/me",
        change_profile,
        ProfileView,
        body=ProfileChange,
        refusals=[Code.BAD_NAME, Code.LIMIT_REACHED],
    ),
    Route("DELETE", "/api/me", erase_player, None),
    Route("PUT", "/api/me/link", offer_link, Link, body=LinkOffer),
    Route("POST", "/api/me/link", claim_link, Handover, body=LinkCode),
    Route("GET", "/api/{game}/results", get_results, OwnResults, query=ResultsQuery),
)
