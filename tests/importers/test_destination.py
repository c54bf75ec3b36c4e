from pathlib import Path

import pytest

from kickoff.importers import destination
from kickoff.packs import folder
from tests.importers.exports import NORTH, SHEETS, WEST, files, load, run, trail, write_pack


def test_importing_on_top_of_an_import_equals_importing_afresh(export, out, tmp_path):
    export.player(6, "Tom Twin", NORTH, ("2016-07-01", WEST, NORTH, 9), born="1998-01-02")
    export.player(8, "Passing Through", WEST)
    export.imported(out)
    del export.tables["players"][1:], export.tables["transfers"][1:]
    output = export.into(out).output
    export.imported(fresh := write_pack(tmp_path / "fresh"))
    assert files(out) == files(fresh)
    assert "players removed: 1\n    Passing Through (Westport)" in output
    assert "Nothing has changed." in export.into(out).output


def test_an_import_into_the_built_in_folder_does_not_leak_into_others(
    export, out, tmp_path, monkeypatch
):
    for module in (folder, destination):
        monkeypatch.setattr(module, "BUILT_IN", out)
    export.player(8, "Passing Through", WEST)
    export.imported(out)
    export.tables["players"].pop()
    assert export.imported(tmp_path / "other").players.keys() == {"ali-gunes", "tom-twin", "tm-100"}


def test_the_operators_files_stay_and_corrections_are_not_baked_in(export, out):
    own = {
        "games.toml": "# mine",
        "football/photos/park.jpg": "pixels",
        "football/photos.csv": SHEETS["photos.csv"] + "north-park,park.jpg,Me,CC0,,\n",
        "football/corrections.csv": SHEETS["corrections.csv"] + "alias,tm-100,,,,Rocky\n",
    }
    (out / "football/photos").mkdir()
    for name, text in own.items():
        (out / name).write_text(text)
    export.imported(out)
    assert export.imported(out).players["tm-100"].aliases == ("Rocky",)
    assert {name: (out / name).read_text() for name in own} == own
    assert b"Rocky" not in (out / "football/players.csv").read_bytes()


def test_edits_to_imported_sheets_are_lost_only_on_request(export, out):
    export.imported(out)
    with (out / "football/careers.csv").open("a") as careers:
        careers.write("tom-twin,westport,2017,2018,loan\n")
    assert "careers.csv" in export.into(out).stderr
    assert trail(load(out), "tom-twin")
    assert export.into(out, "--discard-edits").exit_code == 0
    assert not trail(load(out), "tom-twin")


def test_sheets_restored_from_version_control_are_the_new_base(export, out):
    export.imported(out)
    for name, text in SHEETS.items():
        (out / "football" / name).write_text(text.replace("Sunny", "Sunshine"), encoding="utf-8")
    assert export.imported(out).players["ali-gunes"].aliases == ("Sunshine",)


def test_an_interrupted_swap_leaves_the_old_pack(export, out, monkeypatch):
    before, rename = files(out), Path.rename

    def interrupted(path, target):
        if path.parent.name == "new":
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    assert export.into(out).exit_code != 0
    assert files(out) == before


def test_a_swap_that_was_killed_leaves_the_old_pack_and_the_next_import_recovers(export, out):
    before = vars(load(out)), folder.DataFolder(out).fingerprint("football")
    (out / ".import").mkdir()
    (out / "football").rename(out / ".import/old")
    assert (vars(load(out)), folder.DataFolder(out).fingerprint("football")) == before
    assert folder.DataFolder(out).own_path("football/photos.csv").exists()
    assert "ali-gunes" in export.imported(out).players


def test_two_imports_never_write_to_one_folder(export, out):
    with destination.Destination(out).claimed():
        assert "Another `kickoff data` command" in export.into(out).stderr


def cut_transfers(export, out):
    export.tables["transfers"].clear()


def spoil_a_date(export, out):
    export.tables["transfers"][0]["transfer_date"] = "soon"


def correct_a_stranger(export, out):
    (out / "football/corrections.csv").write_text(SHEETS["corrections.csv"] + "never-answer,tm-9\n")


def copy_the_only_answer(export, out):
    players = out / "football/players.csv"
    players.write_text(SHEETS["players.csv"].replace("CM,,", "CM,180,"), encoding="utf-8")
    export.player(8, "Double", 2, born="1995-03-09", country_of_citizenship="Turkey")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (cut_transfers, "transfers table has moves for only 0 of its 1 current players"),
        (spoil_a_date, "transfers.csv.gz, row 2: transfer_date 'soon'"),
        (correct_a_stranger, "football/corrections.csv, row 2"),
        (copy_the_only_answer, "it would ruin the mode player"),
    ],
)
def test_a_failed_import_names_its_cause_and_changes_nothing(export, out, harm, cause):
    harm(export, out)
    before = files(out)
    result = export.into(out)
    assert (result.exit_code, files(out)) == (1, before)
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("ending", "damage", "cause"),
    [
        ("csv.gz", lambda data: data[:-12], "players.csv.gz is damaged"),
        ("csv.gz", lambda data: b"<html>", "players.csv.gz is damaged"),
        ("csv", lambda data: data[:-25], "players.csv, row 2"),
        ("csv", lambda data: data + b"\xff", "players.csv is damaged"),
        ("csv", lambda data: data.replace(b"last_season", b"x"), "has no column last_season"),
        ("bak", lambda data: data, "has neither clubs.csv nor clubs.csv.gz"),
    ],
)
def test_a_damaged_or_missing_file_is_named(export, out, ending, damage, cause):
    path = export.write(ending) / f"players.{ending}"
    path.write_bytes(damage(path.read_bytes()))
    result = run("--from", export.folder, "--out", out)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_plain_csv_files_are_read_too(export, out):
    run("--from", export.write("csv"), "--out", out)
    assert "tm-100" in load(out).players
