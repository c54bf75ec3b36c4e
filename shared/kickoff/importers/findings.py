"""What an import has to tell its operator."""

from dataclasses import dataclass
from enum import StrEnum


class ImportFailed(Exception):
    """Its message names the cause. The pack that was there is untouched."""


class Kind(StrEnum):
    NOTICE = "notice"
    CONFLICT = "conflict"
    DOUBT = "guess only"
    LEFT_OUT = "left out"


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    kind: Kind
    cause: str
    """The same words for every finding of its sort, so that they can be counted."""
    subject: str
    detail: str = ""
