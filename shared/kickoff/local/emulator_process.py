"""The emulator's own process: `python -m kickoff.local.emulator_process STATE NOW`.

It prints its URL, or why it cannot start. It serves until its standard input closes, so it never
outlives its parent.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from ministack.app import app as ministack

from kickoff.local.server import listen, serve_until, url_of
from kickoff.local.storage.durable import Durable


async def main(state: Path, now: float) -> None:
    with closing(Durable(ministack, state)) as app, listen(0) as listener:
        await app.restore(now)
        print(url_of(listener), flush=True)
        await serve_until(app, listener, sys.stdin.read)


if __name__ == "__main__":
    try:
        asyncio.run(main(Path(sys.argv[1]), float(sys.argv[2])))
    except (sqlite3.Error, OSError, ValueError) as error:
        # The log is of no use on a full disk.
        print(error, flush=True)
        raise
