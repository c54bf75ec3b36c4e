"""The English dictionary that word games are played with."""
