"""The publish function, run by the schedule and by every deploy."""

import os
from functools import cached_property

from kickoff.api import custom_resource
from kickoff.api.routing import Event
from kickoff.aws.failures import StorageFailure
from kickoff.packs.faults import BadData
from kickoff.services.backend import Backend
from kickoff.services.publishing.publisher import Publisher
from kickoff.services.telemetry import count, describe, logger


class PublishFailed(Exception):
    """Its message is safe to log and to show."""


class PublishFunction:
    def __call__(self, event: Event, context: object) -> Event:
        if "ResponseURL" in event:
            custom_resource.answer(event, lambda: self.run(event, self._deployed))
            return {}
        return self.run(event, self._deployed)

    def run(self, event: Event, backend: Backend) -> Event:
        """A scheduled event's time is ignored: at Berlin's midnight it has yesterday's date."""
        try:
            return _publish(event, backend)
        except Exception as error:
            is_safe = isinstance(error, PublishFailed | BadData | StorageFailure)
            cause = str(error) if is_safe else describe(error)
            logger.error("Publishing failed", cause=cause)
            count("FailedPublishes")
            raise PublishFailed(cause) from None

    @cached_property
    def _deployed(self) -> Backend:
        return Backend.from_environment(os.environ, patient=True)


def _publish(event: Event, backend: Backend) -> Event:
    # Only a deploy names a version. Otherwise the stored one is in force.
    version = int(event.get("ResourceProperties", {}).get("PuzzleVersion", 1))
    outcomes = Publisher(backend).publish(version)
    modes_by_cause: dict[str, list[str]] = {}
    for game, outcome in outcomes.items():
        for mode, cause in outcome.failures.items():
            modes_by_cause.setdefault(cause, []).append(f"{game}/{mode}")
    if modes_by_cause:
        lines = (f"{', '.join(modes)}:\n{cause}" for cause, modes in modes_by_cause.items())
        raise PublishFailed("Could not build " + "\nCould not build ".join(lines))
    in_force = max([version, *(outcome.calendar.version for outcome in outcomes.values())])
    logger.info("Published", version=in_force)
    return {"VersionInForce": in_force}
