"""Makes groups, and changes who is in them. A group and a member's profile change together."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import ConfigDict

from kickoff.aws.players import Groups, Profiles
from kickoff.aws.table import Table, attempts
from kickoff.rules.group import Group
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.nicknames import clean_nickname


class GroupSettings(Model):
    model_config = ConfigDict(strict=True, extra="forbid")

    name: str
    """Up to 24 characters, in any script."""
    game: str
    """It cannot be changed later."""
    revoke: str | None = None
    """An invite to end. If it is the group's, a new one takes its place."""


class GroupView(Model):
    id: str
    name: str
    game: str
    invite: str
    members: int
    is_owner: bool

    @classmethod
    def of(cls, id_: str, group: Group, player: str) -> "GroupView":
        return cls(
            id=id_,
            name=group.name,
            game=group.game,
            invite=group.invite,
            members=len(group.members),
            is_owner=group.owner == player,
        )


@dataclass(frozen=True)
class Membership:
    """What one player may do with one group. To a stranger, it does not exist."""

    table: Table
    player: str
    id: str

    def read(self) -> Group:
        return self._as_member(Groups(self.table).read(self.id).value)

    def make_or_change(self, settings: GroupSettings) -> GroupView:
        name = clean_nickname(settings.name)

        def change(group: Group) -> Group:
            if not group.members:
                drawn = {"invite": _new_secret(), "salt": _new_secret()}
                return Group(name=name, game=settings.game, members=(self.player,), **drawn)
            if self._as_owner(group).game != settings.game:
                raise Refusal(Code.INVALID_REQUEST, f"game: this group plays {group.game}.")
            invite = _new_secret() if settings.revoke == group.invite else group.invite
            return group.model_copy(update={"name": name, "invite": invite})

        return GroupView.of(self.id, self._change(self.player, change), self.player)

    def join(self, invite: str) -> GroupView:
        def change(group: Group) -> Group:
            if self.player not in group.members and not group.is_opened_by(invite):
                detail = "That invite is no longer valid. Ask for a new one."
                raise Refusal(Code.NOT_FOUND, detail, context="invite")
            return group.with_member(self.player)

        return GroupView.of(self.id, self._change(self.player, change), self.player)

    def leave(self) -> None:
        """The member who has been there longest takes over from an owner. The last one ends it."""
        self._change(self.player, lambda group: group.without_member(self.player))

    def remove(self, member_id: str) -> None:
        """It also renews the invite, with which the member could otherwise come straight back."""
        group = self._as_owner(self.read())
        member = next((each for each in group.members if group.member_id(each) == member_id), None)
        if member is None:
            return

        def change(group: Group) -> Group:
            if member not in group.members:
                return group
            renewed = self._as_owner(group).model_copy(update={"invite": _new_secret()})
            return renewed.without_member(member)

        self._change(member, change)

    def _change(self, member: str, change: Callable[[Group], Group]) -> Group:
        for _ in attempts():
            stored, profile = Groups(self.table).read(self.id), Profiles(self.table).read(member)
            group, own = change(stored.value), profile.value
            own = own.joined(self.id) if member in group.members else own.left(self.id)
            group_writes, profile_writes = stored.replaced_by(group), profile.replaced_by(own)
            if not group_writes and not profile_writes:
                break
            # The two were read one after the other, so each write hangs on both.
            writes = (group_writes or [stored.unchanged()]) + (
                profile_writes or [profile.unchanged()]
            )
            if self.table.commit(writes):
                break
        return group

    def _as_member(self, group: Group) -> Group:
        if self.player not in group.members:
            detail = "There is no such group, or you are not in it."
            raise Refusal(Code.NOT_FOUND, detail, context="group")
        return group

    def _as_owner(self, group: Group) -> Group:
        if self._as_member(group).owner != self.player:
            raise Refusal(Code.NOT_OWNER, "Only the group's owner can do that.")
        return group


def _new_secret() -> str:
    return secrets.token_hex(16)
