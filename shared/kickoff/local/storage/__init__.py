"""Keeps the emulator's buckets and tables on disk. It runs in the emulator's own process."""
