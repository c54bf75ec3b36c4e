"""Builds one puzzle: its public file, and what the vault keeps."""

from dataclasses import dataclass
from typing import Any

from kickoff.rules.draw import Draw, PublicDraw, PuzzleKey, Recipe, SealedDraw
from kickoff.rules.freshness import History
from kickoff.rules.model import Model
from kickoff.rules.stored_puzzle import StoredPuzzle
from kickoff.services.documents import PuzzleFile, file_id
from kickoff.services.game_data import GameData
from kickoff.services.publishing.edition import AnyEdition, HashedFile


@dataclass(frozen=True)
class BuiltPuzzle:
    edition: AnyEdition
    secret: Model
    file: HashedFile
    stored: StoredPuzzle


def build_puzzle(
    game_data: GameData, key: PuzzleKey, history: History, stack_secret: bytes
) -> BuiltPuzzle:
    edition = game_data.edition(key.mode, game_data.games[key.game].recipe)
    return build_from(edition, key, history, stack_secret)


def build_from(
    edition: AnyEdition, key: PuzzleKey, history: History, stack_secret: bytes
) -> BuiltPuzzle:
    draw = (
        SealedDraw(key, history, stack_secret)
        if edition.recipe is Recipe.SEALED
        else PublicDraw(key, history, edition.mode.public_seed(key))
    )
    puzzle = edition.mode.build(edition.digest.pack, draw)
    edition.mode.check(edition.digest.pack, puzzle)
    stored = StoredPuzzle(
        game=key.game,
        date=key.date,
        mode=key.mode,
        snapshot=edition.digest.snapshot_id,
        secret=puzzle.model_dump(mode="json"),
    )
    return BuiltPuzzle(edition, puzzle, _public_file(edition, puzzle, stored, draw), stored)


def _public_file(
    edition: AnyEdition, puzzle: Model, stored: StoredPuzzle, draw: Draw
) -> HashedFile:
    mode = edition.mode
    solution = None
    if edition.recipe is Recipe.PUBLIC:
        solution = mode.solution(puzzle, edition.lexicon)
    file = PuzzleFile[str, Any, Any](
        mode=mode.name,
        title=mode.title,
        rules=mode.rules,
        as_of=edition.digest.pack.as_of,
        max_turns=mode.max_turns,
        max_score=mode.max_score,
        slots=mode.slots,
        catalogue=edition.digest.catalogue_url,
        names=edition.digest.names_url,
        commitment=mode.commitment(puzzle),
        # It covers the hidden part too, so that one id never stands for two stored puzzles.
        seal=draw.keyed(f"seal|{file_id(stored.to_bytes())}"),
        clues=mode.clues(puzzle, ()),
        solution=solution,
        secret=stored.secret if solution else None,
    )
    return HashedFile(file.to_bytes())
