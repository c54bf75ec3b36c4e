"""Does what a deploy does: makes the resources, publishes, and keeps the schedule."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Event, Thread
from zoneinfo import ZoneInfo

from kickoff.api.publish import PublishFailed
from kickoff.local.template import Template
from kickoff.services.backend import Backend

PUBLISHER = "PublishFunction"
_TICK_SECONDS = 0.25


class LocalStack:
    def __init__(self, template: Template, backend: Backend) -> None:
        self._template = template
        # A new account makes new clients, which is slow.
        account = backend.account
        patient = account if account.patient else replace(account, patient=True)
        self._backend = replace(backend, account=patient)
        self._publish = template.handler(PUBLISHER)
        self._created_at = backend.now()

    def create(self, secret: str) -> None:
        """The table gets no time to live: the emulator would go by the real clock, not ours."""
        backend, account = self._backend, self._backend.account
        for bucket in (backend.site_bucket, backend.vault_bucket):
            with suppress(account.s3.exceptions.BucketAlreadyOwnedByYou):
                account.s3.create_bucket(Bucket=bucket)
        table = self._template.properties("Table")
        with suppress(account.dynamodb.exceptions.ResourceInUseException):
            account.dynamodb.create_table(
                TableName=backend.table_name,
                **{
                    name: table[name]
                    for name in ("BillingMode", "AttributeDefinitions", "KeySchema")
                },
            )
        account.secrets.create_secret(Name=backend.secret_id, SecretString=secret)

    def deploy(self, version: int) -> int:
        """Gives the version in force. Raises `PublishFailed`."""
        event = {"RequestType": "Update", "ResourceProperties": {"PuzzleVersion": str(version)}}
        return int(self._publish.run(event, self._backend)["VersionInForce"])

    def run_scheduled(self) -> None:
        self._publish.run({}, self._backend)

    @contextmanager
    def keeping_schedule(self) -> Iterator[None]:
        stop = Event()
        thread = Thread(target=self._run_at_midnights, args=[stop], daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _run_at_midnights(self, stop: Event) -> None:
        schedule = dict(self._template.events("ScheduleV2"))[PUBLISHER]
        zone = ZoneInfo(schedule["ScheduleExpressionTimezone"])
        last_run = self._created_at.astimezone(zone).date()
        # Looking often, rather than sleeping until midnight, survives a suspended laptop.
        while not stop.wait(_TICK_SECONDS):
            today = self._backend.now().astimezone(zone).date()
            if today != last_run:
                last_run = today
                # The function has logged the cause, and the days built ahead still open.
                with suppress(PublishFailed):
                    self.run_scheduled()
