"""The transfermarkt-datasets export, added to the football pack."""
