"""Roar of War for the conformance suite."""

from collections import Counter

import msgspec

from kaijulab.games.roar_of_war.moves import Place
from tests.games.subject import Subject

RACES = "Orcs", "Elves", "Humans", "Dwarves"


def census(state):
    found = Counter()
    for army in state.armies:
        found.update(laid.card for pile in army.piles for laid in pile)
        found.update(army.hand + army.discards + army.strategy + army.used + army.deck.bag)
    # A race that nobody leads is still in the box.
    for race in state.cards.races:
        found.update(() if race.name in state.races else race.army + race.deck.bag)
    return found


def twin(game, seat):
    """Swap the last two different cards that the next seat laid, if both are still unseen."""
    other = (seat + 1) % len(game.names)
    line = game.replay().line
    laid = [node for node in line if isinstance(node.move, Place) and node.decision.seat == other]
    if len(laid) < 8:
        return None
    first, second = laid[-2:]
    tops = [game.state.armies[other].piles[node.move.pile][-1:] for node in (first, second)]
    later = " ".join(str(node.move) for node in line[[*map(id, line)].index(id(first)) :])
    race = game.state.races[other].lower()
    is_touched = any(f"{race} {node.move.pile + 1}" in later for node in (first, second))
    if is_touched or first.move.card == second.move.card or not all(tops):
        return None
    if any(top[0].seen for top in tops):
        return None
    first.move, second.move = (
        msgspec.structs.replace(first.move, card=second.move.card),
        msgspec.structs.replace(second.move, card=first.move.card),
    )
    return line


def only_the_winners_have_monarchs(game):
    state = game.state
    crowned = {
        seat
        for seat, army in enumerate(state.armies)
        if state.race(seat).monarch.name not in army.discards
    }
    sides = [{0, 2}, {1, 3}] if game.setup.options.teams else [{seat} for seat in range(4)]
    return set(game.winners) in sides and set() < crowned <= set(game.winners)


SUBJECT = Subject(
    "roar_of_war",
    [
        *[(players, {"early_draws": early}) for early in (False, True) for players in (2, 3, 4)],
        (2, {"races": "dwarves elves"}),
        (3, {"races": "humans"}),
        (4, {"teams": True}),
        (4, {"teams": True, "skip_fallen": True}),
        (4, {"teams": True, "early_draws": True, "races": "elves orcs dwarves humans"}),
    ],
    census,
    (
        *("lead orcs", "place Grunt on 1", "place Elf Queen on 2", "place unknown on 4"),
        *("attack elves 1 with orcs 2", "attack orcs 4 with humans 4", "hold", "pass"),
        *("attack dwarves 2 with dwarves 3", "attack humans 3 with elves 1"),
        *("discard orcs 1", "discard dwarves 4", "play Bloodlust", "play Second Arrow"),
        *("play Volley", "play Volley on orcs 2", "play Cave-in on dwarves", "play Frenzy"),
        *("play Regroup on humans 1 to 1", "play Tunnel on elves 1 to 2", "play Spies on orcs 3"),
    ),
    twin,
    only_the_winners_have_monarchs,
    stride=0.4,
)
