from kickoff.api.remind import ROUTES, RemindFunction
from kickoff.api.start_check import with_start_check

function = RemindFunction(ROUTES)
handler = with_start_check(function)
