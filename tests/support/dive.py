"""Plays of the dive, worked out from a puzzle's secret."""

from operator import itemgetter


def winning_moves(secret):
    return [
        {"slot": slot, "guess": max(prompt["answers"], key=itemgetter("points"))["name"]}
        for slot, prompt in enumerate(secret["prompts"])
    ]
