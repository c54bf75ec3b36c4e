from email.utils import parsedate_to_datetime

import pytest

from kickoff.rules.draw import Recipe
from tests.support.football import winning_moves
from tests.support.player import refusal
from tests.support.stack import TODAY, Stack


def winner(stack, misses, mode="club", player=None):
    player = player or stack.player()
    stack.clock.advance(seconds=1)
    player.play(mode, winning_moves(mode, stack.secret(mode), misses))
    return player


def places(entries):
    return [(each["rank"], each["name"], each["score"]) for each in entries]


def test_nobody_is_on_a_board_without_asking(stack):
    player = winner(stack, 0)
    assert player.board("club") == {"players": 0, "entries": []}
    assert refusal(player.standing("club")) == (404, "not-found")


def test_equal_scores_share_a_rank_and_are_listed_as_they_were_reached_not_entered(stack):
    players = {
        name: winner(stack, misses) for name, misses in zip("ABCD", (1, 0, 1, 2), strict=True)
    }
    for name in "DCBA":
        players[name].enter("club", name)
    assert places(players["A"].board("club")["entries"]) == [
        (1, "B", 100),
        (2, "A", 83),
        (2, "C", 83),
        (4, "D", 67),
    ]


def test_the_board_shows_ten_and_everybody_sees_their_own_rank_and_neighbours(stack):
    players = [winner(stack, number // 3) for number in range(14)]
    for number, player in enumerate(players):
        player.enter("club", f"P{number}")
    expected = [(n // 3 * 3 + 1, f"P{n}", (100, 83, 67, 50, 33)[n // 3]) for n in range(14)]
    board = players[0].board("club")
    assert (board["players"], places(board["entries"])) == (14, expected[:10])
    for number, player in enumerate(players):
        standing = player.standing("club").json()
        assert (*places([standing]), standing["players"]) == (expected[number], 14)
        assert places(standing["around"]) == expected[max(number - 2, 0) : number + 3]
        assert [each["name"] for each in standing["around"] if each["you"]] == [f"P{number}"]


def test_the_score_is_the_servers_whatever_the_entry_claims(stack):
    assert winner(stack, 5).enter("club", "Cheat", score=100, rank=1).json()["score"] == 17


@pytest.mark.parametrize("mode", ["club", "all"])
def test_an_unfinished_play_cannot_enter(stack, mode):
    player = stack.player()
    player.send("club", 1, guess="watford")
    assert refusal(player.enter(mode, "Eager")) == (409, "play-unfinished")


def test_entering_again_changes_the_name_and_keeps_the_place(stack):
    first, second = winner(stack, 0), winner(stack, 0)
    for mode in ("club", "all"):
        first.enter(mode, "Old name")
        second.enter(mode, "Second")
    stack.clock.advance(hours=1)
    first.give_up("flags")
    for mode in ("club", "all"):
        first.enter(mode, "Новое имя")
        board = first.board(mode)
        assert (board["players"], places(board["entries"])) == (
            2,
            [(1, "Новое имя", 100), (1, "Second", 100)],
        )


def test_entering_the_total_again_adds_the_modes_finished_since(stack):
    player = winner(stack, 1)
    assert player.enter("all", "Both").json()["score"] == 83
    winner(stack, 0, "stadium", player).enter("all", "Both")
    assert player.board("all") == {
        "players": 1,
        "entries": [{"rank": 1, "name": "Both", "score": 183}],
    }


def test_a_player_can_leave_twice_and_come_back(stack):
    player = winner(stack, 0)
    player.enter("club", "Shy")
    assert [player.leave("club").status_code for _ in range(2)] == [204, 204]
    assert player.board("club") == {"players": 0, "entries": []}
    assert player.enter("club", "Back").json()["players"] == 1


def test_a_closed_board_can_be_read_and_left_but_not_entered(stack):
    player = winner(stack, 0)
    player.enter("club", "Early")
    stack.clock.set("2026-07-12T22:15:00Z")
    assert refusal(player.enter("club", "Renamed")) == (409, "board-closed")
    stack.clock.advance(days=400)
    assert player.standing("club").json()["name"] == "Early"
    player.leave("club")
    assert player.board("club")["players"] == 0


def test_an_abusive_name_is_refused_and_scunthorpe_is_not(stack):
    player = winner(stack, 0)
    assert refusal(player.enter("club", "fuck")) == (422, "bad-name")
    assert player.enter("club", "Scunthorpe").json()["name"] == "Scunthorpe"


def test_a_board_is_cached_for_ten_seconds(stack):
    headers = stack.http.get(f"/live/football/{TODAY}/boards/all.json").headers
    assert (parsedate_to_datetime(headers["expires"]) - stack.clock()).total_seconds() == 10


def test_a_replaced_puzzle_starts_a_new_board_and_the_total_counts_the_better_play(empty_stack):
    stack = empty_stack
    stack.deploy()
    player = winner(stack, 1)
    player.enter("club", "Unlucky")
    for version, misses, total in ((2, 3, 83), (3, 0, 100)):
        stack.deploy(version)
        player = stack.player(token=player.token)
        assert player.board("club")["players"] == 0
        assert refusal(player.enter("club", "Unlucky")) == (409, "play-unfinished")
        assert winner(stack, misses, player=player).enter("all", "Unlucky").json()["score"] == total


def test_the_public_recipe_is_unranked(ministack, tmp_path):
    stack = Stack.create(ministack, tmp_path, recipe=Recipe.PUBLIC)
    stack.deploy()
    player = stack.player()
    play = player.play("club", [{"id": player.puzzle("club")["solution"]["id"]}])
    assert (play["status"], play["ranked"]) == ("won", False)
    assert refusal(player.enter("club", "Peeker")) == (409, "board-closed")
    assert player.catalogue("player")[0]["facts"]["born"]
