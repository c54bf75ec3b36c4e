import pytest

from tests.support.films import write_films
from tests.support.stack import Stack


@pytest.fixture
def data(tmp_path):
    return write_films(tmp_path / "data")


@pytest.fixture
def films(ministack, tmp_path):
    """A stack with one game from a sheet, and nothing published yet."""
    stack = Stack.create(ministack, tmp_path / "data")
    write_films(stack.backend.data)
    return stack
