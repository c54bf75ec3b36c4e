"""`kickoff data import`"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from kickoff.cli import console
from kickoff.cli.console import fail, print_table
from kickoff.cli.current_project import data_to_write
from kickoff.importers.changes import Changes
from kickoff.importers.findings import Finding, ImportFailed, Kind
from kickoff.importers.importing import Outcome, run_import
from kickoff.importers.transfermarkt.download import OFFICIAL_URL, TIMEOUT_SECONDS, download
from kickoff.importers.transfermarkt.merging import add_export
from kickoff.packs.football.pack import FootballPack

EXAMPLES = 5

importers = typer.Typer(help="Add outside data to a pack.", no_args_is_help=True)


@importers.command()
def transfermarkt(
    out: Annotated[
        Path,
        typer.Option(
            default_factory=data_to_write,
            show_default="the project's data/",
            file_okay=False,
            help="The data folder to write.",
        ),
    ],
    folder: Annotated[
        Path | None,
        typer.Option(
            "--from",
            exists=True,
            file_okay=False,
            help="The export's files, instead of a download.",
        ),
    ] = None,
    base_url: Annotated[str, typer.Option(help="Where to download from.")] = OFFICIAL_URL,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=3600, help="Seconds to wait for a silent server.")
    ] = TIMEOUT_SECONDS,
    all_changes: Annotated[
        bool, typer.Option("--all-changes", help=f"List every change, not {EXAMPLES} of a kind.")
    ] = False,
    discard_edits: Annotated[
        bool, typer.Option("--discard-edits", help="Overwrite imported sheets that were edited.")
    ] = False,
) -> None:
    """Add the players, careers and line-ups of the transfermarkt-datasets export."""

    def source(base: FootballPack) -> tuple[FootballPack, list[Finding]]:
        with TemporaryDirectory() as downloads:
            if folder is None:
                columns = "{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn()
                with Progress(*columns, console=console.err) as progress:
                    download(base_url, Path(downloads), progress, timeout)
            with console.err.status("Joining the export to the pack"):
                return add_export(base, folder or Path(downloads))

    try:
        outcome = run_import(source, out, discard_edits=discard_edits)
    except (ImportFailed, OSError) as failure:
        fail(f"{failure}\nNothing was imported, and the pack in {out} is as it was.")
    _print_outcome(outcome)
    _print_changes(outcome.changes, None if all_changes else EXAMPLES)


def _print_outcome(outcome: Outcome) -> None:
    players = outcome.pack.players.values()
    console.out.print(
        f"{outcome.report.parent} has {len(players):,} players "
        f"({sum(player.club is not None for player in players):,} current), "
        f"{len(outcome.pack.clubs):,} clubs and {len(outcome.pack.lineups):,} line-ups, "
        f"as of {outcome.pack.as_of}."
    )
    counts = Counter((finding.kind, finding.cause) for finding in outcome.findings)
    for kind, cause in counts:
        if kind is Kind.NOTICE:
            console.out.print(cause)
    console.out.print()
    print_table(
        ("mode", "pool without the import", "with it"),
        ((old.mode, old.size, new.size) for old, new in outcome.pools if new.size is not None),
    )
    if rows := [(kind, n, cause) for (kind, cause), n in counts.items() if kind is not Kind.NOTICE]:
        console.out.print()
        print_table(("finding", "count", "cause"), rows)
        console.out.print(f"In a conflict the pack's fact stays. {outcome.report} lists them all.")
    console.out.print()


def _print_changes(changes: Changes | None, most: int | None) -> None:
    if changes is None:
        console.out.print("The pack that was there had faults, so changes cannot be shown.")
        return
    console.out.print("Changes to the pack that was there:" if changes else "Nothing has changed.")
    console.print_lists(changes, most)
