import pytest

from tests.support.toy import register_toys
from tests.support.toy_stack import ToyStack


@pytest.fixture
def toy(monkeypatch, tmp_path_factory):
    """Makes stacks that have deployed one game of toy modes."""
    register_toys(monkeypatch)
    return lambda **options: ToyStack(tmp_path_factory.mktemp("toy"), **options)
