"""Guess the Club: its squad is shown one player at a time, the best known last."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from typing_extensions import TypedDict

from kickoff.modes.football.guessables import Flag, flag, guessable_clubs
from kickoff.modes.mode import Shapes
from kickoff.modes.one_answer import Answer, Mystery, OneAnswerMode
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.packs.football.rows import WELL_KNOWN, Club, Player, Position
from kickoff.rules.draw import Draw
from kickoff.rules.entry import Guessable
from kickoff.rules.lexicon import Lexicon
from kickoff.rules.model import Model
from kickoff.rules.play import Turns

# An imported squad trails off into academy players, who would be no clue to anybody.
FIRST_TEAM_SIZE = 18


class ClubFacts(TypedDict):
    league: str | None


class SquadMember(Model):
    name: str
    nation: Flag | None
    position: Position | None


class ClubClues(Model):
    players: tuple[SquadMember, ...]


class LeagueFeedback(Model):
    league: str | None
    """The guessed club's. Null if it plays in none of the pack's leagues."""
    same_league: bool


class ClubAnswer(Answer):
    league: str | None
    nation: Flag | None
    ground: str | None
    players: tuple[SquadMember, ...]
    """Every clue, also those that the play did not reach."""


class ClubMystery(Mystery):
    league: str | None
    players: tuple[SquadMember, ...]
    nation: Flag | None = None
    ground: str | None = None


class GuessTheClub(OneAnswerMode[FootballPack, ClubMystery, ClubFacts]):
    name = "club"
    title = "Guess the Club"
    rules = (
        "Name the club from its squad in six guesses. You start with one lesser-known player. "
        "Each miss adds a better-known one, and tells you whether you had the right league."
    )
    pack = FOOTBALL
    shapes = Shapes(ClubMystery, ClubClues, ClubAnswer, ClubFacts, LeagueFeedback)

    def guessables(self, pack: FootballPack) -> Sequence[Guessable[ClubFacts]]:
        return guessable_clubs(pack, lambda club: ClubFacts(league=_league(pack, club)))

    def condense(self, pack: FootballPack) -> FootballPack:
        return pack.with_only(each.id for squad in _squads(pack).values() for each in squad)

    def pool(self, pack: FootballPack) -> Sequence[str]:
        return [
            club
            for club, squad in _squads(pack).items()
            if len(squad) >= self.max_turns and any(each.fame >= WELL_KNOWN for each in squad)
        ]

    def name_of(self, pack: FootballPack, answer_id: str) -> str:
        return pack.clubs[answer_id].name

    def mystery(self, pack: FootballPack, answer: Answer, draw: Draw) -> ClubMystery:
        by_fame = sorted(draw.shuffled(_squads(pack)[answer.id]), key=lambda player: player.fame)
        squad = by_fame[-FIRST_TEAM_SIZE:]
        last_turn = self.max_turns - 1
        shown = [squad[turn * (len(squad) - 1) // last_turn] for turn in range(self.max_turns)]
        club = pack.clubs[answer.id]
        return ClubMystery(
            answer=answer,
            league=_league(pack, club),
            nation=flag(pack, club.nation) if club.nation else None,
            ground=pack.stadiums[club.stadium].name if club.stadium else None,
            players=tuple(_member(pack, player) for player in shown),
        )

    def clues(self, secret: ClubMystery, turns: Turns) -> ClubClues:
        return ClubClues(players=secret.players[: self.misses(turns) + 1])

    def feedback(self, mystery: ClubMystery, guess: Guessable[ClubFacts]) -> LeagueFeedback:
        league = guess.facts["league"]
        return LeagueFeedback(league=league, same_league=league == mystery.league)

    def solution(self, secret: ClubMystery, lexicon: Lexicon[ClubFacts]) -> ClubAnswer:
        return ClubAnswer(
            **dict(secret.answer),
            league=secret.league,
            nation=secret.nation,
            ground=secret.ground,
            players=secret.players,
        )


@lru_cache(maxsize=1)
def _squads(pack: FootballPack) -> dict[str, list[Player]]:
    squads = defaultdict(list)
    for player in pack.players.values():
        if player.club and pack.is_current(player):
            squads[player.club].append(player)
    return dict(squads)


def _league(pack: FootballPack, club: Club) -> str | None:
    return pack.leagues[club.league].name if club.league else None


def _member(pack: FootballPack, player: Player) -> SquadMember:
    nation = flag(pack, player.nation) if player.nation else None
    return SquadMember(name=player.name, nation=nation, position=player.position)
