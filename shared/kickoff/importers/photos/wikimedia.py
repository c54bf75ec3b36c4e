"""Asks Wikimedia as its etiquette demands: one request at a time, with a contact, and unhurried."""

import time
from collections.abc import Callable
from http import HTTPStatus
from importlib.metadata import version
from typing import TypeVar
from urllib.parse import urlencode, urlsplit

import urllib3
from pydantic import ValidationError

from kickoff.importers.findings import ImportFailed
from kickoff.packs.pictures import MAX_MEGABYTES
from kickoff.rules.model import Model

WIKIDATA = "https://query.wikidata.org"
COMMONS = "https://commons.wikimedia.org"

# Wikidata gives a query 60 s.
_TIMEOUT = urllib3.Timeout(connect=10, read=70)
_BUSY = (429, 502, 503, 504)
_MAX_BYTES = MAX_MEGABYTES * 2**20

ShapeT = TypeVar("ShapeT", bound=Model)


class NoPhoto(Exception):
    """Why one ground goes without. `ImportFailed` stops the whole run instead."""


def _retry(announce: Callable[[str], object]) -> urllib3.Retry:
    """It waits for as long as Retry-After says, which can be many minutes, and so says that."""

    class Announced(urllib3.Retry):
        def sleep(self, response: urllib3.BaseHTTPResponse | None = None) -> None:
            asked = None if response is None else self.get_retry_after(response)
            seconds = asked or self.get_backoff_time()
            cause = "did not answer" if response is None else f"answered {response.status}"
            announce(f"Wikimedia {cause}. Trying again in {seconds:.0f} s.")
            super().sleep(response)

    return Announced(4, backoff_factor=1, status_forcelist=_BUSY, raise_on_status=False)


class Wikimedia:
    def __init__(
        self,
        contact: str,
        pause: float,
        mirror: str | None = None,
        announce: Callable[[str], object] = print,
    ) -> None:
        self._retry = _retry(announce)
        self._pause = pause
        self._mirror = mirror.rstrip("/") if mirror else None
        agent = f"kickoff-puzzles/{version('kickoff-puzzles')} ({contact})"
        self._http = urllib3.PoolManager(headers={"User-Agent": agent}, timeout=_TIMEOUT)

    def sparql(self, query: str, shape: type[ShapeT]) -> ShapeT:
        return self._document(f"{self._mirror or WIKIDATA}/sparql", {"query": query}, shape)

    def commons(self, parameters: dict[str, str], shape: type[ShapeT]) -> ShapeT:
        return self._document(f"{self._mirror or COMMONS}/w/api.php", parameters, shape)

    def picture(self, url: str) -> bytes:
        parts = urlsplit(url)
        is_wikimedia = parts.scheme == "https" and parts.netloc.endswith(".wikimedia.org")
        if not (url.startswith(f"{self._mirror}/") if self._mirror else is_wikimedia):
            raise NoPhoto("its picture is on another site")
        return self._get(url)

    def _document(self, url: str, parameters: dict[str, str], shape: type[ShapeT]) -> ShapeT:
        body = self._get(f"{url}?{urlencode({**parameters, 'format': 'json'})}")
        try:
            return shape.model_validate_json(body)
        except ValidationError:
            raise ImportFailed(f"{url} did not answer in the form that was expected.") from None

    def _get(self, url: str) -> bytes:
        time.sleep(self._pause)
        host = urlsplit(url).netloc
        try:
            with self._http.request(
                "GET", url, retries=self._retry, redirect=False, preload_content=False
            ) as response:
                body = response.read(_MAX_BYTES + 1)
        except urllib3.exceptions.HTTPError as error:
            cause = type(getattr(error, "reason", error)).__name__
            raise ImportFailed(f"Cannot reach {host} ({cause}).") from None
        if response.status in (HTTPStatus.FORBIDDEN, *_BUSY):
            raise ImportFailed(f"{host} is turning requests away ({response.status}).")
        if response.status != HTTPStatus.OK:
            raise NoPhoto(f"{host} answered {response.status}")
        if len(body) > _MAX_BYTES:
            raise NoPhoto(f"{host} sent more than {MAX_MEGABYTES} MB")
        return body
