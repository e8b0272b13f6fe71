"""`kaijulab`, which opens the course in JupyterLab, and `kaijulab present`."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from urllib.parse import quote

from kaijulab import bundled
from kaijulab.cli.course import copy_course
from kaijulab.cli.output import Commands
from kaijulab.engine import KaijulabError
from kaijulab.engine.words import fold, no_such

SETTINGS = Path(__file__).parents[1] / "jupyter"
"""Laid out like Jupyter's own data folder."""


def _add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-browser", action="store_true", default=SUPPRESS, help="only print the address"
    )
    parser.add_argument("--port", type=int, default=SUPPRESS, help="the port to listen on")
    parser.add_argument(
        "--ip", default=SUPPRESS, help="the address to listen on (default: this computer only)"
    )
    parser.add_argument(
        "--folder", type=Path, default=SUPPRESS, help="where to keep your copy of the course"
    )


def add_default(parser: ArgumentParser) -> None:
    _add_options(parser)
    parser.set_defaults(no_browser=False, port=None, ip="127.0.0.1", folder=None, run=open_course)


def add(commands: Commands) -> None:
    command = commands.add_parser("present", help="open lessons already run, with code hidden")
    command.add_argument("lesson", nargs="?", default="start", metavar="LESSON")
    _add_options(command)
    command.set_defaults(run=present)


def lab_options(root: Path) -> list[str]:
    """Options for a server of `root` whose pages make no request of their own."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [
        f"--ServerApp.root_dir={root}",
        f"--LabApp.app_settings_dir={SETTINGS / 'lab' / 'settings'}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--VoilaConfiguration.template=kaijulab",
        *(["--allow-root"] if is_root else []),
    ]


def _working_folder(given: Namespace) -> Path:
    if bundled.IS_CHECKOUT and not given.folder:
        return bundled.NOTEBOOKS
    folder: Path = (given.folder or Path("kaijulab-course")).expanduser().resolve()
    copy_course(folder)
    return folder


def _short(name: str) -> str:
    return re.sub(r"(?<![^/])\d+-|\.ipynb$", "", fold(name.replace("\\", "/"))).replace(" ", "-")


def find_notebook(root: Path, lesson: str) -> str:
    """The notebook that a name like "three-dice" or "rarrr/sets" means. Raises KaijulabError."""
    paths = sorted(path.relative_to(root).as_posix() for path in root.glob("**/*.ipynb"))
    names = {_short(path): path for path in paths if ".ipynb_checkpoints" not in path}
    wanted = _short(lesson)
    found = [
        name for name in names if f"/{name}".endswith(f"/{wanted}") or wanted.endswith(f"/{name}")
    ]
    if len(found) == 1:
        return names[found[0]]
    if first := next((name for name in names if name.startswith(f"{wanted}/")), None):
        return names[first]
    raise KaijulabError(no_such("single lesson" if found else "lesson", lesson, found or names))


def _serve(root: Path, page: str, given: Namespace) -> None:
    from jupyterlab.labapp import LabApp

    os.environ["JUPYTER_PATH"] = os.pathsep.join(
        filter(None, [str(SETTINGS), os.environ.get("JUPYTER_PATH")])
    )
    options = [*lab_options(root), f"--LabApp.default_url={quote(page)}", f"--ip={given.ip}"]
    if given.port:
        options.append(f"--port={given.port}")
    if given.no_browser:
        options.append("--no-browser")
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]


def open_course(given: Namespace) -> None:
    _serve(_working_folder(given), "/lab/tree/start.ipynb", given)


def present(given: Namespace) -> None:
    root = _working_folder(given)
    _serve(root, f"/voila/render/{find_notebook(root, given.lesson)}", given)
