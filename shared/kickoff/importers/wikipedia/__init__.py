"""The sync: football facts from the English Wikipedia and from Wikidata."""
