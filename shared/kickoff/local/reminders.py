"""Does what a deploy with reminders does: makes their secret, and keeps their schedule."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Event, Thread

from kickoff.api.remind import RemindFailed
from kickoff.local.template import Template
from kickoff.services.backend import Backend
from kickoff.services.reminding.sending import RUN_EVERY

_TICK_SECONDS = 0.25


class LocalReminders:
    def __init__(self, template: Template, backend: Backend) -> None:
        self._backend = replace(backend, account=replace(backend.account, patient=True))
        self._remind = template.handler("RemindFunction")

    def create(self, secret_id: str, secret: str) -> None:
        self._backend.account.secrets.create_secret(Name=secret_id, SecretString=secret)

    @contextmanager
    def keeping_schedule(self) -> Iterator[None]:
        stop = Event()
        thread = Thread(target=self._run_regularly, args=[stop], daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _run_regularly(self, stop: Event) -> None:
        last_period = None
        while not stop.wait(_TICK_SECONDS):
            period = self._backend.now().timestamp() // RUN_EVERY.total_seconds()
            if period != last_period:
                last_period = period
                # The function has logged the cause, and the next run carries on.
                with suppress(RemindFailed):
                    self._remind.run_scheduled(self._backend)
