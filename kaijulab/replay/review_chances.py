"""Each seat's chance of winning through a game, and how much of its rise and fall was luck."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import count, pairwise
from math import fsum, hypot
from operator import sub
from random import Random
from typing import NamedTuple

from kaijulab.bots.rollouts import Ending, World, fallibly
from kaijulab.bots.search import MOST_WORLDS, Mean
from kaijulab.engine import Event, State
from kaijulab.replay.tree import Log

Rating = tuple[Mean, ...]
"""Each seat's chance of winning."""
Samples = list[tuple[float, ...]]
"""Those chances in each of several worlds."""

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


def _endings(state: State, seed: int) -> Iterator[Ending]:
    """Rollouts for someone who sees every hand. With one seed, the nth has the same luck ahead."""
    view = state.setup.rules.view_type.of(state, None)
    for number in count():
        rng = Random(seed + number)
        world = World.guess(view, rng)
        # A rating before a roll is then exactly the average of the ratings after it.
        world.state.roll_on(rng)
        yield world.after(None, fallibly)


def sample(states: Sequence[State], budget: int, seed: int) -> Generator[None, None, list[Samples]]:
    """Each state's chances, in the same worlds. It pauses after each world."""
    worlds: list[tuple[Ending, ...]] = []
    spent = 0
    for endings in zip(*[_endings(state, seed) for state in states], strict=False):
        worlds.append(endings)
        spent += sum(ending.cost for ending in endings)
        if len(worlds) >= (_FEWEST_WORLDS if spent >= budget else MOST_WORLDS):
            break
        yield
    return [[ending.chances for ending in each] for each in zip(*worlds, strict=True)]


def rating(samples: Iterable[Sequence[float]]) -> Rating:
    return tuple(map(Mean.of, zip(*samples, strict=True)))


class Chances:
    """The ratings of one game."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.after: dict[int, Rating] = {}
        """By move. A move that is only part of an action may be left out."""
        self.luck: dict[int, Rating] = {}
        """What the dice or cards that followed a move added to each seat's chance."""

    def work(self, budget: int, seed: int) -> Iterator[float]:
        """Rate the game, yielding the share that is done. Most of the budget measures luck."""
        lucky = {move for move, step in enumerate(self.steps) if step.before_luck}
        plain = [m for m, step in enumerate(self.steps) if m not in lucky and _is_news(step)]
        plain = plain[:: 1 + len(plain) // _MOST_POINTS]
        moves = sorted({0, len(self.steps) - 1, *lucky, *plain})
        rng = Random(seed)
        for done, move in enumerate(moves):
            share = 2 * budget // len(lucky) if move in lucky else budget // max(1, len(plain))
            for _ in self._rate(move, share // 3, rng.getrandbits(63)):
                yield done / len(moves)

    def _rate(self, move: int, budget: int, seed: int) -> Iterator[None]:
        """Before and after a roll share their later luck, which then cancels out of its worth."""
        step = self.steps[move]
        states = [step.after, step.before_luck] if step.before_luck else [step.after]
        after, *before = yield from sample(states, budget, seed)
        self.after[move] = rating(after)
        if before:
            pairs = zip(after, before[0], strict=True)
            self.luck[move] = rating([list(map(sub, now, was)) for now, was in pairs])

    def splits(self) -> list[Split]:
        first, last = self.after[0], self.after[len(self.steps) - 1]
        splits = []
        for seat, result in enumerate(last):
            start = first[seat].value - (self.luck[0][seat].value if 0 in self.luck else 0)
            luck = fsum(each[seat].value for each in self.luck.values())
            margin = 2 * hypot(*[each[seat].error for each in self.luck.values()])
            splits.append(Split(start, luck, result.value - start - luck, result.value, margin))
        return splits

    def turning_points(self) -> list[TurningPoint]:
        """The biggest swings that stand out from the noise, in the order of play."""
        moves, found = list(self.after), []
        for earlier, move in pairwise(moves):
            was, now = self.after[earlier], self.after[move]
            swings = [b.value - a.value for a, b in zip(was, now, strict=True)]
            seat = max(range(len(now)), key=lambda s: (round(abs(swings[s]), 1), swings[s]))
            if abs(swings[seat]) > max(_SWING, hypot(was[seat].margin(3), now[seat].margin(3))):
                luck = self.luck[move][seat].value if move in self.luck else 0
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
