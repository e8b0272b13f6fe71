import os
import subprocess
import sys
import urllib.request

import pytest

from tests.browser.lab import free_port, wait_for_server

pytestmark = pytest.mark.browser


def test_the_kaijulab_command_opens_the_start_notebook_behind_a_token(lab, tmp_path):
    port, token = free_port(), "a-token-for-this-test"
    homes = {name: str(tmp_path) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR")}
    script = "from kaijulab.cli import main; main()"
    command = [sys.executable, "-c", script, "--no-browser", f"--port={port}"]
    process = subprocess.Popen(command, env={**os.environ, **homes, "JUPYTER_TOKEN": token})
    context = lab.browser.new_context()
    try:
        address = f"http://127.0.0.1:{port}"
        wait_for_server(address, process)
        with pytest.raises(OSError, match="403"):
            urllib.request.urlopen(f"{address}/api/contents")
        page = context.new_page()
        page.goto(f"{address}/?token={token}")
        page.get_by_role("heading", name="kaijulab").wait_for(timeout=60_000)
        assert page.url.split("?")[0].endswith("/tree/start.ipynb")
    finally:
        context.close()
        process.terminate()
        process.wait(30)
