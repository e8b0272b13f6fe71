"""A game in progress: a State, its source of chance and its history."""

import contextlib
import numbers
import secrets
import weakref
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kaijulab.engine.drawable import Drawable
from kaijulab.engine.errors import ImpossibleOutcome, KaijulabError, SetupError
from kaijulab.engine.hidden import PUBLIC, Viewer
from kaijulab.engine.luck import Luck
from kaijulab.engine.setup import Setup
from kaijulab.engine.state import Outcome, State
from kaijulab.engine.steps import Chance, Decision, Event, Move
from kaijulab.engine.view import View
from kaijulab.engine.words import cite

if TYPE_CHECKING:
    from kaijulab.replay import Replay

S = TypeVar("S", bound=State)


class Turn(Struct, gc=False):
    """One move of a game's history, with the luck and the events that followed from it."""

    decision: Decision[Any]
    move: Move
    forced: bool
    events: list[Event]
    outcomes: tuple[Outcome, ...] = ()


class Opening(Struct):
    """The luck and the events before the first move."""

    events: list[Event]
    outcomes: tuple[Outcome, ...] = ()


def check_seed(seed: int | None) -> int:
    """The seed itself, or a fresh one for None. Raises SetupError for anything else."""
    if seed is None:
        return secrets.randbits(63)
    if not isinstance(seed, (int, numbers.Integral)) or seed < 0:
        raise SetupError(f"A seed must be a whole number from 0 up, not {cite(seed)}.")
    return int(seed)


