import secrets
from itertools import count

import pytest

from tests.friends.scenes import board, everything_but_counts, named, next_day, win
from tests.reminding.push_service import Browser
from tests.reminding.reminded import Reminded
from tests.support.endless import EndlessPlayer
from tests.support.stack import template
from tests.support.wire import response


def leave_every_trace(stack):
    player = stack.subscribe(Browser("https://fcm.googleapis.com/fcm/send/never-sent-to"))
    player.put("me", name="Gone", listed=True)
    [player] = next_day(stack, win(stack, player))
    win(stack, player).make_group()
    player.put("me/link", code=secrets.token_hex())
    report = {"turn": 1, "text": "Nobody"}
    player.ask("POST", f"puzzles/{player.puzzle_id('flags')}/reports", report).raise_for_status()
    return player


@pytest.mark.slow
def test_erasing_leaves_nothing_however_often_it_is_cut_short(stack, wire):
    stack = Reminded.over(stack)
    player = leave_every_trace(stack)
    disturbed = stack.through(wire.account).player(token=player.token)
    for calls in count():
        wire.mend()
        wire.disturb("dynamodb", lambda request: None, times=calls)
        wire.disturb("dynamodb", lambda request: response(400))
        if disturbed.ask("DELETE", "me").status_code == 204:
            break
    assert calls > 10
    assert everything_but_counts(stack) == []
    assert [board(player, mode) for mode in ("club", "all", "week")] == [[], [], []]


def test_erasing_keeps_everybody_elses_places_and_group(stack):
    ann, bob = (win(stack, named(stack, name, listed=True)) for name in ("Ann", "Bob"))
    group = ann.make_group()
    bob.join(group)
    ann.delete("me")
    assert board(bob, "all") == [("Bob", 100)]
    assert [row["name"] for row in bob.table(group)["rows"]] == ["Bob"]
    assert ann.look("club").json()["turns"] == []


def test_what_the_first_release_stored_is_erased_too(upgraded, seen):
    assert EndlessPlayer(upgraded, "dive", "common", token=seen["token"]).look().json()["round"]
    template().handler("RemindFunction").run_scheduled(upgraded.backend)
    upgraded.player(token=seen["token"]).delete("me")
    assert [each for each in everything_but_counts(upgraded) if "mailing" not in each] == []
