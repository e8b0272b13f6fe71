"""`kaijulab pack`."""

from argparse import Namespace
from pathlib import Path

from kaijulab.cli.output import Commands, write
from kaijulab.engine.pack_guide import commented_pack
from kaijulab.games import rules_of


def add(commands: Commands) -> None:
    command = commands.add_parser("pack", help="write a game's cards to a file, for you to edit")
    command.add_argument("game", metavar="GAME")
    command.add_argument("-o", "--output", type=Path, metavar="OUT.toml")
    command.set_defaults(run=run)


def run(given: Namespace) -> None:
    rules = rules_of(given.game)
    write(given.output or Path(f"my-{rules.name}.toml"), commented_pack(rules))
