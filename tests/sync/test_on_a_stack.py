"""The sync function and its readers, with the layer in the vault."""

import json
from dataclasses import replace

import pytest

from kickoff.importers.wikipedia.function import run
from tests.importers.photos.wikimedia import jpeg
from tests.support.stack import FOOTBALL_ONLY, Stack
from tests.sync.conftest import START

pytestmark = pytest.mark.slow

VENUE = """wd:Q9 wdt:P31 wd:Q1076486 ; wdt:P625 "Point(-1.5 54.5)" ; rdfs:label "North Park"@en ;
  wdt:P18 <http://commons.wikimedia.org/wiki/Special:FilePath/Stand.jpg> ."""


@pytest.fixture
def backend(site, ministack, tmp_path):
    stack = Stack.create(ministack, tmp_path / "unused")
    (site.root / "games.toml").write_text(FOOTBALL_ONLY)
    stack.clock.set(START.isoformat())
    return replace(stack.backend, data=site.root)


def test_a_sync_outlasts_an_invocation_and_a_warm_function_then_takes_it_up(site, backend):
    def club():
        return backend.game_data.pack("football").players["ian-alderson"].club

    site.mirror.transfer("ian-alderson", "birch", 2026)
    site.sources.interfere = lambda path, asked: (
        "rvsection" in asked and (429, {"Retry-After": 600}, b"")
    )
    assert run(backend, site.wikimedia(seconds=500)) == {"state": "unfinished", "wait": 600}
    assert club() == "alder"
    site.sources.interfere, site.sources.requests = lambda path, asked: None, []
    assert run(backend, site.wikimedia())["state"] == "done"
    assert "rvsection" in site.sources.requests[0][1]
    backend.now.advance(minutes=1)
    assert club() == "birch"


def test_a_ground_gets_its_photo_and_credit_once(site, backend):
    credit = {"Artist": "<b>Jo Ames</b>", "License": "cc-by-4.0", "LicenseShortName": "CC BY 4.0"}
    info = {
        "descriptionurl": "https://commons.wikimedia.org/wiki/File:Stand.jpg",
        "thumburl": f"{site.sources.url}/stand.jpg",
        "extmetadata": {name: {"value": value} for name, value in credit.items()},
    }
    reply = json.dumps({"query": {"pages": {"1": {"imageinfo": [info]}}}}).encode()
    site.sources.interfere = lambda path, asked: "iiprop" in asked and (200, {}, reply)
    site.sources.state([VENUE])
    site.sources.pictures["/stand.jpg"] = jpeg()
    for _ in range(2):
        run(backend, site.wikimedia())
    data = backend.read_data()
    photo = data.pack("football").photos["north-park"]
    assert (photo.author, photo.licence) == ("Jo Ames", "CC BY 4.0")
    assert data.folder.picture(f"football/photos/{photo.file}").startswith(b"\xff\xd8")
    assert [path for path, _, _ in site.sources.requests].count("/stand.jpg") == 1
