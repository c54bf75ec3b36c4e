from kickoff.api.leaderboard import ROUTES
from kickoff.api.routing import HttpFunction

handler = HttpFunction(ROUTES)
