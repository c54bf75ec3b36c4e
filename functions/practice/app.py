from kickoff.api.practice import ROUTES
from kickoff.api.routing import HttpFunction

handler = HttpFunction(ROUTES)
