from kickoff.api.publish import PublishFunction
from kickoff.api.start_check import with_start_check

function = PublishFunction()
handler = with_start_check(function)
