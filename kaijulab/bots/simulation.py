"""Many games between bots, as a table of results."""

import numbers
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from kaijulab.bots.seats import Bot, bot_name, seat_bot
from kaijulab.engine import Game, SetupError, State
from kaijulab.engine.game import check_seed
from kaijulab.engine.words import cite
from kaijulab.games import new_game

if TYPE_CHECKING:
    import pandas as pd

MAX_GAMES = 1_000_000
_COLUMNS = ["game", "seat", "bot", "won", "score", "finished", "moves", "seed"]


def play_out(game: Game[Any], seats: Sequence[str | Bot]) -> None:
    """Let bots play on to the end, or to the game's cap on moves."""
    rules = game.setup.rules
    bots = [seat_bot(rules, bot, f"{game.seed} {seat}") for seat, bot in enumerate(seats)]
    while (seat := game.to_move) is not None and len(game.history) < rules.move_cap:
        game.play(bots[seat](game))


def simulate(
    game: str,
    seats: Sequence[str | Bot],
    games: int = 100,
    seed: int | None = None,
    executor: Executor | None = None,
    **setup: Any,
) -> "pd.DataFrame":
    """Play `games` games and give a row per game and seat.

    A seat is "greedy", "random" or a function from a view and its legal moves to a move.
    `won` is true for every sharer of a win, and `finished` is false for a game stopped at
    the cap on moves. Other keywords go to `new_game`. Raises SetupError.

    >>> simulate("rarrr", ["greedy", "random"], games=3, seed=1).shape
    (6, 8)
    """
    import pandas as pd

    if not isinstance(games, numbers.Integral) or not 1 <= games <= MAX_GAMES:
        raise SetupError(
            f"games must be a whole number from 1 to {MAX_GAMES:,}, not {cite(games)}."
        )
    if isinstance(seats, str) or not isinstance(seats, Sequence):
        raise SetupError('seats must be a list with one bot per player, like ["greedy", "random"].')
    start = new_game(game, len(seats), **setup).start
    play = partial(_play, start, tuple(seats), check_seed(seed))
    results = (executor.map if executor else map)(play, range(games))
    return pd.DataFrame([row for rows in results for row in rows], columns=_COLUMNS)


def _play(
    start: State, seats: Sequence[str | Bot], seed: int, number: int
) -> list[tuple[object, ...]]:
    game = Game(start, Random(f"{seed} {number}").getrandbits(53))
    play_out(game, seats)
    winners, ending = game.winners, (game.is_over, len(game.history), game.seed)
    return [
        (number, seat, bot_name(bot), seat in winners, score, *ending)
        for seat, (bot, score) in enumerate(zip(seats, game.scores, strict=True))
    ]
