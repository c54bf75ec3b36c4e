"""The names that a leaderboard may show."""

import unicodedata

from kickoff.rules.refusal import Code, Refusal

LONGEST = 24


def clean_nickname(name: str) -> str:
    """The name as a leaderboard will show it, or a refusal that does not repeat it."""
    shown = " ".join(unicodedata.normalize("NFC", name).split())
    if not 1 <= len(shown) <= LONGEST:
        raise Refusal(Code.BAD_NAME, f"A name has 1 to {LONGEST} characters.")
    if not shown.isprintable():
        raise Refusal(Code.BAD_NAME, "A name cannot hold control or invisible characters.")
    return shown
