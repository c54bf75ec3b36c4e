"""Puts the template, the data and the web page into the wheel, as kickoff/bundled."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleProject(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout's own files, and a copy would go stale.
        if version == "editable":
            return
        project = runpy.run_path(str(Path(self.root, "shared/kickoff/project.py")))
        for part in project["project_parts"]():
            build_data["force_include"][str(part)] = f"kickoff/bundled/{part.name}"
