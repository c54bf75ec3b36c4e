import pytest

from kickoff.modes.football.guessables import mystery_players
from kickoff.packs.faults import BadData
from tests.importers.exports import NORTH, SHEETS, load, trail


def corrected(out, *rows):
    text = SHEETS["corrections.csv"] + "\n".join(rows)
    (out / "football/corrections.csv").write_text(text, encoding="utf-8")
    return load(out)


def test_a_transfer_moves_him_and_he_can_still_be_the_answer(out):
    pack = corrected(out, "Transfer,Ali Gunes,Westport,2026")
    assert trail(pack, "ali-gunes")[-2:] == [
        ("southam", 2025, 2026, "permanent"),
        ("westport", 2026, None, "permanent"),
    ]
    assert [(each.id, each.club) for each in mystery_players(pack)] == [("ali-gunes", "westport")]


@pytest.mark.parametrize("row", ["transfer,ali-gunes,dynamo-faraway,2026", "transfer,Sunny,,,2026"])
def test_a_player_who_leaves_the_leagues_has_no_club(out, row):
    pack = corrected(out, row)
    assert pack.players["ali-gunes"].club is None
    assert ("southam", 2025, 2026, "permanent") in trail(pack, "ali-gunes")


def test_a_missing_loan_takes_its_place_and_changes_nothing_else(out):
    career = trail(load(out), "ali-gunes")
    pack = corrected(out, "loan,ali-gunes,westport,2017,2018")
    assert trail(pack, "ali-gunes") == [*career[:2], ("westport", 2017, 2018, "loan"), career[2]]
    assert pack.players["ali-gunes"].club == "southam"


def test_the_order_of_rows_does_not_matter(out):
    pack = corrected(out, "loan,ali-gunes,northby,2027", "transfer,ali-gunes,westport,2026")
    assert pack.players["ali-gunes"].club == "northby"
    assert ("westport", 2026, None, "permanent") in trail(pack, "ali-gunes")


def test_a_correction_that_the_sheets_already_have_changes_nothing(out):
    before = load(out)
    pack = corrected(out, "transfer,ali-gunes,northby,2014", "transfer,ali-gunes,southam,2025")
    assert (pack.players, pack.careers) == (before.players, before.careers)


def test_aliases_are_added_and_a_player_can_be_kept_from_being_the_answer(out):
    pack = corrected(out, "alias,,northby,,,Owls|NFC", "never answer,ali-gunes")
    assert pack.clubs["northby"].aliases == ("Owls", "NFC")
    assert mystery_players(pack) == []


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("sell,ali-gunes", "action 'sell'"),
        ("never-answer,Nobody", "player 'Nobody' is neither an id nor a name"),
        ("loan,ali-gunes,westport", "loan takes player, club and joined"),
        ("loan,ali-gunes,westport,2020,2019", "left 2019 is before joined 2020"),
        ("transfer,ali-gunes,westport,2062", "2062 is more than 3 years after"),
    ],
)
def test_a_fault_is_named_by_file_and_row(out, row, cause):
    with pytest.raises(BadData, match=f"football/corrections.csv, row 2: {cause}"):
        corrected(out, row)


def test_a_shared_name_is_refused_with_the_ids_to_choose_from(export, out):
    export.player(8, "Ali Güneş", NORTH)
    export.imported(out)
    with pytest.raises(BadData, match="write one of ali-gunes, tm-8"):
        corrected(out, "never-answer,Ali Güneş")
