"""corrections.csv: the operator's own facts, laid over the other sheets whenever they load.

A correction that the sheets have caught up with changes nothing, so it can stay in the file.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator

from kickoff.packs.cells import Aliases, Name
from kickoff.packs.faults import BadData
from kickoff.packs.folder import DataFolder
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.packs.football.rows import Club, Player, Signing, Spell, Year
from kickoff.packs.sheets import read_sheet
from kickoff.rules import names

CORRECTIONS_FILE = f"{FOOTBALL}/corrections.csv"
MOST_YEARS_AHEAD = 3


class Action(StrEnum):
    TRANSFER = "transfer"
    LOAN = "loan"
    ALIAS = "alias"
    NEVER_ANSWER = "never-answer"


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    action: Annotated[Action, BeforeValidator(names.slug)]
    player: Name | None = None
    club: Name | None = None
    joined: Year | None = None
    left: Year | None = None
    alias: Aliases = ()
    note: str = field(default="", metadata={"optional": True})


# The sets of cells that each action may have filled, and how to say so.
_FORMS = {
    Action.TRANSFER: (
        [{"player", "club", "joined"}, {"player", "club", "joined", "left"}, {"player", "left"}],
        "player, club and joined, or only player and left if he goes to no club in the pack",
    ),
    Action.LOAN: (
        [{"player", "club", "joined"}, {"player", "club", "joined", "left"}],
        "player, club and joined, and left once it is over",
    ),
    Action.ALIAS: ([{"player", "alias"}, {"club", "alias"}], "alias, and either player or club"),
    Action.NEVER_ANSWER: ([{"player"}], "player"),
}


class _Unfit(Exception):
    """A correction cannot be applied to this pack."""


def apply_corrections(pack: FootballPack, folder: DataFolder) -> FootballPack:
    sheet = read_sheet(folder, CORRECTIONS_FILE, Correction, optional=True)
    if not sheet.rows and not sheet.faults:
        return pack
    draft = _Draft(pack)
    # Moves are applied in the order of their years, so that sorting the sheet is harmless.
    for number, row in sorted(sheet.rows.items(), key=lambda x: x[1].joined or x[1].left or 0):
        try:
            draft.apply(row)
        except _Unfit as unfit:
            sheet.blame(number, str(unfit))
    if sheet.faults:
        raise BadData(sheet.faults)
    careers = dict(sorted(draft.careers.items()))
    return replace(pack, players=draft.players, clubs=draft.clubs, careers=careers)


class _Finder:
    def __init__(self, kind: str, rows: Mapping[str, Player | Club]) -> None:
        self._kind, self._rows = kind, rows
        self._by_name = defaultdict(set)
        for row in rows.values():
            for name in (row.name, *row.aliases):
                self._by_name[names.key(name)].add(row.id)

    def id_of(self, cell: str) -> str:
        if cell in self._rows:
            return cell
        found = sorted(self._by_name.get(names.key(cell)) or self._rows.keys() & {cell.lower()})
        if not found:
            raise _Unfit(f"{self._kind} {cell!r} is neither an id nor a name in {self._kind}s.csv")
        if len(found) > 1:
            raise _Unfit(f"{self._kind} {cell!r} fits several: write one of {', '.join(found)}")
        return found[0]


class _Draft:
    def __init__(self, pack: FootballPack) -> None:
        self.players, self.clubs = dict(pack.players), dict(pack.clubs)
        self.careers = dict(pack.careers)
        self._year = pack.as_of.year
        self._players, self._clubs = _Finder("player", pack.players), _Finder("club", pack.clubs)

    def apply(self, row: Correction) -> None:
        _check_cells(row, self._year + MOST_YEARS_AHEAD)
        player = self.players[self._players.id_of(row.player)] if row.player else None
        club = self.clubs[self._clubs.id_of(row.club)] if row.club else None
        if player and club and row.joined:
            signing = Signing.LOAN if row.action is Action.LOAN else Signing.PERMANENT
            spell = Spell(
                player=player.id, club=club.id, joined=row.joined, left=row.left, signing=signing
            )
            self._move(player, spell)
        elif player and row.left:
            self._leave(player, row.left)
        elif player:
            guess_only = player.guess_only or row.action is Action.NEVER_ANSWER
            aliases = tuple(dict.fromkeys(player.aliases + row.alias))
            self.players[player.id] = replace(player, aliases=aliases, guess_only=guess_only)
        elif club:
            aliases = tuple(dict.fromkeys(club.aliases + row.alias))
            self.clubs[club.id] = replace(club, aliases=aliases)

    def _move(self, player: Player, spell: Spell) -> None:
        career = list(self.careers.get(player.id, ()))
        known = next((each for each in career if _is_same_move(each, spell)), None)
        if known:
            place = career.index(known)
            career.remove(known)
            spell = replace(spell, left=spell.left or known.left)
        else:
            place = sum(each.joined <= spell.joined for each in career)
        before, after = career[:place], career[place:]
        is_loan = spell.signing is Signing.LOAN
        before = [
            each if is_loan and each.signing is not Signing.LOAN else _ended(each, spell.joined)
            for each in before
        ]
        if sequels := [each for each in after if is_loan or each.signing is not Signing.LOAN]:
            spell = _ended(spell, sequels[0].joined)
        self.careers[player.id] = (*before, spell, *after)
        if spell.left is None and not after:
            club = spell.club if self.clubs[spell.club].league else None
            self.players[player.id] = replace(player, club=club)

    def _leave(self, player: Player, year: int) -> None:
        career = self.careers.get(player.id, ())
        if any(spell.joined > year for spell in career):
            return
        if career:
            self.careers[player.id] = tuple(_ended(spell, year) for spell in career)
        self.players[player.id] = replace(player, club=None)


def _check_cells(row: Correction, last_year: int) -> None:
    filled = {cell for cell in ("player", "club", "joined", "left", "alias") if getattr(row, cell)}
    forms, wording = _FORMS[row.action]
    if filled not in forms:
        raise _Unfit(f"{row.action} takes {wording}; its other cells stay empty")
    if row.joined and row.left and row.left < row.joined:
        raise _Unfit(f"left {row.left} is before joined {row.joined}")
    if (year := row.left or row.joined or 0) > last_year:
        raise _Unfit(f"{year} is more than {MOST_YEARS_AHEAD} years after as_of in pack.toml")


def _is_same_move(known: Spell, told: Spell) -> bool:
    # A loan is often made permanent in the year in which it began.
    is_sequel = known.signing is Signing.LOAN and told.signing is Signing.PERMANENT
    return (known.club, known.joined) == (told.club, told.joined) and not is_sequel


def _ended(spell: Spell, year: int) -> Spell:
    return replace(spell, left=min(spell.left or year, year))
