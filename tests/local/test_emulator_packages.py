import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from kickoff.local import emulator_packages as installer
from kickoff.local.emulator_packages import InstallFailed, emulator_packages


def write_wheel(path):
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("tiny.py", "")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")


def test_a_failed_install_names_its_cause_and_two_later_starts_share_one_install(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(installer, "user_cache_path", lambda *_, **__: tmp_path)
    wheel, pins = tmp_path / "tiny-1-py3-none-any.whl", tmp_path / "pins.txt"
    pins.write_text(f"--no-index\n{wheel}\n")
    with pytest.raises(InstallFailed, match=wheel.name):
        emulator_packages(pins)
    capsys.readouterr()

    write_wheel(wheel)
    with ThreadPoolExecutor() as starts:
        (folder,) = set(starts.map(emulator_packages, [pins, pins]))
    assert (folder / "tiny.py").is_file()
    assert capsys.readouterr().err.count("Installing the emulator") == 1
