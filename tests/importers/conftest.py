import pytest

from tests.importers.exports import MadeUpExport, write_pack


@pytest.fixture
def out(tmp_path):
    return write_pack(tmp_path / "data")


@pytest.fixture
def export(tmp_path):
    return MadeUpExport(tmp_path / "export")
