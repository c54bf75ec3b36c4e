"""A whole ministack: `python cloud_process.py LAMBDA_PYTHON`.

It prints its URL and serves until its standard input closes.
"""

import asyncio
import os
import sys

from kickoff.local.server import listen, serve_until, url_of

with listen(0) as listener:
    os.environ["GATEWAY_PORT"] = str(listener.getsockname()[1])
    # ministack runs functions on its own interpreter, whose packages would hide a missing one.
    sys.executable = sys.argv[1]
    from ministack.app import app

    print(url_of(listener), flush=True)
    asyncio.run(serve_until(app, listener, sys.stdin.read))
