"""Starts and stops ministack, which stands in for S3, DynamoDB and Secrets Manager."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from kickoff.local.emulator_packages import InstallFailed, emulator_packages
from kickoff.project import PACKAGE

LOG = "emulator.log"

# Any other variable might be one of ministack's many settings, or an AWS credential.
_INHERITED = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "TMPDIR", "TEMP")


class EmulatorFailed(Exception):
    pass


@contextmanager
def emulator(
    state: Path, *, expired_by: float = 0, on_exit: Callable[[], object] = lambda: None
) -> Iterator[str]:
    """Gives its URL. Buckets and tables are kept in `state`, but for items that have expired."""
    state = state.resolve()
    try:
        packages = emulator_packages()
    except InstallFailed as failure:
        raise EmulatorFailed(failure) from None
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        "AWS_EC2_METADATA_DISABLED": "true",
        "LOG_LEVEL": "WARNING",
        "PYTHONPATH": os.pathsep.join(map(str, (packages, PACKAGE.parent))),
    }
    # With -S and -P it imports only from PYTHONPATH, where its own packages come first.
    python = [sys.executable, "-S", "-P"]
    command = [*python, "-m", "kickoff.local.emulator_process", str(state), str(expired_by)]
    log_path = state / LOG
    with (
        log_path.open("w") as log,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            env=environment,
            text=True,
            # Ctrl-C must reach only the parent, whose last requests still need the emulator.
            start_new_session=True,
        ) as process,
    ):
        said = process.stdout.readline().strip() if process.stdout else ""
        if not said.startswith("http://"):
            cause = said or f"see {log_path}"
            raise EmulatorFailed(f"The emulator did not start on {state}: {cause}")
        Thread(target=lambda: (process.wait(), on_exit()), daemon=True).start()
        yield said
