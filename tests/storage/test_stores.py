"""The stores on two emulators, since each lets different mistakes through."""

from datetime import UTC, date, datetime

import pytest
from moto import mock_aws

from kickoff.aws.account import Account
from kickoff.aws.boards import Board
from kickoff.aws.bucket import Bucket, File
from kickoff.aws.failures import StorageFailure
from kickoff.aws.plays import PlayId, Plays
from kickoff.aws.tallies import Tally
from kickoff.rules.board import Row, Seat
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
    plays, tally = Plays(backend.table), Tally(backend.table, "crowd")
    play_id = PlayId("ab", "football", date(2026, 7, 12), "puzzle")
    play = Play(turns=(Turn(turn=1, id="x", name="Ø"),), began_at=NOW)
    saved = [
        plays.save(play_id, play, revision, NOW, [tally.add({"0": 1, "4.2": 1})])
        for revision in (1, 0, 0, 1, 1)
    ]
    assert saved == [False, True, False, True, False]
    loaded, revision = plays.load(play_id, NOW)
    assert (loaded.to_bytes(), revision) == (play.to_bytes(), 2)
    assert tally.read() == {"0": 2, "4.2": 2}
    assert list(plays.of_day("ab", "football", date(2026, 7, 12))) == ["puzzle"]
    assert plays.of_day("ab", "football", date(2026, 7, 13)) == {}


def test_a_board_keeps_rows_and_counts_in_step(backend):
    board = Board(backend.table, "board")

    def enter(player, score):
        row = Row(player=player, name=player, score=score, reached_at=NOW)
        return board.change(player, lambda seat: seat.entered(row)).row

    for player, score in (("a", 5), ("b", 100), ("c", 20), ("d", 7), ("a", 50), ("b", 1)):
        enter(player, score)
    board.change("d", lambda seat: Seat(row=seat.row, hidden=True))
    enter("d", 999)
    assert [(row.player, row.score) for row in board.top()] == [("b", 100), ("a", 50), ("c", 20)]
    assert board.players_by_score() == {100: 1, 50: 1, 20: 1}
    assert board.neighbours(enter("a", 50), 1) == ([enter("b", 100)], [enter("c", 20)])
