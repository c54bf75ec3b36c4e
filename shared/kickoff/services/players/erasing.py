"""Removes everything that is stored about a player.

Whatever names a thing goes with that thing or after it, so a second run finds all that a first
one left. Only the anonymous counts of how everybody did stay as they are.
"""

from kickoff.aws.boards import Placings
from kickoff.aws.links import Links
from kickoff.aws.players import Profiles, erase_results
from kickoff.aws.plays import Plays
from kickoff.aws.reports import Reports
from kickoff.aws.subscriptions import erase_subscriptions
from kickoff.aws.table import Table
from kickoff.rules.board import Placing
from kickoff.rules.clock import Now
from kickoff.rules.profile import Profile
from kickoff.services.players.groups import Membership


def erase(table: Table, now: Now, player: str) -> None:
    profiles = Profiles(table)
    # From here on, a result that is on its way reaches no board.
    profile = profiles.change(player, lambda old: Profile(groups=old.groups, hidden=old.hidden))
    for group in profile.groups:
        Membership(table, player, group).leave()
    Links(table).erase(player)
    Reports(table).erase(player)
    erase_subscriptions(table, player)
    Plays(table, player, now).erase()
    erase_results(table, player)
    Placings(table, player).change_all(lambda *_: Placing())
    # A group that another device has joined in the meantime must stay within reach.
    profiles.change(player, lambda old: Profile(groups=old.groups))
