"""Kickoff in an environment of its own, far from the checkout."""

import json
import shutil
import sys

import pytest

from tests.deploy.cloud import DeployedStack
from tests.deploy.tools import CHECKOUT, Project, run
from tests.support.player import Player
from tests.support.serve import serve
from tests.support.stack import NOON, TODAY

pytestmark = pytest.mark.slow

PIP = [sys.executable, "-m", "pip"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it would be if everything in it were committed."""
    root = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=CHECKOUT)
    for name in listed.split("\0"):
        if (CHECKOUT / name).is_file():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, root / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *command, cwd=root)
    return root


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, repository)
    return install(folder, *folder.glob("*.whl"))


@pytest.fixture(scope="module")
def from_git(repository, tmp_path_factory):
    return install(tmp_path_factory.mktemp("git"), f"git+{repository.as_uri()}")


@pytest.fixture(scope="module")
def stack(from_wheel, cloud, tmp_path_factory):
    """Deployed from what `kickoff init` wrote, with no edit and so on the real clock."""
    project = Project(tmp_path_factory.mktemp("init") / "game")
    run(from_wheel, "init", "game", cwd=project.root.parent)
    stack = DeployedStack(cloud, "from-wheel")
    project.build()
    project.deploy(stack)
    return stack


def install(folder, requirement):
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    run(*PIP, "--python", folder / "venv", "install", "--no-compile", requirement)
    return folder / "venv/bin/kickoff"


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_serve_runs_with_its_data_and_page(source, request, tmp_path):
    program = request.getfixturevalue(source)
    with serve("state", "--now", NOON, program=program, cwd=tmp_path) as (_, http):
        assert Player(http, "football", TODAY).give_up("player").json()["status"] == "lost"
        assert "<title>" in http.get("/").raise_for_status().text


def test_init_writes_a_project_that_builds_and_deploys(stack):
    today = stack.http.get("/live/football/today.json").raise_for_status().json()
    assert Player(stack.http, "football", today["date"]).give_up("club").json()["status"] == "lost"
    assert b"<title>" in stack.read("Site", "index.html")


def test_the_operators_commands_reach_the_deployed_stack(from_wheel, stack):
    def ask(*command):
        options = ["--stack", stack.name, "--json"]
        return json.loads(run(from_wheel, *command, *options, **stack.cloud.variables))

    assert ask("status")["problems"] == []
    before, replaced = stack.puzzles(), ask("replace", "club")
    assert replaced["puzzle"] != before[replaced["date"]]["club"]
    before[replaced["date"]]["club"] = replaced["puzzle"]
    assert stack.puzzles() == before
