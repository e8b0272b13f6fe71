"""All that one seat may know."""

import numbers
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import msgspec

from kaijulab.engine.drawable import Drawable
from kaijulab.engine.errors import KaijulabError
from kaijulab.engine.hidden import PUBLIC, Viewer, sees
from kaijulab.engine.state import State
from kaijulab.engine.steps import Move
from kaijulab.engine.words import no_such

if TYPE_CHECKING:
    from kaijulab.engine.game import Game

S = TypeVar("S", bound=State)


class View(Drawable, Generic[S]):
    """A snapshot for one viewer. Its `state` is a copy in which hidden cards are UNKNOWN."""

    __slots__ = ("seat", "state")

    def __init__(self, state: S, seat: Viewer) -> None:
        self.state = state
        self.seat = seat

    @classmethod
    def of(cls, state: S, viewer: Viewer) -> Self:
        """What `viewer` knows of a state. Raises KaijulabError for a seat that is not there."""
        seats = state.seats
        if isinstance(viewer, (int, numbers.Integral)) and viewer in seats:
            viewer = int(viewer)
        elif viewer not in (None, PUBLIC):
            raise KaijulabError(no_such("seat", viewer, seats))
        seen = state.copy()
        if viewer is not None:
            state.setup.rules.hide(seen, viewer)
            if seen.setup.position is not None:
                seen.setup = msgspec.structs.replace(seen.setup, position=None)
        return cls(seen, viewer)

    def __repr__(self) -> str:
        who = {None: "everything", PUBLIC: "public"}.get(self.seat)  # type: ignore[arg-type]
        return f"<View ({who or f'seat {self.seat}'}): {self.state.status()}>"

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.setup.names

    @property
    def own_seat(self) -> int:
        """The viewer's seat. Raises KaijulabError for a view that is nobody's."""
        if not isinstance(self.seat, int):
            raise KaijulabError(no_such("seat", self.seat, self.state.seats))
        return self.seat

    @property
    def to_move(self) -> int | None:
        return self.state.to_move

    @property
    def is_asked(self) -> bool:
        """Whether this viewer may answer the pending decision."""
        decision = self.state.decision
        team = decision.team(self.state) if decision else ()
        return any(sees(self.seat, seat) for seat in team)

    def legal_moves(self) -> tuple[Move, ...]:
        """The viewer's own legal moves: none while another seat is to move."""
        return self.state.legal_moves() if self.is_asked else ()

    def to_dict(self) -> dict[str, Any]:
        """The view as plain JSON data."""
        setup = self.state.setup
        fields = msgspec.structs.asdict(self.state)
        del fields["setup"], fields["cards"]
        data = {
            "game": setup.rules.name,
            "names": setup.names,
            "options": setup.options,
            "seat": self.seat,
            "to_move": self.to_move,
            "legal_moves": [str(move) for move in self.legal_moves()],
            **fields,
        }
        return msgspec.json.decode(msgspec.json.encode(data), type=dict[str, Any])

    def sample(self, seed: int | None = None) -> "Game[S]":
        """A game that agrees with this view, its hidden cards dealt anew from the view alone."""
        from kaijulab.engine.game import Game, check_seed

        rng = Random(check_seed(seed))
        state = self.state.copy()
        state.setup.rules.redeal(state, rng)
        return Game(state, rng.getrandbits(63), sampled=True)
