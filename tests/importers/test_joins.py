from datetime import date

import pytest

from tests.importers.exports import ABROAD, NORTH, NORTH_U19, SOUTH, WEST, report, trail

ALI = {"born": "1995-03-04", "country_of_citizenship": "Turkey"}


@pytest.mark.parametrize(
    "name", ["Ali Gunes", "Güneş Ali", "Ali Can Güneş", "Sunny", "Alican Günes"]
)
def test_a_player_is_joined_however_his_name_is_spelt(export, out, name):
    export.player(7, name, SOUTH, **ALI)
    players = export.imported(out).players
    assert players["ali-gunes"].transfermarkt_id == 7
    assert "tm-7" not in players


def test_the_packs_facts_win_and_its_gaps_are_filled(export, out):
    export.player(7, "Ali Güneş", SOUTH, **ALI | {"born": "1995-04-03"})
    ali = export.imported(out).players["ali-gunes"]
    assert (ali.born, ali.height, ali.fame, ali.aliases) == (date(1995, 3, 4), 180, 4, ("Sunny",))
    assert "kept 1995-03-04, the export has 1995-04-03" in report(out)


def test_neither_a_twin_nor_a_namesake_is_taken_for_him(export, out):
    export.player(5, "Barry Twin", NORTH, born="1998-01-02")
    export.player(6, "Tom Twin", WEST, born="2004-09-09")
    players = export.imported(out).players
    assert players["tom-twin"].transfermarkt_id is None
    assert {"tm-5", "tm-6"} <= players.keys()


def test_a_player_whom_the_export_has_twice_comes_in_once(export, out):
    export.player(101, "Sam Steady", NORTH)
    assert "tm-101" not in export.imported(out).players


def test_clubs_are_joined_in_spite_of_legal_forms_and_abbreviations(export, out):
    export.player(8, "Newcomer", SOUTH, ("2024-07-01", ABROAD, SOUTH, 5))
    assert {club.id: club.transfermarkt_id for club in export.imported(out).clubs.values()} == {
        "northby": NORTH,
        "southam": SOUTH,
        "westport": WEST,
        "dynamo-faraway": ABROAD,
    }


def test_a_shared_player_joins_clubs_whose_names_are_only_alike(export, out):
    export.names[ABROAD] = "Dinamo FW"
    loan = ("2015-07-01", NORTH, ABROAD, 0), ("2016-06-30", ABROAD, NORTH, 0)
    export.player(7, "Ali Güneş", SOUTH, *loan, **ALI)
    assert export.imported(out).clubs["dynamo-faraway"].transfermarkt_id == ABROAD


def test_a_foreign_namesake_is_not_the_league_club(export, out):
    export.names[ABROAD] = "Northby"
    export.player(8, "Newcomer", SOUTH, ("2024-07-01", ABROAD, SOUTH, 5))
    pack = export.imported(out)
    assert pack.clubs_of(pack.players["tm-8"]) == {"tm-20", "southam"}


def test_a_stale_club_does_the_packs_player_no_harm(export, out):
    export.player(7, "Ali Güneş", NORTH, ("2025-09-02", NORTH, SOUTH, 0), **ALI)
    ali = export.imported(out).players["ali-gunes"]
    assert (ali.club, ali.guess_only, ali.career_complete) == ("southam", False, True)


def test_a_complete_career_that_the_export_contradicts_stays_and_is_reported(export, out):
    loan = ("2017-07-01", NORTH, WEST, 0), ("2018-06-30", WEST, NORTH, 0)
    export.player(7, "Ali Güneş", SOUTH, *loan, **ALI)
    assert len(export.imported(out).careers["ali-gunes"]) == 3
    assert "complete career,Ali Güneş (ali-gunes),the export also has Westport 2017" in report(out)


def test_a_missing_career_is_filled(export, out):
    export.player(6, "Tom Twin", NORTH, ("2016-07-01", NORTH_U19, NORTH, ""), born="1998-01-02")
    pack = export.imported(out)
    assert trail(pack, "tom-twin") == [("northby", 2016, None, "permanent")]
    assert pack.players["tom-twin"].career_complete


def test_an_imported_id_outlasts_a_change_of_name(export, out):
    before = export.imported(out).players
    export.tables["players"][0]["name"] = "Samuel Steady"
    assert export.imported(out).players.keys() == before.keys()


def test_nonsense_is_left_empty_and_a_formula_stays_text(export, out):
    export.player(8, "=Odd(1)", WEST, born="2025-01-01", height_in_cm=18)
    odd = export.imported(out).players["tm-8"]
    assert (odd.name, odd.born, odd.height) == ("=Odd(1)", None, None)
    assert ",=Odd" not in report(out)


@pytest.mark.parametrize(
    ("club", "millions", "caps", "fame"),
    [(NORTH, 45, 30, 3), (NORTH, 45, 0, 2), (WEST, 45, 30, 2), (NORTH, 1, 90, 1)],
)
def test_being_well_known_takes_a_price_caps_and_a_big_club(
    export, out, club, millions, caps, fame
):
    export.player(
        8, "Newcomer", club, highest_market_value_in_eur=millions * 1e6, international_caps=caps
    )
    assert export.imported(out).players["tm-8"].fame == fame


def test_a_player_of_the_short_form_is_joined_by_his_year_and_gains_the_exports_facts(export, out):
    (out / "football/others.csv").write_text(
        "name,born,nations,positions,fame,clubs,complete,aliases\n"
        "Sam Steady,2000,gb-eng,CM|RB,3,northby|westport,yes,\n"
        "Old Namesake,1970,gb-eng,GK,2,northby,yes,\n"
    )
    export.player(8, "Old Namesake", WEST)

    pack = export.imported(out)

    sam = pack.players["sam-steady"]
    assert (sam.transfermarkt_id, sam.club, str(sam.born)) == (100, "northby", "2000-05-06")
    assert (pack.clubs_of(sam), sam.positions) == ({"northby", "westport"}, ("CM", "RB"))
    assert pack.players.keys() == {"ali-gunes", "tom-twin", "sam-steady", "old-namesake", "tm-8"}
    assert export.imported(out).players == pack.players


def test_a_later_pack_takes_an_older_export_and_a_relegated_club_keeps_its_players(export, out):
    (out / "football/pack.toml").write_text("format = 1\nas_of = 2027-01-01\n")
    clubs = out / "football/clubs.csv"
    clubs.write_text(
        clubs.read_text().replace("Westport,gb-eng,premier-league", "Westport,gb-eng,")
    )
    export.player(9, "Stays Down", WEST)
    pack = export.imported(out)
    assert (pack.players["tm-9"].club, pack.players["tm-9"].guess_only) == ("westport", True)
    assert (pack.clubs["westport"].league, str(pack.as_of)) == (None, "2027-01-01")
