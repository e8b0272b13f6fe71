"""Real JupyterLab in real Chromium, for the browser tests and the benchmark."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect, sync_playwright

from kaijulab.bundled import NOTEBOOKS
from kaijulab.cli.serve import SETTINGS, lab_options

CHROMIUM = os.environ.get("KAIJULAB_CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
expect.set_options(timeout=30_000)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_server(address, process):
    for _ in range(600):
        assert process.poll() is None, "JupyterLab stopped while starting"
        try:
            urllib.request.urlopen(f"{address}/api", timeout=2).close()
        except OSError:
            time.sleep(0.1)
        else:
            return
    raise TimeoutError("JupyterLab did not start")


@contextmanager
def jupyterlab(folder):
    """A server on loopback over a copy of the course, and a browser."""
    root, port, token = folder / "root", free_port(), secrets.token_hex(16)
    shutil.copytree(NOTEBOOKS, root)
    environment = {
        **os.environ,
        "KAIJULAB_HOME": str(folder / "home"),
        "JUPYTER_CONFIG_DIR": str(folder / "config"),
        "JUPYTER_DATA_DIR": str(folder / "data"),
        "JUPYTER_PATH": str(SETTINGS),
        "JUPYTER_TOKEN": token,
    }
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--expose-app-in-browser"),
        *("--ip=127.0.0.1", f"--port={port}", *lab_options(root)),
    ]
    with (folder / "server.log").open("w") as log, sync_playwright() as playwright:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        try:
            address = f"http://127.0.0.1:{port}"
            wait_for_server(address, process)
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
            yield Lab(browser, address, token, root, folder / "home")
            browser.close()
        finally:
            process.terminate()
            process.wait(30)


class Lab:
    def __init__(self, browser, address, token, root, home):
        self.browser, self.address, self.token = browser, address, token
        self.root, self.home = root, home

    def write(self, *cells):
        """A new notebook with these code cells."""
        name = f"test-{secrets.token_hex(3)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        code = [nbformat.v4.new_code_cell(cell) for cell in cells]
        notebook = nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.root / name)
        return name

    @contextmanager
    def open(self, name, run=True, width=1366, height=768):
        """A notebook in a fresh page. On leaving, the page must have been clean."""
        context = self.browser.new_context(viewport={"width": width, "height": height})
        notebook = Notebook(context.new_page())
        page = notebook.page
        try:
            workspace = f"{self.address}/lab/workspaces/{secrets.token_hex(4)}"
            page.goto(f"{workspace}/tree/{name}?token={self.token}")
            notebook.wait_until_idle()
            if run:
                notebook.command("notebook:run-all-cells")
            yield notebook
            assert notebook.errors == []
            assert notebook.outside == []
            expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(
                0
            )
        finally:
            context.close()
            self._stop_kernels()

    def _stop_kernels(self):
        api = self.browser.new_context(extra_http_headers={"Authorization": f"token {self.token}"})
        for session in api.request.get(f"{self.address}/api/sessions").json():
            api.request.delete(f"{self.address}/api/sessions/{session['id']}")
        api.close()


class Notebook:
    """An open page, and all that it has logged, asked for and been sent."""

    def __init__(self, page):
        self.page, self.errors, self.outside, self.received = page, [], [], []
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("websocket", lambda s: s.on("framereceived", lambda f: self.received.append(f)))
        page.route(self._leaves_loopback, self._refuse)

    @staticmethod
    def _leaves_loopback(url):
        return url.startswith("http") and urlsplit(url).hostname != "127.0.0.1"

    def _refuse(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def wait_until_idle(self):
        self.page.wait_for_function(
            """() => {
                const panel = window.jupyterapp?.shell.currentWidget
                const kernel = panel?.sessionContext?.session?.kernel
                return kernel?.status === "idle" && kernel.connectionStatus === "connected"
                    && !document.querySelector("#jupyterlab-splash")
            }""",
            timeout=90_000,
        )

    def command(self, name, **arguments):
        self.page.evaluate("([n, a]) => { jupyterapp.commands.execute(n, a) }", [name, arguments])

    def set_theme(self, theme):
        name = f"JupyterLab {theme}"
        self.command("apputils:change-theme", theme=name)
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", name)
        self.wait_until_idle()

    def run_cell(self, index):
        script = "i => { jupyterapp.shell.currentWidget.content.activeCellIndex = i }"
        self.page.evaluate(script, index)
        self.command("notebook:run-cell")

    def click(self, root, target):
        """Click inside a widget, and wait for Python's answer to be painted."""
        serial = root.get_attribute("data-serial")
        (root.locator(target).first if isinstance(target, str) else target).click()
        expect(root).not_to_have_attribute("data-serial", serial)

    def screenshot(self, name, element=None):
        SCREENSHOTS.mkdir(exist_ok=True)
        (element or self.page).screenshot(path=SCREENSHOTS / f"{name}.png", animations="disabled")
