"""The six football modes."""
