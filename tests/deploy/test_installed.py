"""Kickoff in an environment of its own, far from the checkout."""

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


def test_init_writes_a_project_that_builds_and_deploys(from_wheel, cloud, tmp_path):
    run(from_wheel, "init", "game", cwd=tmp_path)
    project, stack = Project(tmp_path / "game"), DeployedStack(cloud, "from-wheel")
    project.build()
    project.deploy(stack)
    today = stack.http.get("/live/football/today.json").raise_for_status().json()
    assert Player(stack.http, "football", today["date"]).give_up("club").json()["status"] == "lost"
    assert b"<title>" in stack.read("Site", "index.html")
