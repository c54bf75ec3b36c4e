"""`kickoff hide`"""

from datetime import date
from typing import Annotated

import typer

from kickoff.cli.console import fail, print_json, print_table
from kickoff.cli.options import JsonOption, parse_date
from kickoff.cli.target import StackOption, StateOption, reaching
from kickoff.services.operating.hiding import find_boards, hide_name, set_player_hidden


def hide(
    name: Annotated[
        str | None, typer.Argument(help="The whole name as a board shows it, in any case.")
    ] = None,
    on: Annotated[
        date | None,
        typer.Option("--date", parser=parse_date, metavar="DATE", help="Instead of the open days."),
    ] = None,
    game: Annotated[str | None, typer.Option(help="Instead of every game.")] = None,
    mode: Annotated[str | None, typer.Option(help="One board; `all` is the day's total.")] = None,
    player: Annotated[
        str | None, typer.Option(metavar="ID", help="Instead of a name: an id that `hide` printed.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Show --player's entries again.")] = False,
    stack: StackOption = None,
    state: StateOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take whoever uses a name off that day's boards, even if they enter again."""
    if bool(name) == bool(player):
        raise typer.BadParameter("give either a name or --player")
    if undo and not player:
        raise typer.BadParameter("--undo needs --player, since a hidden name is on no board")
    with reaching(stack, state) as target:
        days = find_boards(target.backend, game, on, mode)
        entries = (
            set_player_hidden(days, player, not undo) if player else hide_name(days, name or "")
        )
    if not entries:
        fail(f"No board of {on or 'an open day'} lists {name or player!r}.")
    if as_json:
        print_json([entry.model_dump(mode="json") for entry in entries])
        return
    print_table(
        ("game", "date", "board", "name", "score", "now", "player"),
        (
            (e.game, e.date, e.mode, e.name, e.score, "hidden" if e.hidden else "shown", e.player)
            for e in entries
        ),
    )
