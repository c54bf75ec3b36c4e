"""site-1.tar.xz is a small site as the first release left it. It is never made again.

state/        the local stack after two days of one player: plays, boards, endless play, a
              reminder, and a mailing that has postponed it
data/         the games that it ran, and that release's packs
imported/     a made-up pack after an import, with corrections and a photo
browser.json  the player's localStorage, with one guess still waiting for the connection
backup.json   the file that he exported
seen.json     what the server then answered him
"""

import json
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

from kickoff.local.emulator import emulator
from kickoff.local.state import RunningStack, stack_secret
from kickoff.services.reminding.settings import ReminderSettings
from tests.reminding.reminded import CONTACT, Reminded
from tests.support.stack import SetClock
from tests.web.push import ENDPOINTS


@pytest.fixture
def released(tmp_path):
    with tarfile.open(Path(__file__).with_name("site-1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


@pytest.fixture
def seen(released):
    return json.loads((released / "seen.json").read_bytes())


@pytest.fixture
def upgraded(released):
    """The released state, deployed again by today's code."""
    state = released / "state"
    with emulator(state) as url:
        backend = RunningStack(emulator_url=url, data=released / "data").backend(patient=True)
        reminders = ReminderSettings(CONTACT, "reminders", lambda to: to.startswith(ENDPOINTS))
        stack = Reminded(replace(backend, now=SetClock(), reminders=reminders))
        stack.local.create(stack_secret(state))
        stack.schedule().create(reminders.secret_id, stack_secret(state, "push-secret"))
        stack.deploy()
        yield stack
