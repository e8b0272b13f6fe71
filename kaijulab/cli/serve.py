"""Opening the course in a browser."""

import os
import shutil
from argparse import ArgumentParser
from pathlib import Path

from kaijulab import bundled


def add_default(parser: ArgumentParser) -> None:
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    parser.set_defaults(run=lambda given: open_course(given.port, browser=not given.no_browser))


def lab_options(root: Path) -> list[str]:
    """Options for a JupyterLab that serves `root` and makes no request of its own."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [
        f"--ServerApp.root_dir={root}",
        f"--LabApp.app_settings_dir={Path(__file__).parents[1] / 'lab_settings'}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        *(["--allow-root"] if is_root else []),
    ]


def open_course(port: int | None, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    notebooks = bundled.NOTEBOOKS
    if not bundled.IS_CHECKOUT:  # Learners' work does not belong in site-packages.
        notebooks = Path("kaijulab-course").resolve()
        if not notebooks.exists():
            shutil.copytree(bundled.NOTEBOOKS, notebooks)
    options = [*lab_options(notebooks), "--LabApp.default_url=/lab/tree/start.ipynb"]
    if port:
        options.append(f"--port={port}")
    if not browser:
        options.append("--no-browser")
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
