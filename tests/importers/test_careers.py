import pytest

from kickoff.importers.joining.reserves import is_junior
from tests.importers.exports import NORTH, NORTH_U19, SOUTH, WEST, WITHOUT_CLUB, report, trail

DEBUT = ("2018-07-01", NORTH_U19, NORTH, "")
STILL_AT_NORTHBY = ("northby", 2018, None, "permanent")


@pytest.mark.parametrize(
    ("club", "moves", "expected"),
    [
        pytest.param(
            NORTH,
            [("2021-08-01", NORTH, WEST, 0), ("2022-06-30", WEST, NORTH, 0)],
            [STILL_AT_NORTHBY, ("westport", 2021, 2022, "loan")],
            id="a return from loan is no new spell",
        ),
        pytest.param(
            NORTH,
            [("2021-08-01", NORTH, WEST, 0), ("2022-01-12", WEST, NORTH, 0)],
            [STILL_AT_NORTHBY, ("westport", 2021, 2022, "unknown")],
            id="a return in mid-season may or may not end a loan",
        ),
        pytest.param(
            NORTH,
            [("2021-07-01", NORTH, WEST, 0), ("2023-07-01", WEST, NORTH, 0)],
            [
                ("northby", 2018, 2021, "permanent"),
                ("westport", 2021, 2023, "unknown"),
                ("northby", 2023, None, "unknown"),
            ],
            id="two free moves are not called a loan",
        ),
        pytest.param(
            WEST,
            [
                ("2021-08-01", NORTH, WEST, 0),
                ("2022-06-30", WEST, NORTH, 0),
                ("2022-06-30", NORTH, WEST, 9),
            ],
            [
                ("northby", 2018, 2022, "permanent"),
                ("westport", 2021, 2022, "loan"),
                ("westport", 2022, None, "permanent"),
            ],
            id="a loan is made permanent on the day it ends",
        ),
        pytest.param(
            WEST,
            [("2025-08-01", NORTH, WEST, 0), ("2026-06-30", WEST, NORTH, 0)],
            [STILL_AT_NORTHBY, ("westport", 2025, 2026, "loan")],
            id="this season's loan is where he plays",
        ),
        pytest.param(
            NORTH,
            [("2026-07-01", NORTH, SOUTH, 9)],
            [STILL_AT_NORTHBY],
            id="a move after the pack's date does not count",
        ),
        pytest.param(
            WEST,
            [("2021-07-01", NORTH, WITHOUT_CLUB, ""), ("2022-01-05", WITHOUT_CLUB, WEST, "")],
            [("northby", 2018, 2021, "permanent"), ("westport", 2022, None, "permanent")],
            id="time without a club is no spell",
        ),
        pytest.param(
            WEST,
            [("2025-07-01", NORTH, SOUTH, 9), ("2025-07-12", SOUTH, WEST, 9)],
            [("northby", 2018, 2025, "permanent"), ("westport", 2025, None, "permanent")],
            id="a stay of a few days is no spell",
        ),
    ],
)
def test_moves_become_a_senior_career(export, out, club, moves, expected):
    export.player(8, "Newcomer", club, DEBUT, *moves)
    pack = export.imported(out)
    player = pack.players["tm-8"]
    assert trail(pack, "tm-8") == expected
    assert pack.clubs[player.club].transfermarkt_id == club
    assert player.career_complete is not player.guess_only


@pytest.mark.parametrize(("day", "guess_only"), [("2025-06-29", True), ("2025-07-01", False)])
def test_only_a_move_of_this_season_makes_a_club_sure_enough_for_clues(
    export, out, day, guess_only
):
    export.player(8, "Newcomer", WEST, DEBUT, (day, NORTH, WEST, 9))
    assert export.imported(out).players["tm-8"].guess_only is guess_only


