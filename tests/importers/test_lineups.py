import pytest

from kickoff.importers.transfermarkt.formation import draw_lines
from kickoff.importers.transfermarkt.tables import ShirtRow
from tests.importers.exports import NORTH, WEST, report

BACK = ["Goalkeeper", "Right-Back", "Centre-Back", "Centre-Back", "Left-Back"]
MIDDLE = ["Central Midfield", "Defensive Midfield", "Central Midfield"]
FOUR_THREE_THREE = [*BACK, *MIDDLE, "Right Winger", "Centre-Forward", "Left Winger"]


def add_game(export, nation="England", **cells):
    game = {"competition_id": "CL", "round": "Final", "date": "2024-06-01"}
    game |= {"home_club_formation": "4-3-3 Attacking", "away_club_formation": "4-3-3"}
    export.add("games", game_id=50, home_club_id=NORTH, away_club_id=WEST, **game | cells)
    for number, position in enumerate([*FOUR_THREE_THREE, "Goalkeeper"], 200):
        export.player(number, position, None, last_season=2023, country_of_citizenship=nation)
        kind = "starting_lineup" if number < 211 else "substitutes"
        for club in (NORTH, WEST):
            export.add(
                "game_lineups",
                game_id=50,
                club_id=club,
                player_id=number,
                type=kind,
                position=position,
            )


def test_a_well_known_clubs_final_is_drawn_from_right_to_left(export, out):
    add_game(export)
    pack = export.imported(out)
    [lineup] = pack.lineups.values()
    assert (lineup.club, lineup.match) == ("northby", "Champions League final against Westport")
    assert [starter.name for starter in pack.starters[lineup.id]] == FOUR_THREE_THREE
    assert [starter.line for starter in pack.starters[lineup.id]] == [
        1,
        *[2] * 4,
        *[3] * 3,
        *[4] * 3,
    ]


@pytest.mark.parametrize("cells", [{"round": "Group A"}, {"date": "2027-06-05"}])
def test_an_ordinary_or_later_match_is_passed_over(export, out, cells):
    add_game(export, **cells)
    assert not export.imported(out).lineups


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"home_club_formation": ""}, "do not make its formation"),
        ({"home_club_formation": "3-4-3"}, "do not make its formation"),
        ({"home_club_formation": "4-2-3-1"}, "do not make its formation"),
        ({"nation": "Atlantis"}, "nation is unknown"),
    ],
)
def test_a_line_up_that_cannot_be_drawn_truthfully_is_left_out(export, out, cells, cause):
    add_game(export, **cells)
    assert not export.imported(out).lineups
    assert cause in report(out)


def test_a_line_up_that_the_pack_has_is_not_added_again(export, out):
    add_game(export)
    with (out / "football/lineups.csv").open("a") as lineups:
        lineups.write("own,northby,2024-06-01,The final\n")
    with (out / "football/starters.csv").open("a") as starters:
        starters.writelines(f"own,{place},{min(place, 2)},P{place},tr\n" for place in range(1, 12))
    assert list(export.imported(out).lineups) == ["own"]


def test_a_diamond_is_not_drawn_flat():
    positions = [*BACK, *MIDDLE, "Attacking Midfield", "Centre-Forward", "Centre-Forward"]
    shirts = [ShirtRow(1, 1, number, position=each) for number, each in enumerate(positions)]
    assert [len(line) for line in draw_lines("4-4-2 Diamond", shirts)] == [1, 4, 1, 2, 1, 2]
