"""The stores on two emulators, since each lets different mistakes through."""

from datetime import UTC, date, datetime
from functools import partial

import pytest
from moto import mock_aws

from kickoff.aws.account import Account
from kickoff.aws.boards import Board, Placings
from kickoff.aws.bucket import Bucket, File
from kickoff.aws.failures import StorageFailure
from kickoff.aws.plays import Plays
from kickoff.aws.tallies import Tally
from kickoff.rules.board import Row
from kickoff.rules.play import Play, Turn
from tests.support.stack import Stack

NOW = datetime(2026, 7, 12, 10, tzinfo=UTC)


@pytest.fixture(params=["ministack", "moto"])
def backend(request, ministack, tmp_path):
    if request.param == "ministack":
        yield Stack.create(ministack, tmp_path).backend
    else:
        with mock_aws():
            yield Stack.create(Account(), tmp_path).backend


def test_a_file_is_replaced_only_by_who_saw_it_last(backend):
    bucket = backend.vault.bucket
    assert bucket.get("key") is None
    assert bucket.replace("key", File(b"1"), expected=None)
    first = bucket.get("key")
    assert bucket.get("key", known=first) is first
    assert not bucket.replace("key", File(b"lost"), expected=None)
    assert bucket.replace("key", File(b"2"), expected=first)
    assert not bucket.replace("key", File(b"lost"), expected=first)
    assert bucket.get("key", known=first).body == b"2"


def test_a_missing_bucket_is_a_failure_and_not_a_missing_file(backend):
    with pytest.raises(StorageFailure, match="GetObject: NoSuchBucket"):
        Bucket(backend.account, "no-such-bucket").get("key")


def test_a_play_and_its_count_are_saved_together_or_not_at_all(backend):
    plays, tally = Plays(backend.table, "ab", lambda: NOW), Tally(backend.table, "crowd")
    item = plays.daily("football", date(2026, 7, 12), "puzzle")
    rivals = ["rival", None, "second rival", None]

    def take_turn(play, now, name="Ø"):
        """Every other attempt is overtaken between its read and its write."""
        if name == "Ø" and (rival := rivals.pop(0)):
            item.change(partial(take_turn, name=rival))
        return Play(turns=(*play.turns, Turn(turn=len(play.turns) + 1, name=name)))

    for _ in range(2):
        item.change(take_turn, also=lambda play: [tally.add({"0": 1, "4.2": 1})])
    assert [turn.name for turn in item.load().turns] == ["rival", "Ø", "second rival", "Ø"]
    assert tally.read() == {"0": 2, "4.2": 2}
    assert list(plays.of_day("football", date(2026, 7, 12))) == ["puzzle"]
    assert plays.of_day("football", date(2026, 7, 13)) == {}


def test_a_board_keeps_rows_and_counts_in_step(backend):
    board = Board(backend.table, "board")

    def change(player, change):
        return Placings(backend.table, player).change(["board"], lambda _, old, __: change(old))[0]

    def enter(player, score):
        row = Row(player=player, name=player, score=score, reached_at=NOW)
        return change(player, lambda placing: placing.entered(row)).row

    for player, score in (("a", 5), ("b", 100), ("c", 20), ("d", 7), ("a", 50), ("b", 1)):
        enter(player, score)
    change("d", lambda placing: placing.with_hidden(True))
    enter("d", 999)
    assert [(row.player, row.score) for row in board.top()] == [("b", 100), ("a", 50), ("c", 20)]
    assert board.players_by_score() == {100: 1, 50: 1, 20: 1}
    assert board.neighbours(enter("a", 50), 1) == ([enter("b", 100)], [enter("c", 20)])
