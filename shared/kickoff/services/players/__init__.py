"""What belongs to a player across days: the profile, results, listing, groups and reports."""
