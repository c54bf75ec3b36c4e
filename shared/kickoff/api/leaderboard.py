"""The leaderboard function's routes for the public boards."""

from datetime import timedelta

from kickoff.api.request import Request
from kickoff.api.routing import Reply, Route
from kickoff.aws.boards import Board, Placings
from kickoff.rules.calendar import Day
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code
from kickoff.services.nicknames import clean_nickname
from kickoff.services.players.listing import Listing, board_name
from kickoff.services.ranking import Ranking, Standing, TopTen

BOARD_LIFETIME = timedelta(seconds=10)


class BoardEntry(Model):
    name: str
    """Up to 24 characters, in any script. The score is never the client's to give."""


def get_board(request: Request) -> Reply:
    """The top ten of one mode, of the day's total for mode `all`, or of the week's for `week`."""
    expires = request.backend.now() + BOARD_LIFETIME
    return Reply(Ranking(_board(request, _day(request))).top_ten(), expires)


def get_standing(request: Request) -> Reply:
    """The player's own rank and neighbours."""
    placings = Placings(request.backend.table, request.player)
    board = _board(request, _day(request))
    return Reply(Ranking(board).standing(placings.on(board.name)))


def enter_board(request: Request) -> Reply:
    """Enter this one board. Entering again changes the name, and never lowers a place."""
    listing, day = _listing(request), _day(request)
    board = _board(request, day)
    name = clean_nickname(request.body(BoardEntry).name)
    return Reply(Ranking(board).standing(listing.enter(day, request.parameters["mode"], name)))


def leave_board(request: Request) -> Reply:
    """Leave this one board, at any time."""
    _listing(request).leave(_board(request, _day(request)).name)
    return Reply(None)


def _day(request: Request) -> Day:
    # Or a play of a puzzle that has just replaced another would find the old board.
    return request.backend.opened_days.day(request.parameters["game"], request.date, fresh=True)


def _board(request: Request, day: Day) -> Board:
    return Board(request.backend.table, board_name(day, request.parameters["mode"]))


def _listing(request: Request) -> Listing:
    return Listing(request.backend.table, request.backend.now, request.player)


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
