"""Checks a review's win chances against greedy self-play, and prints a table.

uv run python -m tests.bots.calibration [GAMES [GAME...]]

Each position counts for whichever outcome it rates the likelier.
"""

import sys
from random import Random

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.games import rules_of
from kaijulab.replay.review_chances import rating, sample, steps_of

BANDS = (0.5, 0.6), (0.6, 0.8), (0.8, 1.01)
POSITIONS = 4
"""From each game."""
BUDGET = 150


def rate(state, budget, seed):
    work = sample([state], budget, Random(seed).getrandbits(63))
    while True:
        try:
            next(work)
        except StopIteration as end:
            return rating(end.value[0])


def forecasts(name, games):
    """The chance that was given to the likelier outcome, and whether it came about."""
    for seed in range(games):
        game = kl.new_game(name, 2, seed)
        play_out(game, ["greedy", "greedy"])
        for step in Random(seed).choices(steps_of(game.replay().log)[:-1], k=POSITIONS):
            chance = rate(step.after, BUDGET, seed)[0].value
            yield max(chance, 1 - chance), (chance >= 0.5) == (0 in game.winners)


def cell(found, low, high):
    chances, hits = zip(*[pair for pair in found if low <= pair[0] < high], strict=True)
    return f"{sum(chances) / len(hits):.0%} → {sum(hits) / len(hits):.0%} ({len(hits)})"


if __name__ == "__main__":
    print("| Game | Rated 50 to 60% | 60 to 80% | 80 to 100% |\n|---|--:|--:|--:|")
    for name in sys.argv[2:] or kl.GAMES:
        found = list(forecasts(name, int(sys.argv[1]) if sys.argv[1:] else 200))
        cells = [cell(found, *band) for band in BANDS]
        print("|", " | ".join([rules_of(name).title, *cells]), "|", flush=True)
