"""What is tested is what ships, and the emulator has no say in either."""

import re
from importlib.metadata import requires, version

import pytest

from tests.deploy.tools import CHECKOUT

RECIPES = (CHECKOUT / "functions/Makefile").read_text()
SHIPPED = sorted(set(re.findall(r"\t\$\(call package,\w+,(\w+)\)", RECIPES)))


def pins(name):
    text = (CHECKOUT / f"requirements/{name}.txt").read_text()
    return dict(re.findall(r"^(\S+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize("requirements", SHIPPED)
def test_the_tests_run_the_versions_that_a_function_ships(requirements):
    shipped = pins(requirements)
    assert "boto3" in shipped
    assert {name: version(name) for name in shipped} == shipped


def test_make_run_serves_with_the_versions_that_ship():
    assert SHIPPED
    for requirements in SHIPPED:
        assert pins(requirements).items() <= pins("run").items()


def test_neither_kickoff_nor_its_tests_depend_on_the_emulator_or_on_sam():
    assert not [each for each in requires("kickoff-puzzles") if each.startswith("ministack")]
    assert not {"ministack", "aws-sam-translator", "aws-sam-cli"} & pins("dev").keys()
