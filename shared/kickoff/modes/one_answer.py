"""What the modes with a single answer share: the pick, the commitment and the score."""

import hashlib
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from kickoff.modes.mode import Mode, PackT, Verdict
from kickoff.rules.draw import Draw, Unsolvable
from kickoff.rules.entry import FactsT, Guessable
from kickoff.rules.lexicon import Lexicon
from kickoff.rules.model import Model
from kickoff.rules.play import Turns


class Answer(Model):
    id: str
    name: str
    nonce: str
    """The puzzle's commitment is the hex SHA-256 of `nonce:id`."""


class Mystery(Model):
    answer: Answer


MysteryT = TypeVar("MysteryT", bound=Mystery)


class OneAnswerMode(Mode[PackT, MysteryT, FactsT]):
    max_turns: ClassVar[int] = 6

    @abstractmethod
    def pool(self, pack: PackT) -> Sequence[str]:
        """The answers that make a fair puzzle."""

    @abstractmethod
    def name_of(self, pack: PackT, answer_id: str) -> str: ...

    @abstractmethod
    def mystery(self, pack: PackT, answer: Answer, draw: Draw) -> MysteryT:
        """The puzzle around an answer that has been picked."""

    def feedback(self, mystery: MysteryT, guess: Guessable[FactsT]) -> Model | None:
        return None

    def build(self, pack: PackT, draw: Draw) -> MysteryT:
        picked = draw.pick(self.pool(pack), self.spare)
        answer = Answer(id=picked, name=self.name_of(pack, picked), nonce=draw.keyed("nonce"))
        return self.mystery(pack, answer, draw)

    def check(self, pack: PackT, secret: MysteryT) -> None:
        if secret.answer.id not in self.pool(pack):
            raise Unsolvable("its answer would not make a fair puzzle")

    def answers(self, secret: MysteryT) -> tuple[str, ...]:
        return (secret.answer.id,)

    def commitment(self, secret: MysteryT) -> str:
        return hashlib.sha256(f"{secret.answer.nonce}:{secret.answer.id}".encode()).hexdigest()

    def judge(self, secret: MysteryT, guess: Guessable[FactsT], slot: int | None) -> Verdict:
        return Verdict(guess.id == secret.answer.id, self.feedback(secret, guess))

    def misses(self, turns: Turns) -> int:
        """How many further clues the turns have earned."""
        return min(sum(not turn.correct for turn in turns), self.max_turns - 1)

    def score(self, turns: Turns) -> int:
        if not turns[-1].correct:
            return 0
        share = (self.max_turns - len(turns) + 1) / self.max_turns
        return int(self.max_score * share + 0.5)

    def share(self, turns: Turns) -> str:
        marks = ["✅" if turn.correct else "❌" for turn in turns]
        return "".join(marks + ["⬜"] * (self.max_turns - len(turns)))

    def solution(self, secret: MysteryT, lexicon: Lexicon[FactsT]) -> Answer:
        return secret.answer

    def preview(self, secret: MysteryT) -> tuple[str, dict[str, Any]]:
        return secret.answer.name, {"id": secret.answer.id, "name": secret.answer.name}
