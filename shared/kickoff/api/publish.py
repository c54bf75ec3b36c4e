"""The publish function, run by the schedule, by every deploy and by an operator's commands."""

import os
from functools import cached_property

from kickoff.api import commands, custom_resource
from kickoff.api.routing import Event
from kickoff.aws.failures import StorageFailure
from kickoff.packs.faults import BadData
from kickoff.services.backend import Backend
from kickoff.services.publishing.page import upload_page
from kickoff.services.publishing.publisher import Publisher
from kickoff.services.publishing.reserve import days_ahead
from kickoff.services.telemetry import count, describe, logger


class PublishFailed(Exception):
    """Its message is safe to log and to show."""


class PublishFunction:
    def __call__(self, event: Event, context: object) -> Event:
        if "ResponseURL" in event:
            custom_resource.answer(event, lambda: self._deploy(event))
            return {}
        return self.run(event, self._deployed)

    def run(self, event: Event, backend: Backend) -> Event:
        """A scheduled event's time is ignored: at Berlin's midnight it has yesterday's date."""
        if "command" in event:
            return commands.obey(event, backend)
        try:
            return _publish(event, backend)
        except Exception as error:
            is_safe = isinstance(error, PublishFailed | BadData | StorageFailure)
            cause = str(error) if is_safe else describe(error)
            logger.error("Publishing failed", cause=cause)
            count("FailedPublishes")
            raise PublishFailed(cause) from None

    def _deploy(self, event: Event) -> Event:
        try:
            return self.run(event, self._deployed)
        except PublishFailed:
            # A rollback that fails locks the stack against every deploy, also one that mends it.
            if not _steps_back(event):
                raise
            return {"VersionInForce": "unknown"}

    @cached_property
    def _deployed(self) -> Backend:
        return Backend.from_environment(os.environ, patient=True)


def _steps_back(event: Event) -> bool:
    """CloudFormation sends a rollback as an update, with the properties the other way round."""

    def age(properties: Event) -> tuple[int, float]:
        function_version = properties["CodeAndData"].rpartition(":")[2]
        return int(function_version), float(properties["PuzzleVersion"])

    old = event.get("OldResourceProperties")
    return old is not None and age(event["ResourceProperties"]) < age(old)


def _publish(event: Event, backend: Backend) -> Event:
    # Only a deploy names a version. Otherwise the stored one is in force.
    version = int(event.get("ResourceProperties", {}).get("PuzzleVersion", 1))
    publisher = Publisher(backend)
    outcomes = publisher.publish(version)
    reserves = (
        days_ahead(game, outcomes[name].calendar, backend.now())
        for name, game in publisher.library.games.items()
        if game.enabled
    )
    count("DaysAhead", min(reserves, default=0))
    if "RequestType" in event:
        upload_page(backend.site)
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
