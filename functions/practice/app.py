from kickoff.api.practice import ROUTES
from kickoff.api.routing import HttpFunction
from kickoff.api.start_check import with_start_check

function = HttpFunction(ROUTES)
handler = with_start_check(function, deals_rounds=True)
