"""Asking for a game's reminder, and leaving it."""

import base64
from dataclasses import dataclass
from typing import Annotated

from cryptography.hazmat.primitives.asymmetric import ec
from pydantic import Field, field_validator

from kickoff.aws.subscriptions import Subscription, Subscriptions
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.backend import Backend
from kickoff.services.reminding.endpoints import MAX_ENDPOINT_LENGTH
from kickoff.services.reminding.identity import Identity
from kickoff.services.reminding.offer import ReminderOffer
from kickoff.services.reminding.settings import ReminderSettings
from kickoff.services.reminding.timetable import Timetable


class PushKeys(Model):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    """An uncompressed point of P-256, in base64url."""
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]
    """16 bytes, in base64url."""

    @field_validator("p256dh")
    @classmethod
    def _lies_on_the_curve(cls, key: str) -> str:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decode(key))
        except ValueError:
            raise ValueError("not a public key of P-256") from None
        return key


class PushSubscription(Model):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: Annotated[str, Field(max_length=MAX_ENDPOINT_LENGTH)]
    keys: PushKeys


class ReminderStatus(Model):
    subscribed: bool


def offer(backend: Backend) -> ReminderOffer:
    if backend.reminders is None:
        return ReminderOffer()
    identity = Identity(backend.reminders.contact, backend.reminder_secret)
    return ReminderOffer(games=Timetable.load(backend.vault).games, public_key=identity.public_key)


@dataclass(frozen=True)
class Subscriber:
    """Turns one player's reminder for one game on and off."""

    backend: Backend
    settings: ReminderSettings
    subscriptions: Subscriptions
    player: str

    @classmethod
    def of(cls, backend: Backend, game: str, player: str) -> "Subscriber":
        settings = backend.reminders
        if settings is None:
            raise Refusal(Code.NOT_FOUND, "Reminders are switched off.")
        if game not in Timetable.load(backend.vault).games:
            detail = "Only a game that is switched on and has one time zone has a reminder."
            raise Refusal(Code.NOT_FOUND, detail)
        identity = Identity(settings.contact, backend.reminder_secret)
        subscriptions = Subscriptions(backend.table, identity.fingerprint, game)
        return cls(backend, settings, subscriptions, player)

    def status(self) -> ReminderStatus:
        return ReminderStatus(subscribed=self.subscriptions.has(self.player, self.backend.now()))

    def subscribe(self, given: PushSubscription) -> ReminderStatus:
        if not self.settings.trusts(given.endpoint):
            detail = (
                "Reminders go only to the push services of Apple, Google, Microsoft or Mozilla."
            )
            raise Refusal(Code.UNKNOWN_PUSH_SERVICE, detail)
        keys = _decode(given.keys.p256dh), _decode(given.keys.auth)
        self.subscriptions.set(self.player, Subscription(given.endpoint, *keys), self.backend.now())
        return ReminderStatus(subscribed=True)

    def leave(self) -> None:
        self.subscriptions.set(self.player, None, self.backend.now())


def _decode(text: str) -> bytes:
    # Browsers leave the padding out, and more than is needed does no harm.
    return base64.urlsafe_b64decode(text + "==")
