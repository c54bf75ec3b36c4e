from kickoff.api.publish import PublishFunction

handler = PublishFunction()
