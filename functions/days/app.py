from kickoff.api.days import ROUTES, WITHOUT_REMINDERS
from kickoff.api.routing import HttpFunction
from kickoff.api.start_check import with_start_check

function = HttpFunction((*ROUTES, WITHOUT_REMINDERS))
handler = with_start_check(function)
