"""`kickoff init`"""

import os
import shlex
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from kickoff.cli.console import fail, out
from kickoff.project import PACKAGE, project_parts

_README = """\
# A Kickoff project

`kickoff init` wrote this folder, with a copy of Kickoff's code in shared/.

```sh
python3 -m venv .venv && .venv/bin/pip install -e .
.venv/bin/kickoff serve    # this folder's code, data and page, on your machine
sam build && sam deploy    # the same, on AWS
```

[docs/deploying.md](docs/deploying.md) lists the stack's parameters.
"""


def init(
    directory: Annotated[Path, typer.Argument(file_okay=False, help="It is made if need be.")],
) -> None:
    """Write a project for `sam build && sam deploy`, with a copy of this Kickoff's code."""
    try:
        with TemporaryDirectory() as draft:
            _write_project(Path(draft))
            names = sorted(path.name for path in Path(draft).iterdir())
            if taken := [name for name in names if os.path.lexists(directory / name)]:
                fail(f"{directory} already has {', '.join(taken)}. Nothing was written.")
            directory.mkdir(parents=True, exist_ok=True)
            for name in names:
                shutil.move(Path(draft, name), directory / name)
    except OSError as error:
        fail(f"Cannot write the project: {error}")
    out.print(f"Wrote a project. To deploy it:\n\n  cd {shlex.quote(str(directory))}")
    out.print("  sam build && sam deploy")


def _write_project(root: Path) -> None:
    """The layout is a checkout's, so that one Makefile builds both."""
    ignore = shutil.ignore_patterns("__pycache__", "bundled")
    shutil.copytree(PACKAGE, root / "shared" / "kickoff", ignore=ignore)
    for part in project_parts():
        if part.is_dir():
            shutil.copytree(part, root / part.name, ignore=ignore)
        else:
            shutil.copyfile(part, root / part.name)
    (root / "README.md").write_text(_README, encoding="utf-8")
