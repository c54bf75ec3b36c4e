from kickoff.api import groups, leaderboard, players
from kickoff.api.routing import HttpFunction
from kickoff.api.start_check import with_start_check

function = HttpFunction((*leaderboard.ROUTES, *players.ROUTES, *groups.ROUTES))
handler = with_start_check(function)
