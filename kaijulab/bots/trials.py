"""Proving a user's pack by playing it."""

import tomllib
from typing import Any

from kaijulab.bots.simulation import play_out
from kaijulab.engine import Pack, PackError, Rules
from kaijulab.engine.files import decode
from kaijulab.engine.packs import parse_pack
from kaijulab.games import new_game, rules_of

TRIAL_GAMES = 4
"""At each player count."""


def tried_pack(content: bytes, source: str) -> tuple[Rules[Any], Pack[Any]]:
    """A pack file's game and cards, once bots have finished games with them. Raises PackError."""
    try:
        text = decode(content)
        if not (game := tomllib.loads(text).get("game")):
            raise PackError('It needs a line that names its game, like game = "rarrr".')
        rules = rules_of(game)
    except (ValueError, RecursionError) as error:
        raise PackError(f"{source}: {error}") from None
    pack = parse_pack(rules, text, source)
    for players in rules.players:
        for seed in range(TRIAL_GAMES):
            if fault := _fault_in_play(rules, pack, players, seed):
                raise PackError(f"{source}: A trial game for {players} players {fault}")
    return rules, pack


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
