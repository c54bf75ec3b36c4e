import pytest

from tests.packs.sample import Sample


@pytest.fixture
def sample(tmp_path):
    return Sample(tmp_path)
