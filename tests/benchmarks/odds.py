"""Exact odds beside icepool. Each is timed on its first call in a fresh process."""

import subprocess
import sys
from statistics import median

from tests.benchmarks.result import Result

QUESTIONS = {
    "best bid": "best_bid((3, 6, 2, 1))",
    "team of three": "rounds_to_defeat([(1, 2), (3, 4), (5, 6)])",
    "team of three that shares numbers": "rounds_to_defeat([(1, 2), (2, 3), (3, 5)])",
}
SCRIPT = """
from time import perf_counter
import {module} as asked
start = perf_counter()
answer = asked.{question}
print((perf_counter() - start) * 1000, dict(answer))
"""


def first_call(module, question):
    script = SCRIPT.format(module=module, question=question)
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    time, answer = printed.split(" ", 1)
    return float(time), answer


def measure(games):
    for name, question in QUESTIONS.items():
        rounds = [
            (first_call("kaijulab.odds", question), first_call("tests.odds.oracles", question))
            for _ in range(7)
        ]
        assert all(ours[1] == peer[1] for ours, peer in rounds), "The fractions differ"
        times = [median(time for time, _ in side) for side in zip(*rounds, strict=True)]
        yield Result(f"Exact odds, first call: {name}", *times, "ms", 10)
