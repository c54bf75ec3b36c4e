"""Midnight, wrong clocks, replaced puzzles and the archive."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.stack import TODAY, TOMORROW

MORNING = "2026-07-13T06:00:00Z"
OUTAGE = """() => {
    window.requests = 0;
    window.fetch = async () => (requests++, new Response(null, { status: 502 }));
}"""


def test_the_countdown_follows_the_server_and_a_late_day_is_asked_for_ever_less_often(visit, stack):
    visitor = visit(stack, timezone_id="Pacific/Auckland")
    visitor.page.clock.set_system_time("2031-03-04T05:06:07Z")
    visitor.go()
    noon = re.compile(r"(12:00:0|11:59:\d)\d, at midnight in Berlin.*Europe/Berlin time")
    expect(visitor.countdown).to_contain_text(noon)
    expect(visitor.main).to_contain_text("Sunday 12 July")
    expect(visitor.heading).to_have_text("Kickoff #557")

    with visitor.page.expect_response("**/today.json"):
        visitor.page.clock.set_system_time("2019-01-01T00:00:00Z")
    expect(visitor.countdown).to_contain_text(noon)

    visitor.page.evaluate(OUTAGE)
    midnight = "({ setServerTime }) => setServerTime(Date.parse('2026-07-12T22:00:00Z'))"
    visitor.call("data/clock.js", midnight)
    visitor.page.clock.run_for(30_000)
    expect(visitor.countdown).to_contain_text("New puzzles were due")
    assert 4 <= visitor.page.evaluate("requests") <= 7


def test_pauses_between_attempts_double_up_to_a_limit_and_differ(visitor):
    visitor.go()
    script = """async ({ retryWhile }) => {
        const [pauses, real] = [[], setTimeout];
        window.setTimeout = (resume, pause) => resume(pauses.push(pause));
        await retryWhile(() => pauses.length < 8, () => {});
        window.setTimeout = real;
        return pauses;
    }"""
    pauses = visitor.call("data/retry.js", script)
    for pause, seconds in zip(pauses, [1, 2, 4, 8, 16, 30, 30, 30], strict=True):
        assert 1000 * seconds <= pause <= 1500 * seconds
    assert len(set(pauses)) == 8


def test_a_tab_left_open_offers_the_new_day_and_credits_a_late_win_to_the_old(visitor):
    visitor.stack.clock.set("2026-07-12T21:59:59Z")
    visitor.open("club")
    visitor.miss()
    visitor.stack.clock.set("2026-07-12T22:02:00Z")
    expect(visitor.main).to_contain_text("A new day has kicked off. You can still finish")
    visitor.win()
    expect(visitor.main).not_to_contain_text("You can still finish")
    expect(visitor.result).to_contain_text("1-day streak")
    visitor.join("Night owl")
    expect(visitor.main).to_contain_text("Night owl is number 1")

    visitor.press("Play #558")
    expect(visitor.heading).to_have_text("Kickoff #558")
    expect(visitor.page.locator(".figures p")).to_have_text(
        ["0/6 played", "0 points", "1 day streak"]
    )
    visitor.stack.clock.set(visitor.stack.manifest(TODAY)["ranked_until"])
    visitor.go(f"board/football/{TODAY}")
    expect(visitor.main).to_contain_text("Night owl")
    expect(visitor.page.get_by_label("Your name on the board")).to_have_value("Night owl")


def pass_the_night(visitor):
    """It is 08:00 in Berlin, and the page has seen only the time go by."""
    visitor.stack.clock.set(MORNING)
    script = "({ setServerTime }, instant) => setServerTime(Date.parse(instant))"
    visitor.call("data/clock.js", script, MORNING)


@pytest.mark.parametrize(
    ("way", "shows"),
    [
        ("Today", "Kickoff #558"),
        ("Board", "Kickoff #558"),
        ("All puzzles", "Kickoff #558"),
        ("Next puzzle", "Guess the Player#558"),
    ],
)
def test_after_midnight_every_way_on_leads_to_today(visitor, way, shows):
    visitor.win("club")
    pass_the_night(visitor)
    visitor.page.get_by_role("link", name=way, exact=True).click()
    expect(visitor.page.locator("#screen")).to_contain_text(shows)
    expect(visitor.main).not_to_contain_text("unranked")


def test_today_and_its_board_move_on_when_left_open(visitor):
    visitor.go("board/football")
    pass_the_night(visitor)
    visitor.page.get_by_role("link", name="Board", exact=True).click()
    expect(visitor.page.locator("#screen")).to_contain_text("Kickoff #558")

    visitor.go()
    visitor.stack.clock.advance(days=1)
    visitor.show_tab()
    expect(visitor.heading).to_have_text("Kickoff #559")


def test_in_the_morning_nobody_is_told_to_finish_and_a_restored_tab_leads_to_today(visitor):
    visitor.go()
    visitor.follow("Guess the Club")
    expect(visitor.page).to_have_url(re.compile(f"/{TODAY}/club$"))
    visitor.open("club")
    visitor.miss()
    pass_the_night(visitor)
    expect(visitor.main).to_contain_text("A new day has kicked off")
    expect(visitor.main).to_contain_text("#557 · unranked")
    expect(visitor.main).not_to_contain_text("You can still finish")

    visitor.open("club")
    visitor.win()
    visitor.follow("Next puzzle")
    expect(visitor.page).to_have_url(re.compile(f"/{TOMORROW}/player$"))


def test_a_day_chosen_in_the_archive_is_played_on_and_offers_today(visitor):
    visitor.come_back_at(MORNING)
    visitor.go(f"day/football/{TODAY}")
    expect(visitor.page.locator(".pill.open")).to_have_count(0)
    visitor.win("club")
    visitor.follow("Next puzzle")
    expect(visitor.main).to_contain_text("Guess the Player#557 · unranked")
    visitor.follow("All puzzles")
    visitor.follow("Today's puzzles")
    expect(visitor.heading).to_have_text("Kickoff #558")


def test_the_archive_keeps_each_days_progress_and_is_unranked(visitor):
    visitor.open("club")
    visitor.miss()
    visitor.come_back_at("2026-07-13T10:00:00Z")
    visitor.win("flags", TODAY)
    expect(visitor.result).to_contain_text("Unranked")
    visitor.expect_streak(0)

    visitor.go("archive/football")
    expect(visitor.page.locator(".calendar a")).to_have_count(2)
    visitor.page.get_by_role("link", name="12 July: 1 of 6 finished, 1 begun").click()
    visitor.page.get_by_role("link", name="Guess the Club 1 guess so far").click()
    expect(visitor.turns).to_have_count(1)
    visitor.go("day/football/2026-07-14")
    expect(visitor.heading).to_have_text("Nothing to play here")


def test_a_day_that_was_never_published_has_no_link_and_says_so(club_fan, club_stack):
    club_stack.clock.set("2026-07-22T10:00:00Z")
    club_stack.local.run_scheduled()
    club_fan.go("archive/football")
    gaps = club_stack.http.get("/live/football/archive.json").json()["gaps"]
    assert gaps == [{"first": "2026-07-20", "last": "2026-07-21"}]
    linked = [*range(12, 20), 22]
    expect(club_fan.page.locator(".calendar a b")).to_have_text([str(day) for day in linked])
    club_fan.go("day/football/2026-07-21")
    expect(club_fan.main).to_contain_text("Kickoff had a break on 21 July 2026")
    club_fan.follow("Back to the archive")
    club_fan.follow("19 July")
    expect(club_fan.heading).to_have_text("Kickoff #564")
    club_fan.go("day/football/2026-07-11")
    expect(club_fan.heading).to_have_text("Nothing to play here")


def test_a_replaced_puzzle_is_explained_even_while_the_manifest_lags(club_fan, club_stack):
    visitor = club_fan
    visitor.open("club")
    visitor.miss()
    moves, old = visitor.wrong_moves(), club_stack.manifest()
    club_stack.deploy(version=2)
    club_stack.clock.advance(seconds=5)
    visitor.page.route("**/live/football/*.json", lambda route: route.fulfill(json=old))
    visitor.pick(moves[1])
    expect(visitor.main).to_contain_text("The new one is on its way")

    visitor.page.unroute_all()
    expect(visitor.main).to_contain_text("This puzzle was replaced, so here is a fresh start")
    expect(visitor.turns).to_have_count(0)
    visitor.win()
    expect(visitor.result).to_contain_text("1-day streak")


def test_a_puzzle_replaced_after_the_player_left_costs_no_streak(club_fan, club_stack):
    visitor = club_fan
    visitor.win("club")
    visitor.come_back_at("2026-07-13T10:00:00Z")
    visitor.open("club", TOMORROW)
    visitor.miss()
    visitor.come_back_at("2026-07-13T11:00:00Z")
    club_stack.deploy(version=2)
    visitor.come_back_at("2026-07-14T10:00:00Z")
    visitor.win("club", "2026-07-14")
    visitor.expect_streak(2)


@pytest.mark.parametrize("nights", [1, 2])
def test_a_replacement_that_an_open_tab_missed_is_told_and_costs_no_streak(
    club_fan, club_stack, nights
):
    visitor = club_fan
    visitor.win("club")
    visitor.come_back_at("2026-07-13T10:00:00Z")
    visitor.open("club", TOMORROW)
    visitor.miss()
    club_stack.deploy(version=2)
    club_stack.clock.set("2026-07-14T06:00:00Z")
    if nights == 2:
        # Not even the next day's play reaches the replaced day's manifest.
        visitor.page.route(f"**/{TOMORROW}.json", lambda route: route.abort())
        visitor.show_tab()
        visitor.win("club", "2026-07-14")
        visitor.page.unroute_all()
        club_stack.clock.advance(days=1)
    visitor.show_tab()
    expect(visitor.main).to_contain_text("A new day has kicked off")
    visitor.page.get_by_role("link", name="Today", exact=True).click()
    expect(visitor.page.locator(".figures p").last).to_have_text(f"{nights} day streak")
    told = "Guess the Club of Monday 13 July was replaced after you began it. Your streak is safe."
    expect(visitor.page.locator("#screen .notice")).to_have_text([told] if nights == 1 else [])
