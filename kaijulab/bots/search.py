"""Monte Carlo search: each move is tried in the same guessed worlds, and the worst drop out."""

import numbers
from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil, fsum, hypot, inf, sqrt
from operator import sub
from random import Random
from typing import Any, NamedTuple, TypeVar

from kaijulab.bots.outlook import outlook_of
from kaijulab.bots.rollouts import Ending, Policy, World, ask_greedy, greedily
from kaijulab.engine import KaijulabError, Move, SetupError, View
from kaijulab.engine.words import cite

T = TypeVar("T")

BUDGET = 8000
"""Simulated choices for one decision, which take about a second."""
MAX_BUDGET = 200_000

MOST_WORLDS = 400
"""Enough for any estimate that is shown to a person."""

_FEWEST_WORLDS = 3
_ENOUGH_TO_DROP = 8
"""With fewer worlds than this, a standard error is too rough to rule a move out."""
_PATIENCE = 120
"""Each this much of a big budget buys one more such world, since a leader may be lucky."""
_HOPELESS = 2.0
"""Standard errors behind the leader at which a move is ruled out."""
_POINT = 0.0005
"""A point of score, in win chance. It only breaks ties, as in a game that is already decided."""


class Unrecorded(KaijulabError):
    """A seat's choice cannot be weighed, because nobody wrote down the cards that it held."""


class Mean(NamedTuple):
    value: float
    error: float
    """Its standard error."""
    samples: int

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        """
        >>> Mean.of([0, 1])
        Mean(value=0.5, error=0.5, samples=2)
        """
        count = len(samples)
        mean = fsum(samples) / count
        spread = fsum([(sample - mean) ** 2 for sample in samples])
        return cls(mean, sqrt(spread / (count - 1) / count) if count > 1 else inf, count)

    def margin(self, errors: float = 2) -> float:
        """How far off a chance may be. A few samples that happen to agree prove little."""
        return min(1, hypot(errors * self.error, errors / 2 / self.samples))


def check_budget(budget: object) -> int:
    """Raises SetupError."""
    if not isinstance(budget, numbers.Integral) or not 1 <= int(budget) <= MAX_BUDGET:
        raise SetupError(
            f"A search budget must be a whole number from 1 to {MAX_BUDGET:,}, not {cite(budget)}."
        )
    return int(budget)


class Search:
    """The weighing of one seat's moves, from its view alone."""

    def __init__(self, view: View[Any], rng: Random, policy: Policy = greedily) -> None:
        self.view, self.policy, self._rng = view, policy, rng
        self.legal = view.legal_moves()
        seat = view.seat if isinstance(view.seat, int) else view.to_move
        assert seat is not None
        self.seat = seat
        self.greedy = ask_greedy(view, self.legal, rng)
        """The move to beat."""
        self.endings: dict[Move, list[Ending]] = {}
        """For each move that was tried, where it led in each world."""
        self.finalists: list[Move] = []
        """The moves that have been tried in every world."""
        self.spent = 0
        self._worths: dict[Move, list[float]] = {}

    def race(self, budget: int, places: int = 1, keep: Collection[Move] = ()) -> Iterator[None]:
        """Find the best `places` moves, pausing after each rollout. Raises Unrecorded.

        The greedy move and those in `keep` stay to the end. However small the budget,
        every move is tried once, and the finalists a few times.
        """
        self.finalists, kept = list(self.legal), {self.greedy, *keep}
        # A bot wants only the best move, so it may stop as soon as that is plain.
        is_hasty = places == 1 and not keep
        # Where rollouts are short, rating their ends costs more than the budget allows for.
        most_worlds = MOST_WORLDS * max(1, budget / BUDGET)
        while True:
            yield from self._try(self.finalists)
            ranked = sorted(self.finalists, key=lambda move: -fsum(self._worths[move]))
            # The field narrows by the same factor with each part of the budget.
            room = ceil(len(self.legal) ** max(0, 1 - self.spent / max(1, budget)))
            field = ranked[: max(room, places + 1)]
            if is_hasty and self.worlds >= max(_ENOUGH_TO_DROP, budget // _PATIENCE):
                field[1:] = [move for move in field[1:] if self._may_beat(move, ranked[0])]
            self.finalists = [move for move in ranked if move in field or move in kept]
            is_spent = self.spent >= budget and self.worlds >= _FEWEST_WORLDS
            if is_spent or self.worlds >= most_worlds or len(self.finalists) == 1:
                return

    def compare(self, moves: Collection[Move], budget: int, worlds: int) -> Iterator[None]:
        """Start afresh, and try just these moves until both the budget and the worlds are met."""
        self.endings, self._worths, self.spent = {}, {}, 0
        self.finalists = list(moves)
        while self.worlds < worlds or (self.spent < budget and self.worlds < MOST_WORLDS):
            yield from self._try(self.finalists)

    @property
    def worlds(self) -> int:
        return len(self.endings.get(self.finalists[0], ()))

    def ranking(self) -> list[Move]:
        """The finalists, best first. A lead that may be noise does not displace the greedy move."""
        caution = outlook_of(self.view.state.setup.rules).caution

        def merit(move: Move) -> tuple[float, bool]:
            lead = self._lead(move, self.greedy)
            return lead.value - caution * lead.error, move == self.greedy

        return sorted(self.finalists, key=merit, reverse=True)

    def chance(self, move: Move) -> Mean:
        """This seat's chance of winning after a move."""
        return Mean.of([ending.chances[self.seat] for ending in self.endings[move]])

    def gain(self, move: Move, over: Move, seat: int | None = None) -> Mean:
        """What one finalist adds to a seat's chance, beside another in the same worlds."""
        seat = self.seat if seat is None else seat
        pairs = zip(self.endings[move], self.endings[over], strict=True)
        return Mean.of([ours.chances[seat] - theirs.chances[seat] for ours, theirs in pairs])

    def _try(self, moves: Sequence[Move]) -> Iterator[None]:
        world = World.guess(self.view, self._rng)
        if len(world.state.legal_moves()) != len(self.legal):
            raise Unrecorded("Nobody recorded this seat's cards, so its moves cannot be weighed.")
        for move in moves:
            ending = world.after(move, self.policy)
            scores = ending.state.setup.rules.scores(ending.state)
            rivals = [score for score in scores if score != scores[self.seat]]
            margin = scores[self.seat] - max(rivals, default=scores[self.seat])
            self.endings.setdefault(move, []).append(ending)
            self._worths.setdefault(move, []).append(ending.chances[self.seat] + _POINT * margin)
            self.spent += ending.cost
            yield

    def _lead(self, move: Move, over: Move) -> Mean:
        return Mean.of(list(map(sub, self._worths[move], self._worths[over])))

    def _may_beat(self, move: Move, leader: Move) -> bool:
        lead = self._lead(move, leader)
        return lead.value + _HOPELESS * lead.error > 0


def conclude(thoughts: Iterable[T | None]) -> T:
    """Run work that yields None as it goes, and give the answer that it yields last."""
    return next(thought for thought in thoughts if thought is not None)


def think(view: View[Any], rng: Random, budget: int) -> Iterator[Move | None]:
    """The search bot. It yields None as it works, and last its move."""
    search, state = Search(view, rng), view.state
    if state.decision.default(state) or outlook_of(state.setup.rules).is_routine(state):
        yield search.greedy
        return
    try:
        yield from search.race(budget)
    except Unrecorded:
        yield search.greedy
    else:
        yield search.ranking()[0]
