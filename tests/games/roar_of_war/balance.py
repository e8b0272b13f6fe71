"""Greedy duels between every two races: `python -m tests.games.roar_of_war.balance [GAMES]`."""

import sys
from collections import Counter
from itertools import combinations

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.games.roar_of_war import events

RACES = "Orcs", "Elves", "Humans", "Dwarves"


def duels(games, first_seed=0):
    """Counts over `games` duels of each pairing, with the races changing seats each game."""
    count = Counter()
    for number, pair in enumerate(combinations(RACES, 2)):
        for seed in range(first_seed + number * games, first_seed + (number + 1) * games):
            races = pair[:: 1 if seed % 2 else -1]
            game = kl.new_game("roar_of_war", 2, seed, races=" ".join(races))
            play_out(game, ["greedy", "greedy"])
            (winner,) = game.winners
            count[races[winner], races[1 - winner]] += 1
            happened = [event for turn in game.history for event in turn.events]
            starter = next(e.holder for e in happened if isinstance(e, events.RoundBegan))
            count["starter won"] += starter == winner
            for event in happened:
                count["fights"] += isinstance(event, events.Attacked)
                count["cards played"] += isinstance(event, events.Played)
                if isinstance(event, events.Countered):
                    count.update(["counterattacks", event.fight.result])
    return count


def share_won(count, race):
    won, lost = (sum(count[(race, r)[::way]] for r in RACES) for way in (1, -1))
    return won / (won + lost)


def main(games=200, first_seed=0):
    count = duels(games, first_seed)
    for race in RACES:
        cells = ["–" if r == race else f"{count[race, r] / games:.0%}" for r in RACES]
        print("|", " | ".join([race, *cells, f"{share_won(count, race):.0%}"]), "|")
    for what in "fights", "cards played", "starter won":
        print(f"{what} per game: {count[what] / games / 6:.2f}")
    for what in "counterattacks", "standoff":
        print(f"{what} per fight: {count[what] / count['fights']:.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
