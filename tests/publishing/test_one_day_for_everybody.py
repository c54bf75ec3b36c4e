"""Promise 1: the server's clock and the game's zone decide the date."""

from email.utils import parsedate_to_datetime

import pytest

from tests.support.football import FOOTBALL_MODES, built_in_pack
from tests.support.player import refusal
from tests.support.stack import TODAY, TOMORROW


def lifetime(response):
    expires, sent = (parsedate_to_datetime(response.headers[name]) for name in ("expires", "date"))
    return (expires - sent).total_seconds()


def test_today_names_six_files_that_can_be_fetched(stack):
    manifest = stack.manifest()
    assert list(manifest["puzzles"]) == FOOTBALL_MODES
    assert (manifest["date"], manifest["number"], manifest["version"]) == (TODAY, 557, 1)
    assert (manifest["opens_at"], manifest["closes_at"]) == (
        "2026-07-11T22:00:00Z",
        "2026-07-12T22:00:00Z",
    )
    assert manifest["ranked_until"] == "2026-07-12T22:15:00Z"
    for mode, link in manifest["puzzles"].items():
        puzzle = stack.http.get(link["url"]).json()
        assert (puzzle["mode"], puzzle["as_of"]) == (mode, str(built_in_pack().as_of))


@pytest.mark.parametrize(
    ("deployed", "numbers"),
    [
        (
            "2026-03-28T12:00:00Z",
            {
                "2026-03-28T22:59:59.999Z": 451,
                "2026-03-28T23:00:00Z": 452,
                "2026-03-29T21:59:59Z": 452,
                "2026-03-29T22:00:00Z": 453,
            },
        ),
        (
            "2026-10-24T12:00:00Z",
            {"2026-10-24T22:00:00Z": 662, "2026-10-25T22:30:00Z": 662, "2026-10-25T23:00:00Z": 663},
        ),
    ],
)
def test_the_day_changes_at_berlin_midnight_across_clock_changes_with_no_run(
    empty_stack, deployed, numbers
):
    empty_stack.clock.set(deployed)
    empty_stack.deploy()
    for instant, number in numbers.items():
        empty_stack.clock.set(instant)
        assert empty_stack.manifest()["number"] == number


def test_seven_more_days_open_although_every_run_is_skipped(stack):
    stack.clock.advance(days=7)
    assert stack.manifest()["date"] == "2026-07-19"
    stack.clock.advance(days=1)
    assert refusal(stack.http.get("/live/football/today.json")) == (404, "not-found")


@pytest.mark.parametrize("name", ["today", TODAY])
@pytest.mark.parametrize(
    ("instant", "seconds"), [("2026-07-12T10:00:00Z", 30), ("2026-07-12T21:59:50Z", 10)]
)
def test_a_manifest_is_never_cached_past_midnight(stack, name, instant, seconds):
    stack.clock.set(instant)
    response = stack.http.get(f"/live/football/{name}.json")
    assert lifetime(response) == seconds
    assert response.headers["cache-control"] == "public, stale-if-error=0"


def test_a_refusal_of_tomorrow_is_not_cached(stack):
    assert stack.http.get(f"/live/football/{TOMORROW}.json").headers["cache-control"] == "no-store"


def test_the_static_copy_appears_with_the_first_run_after_the_day_opened(empty_stack):
    stack, url = empty_stack, f"/days/football/{TOMORROW}.json"
    stack.deploy()
    stack.clock.set("2026-07-12T22:00:30Z")
    assert stack.http.get(url).status_code == 403
    stack.local.run_scheduled()
    assert stack.http.get(url).content == stack.http.get("/live/football/today.json").content
    assert max(stack.calendar().days).isoformat() == "2026-07-20"


def test_a_late_run_catches_up_on_the_days_that_opened_without_it(empty_stack):
    stack = empty_stack
    stack.deploy()
    stack.clock.advance(days=3)
    seen = {day: stack.manifest(f"2026-07-{day}") for day in range(12, 16)}
    stack.local.run_scheduled()
    for day, manifest in seen.items():
        assert stack.http.get(f"/days/football/2026-07-{day}.json").json() == manifest
        assert stack.manifest(f"2026-07-{day}") == manifest
