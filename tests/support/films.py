"""A sheet of made-up films, and a game of it."""

STUDIOS = ("North", "South", "East")
GENRES = ("Drama", "Drama|Crime", "Comedy", "Crime|Comedy")
SHEET = "id,name,aliases,studio,genres,year\n" + "".join(
    f"f{n},Picture {n},,{STUDIOS[n % 3]},{GENRES[n % 4]},{1960 + n}\n" for n in range(60)
)
GAMES = """
[games.films]
title = "Reel"
clock = "Europe/London"
epoch = 2026-01-01
modes = ["film"]

[modes.film]
kind = "attributes"
title = "Guess the Film"
sheet = "films/films.csv"
max_turns = 8
columns = [
    { name = "studio", compare = "same" },
    { name = "genres", compare = "set" },
    { name = "year", compare = "number", near = 3 },
]
"""


def write_films(data, games=GAMES):
    (data / "films").mkdir(parents=True, exist_ok=True)
    (data / "films/films.csv").write_text(SHEET)
    (data / "games.toml").write_text(games)
    return data


def write_schedule(data, *rows):
    (data / "schedule.csv").write_text("\n".join(["date,game,mode,answer,note", *rows]))
