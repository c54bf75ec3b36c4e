"""A kill or a full disk at each change to the disk. It needs Linux and `cc`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def faulty_disk(tmp_path_factory):
    library = tmp_path_factory.mktemp("disk") / "faulty_disk.so"
    source = Path(__file__).with_name("faulty_disk.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-w", "-o", library, source, "-ldl"], check=True)
    return library


@pytest.mark.parametrize("start", ["empty", "format 1"])
@pytest.mark.parametrize("fault", ["kill", "full disk"])
def test_the_state_starts_with_all_that_was_acknowledged(faulty_disk, released, fault, start):
    journal, folder = released / "state/tables.jsonl", released / "trial/start"
    folder.mkdir(parents=True)
    if start == "format 1":
        for file in (journal, *released.glob("state/buckets/*/vault/calendars/*")):
            copy = folder / file.relative_to(journal.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        assert (folder / "buckets").is_dir()

    result = subprocess.run(
        [sys.executable, "-m", "tests.local.each_write", fault, folder, journal],
        env=os.environ | {"LD_PRELOAD": str(faulty_disk), "LOG_LEVEL": "WARNING"},
        capture_output=True,
        text=True,
    )

    assert result.returncode == 0, result.stderr
    print(f"{int(result.stdout)} changes failed in turn")
    assert int(result.stdout) > 100
