import pytest

from kickoff.packs.dive.loading import load_dive
from kickoff.packs.folder import DataFolder


@pytest.fixture(scope="session")
def bank():
    return load_dive(DataFolder())
