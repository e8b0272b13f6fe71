"""`kaijulab export`."""

from argparse import Namespace
from pathlib import Path

from kaijulab.cli.output import Commands, write


def add(commands: Commands) -> None:
    command = commands.add_parser("export", help="write a probability lesson as one offline page")
    command.add_argument("source", metavar="LESSON")
    command.add_argument("-o", "--output", type=Path, metavar="OUT.html")
    command.set_defaults(run=run)


def run(given: Namespace) -> None:
    from kaijulab.teach import open_lesson

    lesson = open_lesson(given.source)
    write(given.output or Path(f"{Path(lesson.name).name}.html"), lesson.to_html())
