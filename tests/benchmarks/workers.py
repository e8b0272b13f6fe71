"""A simulation on two workers beside the same one played serially. It needs two idle cores."""

from time import perf_counter

import kaijulab as kl
from tests.benchmarks.result import Result

GAMES = 600


def seconds(workers, games):
    start = perf_counter()
    kl.simulate("rarrr", ["greedy", "greedy"], games, seed=1, workers=workers, progress=False)
    return perf_counter() - start


def measure(games=kl.GAMES):
    if "rarrr" in games:
        seconds(1, 1)  # Loads pandas.
        work = f"RARRR!!: {GAMES} greedy games on two workers, with their start-up"
        yield Result(work, seconds(2, GAMES), seconds(1, GAMES), "s", 1.7)
