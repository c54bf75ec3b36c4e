"""The real `kickoff serve`, in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx

KICKOFF = Path(sys.executable).with_name("kickoff")


def kickoff(*arguments, **options):
    command = [KICKOFF, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


@contextmanager
def serve(state, *arguments, program=KICKOFF, **options):
    """Gives the process and a client for it."""
    command = [program, "serve", "--port", "0", "--state", state, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as http:
                yield process, http
        finally:
            process.terminate()
