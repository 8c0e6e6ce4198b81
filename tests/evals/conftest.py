import json
import sys
from pathlib import Path

import pytest

FAKE_HOST = Path(__file__).with_name("fake_host.py")


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """The only program on the PATH is the fake host, so that no test can start a real one."""
    folder = tmp_path / "bin"
    folder.mkdir()
    if sys.platform == "win32":
        (folder / "claude.cmd").write_text(f'@"{sys.executable}" "{FAKE_HOST}" %*\n', encoding="utf-8")
    else:
        launcher = folder / "claude"
        launcher.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "{FAKE_HOST}" "$@"\n', encoding="utf-8")
        launcher.chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


@pytest.fixture
def calls(home):
    """Gives the turns that the fake host was asked to take."""

    def read():
        path = home / "calls.jsonl"
        return list(map(json.loads, path.read_text(encoding="utf-8").splitlines())) if path.exists() else []

    return read


@pytest.fixture
def suite(project):
    path = project / "suite.yaml"
    path.write_bytes(Path(__file__).with_name("suite.yaml").read_bytes())
    return path
