"""A second tap never acts on the next thing."""

import pytest
from playwright.sync_api import expect

from tests.support.stack import TODAY

COUNT_CHANGES = """(delay) => {
    const real = fetch;
    window.changesAsked = 0;
    window.fetch = async (url, options) => {
        if (["POST", "PUT"].includes(options?.method)) changesAsked++;
        await new Promise((resume) => setTimeout(resume, delay));
        return real(url, options);
    };
}"""


def tap_twice(visitor, control, is_answered):
    """The second tap comes on the same spot, soon after the first has changed the screen."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    visitor.page.mouse.click(*spot)
    visitor.wait_until("(text) => document.body.innerText.includes(text)", is_answered)
    visitor.page.mouse.click(*spot)
    expect(visitor.page.locator(".tap-shield")).to_have_count(0)


@pytest.mark.parametrize("delay", [0, 1000])
def test_two_taps_on_pass_close_one_prompt_and_a_later_one_the_next(all_rounder, delay):
    all_rounder.go(f"play/dive/{TODAY}/rare")
    all_rounder.page.evaluate(COUNT_CHANGES, delay)
    tap_twice(all_rounder, all_rounder.pass_button, "Passed")
    assert all_rounder.page.evaluate("changesAsked") == 1
    all_rounder.pass_button.click()
    expect(all_rounder.page.locator(".prompt.closed")).to_have_count(2)


def test_a_key_that_is_pressed_twice_or_held_passes_once(all_rounder):
    page = all_rounder.page
    all_rounder.go(f"play/dive/{TODAY}/rare")
    all_rounder.pass_button.press("Enter")
    all_rounder.wait_until("Boolean(document.querySelector('.last-turn'))")
    page.keyboard.down("Enter")
    expect(page.locator(".tap-shield")).to_have_count(0)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".sending")).to_have_count(0)
    assert len(all_rounder.site.guesses) == 1


def test_two_taps_on_reroll_drop_one_round_of_the_dive(all_rounder):
    all_rounder.go("endless/dive/rare")
    all_rounder.page.evaluate(COUNT_CHANGES, 0)
    tap_twice(all_rounder, all_rounder.page.get_by_role("button", name="Reroll"), "round 2")
    assert all_rounder.page.evaluate("changesAsked") == 1


def test_two_taps_on_remind_me_leave_it_on(subscriber):
    subscriber.go("day/dive")
    tap_twice(subscriber, subscriber.page.get_by_role("button", name="Remind me"), "Turn off")
    assert subscriber.stack.is_subscribed(subscriber.stack.player(token=subscriber.token), "dive")


def test_a_second_tap_on_a_link_does_nothing_on_the_next_screen(all_rounder):
    all_rounder.go("day/dive")
    link = all_rounder.page.get_by_role("link", name="Shallow Dive Obvious")
    tap_twice(all_rounder, link, "How to play")
    expect(all_rounder.page.locator("button.prompt").first).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(all_rounder.box).not_to_be_focused()
