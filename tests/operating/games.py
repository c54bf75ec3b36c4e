TWO_CLOCKS = """
[games.football]
title = "Kickoff"
clock = "Europe/Berlin"
epoch = 2025-01-01
follows_version = true
modes = ["club", "flags"]

[games.roaming]
title = "Roaming"
clock = "local"
epoch = 2025-01-01
modes = ["flags", "stadium"]
"""


def two_clocks(stack):
    """At the tests' noon, `roaming` has three open days: 11, 12 and 13 July."""
    stack.edit("games.toml", lambda _: TWO_CLOCKS)
    stack.deploy()
    return stack
