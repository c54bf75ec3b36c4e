"""Describes an unexpected error without its message, which could quote an answer or a token."""

from pathlib import Path
from traceback import extract_tb


def describe(error: BaseException) -> str:
    frames = extract_tb(error.__traceback__)
    places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__} at {places}"
