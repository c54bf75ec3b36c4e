from kickoff.api.guess import ROUTES
from kickoff.api.routing import HttpFunction

handler = HttpFunction(ROUTES)
