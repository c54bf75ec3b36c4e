from kickoff.api.days import ROUTES
from kickoff.api.routing import HttpFunction

handler = HttpFunction(ROUTES)
