"""Uploads the web page as one release, in a folder named by its contents.

Only index.html and the service worker keep their addresses, and each names a single release. So
no cache can hand a browser old and new modules together, and a tab left open keeps its own.
"""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from kickoff.aws.bucket import JSON, File
from kickoff.project import PROJECT_ROOT
from kickoff.services.publishing.flag_pictures import flag_pictures
from kickoff.services.site import Site

WEB = PROJECT_ROOT / "web"

_ALWAYS_CHECKED = "no-cache"
# The mimetypes module would ask the host, and Windows can call JavaScript plain text.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": JSON,
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def upload_page(site: Site, source: Path = WEB) -> None:
    """The entrances go last: if they are current, then so is all that they name."""
    release = _Release(source)
    entrances = {"service-worker.js": release.worker, "index.html": release.index}
    if all((old := site.bucket.get(key)) and old.body == body for key, body in entrances.items()):
        return
    for name, body in (release.files | {"index.html": release.index}).items():
        site.add_file(release.folder + name, body, _content_type(name))
    for key, body in entrances.items():
        site.bucket.put(key, File(body, _content_type(key), _ALWAYS_CHECKED))


@dataclass(frozen=True)
class _Release:
    source: Path

    @cached_property
    def files(self) -> dict[str, bytes]:
        app = self.source / "app"
        files = {
            path.relative_to(app).as_posix(): path.read_bytes()
            for path in sorted(app.rglob("[!.]*"))
            if path.is_file()
        }
        return files | {"flags.json": flag_pictures(self.source / "flags")}

    @cached_property
    def folder(self) -> str:
        templates = [self._template("index.html"), self._template("service-worker.js")]
        digests = {name: hashlib.sha256(body).hexdigest() for name, body in self.files.items()}
        return f"/app/{hashlib.sha256(json.dumps([templates, digests]).encode()).hexdigest()[:16]}/"

    @cached_property
    def index(self) -> bytes:
        # Without these, a browser would learn of each level of imports one round trip later.
        modules = (name for name in self.files if name.endswith(".js"))
        preloads = "\n".join(f'<link rel="modulepreload" href="app/{name}">' for name in modules)
        text = self._template("index.html").replace("<!-- module preloads -->", preloads)
        return text.replace('="app/', f'="{self.folder}').encode()

    @cached_property
    def worker(self) -> bytes:
        release = json.dumps({"folder": self.folder, "files": ["index.html", *self.files]})
        return f"const RELEASE = {release};\n{self._template('service-worker.js')}".encode()

    def _template(self, name: str) -> str:
        return (self.source / name).read_text("utf-8")


def _content_type(name: str) -> str:
    return _CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
