from kickoff.api.remind import ROUTES, RemindFunction

handler = RemindFunction(ROUTES)
