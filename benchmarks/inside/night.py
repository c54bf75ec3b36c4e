"""Times the built publish function's scheduled run, apart from its imports."""

import json
import re
import time
from pathlib import Path


def peak_mb():
    # Unlike getrusage's figure, this one is not inherited from the parent process.
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


start = time.perf_counter()
import app  # noqa: E402

imported, imports_mb = time.perf_counter(), peak_mb()
app.handler({}, None)
run_s = time.perf_counter() - imported
print(
    json.dumps(
        {
            "imports_s": imported - start,
            "run_s": run_s,
            "imports_mb": imports_mb,
            "peak_mb": peak_mb(),
        }
    )
)
