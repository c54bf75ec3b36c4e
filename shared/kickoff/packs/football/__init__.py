"""The football pack."""
