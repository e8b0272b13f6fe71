"""`kaijulab check`."""

import sys
from collections.abc import Sequence
from glob import glob
from pathlib import Path

from kaijulab.bots.trials import TRIAL_GAMES, tried_pack
from kaijulab.cli.output import Commands
from kaijulab.engine import KaijulabError, PackError
from kaijulab.engine.files import read_bytes
from kaijulab.engine.words import listing, plural
from kaijulab.replay import load_replay


def add(commands: Commands) -> None:
    command = commands.add_parser("check", help="check .kaiju logs and .toml packs")
    command.add_argument("files", nargs="+", metavar="FILE")
    command.set_defaults(run=lambda given: check_files(given.files))


def check_files(files: Sequence[str]) -> int:
    faults = 0
    for file in [found for pattern in files for found in _matching(pattern)]:
        try:
            check = _check_pack if file.lower().endswith(".toml") else _check_log
            print(f"{file}: {check(file)}")
        except KaijulabError as error:
            print(error, file=sys.stderr)
            faults += 1
    return 1 if faults else 0


def _matching(pattern: str) -> list[str]:
    """Windows leaves a * for the program to expand."""
    return [pattern] if Path(pattern).exists() else sorted(glob(pattern)) or [pattern]  # noqa: PTH207


def _check_log(file: str) -> str:
    replay = load_replay(file)
    game = replay.game_at(len(replay))
    scores = ", ".join(f"{n} {score}" for n, score in zip(game.names, game.scores, strict=True))
    winners = listing(game.names[seat] for seat in game.winners) or "nobody"
    result = f"won by {winners}" if game.is_over else "unfinished"
    return f"ok. {game.setup.rules.title}, {plural(len(replay), 'move')}, {result} ({scores})."


def _check_pack(file: str) -> str:
    try:
        content = read_bytes(file)
    except KaijulabError as error:
        raise PackError(f"{file}: {error}") from None
    rules, _ = tried_pack(content, file)
    games = len(rules.players) * TRIAL_GAMES
    return f"ok. A pack for {rules.title}, and {games} trial games were played to the end."
