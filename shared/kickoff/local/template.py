"""What the local stack takes from template.yaml, so that the two cannot drift apart."""

import re
import runpy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from kickoff.project import PROJECT_ROOT


class _Loader(yaml.SafeLoader):
    """Reads `!Ref X` as `{"Ref": "X"}`, and likewise CloudFormation's other tags."""


def _intrinsic(loader: yaml.SafeLoader, name: str, node: yaml.Node) -> dict[str, Any]:
    if isinstance(node, yaml.SequenceNode):
        return {name: loader.construct_sequence(node, deep=True)}
    if isinstance(node, yaml.MappingNode):
        return {name: loader.construct_mapping(node, deep=True)}
    return {name: node.value}


_Loader.add_multi_constructor("!", _intrinsic)


@dataclass(frozen=True)
class GatewayRoute:
    method: str
    path: str
    function: str

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{\w+\}", "[^/]+", self.path).replace("{proxy+}", ".+"))

    def matches(self, method: str, path: str) -> bool:
        return self.method in (method, "ANY") and bool(self._pattern.fullmatch(path))


class Template:
    def __init__(self, root: Path = PROJECT_ROOT) -> None:
        self._root = root
        self.document = yaml.load((root / "template.yaml").read_text(encoding="utf-8"), _Loader)

    def properties(self, resource: str) -> dict[str, Any]:
        return dict(self.document["Resources"][resource]["Properties"])

    def handler(self, function: str) -> Any:
        """The very object that Lambda would call."""
        folder = self._root / self.properties(function)["CodeUri"]
        return runpy.run_path(str(folder / "app.py"))["handler"]

    def events(self, kind: str) -> list[tuple[str, dict[str, Any]]]:
        """Each function's name, with the properties of each of its events of that type."""
        return [
            (name, event["Properties"])
            for name, resource in self.document["Resources"].items()
            for event in resource.get("Properties", {}).get("Events", {}).values()
            if event["Type"] == kind
        ]

    @property
    def routes(self) -> list[GatewayRoute]:
        """In the order that the gateway tries them: a greedy path comes last."""
        routes = [
            GatewayRoute(event["Method"], event["Path"], function)
            for function, event in self.events("HttpApi")
        ]
        return sorted(routes, key=lambda route: "+" in route.path)