def test_a_loan_from_the_reserves_follows_its_parent_club(export, out):
    loan = ("2019-08-01", NORTH_U19, SOUTH, 0), ("2020-06-30", SOUTH, NORTH_U19, 0)
    export.player(8, "Newcomer", WEST, *loan, ("2025-07-01", NORTH_U19, WEST, 9))
    pack = export.imported(out)
    assert trail(pack, "tm-8") == [
        ("northby", 2019, 2025, "permanent"),
        ("southam", 2019, 2020, "loan"),
        ("westport", 2025, None, "permanent"),
    ]
    assert pack.players["tm-8"].career_complete


SIGNED = ("2025-07-01", NORTH, WEST, 9)
SOLD_ON = ("2025-07-01", SOUTH, WEST, 9)


@pytest.mark.parametrize(
    ("moves", "is_complete"),
    [
        pytest.param([DEBUT, SIGNED], True, id="is whole"),
        pytest.param([("2016-07-01", NORTH_U19, SOUTH, 0), SOLD_ON], True, id="changes academy"),
        pytest.param([SIGNED], False, id="starts late"),
        pytest.param([DEBUT, SOLD_ON], False, id="has a gap"),
        pytest.param([DEBUT], False, id="stops early"),
        pytest.param([DEBUT, ("2024-07-01", NORTH, WEST, 9)], False, id="may lack a new move"),
        pytest.param([("2019-07-01", NORTH_U19, SOUTH, 9), SOLD_ON], False, id="sold as a reserve"),
        pytest.param([("2019-07-01", NORTH_U19, SOUTH, 0), SOLD_ON], False, id="let go as one"),
        pytest.param(
            [("2015-07-01", NORTH_U19, NORTH, ""), ("2016-07-01", NORTH, SOUTH, ""), SOLD_ON],
            False,
            id="leaves a first team as a boy",
        ),
        pytest.param(
            [DEBUT, ("2025-01-10", NORTH, SOUTH, 0), SOLD_ON],
            False,
            id="has a brief stop of unknown kind",
        ),
        pytest.param([], False, id="is absent"),
    ],
)
def test_a_career_is_complete_only_if_its_history_can_hide_no_club(export, out, moves, is_complete):
    export.player(8, "Newcomer", WEST, *moves)
    player = export.imported(out).players["tm-8"]
    assert (player.club, player.career_complete) == ("westport", is_complete)


def test_a_club_that_disagrees_with_this_seasons_move_gives_way_and_he_is_no_answer(export, out):
    export.player(8, "Newcomer", NORTH, DEBUT, ("2025-09-01", NORTH, SOUTH, 9))
    player = export.imported(out).players["tm-8"]
    assert (player.club, player.guess_only) == ("southam", True)
    assert "disagrees with his last transfer,Newcomer" in report(out)


def test_former_players_can_be_guessed_if_they_have_a_history(export, out):
    export.player(8, "Remembered", NORTH, DEBUT, last_season=2022)
    export.player(9, "Forgotten", NORTH, last_season=2022)
    players = export.imported(out).players
    assert (players["tm-8"].club, players["tm-8"].guess_only) == (None, True)
    assert "tm-9" not in players
    assert "without a senior transfer history,Forgotten" in report(out)


def test_a_newer_export_is_wound_back_to_the_packs_date(export, out):
    export.tables["clubs"][0]["last_season"] = 2026
    export.player(8, "Mover", SOUTH, DEBUT, ("2026-08-01", NORTH, SOUTH, 9), last_season=2026)
    pack = export.imported(out)
    assert (pack.players["tm-8"].club, trail(pack, "tm-8")) == ("northby", [STILL_AT_NORTHBY])
    assert "reaches season 2026/27" in report(out)


@pytest.mark.parametrize(
    "name",
    ["Ajax U21", "Benfica B", "Stuttgart II", "RM Castilla", "Valencia CF You", "Zenit 2 S-Pb"],
)
def test_youth_and_reserve_teams_are_no_senior_clubs(name):
    assert is_junior(name)


@pytest.mark.parametrize(
    "name", ["Willem II", "Young Boys", "Schalke 04", "Académico Viseu", "Boca Juniors", "B SAD"]
)
def test_senior_clubs_are_not_taken_for_junior_teams(name):
    assert not is_junior(name)
