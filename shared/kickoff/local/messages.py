"""HTTP requests and responses, as they pass between the local stack's layers."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class HttpRequest:
    method: str
    path: str
    headers: dict[str, str]
    """With names in lower case."""
    body: bytes = b""
    query: str = ""


@dataclass
class HttpResponse:
    status: int
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
