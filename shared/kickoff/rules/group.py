"""A private table among friends."""

import hmac
from typing import Literal

from kickoff.rules.model import Model
from kickoff.rules.refusal import Code, Refusal

MOST_MEMBERS = 100


class Group(Model):
    """Without members it does not exist."""

    format: Literal[1] = 1
    name: str = ""
    game: str = ""
    invite: str = ""
    salt: str = ""
    members: tuple[str, ...] = ()
    """In the order that they joined. The first is the owner."""

    @property
    def owner(self) -> str:
        return self.members[0]

    def member_id(self, player: str) -> str:
        """Names a member to the others. It cannot be traced to a token, or to another group."""
        return hmac.new(self.salt.encode(), player.encode(), "sha256").hexdigest()[:16]

    def is_opened_by(self, invite: str) -> bool:
        return bool(self.members) and hmac.compare_digest(invite.encode(), self.invite.encode())

    def with_member(self, player: str) -> "Group":
        if player in self.members:
            return self
        if len(self.members) >= MOST_MEMBERS:
            detail = f"This group is full: it has {MOST_MEMBERS} members."
            raise Refusal(Code.LIMIT_REACHED, detail, context="members", most=MOST_MEMBERS)
        return self.model_copy(update={"members": (*self.members, player)})

    def without_member(self, player: str) -> "Group":
        others = tuple(each for each in self.members if each != player)
        return self.model_copy(update={"members": others}) if others else Group()
