"""Guess the Player: each guess is compared with the answer on six facts."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

from kickoff.modes.football.guessables import guessable_players, mystery_players
from kickoff.modes.mode import Shapes
from kickoff.modes.one_answer import Answer, Mystery, OneAnswerMode
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.packs.football.rows import Player, Position
from kickoff.rules.draw import Draw
from kickoff.rules.entry import Guessable
from kickoff.rules.model import Model
from kickoff.rules.play import Turns

NEAR_YEARS = 2
NEAR_CENTIMETRES = 3

Match = Literal["exact", "near", "wrong", "unknown"]
_SQUARES = {"exact": "🟩", "near": "🟨", "wrong": "⬛", "unknown": "❔"}


class PlayerFacts(TypedDict):
    nation: str | None
    flag: str | None
    confederation: str | None
    league: str | None
    club: str | None
    club_id: str | None
    position: Position | None
    born: date | None
    height: int | None


class Tile(Model):
    value: str | int | None
    """The guessed player's."""
    match: Match
    direction: Literal["higher", "lower"] | None = None
    """Where the answer lies from this value."""
    flag: str | None = None


class Comparison(Model):
    nation: Tile
    league: Tile
    club: Tile
    position: Tile
    age: Tile
    height: Tile


class PlayerClues(Model):
    """There are none: all that a player learns is in the turns."""


class PlayerMystery(Mystery):
    facts: PlayerFacts
    clubs: tuple[str, ...]
    ages_on: date


class GuessThePlayer(OneAnswerMode[FootballPack, PlayerMystery, PlayerFacts]):
    name = "player"
    title = "Guess the Player"
    rules = (
        "Find the mystery player in eight guesses. Each guess is compared with him on nation, "
        "league, club, position, age and height. Near means the same confederation, one of his "
        f"former clubs, the same line, or within {NEAR_YEARS} years or {NEAR_CENTIMETRES} cm. "
        "An arrow points towards his age and height."
    )
    pack = FOOTBALL
    shapes = Shapes(PlayerMystery, PlayerClues, Answer, PlayerFacts, Comparison)
    max_turns = 8
    guesses_people = True

    def guessables(self, pack: FootballPack) -> Sequence[Guessable[PlayerFacts]]:
        return guessable_players(pack, lambda player: _facts(pack, player))

    def pool(self, pack: FootballPack) -> Sequence[str]:
        return _distinct_players(pack)

    def name_of(self, pack: FootballPack, answer_id: str) -> str:
        return pack.players[answer_id].name

    def mystery(self, pack: FootballPack, answer: Answer, draw: Draw) -> PlayerMystery:
        player = pack.players[answer.id]
        clubs = tuple(sorted(pack.clubs_of(player)))
        facts = _facts(pack, player)
        return PlayerMystery(answer=answer, facts=facts, clubs=clubs, ages_on=draw.key.date)

    def clues(self, secret: PlayerMystery, turns: Turns) -> PlayerClues:
        return PlayerClues()

    def feedback(self, mystery: PlayerMystery, guess: Guessable[PlayerFacts]) -> Comparison:
        his, wanted, day = guess.facts, mystery.facts, mystery.ages_on
        same_confederation = his["confederation"] == wanted["confederation"]
        lines = {position and position.line for position in (his["position"], wanted["position"])}
        return Comparison(
            nation=_tile(
                his["nation"], his["flag"] == wanted["flag"], same_confederation, his["flag"]
            ),
            league=_tile(his["league"], his["league"] == wanted["league"], near=False),
            club=_tile(
                his["club"], his["club_id"] == wanted["club_id"], his["club_id"] in mystery.clubs
            ),
            position=_tile(his["position"], his["position"] == wanted["position"], len(lines) == 1),
            age=_number_tile(_age(his["born"], day), _age(wanted["born"], day), NEAR_YEARS),
            height=_number_tile(his["height"], wanted["height"], NEAR_CENTIMETRES),
        )

    def share(self, turns: Turns) -> str:
        return "\n".join(
            "".join(_SQUARES[tile.match] for _, tile in Comparison.model_validate(turn.feedback))
            if turn.feedback
            else "🏳️"
            for turn in turns
        )


@lru_cache(maxsize=1)
def _distinct_players(pack: FootballPack) -> list[str]:
    """Those whom nobody else matches on all six facts, whatever the date."""

    def traits(player: Player) -> tuple[object, ...]:
        return player.nation, player.club, player.position, player.height

    birthdays = defaultdict(list)
    for player in pack.players.values():
        if player.born:
            birthdays[traits(player)].append(player.born)
    return [
        player.id
        for player in mystery_players(pack)
        if player.height
        and player.born
        and sum(abs(player.born - born).days <= 366 for born in birthdays[traits(player)]) == 1
    ]


def _facts(pack: FootballPack, player: Player) -> PlayerFacts:
    nation = pack.nations.get(player.nation or "")
    club = pack.clubs.get(player.club or "")
    return PlayerFacts(
        nation=nation.name if nation else None,
        flag=player.nation,
        confederation=nation.confederation if nation else None,
        league=pack.leagues[club.league].name if club and club.league else None,
        club=club.name if club else None,
        club_id=player.club,
        position=player.position,
        born=player.born,
        height=player.height,
    )


def _age(born: date | None, day: date) -> int | None:
    if born is None:
        return None
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def _tile(value: str | None, exact: bool, near: bool, flag: str | None = None) -> Tile:
    if value is None:
        return Tile(value=None, match="unknown")
    return Tile(value=value, match="exact" if exact else "near" if near else "wrong", flag=flag)


def _number_tile(value: int | None, wanted: int | None, margin: int) -> Tile:
    if value is None or wanted is None:
        return Tile(value=value, match="unknown")
    if value == wanted:
        return Tile(value=value, match="exact")
    return Tile(
        value=value,
        match="near" if abs(value - wanted) <= margin else "wrong",
        direction="higher" if wanted > value else "lower",
    )
