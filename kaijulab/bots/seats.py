"""Putting a bot in a seat."""

import importlib
import inspect
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from kaijulab.engine import Game, Move, Rules, SetupError, View
from kaijulab.engine.deck import pick_index
from kaijulab.engine.words import no_such

Bot = Callable[[View[Any], Sequence[Move]], Move | str]
"""A function from a seat's view and its legal moves to one of them.

If it has an `rng` parameter, it gets a generator that the game's seed reproduces.
"""
Seated = Callable[[Game[Any]], Move | str]

BOTS = ("greedy", "random")


def bot_name(bot: str | Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def _at_random(rng: Random, game: Game[Any]) -> Move:
    decision, moves = game.state.decision, game.legal_moves()
    return (decision and decision.default(game.state)) or moves[pick_index(rng, len(moves))]


def seat_bot(rules: Rules[Any], bot: str | Bot, seed: str, also: Sequence[str] = ()) -> Seated:
    """A function that asks `bot` for its move in a game, showing it only its own view.

    Raises SetupError, listing `also` among the valid names.
    """
    if bot == "random":
        return partial(_at_random, Random(seed))
    if bot == "greedy":
        bot = importlib.import_module(f"{rules.package}.greedy").choose
    if not callable(bot):
        raise SetupError(no_such("kind of player", bot, [*also, *BOTS]))
    choose: Callable[..., Move | str] = bot
    is_mixed = inspect.isfunction(bot) and "rng" in inspect.signature(bot).parameters

    def ask(game: Game[Any]) -> Move | str:
        moves = game.legal_moves()
        if len(moves) == 1:
            return moves[0]
        luck = {"rng": Random(f"{seed} {len(game.history)}")} if is_mixed else {}
        return choose(game.seen_by(game.to_move), moves, **luck)

    return ask
