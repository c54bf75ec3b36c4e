"""Shows and changes a player's profile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import ConfigDict, Field

from kickoff.aws.players import Groups, Profiles
from kickoff.aws.table import Table
from kickoff.rules.calendar import Day
from kickoff.rules.clock import Now
from kickoff.rules.model import Model
from kickoff.rules.profile import Profile
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.nicknames import clean_nickname
from kickoff.services.players.groups import GroupView
from kickoff.services.players.listing import Listing


class ProfileChange(Model):
    """What is left out stays as it is, so one device never undoes another's choice."""

    # A misspelt `listed` would otherwise leave a player public who had asked not to be.
    model_config = ConfigDict(strict=True, extra="forbid")

    name: str | None = None
    """Up to 24 characters, in any script."""
    listed: bool | None = None
    games: Annotated[Mapping[str, bool], Field(default_factory=dict)]
    """False keeps a listed player off one game's boards, and true ends that."""


class ProfileView(Model):
    name: str | None
    listed: bool
    has_chosen: bool
    """Whether `listed` has ever been set."""
    unlisted_games: tuple[str, ...]
    groups: tuple[GroupView, ...]


@dataclass(frozen=True)
class OwnProfile:
    table: Table
    now: Now
    player: str

    def show(self) -> ProfileView:
        return self._view(Profiles(self.table).read(self.player).value)

    def change(self, change: ProfileChange, open_days: Mapping[str, Sequence[Day]]) -> ProfileView:
        """Sending it again finishes what a failure left undone. `open_days` names every game."""
        name = None if change.name is None else clean_nickname(change.name)
        if not change.games.keys() <= open_days.keys():
            raise Refusal(Code.INVALID_REQUEST, f"games: there are only {', '.join(open_days)}.")

        def changed(old: Profile) -> Profile:
            new = old.renamed(name, self.now().date()) if name else old
            if change.listed and not new.name:
                raise Refusal(Code.BAD_NAME, "Give a name to be listed under.")
            games = dict.fromkeys(old.unlisted_games, False) | dict(change.games)
            return new.model_copy(
                update={
                    "listed": old.listed if change.listed is None else change.listed,
                    "unlisted_games": tuple(game for game, is_on in games.items() if not is_on),
                }
            )

        profile = Profiles(self.table).change(self.player, changed)
        listing = Listing(self.table, self.now, self.player)
        listing.bring_in_step(day for days in open_days.values() for day in days)
        return self._view(profile)

    def _view(self, profile: Profile) -> ProfileView:
        groups = zip(profile.groups, Groups(self.table).of(profile.groups), strict=True)
        return ProfileView(
            name=profile.name,
            listed=bool(profile.listed),
            has_chosen=profile.listed is not None,
            unlisted_games=profile.unlisted_games,
            groups=tuple(
                GroupView.of(id_, group, self.player)
                for id_, group in groups
                if self.player in group.members
            ),
        )
