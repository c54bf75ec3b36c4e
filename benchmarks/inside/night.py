"""Times the built publish function's scheduled run, with and without its imports."""

import json
import re
import time
from pathlib import Path

start = time.perf_counter()
import app  # noqa: E402

imported = time.perf_counter()
app.handler({}, None)
end = time.perf_counter()
# Unlike getrusage's figure, this one is not inherited from the parent process.
peak_kb = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
times = {"whole_ms": (end - start) * 1000, "run_ms": (end - imported) * 1000}
print(json.dumps({**times, "peak_mb": peak_kb / 1024}))
