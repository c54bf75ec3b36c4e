"""`make bench-page`: Lighthouse's mobile preset on the day screen and in a play."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median_low
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.figures import Figure
from tests.support.serve import serve

SCREENS = {"the day screen": "/", "a play": "/#/play/football/today/player"}
LEAST = {"performance": 95, "accessibility": 100}
REPORTS = Path("build/lighthouse")
BROWSER_FLAGS = (
    "--headless=new --no-sandbox --disable-gpu --no-proxy-server "
    '--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"'
)


def audit(lighthouse: str, url: str, report: Path) -> dict[str, Any]:
    """Each run has a new profile, and so is a first visit."""
    options = [
        f"--only-categories={','.join(LEAST)}",
        f"--chrome-flags={BROWSER_FLAGS}",
        f"--output-path={report}",
        "--output=json",
        "--no-enable-error-reporting",
        "--quiet",
    ]
    browser = {"CHROME_PATH": shutil.which("chromium") or ""}
    subprocess.run([lighthouse, url, *options], check=True, env=browser | os.environ)
    return json.loads(report.read_text("utf-8"))


def figures(screen: str, reports: list[dict[str, Any]]) -> Iterator[Figure]:
    for category, least in LEAST.items():
        score = median_low(round(100 * each["categories"][category]["score"]) for each in reports)
        yield Figure(f"{screen}: {category}", str(score), "", str(least), score >= least)
    paints = (each["audits"]["largest-contentful-paint"]["numericValue"] for each in reports)
    yield Figure(f"{screen}: largest paint", f"{median_low(paints) / 1000:.1f} s")
    # Lighthouse slows the processor four times, so a busy machine scores far too low.
    speed = median_low(each["environment"]["benchmarkIndex"] for each in reports)
    yield Figure(f"{screen}: the machine's speed, by Lighthouse's index", f"{speed:.0f}")


def main(lighthouse: str, runs: int) -> bool:
    measured = []
    with TemporaryDirectory() as state, serve(state) as (_, http):
        for number, (screen, path) in enumerate(SCREENS.items()):
            url = str(http.base_url.join(path))
            reports = [
                audit(lighthouse, url, REPORTS / f"screen-{number}-run-{run}.json")
                for run in range(runs)
            ]
            measured += figures(screen, reports)
    print("| what | measured | baseline | target | |\n|---|---|---|---|---|")
    print(*(figure.row() for figure in measured), sep="\n")
    return all(figure.holds is not False for figure in measured)


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1], int(sys.argv[2])) else 1)
