"""Prints each speed target as a ratio beside its peer, both measured in this one run.

uv run --group benchmark python -m tests.benchmarks [PART...] [GAME...]

The parts are engine, rollouts, workers, odds, memory, browser and clicks.
"""

import platform
import sys

import kaijulab as kl
from tests.benchmarks import browser, engine, memory, odds, rollouts, workers

PARTS = {
    "engine": engine.measure,
    "rollouts": rollouts.measure,
    "workers": workers.measure,
    "odds": odds.measure,
    "memory": memory.measure,
    "browser": browser.measure,
    "clicks": browser.measure_clicks,
}

print(f"CPython {platform.python_version()} on {platform.machine()}\n")
print("| Work | kaijulab | Peer | Ratio | Target | |\n|---|--:|--:|--:|---|---|")
games = [name for name in kl.GAMES if name in sys.argv] or kl.GAMES
for part in [name for name in PARTS if name in sys.argv] or PARTS:
    for result in PARTS[part](games):
        print(result, flush=True)
