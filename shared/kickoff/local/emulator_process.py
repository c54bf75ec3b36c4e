"""The emulator's own process: `python -m kickoff.local.emulator_process JOURNAL`.

It prints its URL and serves until its standard input closes, so it never outlives its parent.
"""

import asyncio
import sys
from pathlib import Path

from ministack.app import app as ministack

from kickoff.local.journal import Journal
from kickoff.local.server import listen, serve_until, url_of


async def main(journal_path: Path) -> None:
    app = Journal(ministack, journal_path)
    await app.replay()
    with listen(0) as listener:
        print(url_of(listener), flush=True)
        await serve_until(app, listener, sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
