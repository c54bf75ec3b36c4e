"""For each mode, the moves that finish a puzzle well. The contract suite needs one for each."""

from functools import partial

from tests.support import dive, football, words

# Each takes the puzzle's secret as JSON, and gives moves without their turn numbers.
SOLVERS = {
    **{mode: partial(football.winning_moves, mode) for mode in football.FOOTBALL_MODES},
    "words": words.winning_moves,
    "rare": dive.winning_moves,
    "common": dive.winning_moves,
}
