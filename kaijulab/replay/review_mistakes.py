"""Finding mistakes. Each choice is judged from its seat's view alone, as a hint would be."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from kaijulab.bots.advice import action, differences
from kaijulab.bots.outlook import outlook_of
from kaijulab.bots.rollouts import fallibly
from kaijulab.bots.search import Search, Unrecorded
from kaijulab.engine import Move, State
from kaijulab.replay.review_chances import Step
from kaijulab.replay.tree import Node

LEAST_LOSS = 0.05
BLUNDER = 0.2
_SUSPECTS = 16
"""The choices that get a second look, shared among the seats."""
_SECOND_LOOK_WORLDS = 20
_ERRORS = 3
"""Standard errors that a loss must exceed. So many choices are tested that two would cry wolf."""


class Mistake(NamedTuple):
    """A move that was clearly worse than another, on what its seat knew then."""

    move: int
    seat: int
    played: Move
    better: tuple[Move, ...]
    chance: float
    """The seat's chance of winning after its move, as far as it could know."""
    loss: float
    """What the better move would have added to that."""
    margin: float
    reason: str

    @property
    def mark(self) -> str:
        return "??" if self.loss >= BLUNDER else "?"


class _Suspect(NamedTuple):
    weight: float
    move: int
    seat: int
    better: Move


class Inquiry:
    """A quick look at every choice, and then a long one, in fresh worlds, at the worst.

    The best of many noisy estimates is flattered, so the first look alone convicts nobody.
    """

    def __init__(self, line: Sequence[Node], steps: Sequence[Step], seed: int) -> None:
        self.seed = seed
        self.choices = {
            move: (step.after, node.move)
            for move, (step, node) in enumerate(zip(steps, line[1:], strict=False), 1)
            if node.move and _is_a_choice(step.after)
        }
        self.mistakes: list[Mistake] = []
        self.unjudged: list[int] = []
        """Moves made from cards that the log does not record."""
        self._suspects: list[_Suspect] = []

    def work(self, budget: int) -> Iterator[float]:
        """Yields the share that is done. Each look has half the budget."""
        for done, move in enumerate(self.choices):
            try:
                for _ in self._first_look(move, budget // 2 // len(self.choices)):
                    yield done / len(self.choices) / 2
            except Unrecorded:
                self.unjudged.append(move)
        seats = sorted({suspect.seat for suspect in self._suspects})
        self._suspects.sort(key=lambda suspect: -suspect.weight)
        each = [[suspect for suspect in self._suspects if suspect.seat == seat] for seat in seats]
        worst = [suspect for own in each for suspect in own[: self._places()]]
        for done, suspect in enumerate(worst):
            with suppress(Unrecorded):
                for _ in self._second_look(suspect, budget // 2 // _SUSPECTS):
                    yield (1 + done / len(worst)) / 2
        self.mistakes.sort(key=lambda mistake: mistake.move)

    def _places(self) -> int:
        state, _ = next(iter(self.choices.values()))
        return -(-_SUSPECTS // len(state.setup.names))

    def _search(self, move: int, look: int) -> tuple[Search, Move]:
        state, played = self.choices[move]
        view = state.setup.rules.view_type.of(state, state.to_move)
        return Search(view, Random(f"{self.seed} {move} {look}"), fallibly), played

    def _first_look(self, move: int, budget: int) -> Iterator[None]:
        search, played = self._search(move, 1)
        state = search.view.state
        if not outlook_of(state.setup.rules).is_routine(state):
            yield from search.race(budget, keep=[played])
        elif played != search.greedy:
            yield from search.compare([search.greedy, played], budget, worlds=2)
        for better in [each for each in search.finalists if each != played][:1]:
            loss = search.gain(better, played)
            if loss.value > LEAST_LOSS / 2:
                weight = loss.value * loss.samples / (loss.samples + _SECOND_LOOK_WORLDS / 2)
                self._suspects.append(_Suspect(weight, move, search.seat, better))

    def _second_look(self, suspect: _Suspect, budget: int) -> Iterator[None]:
        (search, played), better = self._search(suspect.move, 2), suspect.better
        yield from search.compare([better, played], budget, _SECOND_LOOK_WORLDS)
        loss = search.gain(better, played)
        if loss.value > max(LEAST_LOSS, loss.margin(_ERRORS)):
            line = action(search.view, better, Random(self.seed))
            sizes = search.chance(played).value, loss.value, loss.margin()
            horizon = outlook_of(search.view.state.setup.rules).horizon
            why = f"The average difference {horizon}: {differences(search, better, played)}."
            self.mistakes.append(Mistake(suspect.move, search.seat, played, line, *sizes, why))


def _is_a_choice(state: State) -> bool:
    """A question about the real world, such as who is tallest, has no wrong answer."""
    decision = state.decision
    return decision is not None and not decision.default(state) and len(state.legal_moves()) > 1
