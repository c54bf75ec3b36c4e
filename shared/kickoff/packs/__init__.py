"""The data that puzzles are built from: its models, loading and checking."""
