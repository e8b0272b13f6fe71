"""Many games between bots."""

import numbers
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import closing, suppress
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from kaijulab.bots.batches import run_jobs
from kaijulab.bots.outlook import outlook_of
from kaijulab.bots.progress import progress_bar
from kaijulab.bots.seats import Bot, bot_name, seat_bot
from kaijulab.engine import Game, IllegalMove, SetupError, State
from kaijulab.engine.game import check_seed
from kaijulab.engine.words import cite
from kaijulab.games import new_game

if TYPE_CHECKING:
    from kaijulab.bots.results import Results

MAX_GAMES = 1_000_000


def play_out(game: Game[Any], seats: Sequence[str | Bot]) -> None:
    """Let bots play on to the end, or to the game's cap on moves. Raises IllegalMove."""
    rules = game.setup.rules
    bots = [seat_bot(rules, bot, f"{game.seed} {seat}") for seat, bot in enumerate(seats)]
    while (seat := game.to_move) is not None and len(game.history) < rules.move_cap:
        try:
            game.play(bots[seat](game))
        except IllegalMove as error:
            where = f"move {len(game.history) + 1} of the game with seed {game.seed}"
            reason = f"The bot {cite(bot_name(seats[seat]))} went wrong at {where}: {error.reason}"
            raise IllegalMove(reason, error.rule) from None


class Record(NamedTuple):
    """All that is kept of one game."""

    game: int
    seed: int
    finished: bool
    moves: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    first: int | None = None


class Series(Struct, frozen=True):
    """A run of games. Each depends on its number alone, so it can be played anywhere, or again."""

    start: State
    bots: tuple[str | Bot, ...]
    seed: int
    rotate: bool

    def seats(self, number: int) -> tuple[str | Bot, ...]:
        shift = number % len(self.bots) if self.rotate else 0
        return self.bots[-shift:] + self.bots[:-shift]

    def play(self, number: int) -> Game[Any]:
        game = Game(self.start, Random(f"{self.seed} {number}").getrandbits(53))
        play_out(game, self.seats(number))
        return game

    def record(self, number: int) -> Record:
        game = self.play(number)
        kind = outlook_of(game.setup.rules).turn
        first = next((t.decision.seat for t in game.history if isinstance(t.decision, kind)), None)
        ending = game.is_over, len(game.history), game.winners, game.scores
        return Record(number, game.seed, *ending, first)


def simulate(
    game: str,
    seats: Sequence[str | Bot],
    games: int = 100,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    workers: int | str = 1,
    rotate: bool = False,
    progress: bool = True,
    **setup: Any,
) -> "Results":
    """Play `games` games and give a pandas table, with a row per game and seat.

    A seat is "greedy", "search", "random" or a function from a view and its legal moves to
    a move. With `rotate`, the bots move one seat along after each game. `workers` is a
    number of processes or "all"; neither it nor an `executor` changes the results.
    Interrupting gives the games that have finished. Other keywords go to `new_game`.
    Raises SetupError, or IllegalMove if a bot breaks a rule.

    >>> simulate("rarrr", ["greedy", "random"], games=3, seed=1).shape
    (6, 9)
    """
    if not isinstance(games, numbers.Integral) or not 1 <= games <= MAX_GAMES:
        raise SetupError(
            f"games must be a whole number from 1 to {MAX_GAMES:,}, not {cite(games)}."
        )
    if isinstance(seats, str) or not isinstance(seats, Sequence):
        raise SetupError('seats must be a list with one bot per player, like ["greedy", "random"].')
    if "players" in setup or "recording" in setup:
        raise SetupError("A simulation takes its players from seats, and rolls its own dice.")
    start = new_game(game, len(seats), **setup).start
    for bot in seats:
        seat_bot(start.setup.rules, bot, "")
    series = Series(start, tuple(seats), check_seed(seed), bool(rotate))
    records: list[Record] = []
    with (
        progress_bar(games, "Playing", "game", progress) as bar,
        closing(run_jobs(series.record, games, workers, executor)) as played,
        suppress(KeyboardInterrupt),
    ):
        for record in played:
            records.append(record)
            bar.update()
    if len(records) < games:
        print(f"Interrupted: kept the {len(records):,} of {games:,} games that had been played.")

    from kaijulab.bots.results import Results

    return Results.of(series, records)
