"""Fits a game's `Outlook.weights` to greedy self-play, and prints them.

uv run python -m tests.bots.fit GAME GAMES

It is a logistic regression on TD(λ) targets, which are far less noisy than who won.
"""

import sys
from random import Random

import numpy as np

import kaijulab as kl
from kaijulab.bots.outlook import outlook_of
from kaijulab.bots.rollouts import greedily, roll_out
from kaijulab.games import rules_of

FIRST_SEED = 1_000_000
"""Far from the seeds on which strength and calibration are measured."""
MOST_SIDES = 4
LAMBDA = 0.7


def carelessly(state, moves, rng):
    """A search must also rate positions that greedy play would never reach."""
    is_slip = rng.random() < 0.3
    return moves[int(rng.random() * len(moves))] if is_slip else greedily(state, moves, rng)


def positions(name, seed):
    """Each stop of a game: its sides, their terms, and whether greedy play led on. Then the end."""
    rng, outlook = Random(seed), outlook_of(rules_of(name))
    players = rng.choice([2, 2, 2, 2, 3, 4])
    has_teams = players == 4 and hasattr(rules_of(name).options_type, "teams")
    options = {"teams": True} if has_teams else {}
    state, stops = kl.new_game(name, players, seed, **options).state, []
    policy = greedily
    while True:
        state, _ = roll_out(state, None, rng.getrandbits(60), outlook.stops, policy)
        if state.is_over:
            return stops, outlook.chances(state)
        policy = carelessly if rng.random() < 0.15 else greedily
        sides = outlook.sides(state)
        terms = np.zeros((MOST_SIDES, len(outlook.weights)))
        terms[: len(sides)] = [outlook.standing(state, side) for side in sides]
        stops.append((sides, terms * outlook.sharpness(state), policy is greedily))


def softmax(terms, weights, present):
    strengths = np.where(present, terms @ weights, -np.inf)
    odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def targets(games, rated):
    """Working back from each game's end, what every stop turned out to be worth."""
    wanted, row = np.zeros_like(rated), len(rated)
    for stops, result in reversed(games):
        later = np.array(result)
        for sides, _, is_greedy in reversed(stops):
            row -= 1
            shares = np.array([later[side[0]] if side else 1 - later[0] for side in sides])
            wanted[row, : len(sides)] = shares / shares.sum()
            blend = rated[row] + LAMBDA * is_greedy * (wanted[row] - rated[row])
            later = np.zeros(len(result))
            for side, share in zip(sides, blend, strict=False):
                later[list(side)] = share
    return wanted


def fit(games):
    stops = [stop for each, _ in games for stop in each]
    terms = np.array([each for _, each, _ in stops])
    present = np.array([np.arange(MOST_SIDES) < len(sides) for sides, _, _ in stops])
    used = np.array([is_greedy for _, _, is_greedy in stops])
    weights = np.zeros(terms.shape[2])
    for _ in range(30):
        rated = softmax(terms, weights, present)
        centred = (terms - np.einsum("ns,nst->nt", rated, terms)[:, None])[used]
        slope = np.einsum("ns,nst->t", (targets(games, rated) - rated)[used], centred)
        curve = np.einsum("ns,nst,nsu->tu", rated[used], centred, centred)
        weights += np.linalg.solve(curve + 0.1 * np.eye(len(weights)), slope - 0.1 * weights)
    return weights


if __name__ == "__main__":
    name, count = sys.argv[1], int(sys.argv[2])
    weights = fit([positions(name, FIRST_SEED + number) for number in range(count)])
    terms = outlook_of(rules_of(name)).weights
    print({term: float(f"{weight:.3g}") for term, weight in zip(terms, weights, strict=True)})
