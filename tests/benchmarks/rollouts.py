"""Search rollouts beside RLCard's bare Uno game."""

from random import Random

import kaijulab as kl
from kaijulab.bots.rollouts import greedily, roll_out
from kaijulab.games import rules_of
from tests.benchmarks.engine import SEEDS, compare


def at_random(state, moves, rng):
    return moves[int(rng.random() * len(moves))]


def rollouts(name, players, policy, decisions):
    def prepare():
        root = kl.new_game(name, players, next(SEEDS)).state

        def run():
            made = 0
            while made < decisions:
                made += roll_out(root, None, next(SEEDS), lambda *_: False, policy)[1] - 1
            return made

        return run

    return prepare


def uno():
    from rlcard.games.uno.game import UnoGame

    game, choose = UnoGame(), Random(next(SEEDS)).choice

    def run():
        decisions = 0
        while decisions < 10_000:
            game.init_game()
            while not game.is_over():
                game.step(choose(game.get_legal_actions()))
                decisions += 1
        return decisions

    return run


def measure(games=kl.GAMES):
    if "rarrr" in games:
        for players in 2, 6:
            work = f"RARRR!!: random rollouts, {players} players, per decision"
            yield compare(work, rollouts("rarrr", players, at_random, 10_000), uno, 1)
    for name in games:
        work = f"{rules_of(name).title}: greedy rollouts, as the search plays them, per decision"
        yield compare(work, rollouts(name, 2, greedily, 1000), uno, None)
