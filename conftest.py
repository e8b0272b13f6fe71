import os
import tempfile

import pytest

from kaijulab.games import REGISTRY

# Set before any notebook's kernel starts, so that no test touches a person's autosaves.
_HOME = tempfile.TemporaryDirectory(prefix="kaijulab-tests-")
os.environ["KAIJULAB_HOME"] = _HOME.name


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("KAIJULAB_HOME", str(tmp_path / "home"))


@pytest.fixture
def pantry(monkeypatch):
    """Registers the tiny game that proves the engine."""
    monkeypatch.setitem(REGISTRY, "pantry", "tests.engine.pantry:RULES")
