"""A bounded load run on loopback, with duplicated requests, failing storage and a reshuffle."""
