"""Lets a second device become the same player."""

from dataclasses import dataclass
from datetime import datetime

from kickoff.aws.links import Links
from kickoff.aws.table import Table
from kickoff.rules.clock import Now
from kickoff.rules.model import Model
from kickoff.rules.refusal import Code, Refusal


class Link(Model):
    expires_at: datetime
    qr_code: str | None
    """With `url`: a picture of it, as a data URL."""


class Handover(Model):
    token: str
    """For this device to use from now on."""


@dataclass(frozen=True)
class Linking:
    table: Table
    now: Now
    player: str

    def offer(self, token: str, code: str, url: str | None) -> Link:
        expires_at = Links(self.table).offer(self.player, token, code, self.now())
        return Link(expires_at=expires_at, qr_code=_qr_code(url) if url else None)

    def claim(self, code: str) -> Handover:
        if token := Links(self.table).claim(self.player, code, self.now()):
            return Handover(token=token)
        detail = "That link has been used or has expired. Make a new one."
        raise Refusal(Code.NOT_FOUND, detail, context="link")


def _qr_code(url: str) -> str:
    # Imported late, so that only a request for a picture pays for it.
    import segno

    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
