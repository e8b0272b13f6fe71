"""The `kaijulab` command."""

import argparse
import os
import shutil
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

from kaijulab import bundled
from kaijulab.engine import KaijulabError, PackError
from kaijulab.engine.files import read_text, write_with_backup
from kaijulab.engine.packs import parse_pack
from kaijulab.engine.words import listing, plural
from kaijulab.games import rules_of
from kaijulab.replay import load_replay


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="kaijulab", description="With no command, opens the course in JupyterLab."
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    check = commands.add_parser("check", help="check .kaiju logs and .toml packs")
    check.add_argument("files", nargs="+", metavar="FILE")
    export = commands.add_parser("export", help="write a probability lesson as one offline page")
    export.add_argument("source", metavar="LESSON")
    export.add_argument("-o", "--output", type=Path, metavar="OUT.html")
    worksheet = commands.add_parser("worksheet", help="write a lesson's worksheet and answer key")
    worksheet.add_argument("lesson", metavar="LESSON", help="such as three-dice")
    worksheet.add_argument("-n", "--variants", type=int, default=1, help="how many (default 1)")
    worksheet.add_argument("-o", "--output", type=Path, metavar="OUT.html")
    given = parser.parse_args(arguments)
    try:
        match given.command:
            case "check":
                return check_files(given.files)
            case "export":
                export_page(given.source, given.output)
            case "worksheet":
                write_worksheet(given.lesson, given.variants, given.output)
            case _:
                open_course(given.port, browser=not given.no_browser)
    except KaijulabError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _write(path: Path, text: str) -> None:
    try:
        write_with_backup(path, text.encode())
    except OSError as error:
        raise KaijulabError(f"{path} cannot be written: {error.strerror}.") from None
    print(f"Wrote {path}")


def export_page(source: str, output: Path | None) -> None:
    from kaijulab.teach import open_lesson

    lesson = open_lesson(source)
    _write(output or Path(f"{Path(lesson.name).name}.html"), lesson.to_html())


def write_worksheet(name: str, variants: int, output: Path | None) -> None:
    from kaijulab.teach import open_lesson

    lesson = open_lesson(name)
    output = output or Path(f"{Path(lesson.name).name}-worksheet.html")
    _write(output, lesson.worksheet(variants))
    _write(output.with_stem(f"{output.stem}-key"), lesson.worksheet(variants, key=True))


def check_files(files: Sequence[str]) -> int:
    faults = 0
    for file in files:
        try:
            check = _check_pack if file.lower().endswith(".toml") else _check_log
            print(f"{file}: {check(file)}")
        except KaijulabError as error:
            print(error, file=sys.stderr)
            faults += 1
    return 1 if faults else 0


def _check_log(file: str) -> str:
    replay = load_replay(file)
    game = replay.game_at(len(replay))
    scores = ", ".join(f"{n} {score}" for n, score in zip(game.names, game.scores, strict=True))
    winners = listing(game.names[seat] for seat in game.winners) or "nobody"
    result = f"won by {winners}" if game.is_over else "unfinished"
    return f"ok. {game.setup.rules.title}, {plural(len(replay), 'move')}, {result} ({scores})."


def _check_pack(file: str) -> str:
    try:
        text = read_text(file)
        if not (game := tomllib.loads(text).get("game")):
            raise PackError('It needs a line that names its game, like game = "rarrr".')
        rules = rules_of(game)
    except (ValueError, RecursionError) as error:
        raise PackError(f"{file}: {error}") from None
    parse_pack(rules, text, file)
    return f"ok. A pack for {rules.title}."


def lab_options(root: Path) -> list[str]:
    """Options for a JupyterLab that serves `root` and makes no request of its own."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [
        f"--ServerApp.root_dir={root}",
        f"--LabApp.app_settings_dir={Path(__file__).parent / 'lab_settings'}",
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
