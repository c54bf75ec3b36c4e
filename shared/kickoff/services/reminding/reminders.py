"""What subscribing and sending both use, on a stack that has reminders switched on."""

from dataclasses import dataclass, field
from functools import cached_property

from kickoff.aws.subscriptions import Subscriptions
from kickoff.aws.table import Table
from kickoff.rules.clock import Now
from kickoff.services.reminding.identity import Identity
from kickoff.services.reminding.settings import ReminderSettings
from kickoff.services.reminding.timetable import Timetable


@dataclass(frozen=True)
class Reminders:
    settings: ReminderSettings
    secret: bytes = field(repr=False)
    timetable: Timetable
    table: Table
    now: Now

    @cached_property
    def identity(self) -> Identity:
        return Identity(self.settings.contact, self.secret)

    def subscriptions(self, game: str) -> Subscriptions:
        return Subscriptions(self.table, self.identity.fingerprint, game)
