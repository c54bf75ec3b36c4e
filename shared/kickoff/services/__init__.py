"""The use cases: publishing, playing and ranking."""
