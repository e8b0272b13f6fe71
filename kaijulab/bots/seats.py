"""Putting a bot in a seat."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from kaijulab.bots.rollouts import greedy_of, takes_rng
from kaijulab.bots.search import BUDGET, check_budget, conclude, think
from kaijulab.engine import Game, Move, Rules, SetupError, View
from kaijulab.engine.deck import pick_index
from kaijulab.engine.words import no_such

Bot = Callable[[View[Any], Sequence[Move]], Move | str]
"""A function from a seat's view and its legal moves to one of them.

If it has an `rng` parameter, it gets a generator that the game's seed reproduces.
"""
Seated = Callable[[Game[Any]], Move | str]

BOTS = ("greedy", "search", "random")


def bot_name(bot: str | Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def _luck(seed: str, game: Game[Any]) -> Random:
    return Random(f"{seed} {len(game.history)}")


class Searcher:
    """The search bot in a seat. A table takes its `thoughts` a few at a time."""

    def __init__(self, budget: int, seed: str) -> None:
        self.budget, self.seed = budget, seed

    def thoughts(self, game: Game[Any]) -> Iterator[Move | None]:
        """None for each small piece of work, and last the move."""
        if len(moves := game.legal_moves()) == 1:
            return iter(moves)
        return think(game.seen_by(game.to_move), _luck(self.seed, game), self.budget)

    def __call__(self, game: Game[Any]) -> Move:
        return conclude(self.thoughts(game))


def _at_random(seed: str) -> Seated:
    rng = Random(seed)

    def ask(game: Game[Any]) -> Move:
        decision, moves = game.state.decision, game.legal_moves()
        return (decision and decision.default(game.state)) or moves[pick_index(rng, len(moves))]

    return ask


def seat_bot(rules: Rules[Any], bot: str | Bot, seed: str, also: Sequence[str] = ()) -> Seated:
    """A function that asks `bot` for its move in a game, showing it only its own view.

    "search:300" is the search bot with a budget of 300. Raises SetupError, listing `also`
    among the valid names.
    """
    if bot == "random":
        return _at_random(seed)
    if isinstance(bot, str) and bot.partition(":")[0] == "search":
        budget = bot.partition(":")[2].strip() or str(BUDGET)
        return Searcher(check_budget(int(budget) if budget.isdecimal() else budget), seed)
    choose: Any = greedy_of(rules) if bot == "greedy" else bot
    if not callable(choose):
        raise SetupError(no_such("kind of player", bot, [*also, *BOTS]))
    is_mixed = takes_rng(choose)

    def ask(game: Game[Any]) -> Move | str:
        moves = game.legal_moves()
        if len(moves) == 1:
            return moves[0]
        luck = {"rng": _luck(seed, game)} if is_mixed else {}
        move: Move | str = choose(game.seen_by(game.to_move), moves, **luck)
        return move

    return ask
