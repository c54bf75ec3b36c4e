import csv
from dataclasses import replace

import pytest

from kickoff.packs.folder import DataFolder
from kickoff.packs.football.loading import load_football
from kickoff.packs.football.sheets import write_football


def test_the_built_in_pack_survives_writing_and_reading(tmp_path):
    pack = load_football(DataFolder())
    write_football(pack, tmp_path / "football")

    assert vars(load_football(DataFolder(tmp_path))) == vars(pack)


@pytest.mark.parametrize(
    "name", ["=1+1", "+44", "-Dash", "@home", "'=quoted", "'t Hart", 'Al "Ace", Jr; II']
)
def test_a_name_stays_text_in_a_spreadsheet_and_comes_back_unchanged(sample, name):
    pack = sample.load()
    ola = replace(pack.players["ola"], name=name, aliases=(name, "=2"))
    write_football(replace(pack, players={"ola": ola}), sample.football)

    with (sample.football / "players.csv").open(encoding="utf-8-sig") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert sample.load().players == {"ola": ola}


def test_degrees_are_written_so_that_no_locale_takes_them_for_thousands(sample):
    write_football(sample.load(), sample.football)

    assert ",69.6490,-0.1084," in (sample.football / "stadiums.csv").read_text(encoding="utf-8")


def test_spells_of_one_year_stay_in_the_order_of_the_file(sample):
    sample.resave("careers.csv", lambda rows: [rows[0], rows[2], rows[1]])
    write_football(sample.load(), sample.football)

    assert [spell.club for spell in sample.load().careers["ola"]] == ["south", "north"]
