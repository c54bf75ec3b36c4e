"""Transfer Trail: a career, shown from its first clubs onwards."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from kickoff.modes.football.guessables import Flag, flag, guessable_players, mystery_players
from kickoff.modes.mode import Shapes
from kickoff.modes.one_answer import Answer, Mystery, OneAnswerMode
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.packs.football.rows import Position, Signing, Spell
from kickoff.rules.draw import Draw
from kickoff.rules.entry import Guessable
from kickoff.rules.lexicon import Lexicon
from kickoff.rules.model import Model
from kickoff.rules.play import Turns

LEAST_CLUBS = 4
SHOWN_FIRST = 2

_IS_LOAN = {Signing.PERMANENT: False, Signing.LOAN: True, Signing.UNKNOWN: None}


class Stop(Model):
    club: str
    joined: int
    left: int | None
    loan: bool | None
    """Null where the pack cannot tell a loan from a transfer."""


class TransferClues(Model):
    stops: tuple[Stop, ...]
    hidden_stops: int
    position: Position | None
    """Shown, like the nation, once a short career has run out of stops."""
    nation: Flag | None


class TransferAnswer(Answer):
    stops: tuple[Stop, ...]
    position: Position | None
    nation: Flag | None


class TransferMystery(Mystery):
    stops: tuple[Stop, ...]
    position: Position | None
    nation: Flag | None


class TransferTrail(OneAnswerMode[FootballPack, TransferMystery, None]):
    name = "transfer"
    title = "Transfer Trail"
    rules = (
        "Name the player from his senior career in six guesses. You start with his first clubs, "
        "and each miss shows further moves. Youth and reserve teams are left out."
    )
    pack = FOOTBALL
    shapes = Shapes(TransferMystery, TransferClues, TransferAnswer)
    guesses_people = True

    def guessables(self, pack: FootballPack) -> Sequence[Guessable[None]]:
        return guessable_players(pack, lambda _: None)

    def condense(self, pack: FootballPack) -> FootballPack:
        return pack.with_only(self.pool(pack))

    def pool(self, pack: FootballPack) -> Sequence[str]:
        return _travellers(pack)

    def name_of(self, pack: FootballPack, answer_id: str) -> str:
        return pack.players[answer_id].name

    def mystery(self, pack: FootballPack, answer: Answer, draw: Draw) -> TransferMystery:
        player = pack.players[answer.id]
        return TransferMystery(
            answer=answer,
            stops=tuple(_stop(pack, spell) for spell in pack.careers[player.id]),
            position=player.position,
            nation=flag(pack, player.nation) if player.nation else None,
        )

    def clues(self, secret: TransferMystery, turns: Turns) -> TransferClues:
        misses, total = self.misses(turns), len(secret.stops)
        even_pace = ceil((total - SHOWN_FIRST) * misses / (self.max_turns - 1))
        earned = SHOWN_FIRST + max(misses, even_pace)
        return TransferClues(
            stops=secret.stops[:earned],
            hidden_stops=max(total - earned, 0),
            position=secret.position if earned > total else None,
            nation=secret.nation if earned > total + 1 else None,
        )

    def solution(self, secret: TransferMystery, lexicon: Lexicon[None]) -> TransferAnswer:
        return TransferAnswer(
            **dict(secret.answer),
            stops=secret.stops,
            position=secret.position,
            nation=secret.nation,
        )


@lru_cache(maxsize=1)
def _travellers(pack: FootballPack) -> list[str]:
    """Players with enough clubs, whose trail nobody else has followed."""
    trails = {
        player: tuple((spell.club, spell.joined) for spell in career)
        for player, career in pack.careers.items()
    }
    followers = Counter(trails.values())
    return [
        player.id
        for player in mystery_players(pack)
        if len(pack.clubs_of(player)) >= LEAST_CLUBS and followers[trails[player.id]] == 1
    ]


def _stop(pack: FootballPack, spell: Spell) -> Stop:
    club = pack.clubs[spell.club].name
    return Stop(club=club, joined=spell.joined, left=spell.left, loan=_IS_LOAN[spell.signing])
