"""`kaijulab export`."""

from argparse import BooleanOptionalAction, Namespace
from pathlib import Path

from kaijulab.cli.output import Commands, write
from kaijulab.engine import KaijulabError
from kaijulab.replay import load_replay


def add(commands: Commands) -> None:
    command = commands.add_parser(
        "export", help="write a replay or a probability lesson as one offline page"
    )
    command.add_argument("source", metavar="FILE_OR_LESSON")
    command.add_argument("-o", "--output", type=Path, metavar="OUT.html")
    command.add_argument("--seat", metavar="NAME", help="hold only what this player knew")
    for part in "notes", "variations":
        about = f"include the {part}; with --seat they are left out unless asked for"
        command.add_argument(f"--{part}", action=BooleanOptionalAction, help=about)
    command.set_defaults(run=run)


def run(given: Namespace) -> None:
    source = Path(given.source)
    if source.suffix.lower() not in ("", ".ipynb") or (not source.suffix and source.is_file()):
        from kaijulab.display.export import page

        replay = load_replay(source)
        text = page(replay, replay.seat_of(given.seat), given.notes, given.variations)
        write(given.output or Path(f"{source.stem}.html"), text)
    else:
        from kaijulab.teach import open_lesson

        lesson = open_lesson(given.source)
        if (given.seat, given.notes, given.variations) != (None, None, None):
            raise KaijulabError("--seat, --notes and --variations are for a replay, not a lesson.")
        write(given.output or Path(f"{Path(lesson.name).name}.html"), lesson.to_html())
