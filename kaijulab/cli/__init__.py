"""The `kaijulab` command. Each module's `add` gives it commands, with a `run` for each."""

import argparse
import io
import sys
from collections.abc import Sequence

from kaijulab.cli import check, export, pack, serve, simulate, worksheet
from kaijulab.engine import KaijulabError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="kaijulab", description="With no command, opens the course in JupyterLab."
    )
    serve.add_default(parser)
    commands = parser.add_subparsers(metavar="COMMAND")
    for module in serve, worksheet, export, simulate, pack, check:
        module.add(commands)
    given = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, output to a file or a pipe has a code page that lacks most scripts.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return given.run(given) or 0
    except KaijulabError as error:
        print(error, file=sys.stderr)
        return 1
