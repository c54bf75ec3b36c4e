from kickoff.importers.wikipedia.function import SyncFunction

handler = SyncFunction()
