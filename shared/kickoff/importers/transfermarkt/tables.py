"""The export's files, read by column name. Each row type lists the columns that are used."""

import csv
import gzip
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from kickoff.importers.findings import ImportFailed
from kickoff.packs.cells import OPTIONAL, Name
from kickoff.packs.faults import causes
from kickoff.packs.sheets import RowT

NEEDED_TABLES = ("clubs", "players", "transfers")
LINEUP_TABLES = ("games", "game_lineups")

Number = Annotated[int, Field(ge=0)]


def _dispensable() -> Any:
    """A column that some exports lack."""
    return field(default=0, metadata=OPTIONAL)


@dataclass(frozen=True, slots=True)
class ClubRow:
    club_id: Number
    name: Name = ""
    domestic_competition_id: str = ""
    last_season: int = 0


@dataclass(frozen=True, slots=True)
class PlayerRow:
    player_id: Number
    name: Name = ""
    last_season: int = 0
    current_club_id: int | None = None
    country_of_citizenship: str = ""
    date_of_birth: date | None = None
    sub_position: str = ""
    height_in_cm: float = 0
    highest_market_value_in_eur: float = 0
    international_caps: float = _dispensable()


@dataclass(frozen=True, slots=True)
class Move:
    player_id: Number
    transfer_date: date
    from_club_id: Number
    to_club_id: Number
    from_club_name: Name = ""
    to_club_name: Name = ""
    transfer_fee: float | None = None
    """Zero for a loan, a return and a free transfer alike. Empty within a club, or if unknown."""


@dataclass(frozen=True, slots=True)
class GameRow:
    game_id: Number
    date: date
    home_club_id: Number
    away_club_id: Number
    competition_id: str = ""
    round: str = ""
    home_club_formation: str = ""
    away_club_formation: str = ""
    home_club_name: str = ""
    away_club_name: str = ""


@dataclass(frozen=True, slots=True)
class ShirtRow:
    game_id: Number
    club_id: Number
    player_id: Number
    type: str = ""
    position: str = ""


def find_table(folder: Path, table: str) -> Path | None:
    found = [path for end in ("csv.gz", "csv") if (path := folder / f"{table}.{end}").is_file()]
    if len(found) > 1:
        raise ImportFailed(f"{folder} has both {table}.csv and {table}.csv.gz: remove one.")
    return found[0] if found else None


def read_table(
    folder: Path,
    table: str,
    row_type: type[RowT],
    wanted: Callable[[dict[str, str]], bool] = bool,
) -> Iterator[RowT]:
    """Rows that are not `wanted` are skipped unchecked, since some tables have millions."""
    path = find_table(folder, table)
    if path is None:
        raise ImportFailed(f"{folder} has neither {table}.csv nor {table}.csv.gz.")
    adapter = TypeAdapter(row_type)
    try:
        for number, record in _records(path, row_type):
            try:
                if wanted(record):
                    yield adapter.validate_python(record)
            except ValidationError as error:
                raise ImportFailed(f"{path}, row {number}: {'; '.join(causes(error))}") from None
    except (OSError, EOFError, zlib.error, csv.Error, UnicodeDecodeError) as error:
        raise ImportFailed(f"{path} is damaged or cannot be read: {error}") from None


def _records(path: Path, row_type: type[RowT]) -> Iterator[tuple[int, dict[str, str]]]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
        rows = csv.reader(file, strict=True)
        header = next(rows, [])
        columns = fields(row_type)
        needed = [column.name for column in columns if "optional" not in column.metadata]
        if missing := [name for name in needed if name not in header]:
            raise ImportFailed(f"{path} has no column {', '.join(missing)}.")
        places = {each.name: header.index(each.name) for each in columns if each.name in header}
        for number, row in enumerate(filter(None, rows), 2):
            if len(row) != len(header):
                cause = f"{len(row)} cells, not {len(header)}: the file is damaged"
                raise ImportFailed(f"{path}, row {number}: {cause}.")
            cells = ((name, " ".join(row[place].split())) for name, place in places.items())
            yield number, {name: cell for name, cell in cells if cell}