class Game(Drawable, Generic[S]):
    """A game that checks each move, resolves chance and remembers what happened.

    Make one with `kaijulab.new_game`.
    """

    def __init__(
        self, start: S, seed: int | None = None, *, recording: bool = False, sampled: bool = False
    ) -> None:
        self.seed = check_seed(seed)
        self.recording = recording
        """Chance waits for `enter`, as when recording a real table."""
        self.sampled = sampled
        self.revision = 0
        """Goes up with every change, an undo included."""
        self.state = start.copy()
        self.opening = Opening([])
        self.history: list[Turn] = []
        self.start = start
        """The state before the opening. It is shared, so copy it before changing it."""
        self._legal: tuple[Move, ...] | None = None
        self._chances = 0
        self._recorded: dict[int, Outcome] = {}
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []
        self.state.settle(self.opening.events.append)
        self._roll_on()

    def __repr__(self) -> str:
        return f"<Game of {self.setup.rules.title}: {self.state.status()}>"

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_watchers": []}

    @property
    def setup(self) -> Setup[Any, Any]:
        return self.state.setup

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.setup.names

    @property
    def to_move(self) -> int | None:
        """The seat that is asked; None once over, and CHANCE while a recording waits."""
        return self.state.to_move

    @property
    def is_over(self) -> bool:
        return not self.state.steps

    @property
    def scores(self) -> tuple[int, ...]:
        return self.setup.rules.scores(self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none until the game is over."""
        return self.setup.rules.winners(self.state) if self.is_over else ()

    def legal_moves(self) -> tuple[Move, ...]:
        legal = self._legal
        if legal is None:
            legal = self._legal = self.state.legal_moves()
        return legal

    def play(self, move: Move | str) -> None:
        """Play a move or its notation. Raises IllegalMove, and then nothing has changed."""
        state, legal = self.state, self._legal or self.legal_moves()
        if move not in legal:
            move = state.check(move, legal)
        steps = state.steps
        events: list[Event] = []
        self.history.append(Turn(steps[-1], move, len(legal) == 1, events))  # type: ignore[arg-type]
        self._legal = None
        state.apply(move, events.append)
        if steps and steps[-1].is_chance:
            self._roll_on()
        self.revision += 1
        if self._watchers:
            self._notify()

    def play_all(self, moves: Iterable[Move | str]) -> None:
        """Play several moves as one change, or none of them. Raises IllegalMove."""
        before, revision, watchers = len(self.history), self.revision, self._watchers
        self._watchers = []
        try:
            for move in moves:
                self.play(move)
        except KaijulabError:
            if len(self.history) > before:
                self._rewind(before)
            self.revision = revision
            raise
        finally:
            self._watchers = watchers
        self._notify()

    def enter(self, outcome: str | Sequence[str]) -> None:
        """While recording, say which dice or cards came up. Raises ImpossibleOutcome."""
        chance = self.state.chance
        if chance is None:
            raise ImpossibleOutcome(f"Nothing is being rolled or drawn: {self.state.status()}.")
        values = chance.read(outcome) if isinstance(outcome, str) else list(map(str, outcome))
        self._resolve(chance, chance.check(self.state, values))
        self.revision += 1
        self._notify()

    def undo(self, moves: int = 1) -> None:
        """Take moves back. Playing them again brings the same luck."""
        if not 1 <= moves <= len(self.history):
            played = len(self.history)
            raise KaijulabError(f"Cannot undo {moves}: the number of moves played is {played}.")
        self._rewind(len(self.history) - moves)
        self.revision += 1
        self._notify()

    def copy(self) -> Self:
        """An independent game with the same past and the same luck ahead."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__getstate__())
        twin.state = self.state.copy()
        twin.opening = replace(self.opening, events=self.opening.events.copy())
        twin.history = self.history.copy()
        twin._recorded = self._recorded.copy()
        if self.history:  # Only the last turn can still grow, as chance is entered.
            last = self.history[-1]
            twin.history[-1] = replace(last, events=last.events.copy())
        return twin

    __copy__ = copy

    def seen_by(self, seat: Viewer) -> View[S]:
        """What one seat knows now. None sees everything."""
        return self.setup.rules.view_type.of(self.state, seat)

    def public_view(self) -> View[S]:
        """What every seat knows now."""
        return self.seen_by(PUBLIC)

    def narration(self, seat: Viewer = PUBLIC) -> list[str]:
        """What has happened so far, in sentences that tell `seat` nothing hidden."""
        turns: list[Opening | Turn] = [self.opening, *self.history]
        seen = (event.seen_by(seat) for turn in turns for event in turn.events)
        return [event.text(self.names) for event in seen if event]

    def replay(self) -> "Replay":
        """The game so far as a replay, to step through, chart or save."""
        from kaijulab.replay import Replay

        return Replay.of(self)

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after every change, for as long as its object lives."""
        self._watchers = [*(ref for ref in self._watchers if ref()), weakref.WeakMethod(method)]

    def unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [ref for ref in self._watchers if ref() not in (None, method)]

    @classmethod
    def scripted(cls, start: S, outcomes: Iterable[Outcome], seed: int | None = None) -> Self:
        """A game whose luck follows a record for as long as play allows, and then the seed."""
        game = cls(start, seed, recording=True)
        game._recorded = dict(enumerate(outcomes))
        game.recording = False
        game._roll_on()
        return game

    def _roll_on(self) -> None:
        state = self.state
        steps: list[Any] = state.steps
        while steps and steps[-1].is_chance and not self.recording:
            chance = steps[-1]
            values = self._as_recorded(chance) if self._recorded else None
            if values is None:
                # A generator per step leaves nothing to copy, and nothing to wind back on undo.
                values = chance.sample(state, Luck(self.seed, self._chances))
            self._resolve(chance, values)

    def _as_recorded(self, chance: Chance[Any]) -> tuple[str, ...] | None:
        recorded = self._recorded.get(self._chances)
        if recorded and recorded.step == chance:
            with contextlib.suppress(ImpossibleOutcome):
                return chance.check(self.state, recorded.values)
        return None

    def _resolve(self, chance: Chance[Any], values: tuple[str, ...]) -> None:
        turn = self.history[-1] if self.history else self.opening
        turn.outcomes += (Outcome(chance, values),)
        self._chances += 1
        self._legal = None
        self.state.resolve(values, turn.events.append)

    def _rewind(self, length: int) -> None:
        self._chances -= sum(len(turn.outcomes) for turn in self.history[length:])
        del self.history[length:]
        self._legal = None
        self.state = self.start.copy()
        self.state.redo(None, self.opening.outcomes)
        for turn in self.history:
            self.state.redo(turn.move, turn.outcomes)

    def _notify(self) -> None:
        for ref in self._watchers:
            if method := ref():
                method()
