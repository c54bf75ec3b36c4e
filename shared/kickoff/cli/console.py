"""How commands speak: results on standard output, everything else on standard error."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NoReturn

import typer
from rich.console import Console
from rich.table import Table

# Names come from users and from data, so nothing that is printed is read as markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def fail(message: object, exit_code: int = 1) -> NoReturn:
    err.print(str(message), style="red")
    raise typer.Exit(exit_code)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*("" if cell is None else str(cell) for cell in row))
    # Output that goes to a file or a script keeps each row on one line.
    wide = Console(
        markup=False, highlight=False, emoji=False, width=None if out.is_terminal else 500
    )
    with wide.capture() as captured:
        wide.print(table)
    typer.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


def print_lists(lists: Mapping[str, Sequence[str]], most: int | None) -> None:
    for heading, lines in lists.items():
        out.print(f"  {heading}: {len(lines):,}")
        for line in lines[:most]:
            out.print(f"    {line}")


def print_json(document: Any) -> None:
    typer.echo(json.dumps(document, ensure_ascii=False, default=str))
