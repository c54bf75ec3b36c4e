"""Outside data, turned into a pack."""
