"""A made-up pack and a made-up export of the same small world, and ways to import one."""

import csv
import gzip
from collections import defaultdict
from dataclasses import fields

from typer.testing import CliRunner

from kickoff.cli.main import app
from kickoff.importers.transfermarkt import tables
from kickoff.packs.folder import DataFolder
from kickoff.packs.football.loading import load_football

NORTH, SOUTH, WEST, NORTH_U19, ABROAD, WITHOUT_CLUB = 1, 2, 3, 11, 20, 515

SHEETS = {
    "pack.toml": "format = 1\nas_of = 2026-06-30\n",
    "nations.csv": "id,name,confederation,aliases\ngb-eng,England,UEFA,\ntr,Türkiye,UEFA,Turkey\n",
    "leagues.csv": "id,name,nation,aliases\npremier-league,Premier League,gb-eng,\n",
    "stadiums.csv": "id,name,city,nation,latitude,longitude,capacity,opened,aliases\n"
    "north-park,North Park,Northby,gb-eng,54.5,-1.5,30000,1900,\n",
    "photos.csv": "stadium,file,author,licence,licence_url,source_url\n",
    "clubs.csv": """id,name,nation,league,stadium,fame,aliases
northby,Northby,gb-eng,premier-league,north-park,5,
southam,Southam United,gb-eng,premier-league,,4,
westport,Westport,gb-eng,premier-league,,2,
dynamo-faraway,Dynamo Faraway,,,,,
""",
    "players.csv": """\
id,name,born,nation,position,height,club,fame,career_complete,guess_only,aliases
ali-gunes,Ali Güneş,1995-03-04,tr,CM,,southam,4,yes,no,Sunny
tom-twin,Tom Twin,1998-01-02,gb-eng,CB,190,northby,3,no,no,
""",
    "others.csv": "name,born,nations,positions,fame,clubs,complete,aliases\n",
    "careers.csv": """player,club,joined,left,signing
ali-gunes,northby,2014,2025,permanent
ali-gunes,dynamo-faraway,2015,2016,loan
ali-gunes,southam,2025,,permanent
""",
    "lineups.csv": "id,club,date,match\n",
    "starters.csv": "lineup,place,line,name,nation\n",
    "corrections.csv": "action,player,club,joined,left,alias\n",
}
ROW_TYPES = {
    "clubs": tables.ClubRow,
    "players": tables.PlayerRow,
    "transfers": tables.Move,
    "games": tables.GameRow,
    "game_lineups": tables.ShirtRow,
}


def write_pack(root):
    (root / "football").mkdir(parents=True)
    for name, text in SHEETS.items():
        (root / "football" / name).write_text(text, encoding="utf-8")
    return root


def load(root):
    return load_football(DataFolder(root))


def files(root):
    return {p.relative_to(root): p.read_bytes() for p in root.rglob("*") if p.is_file()}


def run(*arguments):
    return CliRunner().invoke(app, ["data", "import", "transfermarkt", *map(str, arguments)])


class MadeUpExport:
    def __init__(self, folder):
        self.folder = folder
        self.tables = defaultdict(list)
        self.names = {
            NORTH: "Northby",
            SOUTH: "Southam Utd",
            WEST: "Westport",
            NORTH_U19: "Northby U19",
            ABROAD: "Dynamo F.",
            WITHOUT_CLUB: "Without Club",
        }
        for club in (NORTH, SOUTH, WEST):
            name = f"{self.names[club]} FC"
            self.add(
                "clubs", club_id=club, name=name, domestic_competition_id="GB1", last_season=2025
            )
        self.player(100, "Sam Steady", NORTH, ("2018-07-01", NORTH_U19, NORTH, ""))

    def add(self, table, **cells):
        self.tables[table].append(cells)

    def player(self, number, name, club, *moves, born="2000-05-06", **cells):
        """Each move is a date, the club left, the club joined and the fee."""
        usual = {"last_season": 2025, "country_of_citizenship": "England", "height_in_cm": 180}
        self.add(
            "players",
            player_id=number,
            name=name,
            current_club_id=club,
            date_of_birth=born and f"{born} 00:00:00",
            sub_position="Central Midfield",
            **usual | cells,
        )
        for day, left, joined, fee in moves:
            self.add(
                "transfers",
                player_id=number,
                transfer_date=day,
                from_club_id=left,
                to_club_id=joined,
                from_club_name=self.names[left],
                to_club_name=self.names[joined],
                transfer_fee=fee,
            )

    def write(self, ending="csv.gz"):
        self.folder.mkdir(exist_ok=True)
        opener = gzip.open if ending == "csv.gz" else open
        for table, rows in self.tables.items():
            columns = ["url", *sorted(column.name for column in fields(ROW_TYPES[table]))]
            with opener(self.folder / f"{table}.{ending}", "wt", encoding="utf-8", newline="") as f:
                writer = csv.DictWriter(f, columns)
                writer.writeheader()
                writer.writerows(reversed(rows))
        return self.folder

    def into(self, out, *options):
        return run("--from", self.write(), "--out", out, *options)

    def imported(self, out):
        result = self.into(out)
        assert result.exit_code == 0, result.output
        return load(out)


def report(out):
    return (out / "football" / "import-report.csv").read_text(encoding="utf-8-sig")


def trail(pack, player):
    return [(s.club, s.joined, s.left, s.signing.value) for s in pack.careers.get(player, ())]
