"""`kaijulab worksheet`."""

from argparse import Namespace
from pathlib import Path

from kaijulab.cli.output import Commands, write


def add(commands: Commands) -> None:
    command = commands.add_parser("worksheet", help="write a lesson's worksheet and answer key")
    command.add_argument("lesson", metavar="LESSON", help="such as three-dice")
    command.add_argument("-n", "--variants", type=int, default=1, help="how many (default 1)")
    command.add_argument("-o", "--output", type=Path, metavar="OUT.html")
    command.set_defaults(run=run)


def run(given: Namespace) -> None:
    from kaijulab.teach import open_lesson

    lesson = open_lesson(given.lesson)
    output = given.output or Path(f"{Path(lesson.name).name}-worksheet.html")
    write(output, lesson.worksheet(given.variants))
    write(output.with_stem(f"{output.stem}-key"), lesson.worksheet(given.variants, key=True))
