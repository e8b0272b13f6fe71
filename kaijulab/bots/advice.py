"""A search's findings, put for a person: the best few moves, and why."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from kaijulab.bots.outlook import Side, outlook_of
from kaijulab.bots.rollouts import World, fallibly, greedily
from kaijulab.bots.search import BUDGET, MOST_WORLDS, Mean, Search, check_budget, conclude
from kaijulab.engine import KaijulabError, Move, View
from kaijulab.engine.game import check_seed
from kaijulab.engine.words import listing

PLACES = 3
_MOST_REASONS = 3
_LEAST_CHANGE = 0.05


class Hint(NamedTuple):
    """One of a seat's best moves, and its chance of winning."""

    moves: tuple[Move, ...]
    """A move, and the rest of the action that it begins."""
    chance: float
    margin: float
    """The chance of winning is within this of `chance`, about 95 times in 100."""
    is_close: bool
    """The search cannot tell it from the first hint or, for that one, from the second."""
    reason: str
    """The average difference that it makes, as far as the game's `Outlook` looks."""


def hints(view: View[Any], budget: int = BUDGET, seed: int = 0) -> list[Hint]:
    """The best few moves for the seat that is asked, best first. Raises KaijulabError."""
    return conclude(advise(view, Random(check_seed(seed)), check_budget(budget)))


def advise(view: View[Any], rng: Random, budget: int = BUDGET) -> Iterator[list[Hint] | None]:
    """Yields None as it works, and last the hints."""
    if not view.legal_moves():
        raise KaijulabError(f"This view has no move to make: {view.state.status()}.")
    search = Search(view, rng, fallibly)
    yield from search.race(budget, PLACES)
    ranked = sorted(search.ranking(), key=lambda move: -search.chance(move).value)
    # One action may begin in several ways, as when two cards are discarded in either order.
    actions: dict[frozenset[Move], tuple[Move, ...]] = {}
    for move in ranked:
        if len(actions) < PLACES:
            line = action(view, move, rng)
            actions.setdefault(frozenset(line), line)
    found: list[Hint] = []
    for line in actions.values():
        move = line[0]
        other = next((each[0] for each in actions.values() if each != line), move)
        chance, gain = search.chance(move), search.gain(move, other)
        is_close = other != move and abs(gain.value) <= gain.margin()
        beside = f"Beside the {'best' if found else 'next best'}"
        why = f"{beside}: {differences(search, move, other)}."
        why = why if other != move else "The other moves come to the same, or to less."
        found.append(Hint(line, chance.value, chance.margin(), is_close, why))
    yield found


def action(view: View[Any], move: Move, rng: Random) -> tuple[Move, ...]:
    """A move and how the greedy bot would go on with it, as far as that needs no new knowledge."""
    states, moves = [World.guess(view, rng).state for _ in range(4)], [move]
    while True:
        for state in states:
            state.apply(moves[-1])
        asked = [state.decision for state in states]
        if not all(each and each.continues and each.seat == view.to_move for each in asked):
            return tuple(moves)
        seed = rng.getrandbits(32)
        following = {greedily(state, state.legal_moves(), Random(seed)) for state in states}
        if len(following) > 1:
            return tuple(moves)
        moves += following


def differences(search: Search, move: Move, other: Move) -> str:
    """What most sets one finalist apart from another, in the game's own terms."""
    outlook = outlook_of(search.view.state.setup.rules)
    sides = [side for side in outlook.sides(search.view.state) if side]
    pairs = list(zip(search.endings[move], search.endings[other], strict=True))[: MOST_WORLDS // 4]
    changes: list[tuple[float, Side, str]] = []
    for side in sides:
        ours = [outlook.standing(ending.state, side) for ending, _ in pairs]
        theirs = [outlook.standing(ending.state, side) for _, ending in pairs]
        for at, (term, weight) in enumerate(outlook.weights.items()):
            change = Mean.of([a[at] - b[at] for a, b in zip(ours, theirs, strict=True)])
            if term not in outlook.untold and abs(change.value) > max(_LEAST_CHANGE, change.error):
                amount = f"{change.value:+.1f}".replace("-", "−")
                changes.append((abs(weight * change.value), side, f"{amount} {term}"))
    biggest = sorted(changes, reverse=True)[:_MOST_REASONS]
    told = [
        f"{_who(search, side) if len(sides) > 1 else ''} {', '.join(own)}".lstrip()
        for side in sorted(sides, key=lambda side: search.seat not in side)
        if (own := [text for _, whose, text in biggest if whose == side])
    ]
    return "; ".join(told) or "no clear change in the score or the pieces"


def _who(search: Search, side: Side) -> str:
    return listing(search.view.names[seat] for seat in side)
