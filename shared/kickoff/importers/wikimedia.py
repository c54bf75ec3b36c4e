"""Asks Wikimedia as its etiquette demands: one request at a time, with a contact, and unhurried."""

import math
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import urlencode, urlsplit

import urllib3
from pydantic import ValidationError

from kickoff.importers.findings import ImportFailed
from kickoff.rules.model import Model

CONTACT = re.compile(r"[!-~]+@[!-~]+\.[!-~]+|https?://[!-~]+")
PAUSE_SECONDS = 0.3
"""Wikimedia allows 200 requests a minute."""
MAX_MEGABYTES = 50
ATTEMPTS = 5

# Wikidata gives a query 60 s.
_TIMEOUT = urllib3.Timeout(connect=10, read=70)
_BUSY = (429, 500, 502, 503, 504)
_PASSING_ERRORS = ("maxlag", "ratelimited", "readonly", "internal_api_error")

ShapeT = TypeVar("ShapeT", bound=Model)
T = TypeVar("T")


class Refused(ImportFailed):
    """This one request failed, and another may not."""


class OutOfTime(Exception):
    def __init__(self, wait: float) -> None:
        self.wait = wait
        """The seconds that must pass before the next request."""


class _TryAgain(Exception):
    def __init__(self, cause: str, wait: float | None = None) -> None:
        self.cause, self.wait = cause, wait


class _Error(Model):
    code: str


class _ErrorAnswer(Model):
    error: _Error


@dataclass(frozen=True)
class Endpoints:
    wikipedia: str = "https://en.wikipedia.org/w/api.php"
    commons: str = "https://commons.wikimedia.org/w/api.php"
    sparql: tuple[str, ...] = (
        "https://query.wikidata.org/sparql",
        "https://query-next.wikidata.org/sparql",
    )
    """The first is to close in June 2027."""

    @classmethod
    def given(cls, api_url: str | None, sparql_url: str | None) -> "Endpoints":
        """Another wiki is asked for the photos as well."""
        return cls(
            api_url or cls.wikipedia,
            api_url or cls.commons,
            (sparql_url,) if sparql_url else cls.sparql,
        )

    @classmethod
    def at(cls, server: str) -> "Endpoints":
        return cls.given(f"{server.rstrip('/')}/w/api.php", f"{server.rstrip('/')}/sparql")

    @property
    def pause(self) -> float:
        """One's own servers need none."""
        is_wikimedia = any(
            re.search(r"\.wiki(pedia|media|data)\.org$", urlsplit(url).hostname or "")
            for url in (self.wikipedia, *self.sparql)
        )
        return PAUSE_SECONDS if is_wikimedia else 0

    def serves_picture(self, url: str) -> bool:
        parts = urlsplit(url)
        if self.commons != Endpoints.commons:
            return parts[:2] == urlsplit(self.commons)[:2]
        return parts.scheme == "https" and parts.netloc.endswith(".wikimedia.org")


class Wikimedia:
    def __init__(
        self,
        contact: str,
        endpoints: Endpoints,
        *,
        pause: float | None = None,
        announce: Callable[[str], object] = print,
        seconds: float = math.inf,
    ) -> None:
        """Once `seconds` have passed, a request raises `OutOfTime`."""
        self.endpoints = endpoints
        self.requests = 0
        self._pause = endpoints.pause if pause is None else pause
        self._announce = announce
        self._deadline = time.monotonic() + seconds
        self._sparql = list(endpoints.sparql)
        headers = {"User-Agent": f"kickoff-puzzles/1 ({contact})", "Accept-Encoding": "gzip"}
        self._http = urllib3.PoolManager(headers=headers, timeout=_TIMEOUT, retries=False)

    def wikipedia(self, parameters: Mapping[str, str], shape: type[ShapeT]) -> ShapeT:
        asked = {"action": "query", "formatversion": "2", "maxlag": "5", **parameters}
        return self._document(self.endpoints.wikipedia, asked, shape)

    def commons(self, parameters: Mapping[str, str], shape: type[ShapeT]) -> ShapeT:
        return self._document(self.endpoints.commons, parameters, shape)

    def sparql(self, query: str, shape: type[ShapeT], attempts: int = ATTEMPTS) -> ShapeT:
        """An endpoint that fails goes to the back of the queue."""
        for _ in self._sparql[1:]:
            with suppress(ImportFailed):
                return self._document(self._sparql[0], {"query": query}, shape, attempts)
            self._sparql.append(self._sparql.pop(0))
        return self._document(self._sparql[0], {"query": query}, shape, attempts)

    def picture(self, url: str) -> bytes:
        if not self.endpoints.serves_picture(url):
            raise Refused("its picture is on another site")
        return self._patiently(url, lambda body, wait: body, ATTEMPTS)

    def _document(
        self, url: str, parameters: Mapping[str, str], shape: type[ShapeT], attempts: int = ATTEMPTS
    ) -> ShapeT:
        def parse(body: bytes, wait: float | None) -> ShapeT:
            with suppress(ValidationError):
                return shape.model_validate_json(body)
            try:
                # MediaWiki's errors come with status 200.
                code = _ErrorAnswer.model_validate_json(body).error.code
            except ValidationError:
                raise _TryAgain("did not answer in the form that was expected") from None
            if code.startswith(_PASSING_ERRORS):
                raise _TryAgain(f"answered {code}", wait)
            raise Refused(f"{urlsplit(url).netloc} answered {code[:60]!r}")

        address = f"{url}?{urlencode({**parameters, 'format': 'json'})}"
        return self._patiently(address, parse, attempts)

    def _patiently(self, url: str, parse: Callable[[bytes, float | None], T], attempts: int) -> T:
        host, wait = urlsplit(url).netloc, self._pause
        for attempt in range(1, attempts + 1):
            self._sleep(wait)
            try:
                return parse(*self._get(url))
            except _TryAgain as trouble:
                cause = trouble.cause
                wait = max(self._pause, trouble.wait or 2 ** (attempt - 1))
                if attempt < attempts:
                    self._announce(f"{host} {cause}. Trying again in {wait:.0f} s.")
                elif trouble.wait:
                    # The wait is meant for the next request, whatever that is.
                    self._sleep(wait)
        raise ImportFailed(f"{host} {cause}.")

    def _sleep(self, seconds: float) -> None:
        if time.monotonic() + seconds > self._deadline:
            raise OutOfTime(seconds)
        time.sleep(seconds)

    def _get(self, url: str) -> tuple[bytes, float | None]:
        """The body, and the seconds of Retry-After."""
        self.requests += 1
        try:
            with self._http.request("GET", url, preload_content=False) as response:
                body = response.read(MAX_MEGABYTES * 2**20 + 1)
            wait = urllib3.Retry().get_retry_after(response)
        except urllib3.exceptions.HTTPError as error:
            raise _TryAgain(f"did not answer ({type(error).__name__})") from None
        host = urlsplit(url).netloc
        if response.status in _BUSY:
            raise _TryAgain(f"answered {response.status}", wait)
        if response.status == HTTPStatus.FORBIDDEN:
            raise ImportFailed(f"{host} is turning requests away (403).")
        if response.status != HTTPStatus.OK:
            raise Refused(f"{host} answered {response.status}")
        if len(body) > MAX_MEGABYTES * 2**20:
            raise Refused(f"{host} sent more than {MAX_MEGABYTES} MB")
        return body, wait
