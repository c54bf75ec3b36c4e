import pytest

from tests.operating.games import two_clocks
from tests.support.football import winning_moves
from tests.support.player import refusal
from tests.support.stack import TODAY, TOMORROW


@pytest.fixture
def stack(empty_stack):
    return two_clocks(empty_stack)


def test_one_mode_changes_and_the_others_keep_their_boards(stack, operate):
    player, old = stack.player(), stack.puzzles()
    for mode in old:
        player.play(mode, winning_moves(mode, stack.secret(mode)))
        player.enter(mode, "Ann")
    output = operate(stack).run("replace", "club").stdout
    stack.clock.advance(seconds=5)
    assert stack.puzzles()["club"].answers != old["club"].answers
    assert stack.puzzles()["flags"] == old["flags"]
    assert (player.board("club")["players"], player.board("flags")["players"]) == (0, 1)
    assert refusal(player.look("club")) == (409, "puzzle-replaced")
    assert "Replaced football/club of 2026-07-12" in output
    assert stack.secret("club")["answer"]["name"] not in output


def test_a_command_that_is_delivered_twice_replaces_once(stack, operate):
    def twice(invoke):
        return lambda event: [invoke(event), invoke(event)][-1]

    done = operate(stack, twice).json("replace", "club", "--date", TOMORROW)
    daily = stack.puzzles(TOMORROW)["club"]
    assert (daily.replacements, daily.id, done["is_open"]) == (1, done["puzzle"], False)


def test_a_rebuild_that_slips_in_is_not_taken_for_the_replacement(stack, operate):
    def after_a_deploy(invoke):
        def deploy_first(event):
            stack.deploy(version=2)
            return invoke(event)

        return deploy_first

    result = operate(stack, after_a_deploy).run("replace", "club", "--date", TOMORROW)
    assert (result.exit_code, stack.puzzles(TOMORROW)["club"].replacements) == (1, 0)
    assert "changed meanwhile" in result.stderr


def test_a_game_on_local_time_needs_a_date(stack, operate):
    operator = operate(stack)
    assert "--date: 2026-07-11, 2026-07-12, 2026-07-13" in operator.refusal("replace", "stadium")
    done = operator.json("replace", "stadium", "--date", "2026-07-11")
    assert (done["game"], done["is_open"]) == ("roaming", True)


def test_mistakes_are_explained_and_change_nothing(stack, operate):
    operator, before = operate(stack), stack.calendar()
    stack.clock.set("2026-07-12T22:05:00Z")
    for arguments, message in [
        (["clubs"], "no mode 'clubs', only club, flags, stadium"),
        (["stadium", "--game", "football"], "no mode 'stadium', only club, flags"),
        (["flags"], "choose one with --game"),
        (["club", "--game", "chess"], "no game 'chess', only football, roaming"),
        (["club", "--date", TODAY], "neither open nor built ahead"),
        (["club", "--date", "2026-08-01"], "neither open nor built ahead"),
    ]:
        assert message in operator.refusal("replace", *arguments)
    assert stack.calendar() == before
