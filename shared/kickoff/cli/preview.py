"""`kickoff preview`"""

import secrets
from datetime import date
from typing import Annotated

import typer

from kickoff.cli.console import fail, print_json, print_table
from kickoff.cli.options import DataOption, JsonOption, RecipeOption, VersionOption, parse_date
from kickoff.packs.faults import BadData
from kickoff.rules.clock import dates_from
from kickoff.rules.draw import Unsolvable
from kickoff.services.publishing.library import Library
from kickoff.services.publishing.preview import preview as preview_days

MAX_DAYS = 3660


def preview(
    first: Annotated[date, typer.Option("--from", parser=parse_date, metavar="DATE")],
    days: Annotated[int, typer.Option(min=1, max=MAX_DAYS)],
    game: str = "football",
    data: DataOption = None,
    puzzle_version: VersionOption = 1,
    recipe: RecipeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the answers that the publisher would pick, under a throwaway secret."""
    library = Library(data, recipe)
    try:
        if game not in library.games:
            fail(f"There is no game {game!r}, only {', '.join(library.games)}.")
        dates = dates_from(first, days)
        picks = preview_days(library, game, dates, secrets.token_bytes(), puzzle_version)
    except (BadData, Unsolvable) as problem:
        fail(problem)
    if as_json:
        print_json(
            [
                {"date": p.date, "number": p.number, "mode": p.mode, "answer": p.answer}
                for p in picks
            ]
        )
    else:
        rows = ((pick.date, pick.number, pick.mode, pick.summary) for pick in picks)
        print_table(("date", "number", "mode", "answer"), rows)
