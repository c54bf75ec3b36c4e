import json

from playwright.sync_api import expect

from tests.web.site import BLANK


def test_a_browser_keeps_its_streak_name_and_waiting_guess_and_so_does_its_backup(
    upgraded, released, seen, visit
):
    old = visit(upgraded)
    old.page.goto(old.site.url + BLANK)
    stored = json.loads((released / "browser.json").read_bytes())
    old.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    old.expect_streak(2)
    old.open("flags")
    expect(old.turns).to_have_count(2)
    old.go("board/football")
    expect(old.main).to_contain_text("Zoë")
    assert old.token == seen["token"]

    new = visit(upgraded)
    new.expect_streak(0)
    new.page.locator("input[type=file]").set_input_files(released / "backup.json")
    expect(new.page.locator(".figures p").first).to_have_text("2 day streak")
    assert new.token == seen["token"]
