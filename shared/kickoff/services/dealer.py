"""Builds rounds of endless play in memory, from the data that the function ships with."""

import secrets
from dataclasses import dataclass
from datetime import date

from pydantic import ValidationError

from kickoff.modes.referee import Referee
from kickoff.modes.registry import MODES
from kickoff.rules.draw import PuzzleKey, Recipe, SealedDraw, Unsolvable
from kickoff.rules.endless_play import EndlessPlay
from kickoff.rules.refusal import Code, Refusal
from kickoff.services.game_data import GameData
from kickoff.services.opened_days import not_found
from kickoff.services.publishing.edition import Edition


@dataclass(frozen=True)
class Dealer:
    """One mode of one game."""

    game: str
    title: str
    edition: Edition
    source: str

    @classmethod
    def of(cls, game_data: GameData, game: str, mode: str) -> "Dealer":
        settings = game_data.games.get(game)
        if not (settings and settings.enabled and mode in settings.modes and MODES[mode].endless):
            raise not_found()
        edition = game_data.edition(mode, Recipe.SEALED)
        # A release can change what a pack's files come to, and then the snapshot changes.
        source = game_data.source(settings, mode) + edition.snapshot.id
        return cls(game, settings.title, edition, source)

    def next_round(self, series: EndlessPlay, today: date) -> EndlessPlay:
        """Its chance is drawn here and thrown away: it owes nothing to the stack's secret."""
        mode, pack = self.edition.mode, self.edition.pack
        key = PuzzleKey(self.game, mode.name, today, series.round + 1)
        draw = SealedDraw(key, series.history(today), secrets.token_bytes(32))
        try:
            secret = mode.build_endless(pack, draw)
        except Unsolvable as problem:
            raise Refusal(Code.NOT_FOUND, f"This mode has no rounds to deal: {problem}.") from None
        mode.check(pack, secret)
        return series.with_next_round(self.source, secret, mode.answers(secret))

    def referee(self, series: EndlessPlay) -> Referee | None:
        """None unless the series has a round that can still be won with this release's data."""
        if not series.round:
            return None
        mode = self.edition.mode
        try:
            secret = mode.shapes.secret.model_validate(series.secret)
            if series.source != self.source:
                mode.check(self.edition.pack, secret)
        except (ValidationError, Unsolvable):
            return None
        return Referee(mode, secret, self.edition.lexicon)
