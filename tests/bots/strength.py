"""Measures each bot against the one below it, with seats swapped, and prints a table.

uv run python -m tests.bots.strength [GAME...] [--games 200] [--budget N] [--workers N]
"""

import argparse

import kaijulab as kl
from kaijulab.bots.outlook import outlook_of
from kaijulab.games import rules_of

BUDGETS = {
    "rarrr": 60,
    "kaijus_from_space": 150,
    "arrr": 400,
    "tokyo_clash": 200,
    "roar_of_war": 300,
}
"""Small enough for 200 games in a few minutes."""


def is_cooperative(name):
    return () in outlook_of(rules_of(name)).sides(kl.new_game(name).state)


def rate(name, bot, rival, given):
    seats = [bot, bot if is_cooperative(name) else rival]
    results = kl.simulate(name, seats, given.games, given.seed, rotate=True, workers=given.workers)
    row = results.summary("bot").loc[bot]
    assert not row.unfinished
    return f"{row.win_rate:.1%} ({row.low:.0%} to {row.high:.0%})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=kl.GAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--budget", type=int)
    parser.add_argument("--workers", type=int, default=-1)
    given = parser.parse_args()
    print("| Game | Budget | Random team | Greedy | Search |\n|---|--:|--:|--:|--:|")
    for name in given.names:
        budget = given.budget or BUDGETS[name]
        cells = [
            rate(name, "random", "random", given) if is_cooperative(name) else "",
            rate(name, "greedy", "random", given),
            rate(name, f"search:{budget}", "greedy", given),
        ]
        print("|", " | ".join([rules_of(name).title, str(budget), *cells]), "|", flush=True)
