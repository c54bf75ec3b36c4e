"""Moves in the word grid, worked out from a puzzle's secret."""

import re


def winning_moves(secret):
    return [{"guess": word, "slot": slot} for slot, word in enumerate(secret["best"])]


def familiar_moves(secret):
    words = []
    for cell in secret["familiar"]:
        words.append(next(word for word in cell if word not in words))
    return [{"guess": word, "slot": slot} for slot, word in enumerate(words)]


def misfit(secret):
    """A word that fits the first cell's row but not its column, and that column's label."""
    column = secret["columns"][0]
    others = secret["familiar"][1] + secret["familiar"][2]
    return next(word for word in others if not re.search(column["pattern"], word)), column["label"]
