"""Moves in the word grid, worked out from a puzzle's secret."""


def winning_moves(secret):
    return [{"guess": word, "slot": slot} for slot, word in enumerate(secret["best"])]


def familiar_moves(secret):
    words = []
    for cell in secret["familiar"]:
        words.append(next(word for word in cell if word not in words))
    return [{"guess": word, "slot": slot} for slot, word in enumerate(words)]
