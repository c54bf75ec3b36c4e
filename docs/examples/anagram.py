"""Anagram: a club's letters in the wrong order, put right one at a time."""

from collections import Counter
from collections.abc import Sequence

from kickoff.modes.football.guessables import guessable_clubs
from kickoff.modes.mode import Shapes
from kickoff.modes.one_answer import Answer, Mystery, OneAnswerMode
from kickoff.packs.football.pack import FOOTBALL, FootballPack
from kickoff.rules import names
from kickoff.rules.draw import Draw
from kickoff.rules.entry import Guessable
from kickoff.rules.model import Model
from kickoff.rules.play import Turns


class AnagramClues(Model):
    letters: str
    start: str


class AnagramMystery(Mystery):
    letters: str


class Anagram(OneAnswerMode[FootballPack, AnagramMystery, None]):
    name = "anagram"
    title = "Anagram"
    rules = "Name the club from its jumbled letters. Each miss shows one more of its first letters."
    pack = FOOTBALL
    shapes = Shapes(secret=AnagramMystery, clues=AnagramClues, solution=Answer)

    def guessables(self, pack: FootballPack) -> Sequence[Guessable[None]]:
        return guessable_clubs(pack, lambda _: None)

    def pool(self, pack: FootballPack) -> Sequence[str]:
        letters = {club.id: "".join(sorted(names.key(club.name))) for club in self.guessables(pack)}
        counts = Counter(letters.values())
        return [club for club, own in letters.items() if len(own) >= 9 and counts[own] == 1]

    def name_of(self, pack: FootballPack, answer_id: str) -> str:
        return pack.clubs[answer_id].name

    def mystery(self, pack: FootballPack, answer: Answer, draw: Draw) -> AnagramMystery:
        letters = "".join(draw.shuffled(names.key(answer.name)))
        return AnagramMystery(answer=answer, letters=letters)

    def clues(self, secret: AnagramMystery, turns: Turns) -> AnagramClues:
        start = names.key(secret.answer.name)[: self.misses(turns)]
        return AnagramClues(letters=secret.letters, start=start)
