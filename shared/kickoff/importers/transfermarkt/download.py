"""Fetches the export's tables."""

from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from rich.progress import Progress

from kickoff.importers.findings import ImportFailed
from kickoff.importers.transfermarkt.tables import LINEUP_TABLES, NEEDED_TABLES

OFFICIAL_URL = "https://pub-e682421888d945d684bcae8890b0ec20.r2.dev/data"
TIMEOUT_SECONDS = 30.0
MAX_BYTES = 1 << 30
_CHUNK_BYTES = 1 << 16


def download(base_url: str, folder: Path, progress: Progress, timeout: float) -> None:
    if not base_url.startswith(("https://", "http://")):
        raise ImportFailed(f"{base_url!r} is not an address that starts with https:// or http://.")
    for table in (*NEEDED_TABLES, *LINEUP_TABLES):
        path = folder / f"{table}.csv.gz"
        url = f"{base_url.rstrip('/')}/{path.name}"
        try:
            _fetch(url, path, progress, timeout)
        except HTTPError as error:
            if table in NEEDED_TABLES or error.code != HTTPStatus.NOT_FOUND:
                raise _failure(url, f"the server answered {error.code} {error.reason}") from None
        except (OSError, HTTPException, ValueError) as error:
            raise _failure(url, getattr(error, "reason", error)) from None


def _fetch(url: str, path: Path, progress: Progress, timeout: float) -> None:
    request = Request(url, headers={"User-Agent": "kickoff-puzzles"})
    with urlopen(request, timeout=timeout) as response, path.open("wb") as file:
        size = response.length
        task = progress.add_task(path.name, total=size)
        while chunk := response.read1(_CHUNK_BYTES):
            if max(size or 0, file.tell()) > MAX_BYTES:
                raise _failure(url, f"it is larger than {MAX_BYTES >> 20} MB")
            progress.advance(task, file.write(chunk))
        if size is not None and file.tell() < size:
            raise _failure(url, f"it broke off after {file.tell():,} of {size:,} bytes")


def _failure(url: str, cause: object) -> ImportFailed:
    return ImportFailed(
        f"Could not download {url}: {cause}. Try again, or fetch the files and name their "
        "folder with --from."
    )
