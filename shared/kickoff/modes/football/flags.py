"""Flag XI: a real line-up as eleven flags in formation."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import groupby

from kickoff.modes.football.guessables import Flag, flag, guessable_clubs
from kickoff.modes.mode import Shapes
from kickoff.modes.one_answer import Answer, Mystery, OneAnswerMode
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.packs.football.rows import Lineup
from kickoff.rules.draw import Draw
from kickoff.rules.entry import Guessable
from kickoff.rules.lexicon import Lexicon
from kickoff.rules.model import Model
from kickoff.rules.play import Turns


class Shirt(Model):
    nation: Flag
    name: str | None


class FlagsClues(Model):
    formation: str
    lines: tuple[tuple[Shirt, ...], ...]
    """From the goalkeeper up the pitch, each line from the team's right to its left."""


class FlagsAnswer(Answer):
    match: str
    date: date
    lines: tuple[tuple[Shirt, ...], ...]


class FlagsMystery(Mystery):
    match: str
    date: date
    lines: tuple[tuple[Shirt, ...], ...]
    reveals: tuple[str, ...]
    """Names, in the order in which they are shown."""


class FlagEleven(OneAnswerMode[FootballPack, FlagsMystery, None]):
    name = "flags"
    title = "Flag XI"
    rules = (
        "These flags are a club's starting eleven from a memorable match, in formation. "
        "Name the club in six guesses. Each miss shows one player's name."
    )
    pack = FOOTBALL
    shapes = Shapes(FlagsMystery, FlagsClues, FlagsAnswer)

    def guessables(self, pack: FootballPack) -> Sequence[Guessable[None]]:
        return guessable_clubs(pack, lambda _: None)

    def condense(self, pack: FootballPack) -> FootballPack:
        return pack.with_only(())

    def pool(self, pack: FootballPack) -> Sequence[str]:
        return list(_telling_lineups(pack))

    def name_of(self, pack: FootballPack, answer_id: str) -> str:
        return pack.clubs[answer_id].name

    def mystery(self, pack: FootballPack, answer: Answer, draw: Draw) -> FlagsMystery:
        lineup = draw.choice(_telling_lineups(pack)[answer.id])
        starters = pack.starters[lineup.id]
        lines = tuple(
            tuple(Shirt(nation=flag(pack, each.nation), name=each.name) for each in line)
            for _, line in groupby(starters, key=lambda starter: starter.line)
        )
        reveals = tuple(draw.shuffled([starter.name for starter in starters]))
        return FlagsMystery(
            answer=answer, match=lineup.match, date=lineup.date, lines=lines, reveals=reveals
        )

    def clues(self, secret: FlagsMystery, turns: Turns) -> FlagsClues:
        shown = secret.reveals[: self.misses(turns)]
        return FlagsClues(
            formation="-".join(str(len(line)) for line in secret.lines[1:]),
            lines=tuple(
                tuple(
                    each if each.name in shown else Shirt(nation=each.nation, name=None)
                    for each in line
                )
                for line in secret.lines
            ),
        )

    def solution(self, secret: FlagsMystery, lexicon: Lexicon[None]) -> FlagsAnswer:
        return FlagsAnswer(
            **dict(secret.answer), match=secret.match, date=secret.date, lines=secret.lines
        )


@lru_cache(maxsize=1)
def _telling_lineups(pack: FootballPack) -> dict[str, list[Lineup]]:
    """By club, without those that look the same as another club's."""
    looks = {
        lineup: tuple((starter.line, starter.nation) for starter in starters)
        for lineup, starters in pack.starters.items()
    }
    clubs_by_look = defaultdict(set)
    for lineup in pack.lineups.values():
        clubs_by_look[looks[lineup.id]].add(lineup.club)
    telling = defaultdict(list)
    for lineup in pack.lineups.values():
        if len(clubs_by_look[looks[lineup.id]]) == 1:
            telling[lineup.club].append(lineup)
    return dict(telling)
