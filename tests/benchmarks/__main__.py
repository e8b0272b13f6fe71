"""Prints each speed target as a ratio beside its peer, both measured in this one run.

uv run --group benchmark python -m tests.benchmarks [engine] [browser]
"""

import platform
import sys

from tests.benchmarks import browser, engine

PARTS = {"engine": engine.measure, "browser": browser.measure}

print(f"CPython {platform.python_version()} on {platform.machine()}\n")
print("| Work | kaijulab | Peer | Ratio | Target | |\n|---|--:|--:|--:|---|---|")
for part in sys.argv[1:] or PARTS:
    for result in PARTS[part]():
        print(result, flush=True)
