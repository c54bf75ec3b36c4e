"""A day's prompts as they are stored: each with all its answers, so that no snapshot is needed."""

from kickoff.packs.dive.spelling import Spelling
from kickoff.rules.model import Model


class PromptClue(Model):
    text: str
    topic: str


class DiveClues(Model):
    prompts: tuple[PromptClue, ...]
    """One for each slot."""


class ScoredAnswer(Model):
    id: str
    name: str
    points: int


class SolvedPrompt(PromptClue):
    answer_count: int
    best: tuple[ScoredAnswer, ...]
    """The few answers that score most, the best first."""


class DiveSolution(Model):
    prompts: tuple[SolvedPrompt, ...]


class StoredAnswer(ScoredAnswer):
    aliases: tuple[str, ...]


class StoredPrompt(PromptClue):
    id: str
    spelling: Spelling
    answers: tuple[StoredAnswer, ...]
    """The most obvious first."""

    def by_id(self, answer_id: str) -> StoredAnswer | None:
        return next((answer for answer in self.answers if answer.id == answer_id), None)

    def by_name(self, typed: str) -> StoredAnswer | None:
        """An alias that several answers share means the most obvious of them."""
        keys = self.spelling.keys(typed)
        for answer in self.answers:
            if any(keys & self.spelling.accepted(each) for each in (answer.name, *answer.aliases)):
                return answer
        return None


class Dive(Model):
    prompts: tuple[StoredPrompt, ...]
