from kickoff.api.days import ROUTES, WITHOUT_REMINDERS
from kickoff.api.routing import HttpFunction

handler = HttpFunction((*ROUTES, WITHOUT_REMINDERS))
