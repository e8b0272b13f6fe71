"""Each seat's chance of winning through a game, and how much of its rise and fall was luck."""

from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise
from math import fsum, hypot
from random import Random
from typing import NamedTuple

from kaijulab.bots.outlook import outlook_of
from kaijulab.bots.rollouts import World, fallibly
from kaijulab.bots.search import MOST_WORLDS, Mean
from kaijulab.engine import Event, State
from kaijulab.replay.tree import Log

Rating = tuple[Mean, ...]
"""Each seat's chance of winning."""

_FEWEST_WORLDS = 6
_MOST_POINTS = 120
_SWING = 0.1
_MOST_TURNING_POINTS = 5


class Step(NamedTuple):
    """One move of the main line, or the opening."""

    before_luck: State | None
    """The position just before the dice or cards that followed, if any did."""
    after: State
    events: list[Event]


class TurningPoint(NamedTuple):
    """A move at which a chance of winning swung from `before` to `after`."""

    move: int
    seat: int
    """The seat whose chance changed most. Of two that changed alike, the one that gained."""
    before: float
    after: float
    is_luck: bool
    story: str


class Split(NamedTuple):
    """For one seat, start + luck + decisions = result."""

    start: float
    luck: float
    decisions: float
    """The rest: what everybody's choices did to this seat's chance."""
    result: float
    """1 for a win and 0 for a loss, or the last chance if the log stops short."""
    margin: float
    """The sampling error that luck and decisions share, at 95%."""


def steps_of(log: Log) -> list[Step]:
    state, steps = log.start.copy(), []
    for node in log.line:
        events: list[Event] = []
        state.redo(node.move, (), events.append)
        before_luck = state.copy() if node.outcomes else None
        for outcome in node.outcomes:
            state.resolve(outcome.values, events.append)
        steps.append(Step(before_luck, state.copy(), events))
    return steps


def rate(state: State, budget: int, seed: int) -> Generator[None, None, Rating]:
    """The chances for someone who sees every hand. It pauses after each rollout."""
    rules = state.setup.rules
    if state.is_over:
        return tuple(Mean(chance, 0, MOST_WORLDS) for chance in outlook_of(rules).chances(state))
    view, rng, spent = rules.view_type.of(state, None), Random(seed), 0
    samples: list[tuple[float, ...]] = []
    while len(samples) < _FEWEST_WORLDS or (spent < budget and len(samples) < MOST_WORLDS):
        world = World.guess(view, rng)
        # A rating before a roll is then exactly the average of the ratings after it.
        world.state.roll_on(rng)
        ending = world.after(None, fallibly)
        samples.append(ending.chances)
        spent += ending.cost
        yield
    return tuple(map(Mean.of, zip(*samples, strict=True)))


class Chances:
    """The ratings of one game."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.after: dict[int, Rating] = {}
        """By move. A move that is only part of an action may be left out."""
        self.before_luck: dict[int, Rating] = {}

    def work(self, budget: int, seed: int) -> Iterator[float]:
        """Rate the game, yielding the share that is done. Most of the budget measures luck."""
        lucky = {move for move, step in enumerate(self.steps) if step.before_luck}
        plain = [m for m, step in enumerate(self.steps) if m not in lucky and _is_news(step)]
        plain = plain[:: 1 + len(plain) // _MOST_POINTS]
        moves = sorted({0, len(self.steps) - 1, *lucky, *plain})
        rng = Random(seed)
        for done, move in enumerate(moves):
            step = self.steps[move]
            share = budget // (3 * len(lucky) if move in lucky else 3 * max(1, len(plain)))
            for state, ratings in (step.before_luck, self.before_luck), (step.after, self.after):
                if state is not None:
                    for _ in _keep(rate(state, share, rng.getrandbits(63)), ratings, move):
                        yield done / len(moves)

    def splits(self) -> list[Split]:
        first, last = self.before_luck.get(0, self.after[0]), self.after[len(self.steps) - 1]
        splits = []
        for seat, (start, result) in enumerate(zip(first, last, strict=True)):
            pairs = [(was[seat], self.after[move][seat]) for move, was in self.before_luck.items()]
            luck = fsum(now.value - was.value for was, now in pairs)
            margin = 2 * hypot(*[rating.error for pair in pairs for rating in pair])
            rest = result.value - start.value - luck
            splits.append(Split(start.value, luck, rest, result.value, margin))
        return splits

    def turning_points(self) -> list[TurningPoint]:
        """The biggest swings that stand out from the noise, in the order of play."""
        moves, found = list(self.after), []
        for earlier, move in pairwise(moves):
            was, now = self.after[earlier], self.after[move]
            swings = [b.value - a.value for a, b in zip(was, now, strict=True)]
            seat = max(range(len(now)), key=lambda s: (round(abs(swings[s]), 1), swings[s]))
            if abs(swings[seat]) > max(_SWING, hypot(was[seat].margin(3), now[seat].margin(3))):
                luck = now[seat].value - self.before_luck.get(move, now)[seat].value
                change = was[seat].value, now[seat].value, luck / swings[seat] > 0.5
                found.append(TurningPoint(move, seat, *change, self._story(earlier, move)))
        found.sort(key=lambda point: -abs(point.after - point.before))
        return sorted(found[:_MOST_TURNING_POINTS])

    def _story(self, earlier: int, move: int) -> str:
        events = [event for step in self.steps[earlier + 1 : move + 1] for event in step.events]
        events = [event for event in events if event.tone != "heading"]
        told = [event for event in events if event.tone != "minor"] or events
        names = self.steps[0].after.setup.names
        return " ".join(event.text(names) for event in told[:1] + told[1:][-2:])


def _is_news(step: Step) -> bool:
    decision = step.after.decision
    return bool(step.events) and not (decision and decision.continues)


def _keep(
    rating: Generator[None, None, Rating], ratings: dict[int, Rating], move: int
) -> Iterator[None]:
    ratings[move] = yield from rating
