"""`kaijulab check`."""

import sys
import tomllib
from collections.abc import Sequence
from typing import Any

from kaijulab.bots.simulation import play_out
from kaijulab.cli.output import Commands
from kaijulab.engine import KaijulabError, Pack, PackError, Rules
from kaijulab.engine.files import read_text
from kaijulab.engine.packs import parse_pack
from kaijulab.engine.words import listing, plural
from kaijulab.games import new_game, rules_of
from kaijulab.replay import load_replay

_TRIAL_GAMES = 4


def add(commands: Commands) -> None:
    command = commands.add_parser("check", help="check .kaiju logs and .toml packs")
    command.add_argument("files", nargs="+", metavar="FILE")
    command.set_defaults(run=lambda given: check_files(given.files))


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
    pack = parse_pack(rules, text, file)
    for players in rules.players:
        for seed in range(_TRIAL_GAMES):
            if fault := _fault_in_play(rules, pack, players, seed):
                raise PackError(f"{file}: A trial game for {players} players {fault}")
    games = len(rules.players) * _TRIAL_GAMES
    return f"ok. A pack for {rules.title}, and {games} trial games were played to the end."


def _fault_in_play(rules: Rules[Any], pack: Pack[Any], players: int, seed: int) -> str:
    try:
        game = new_game(rules.name, players, seed, pack=pack)
        play_out(game, ["greedy" if seed % 2 else "random"] * players)
    except Exception as error:  # Whatever odd cards do to the rules is a fault of the pack.
        return f"could not go on: {error}"
    if game.is_over:
        return ""
    last = " ".join(game.narration()[-3:])
    return f"had not ended after {rules.move_cap:,} moves. It was at: {last}"
