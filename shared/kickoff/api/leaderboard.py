"""The leaderboard function."""

from datetime import timedelta

from kickoff.api.request import Request
from kickoff.api.routing import Reply, Route
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code
from kickoff.services.ranking import Ranking, Standing, TopTen

BOARD_LIFETIME = timedelta(seconds=10)


class BoardEntry(Model):
    name: str
    """Up to 24 characters, in any script. The score is never the client's to give."""


def get_board(request: Request) -> Reply:
    """The top ten of one mode, or of the day's total for mode `all`."""
    expires = request.backend.now() + BOARD_LIFETIME
    return Reply(_ranking(request).top_ten(), expires)


def get_standing(request: Request) -> Reply:
    """The player's own rank and neighbours."""
    player = request.player
    return Reply(_ranking(request).standing(player))


def enter_board(request: Request) -> Reply:
    """Enter with a name. Entering again changes the name, and never lowers a place."""
    player = request.player
    return Reply(_ranking(request).enter(player, request.body(BoardEntry).name))


def leave_board(request: Request) -> Reply:
    """Leave the board, at any time."""
    player = request.player
    _ranking(request).leave(player)
    return Reply(None)


def _ranking(request: Request) -> Ranking:
    game, mode = request.parameters["game"], request.parameters["mode"]
    return Ranking.of(request.backend, game, request.date, mode)


_OWN_ENTRY = "/api/{game}/{date}/boards/{mode}/me"

ROUTES = (
    Route("GET", "/live/{game}/{date}/boards/{mode}.json", get_board, TopTen),
    Route("GET", _OWN_ENTRY, get_standing, Standing),
    Route(
        "PUT",
        _OWN_ENTRY,
        enter_board,
        Standing,
        body=BoardEntry,
        refusals=[Code.PLAY_UNFINISHED, Code.BOARD_CLOSED, Code.BAD_NAME],
    ),
    Route("DELETE", _OWN_ENTRY, leave_board, None),
)
