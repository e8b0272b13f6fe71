import os
import shutil

import pytest

from tests.browser.lab import CHROMIUM, jupyterlab


# Playwright keeps an event loop running, which would hold back other tests' autosaves.
@pytest.fixture(scope="package")
def server(tmp_path_factory):
    if CHROMIUM is None:
        missing = "no Chromium on PATH or in KAIJULAB_CHROMIUM, so the browser tests cannot run"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(server):
    """JupyterLab, for a person who has saved nothing yet."""
    shutil.rmtree(server.home, ignore_errors=True)
    return server
