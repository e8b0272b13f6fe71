"""What a throw would do, found by letting the rules play it out on a copy."""

from random import Random
from typing import NamedTuple

from kaijulab.engine import Event, Move
from kaijulab.engine.words import listing
from kaijulab.games.tokyo_clash import events, knowledge
from kaijulab.games.tokyo_clash.kinds import titled
from kaijulab.games.tokyo_clash.moves import SPARE, Destroy, Hit, Throw
from kaijulab.games.tokyo_clash.state import ClashState
from kaijulab.games.tokyo_clash.throwing import Impact


class Preview(NamedTuple):
    start: str
    end: str
    wrecks: list[events.Destroyed]
    victims: list[str]
    """A kaiju for each hit of 1, before any defence."""
    energy: int
    has_choice: bool

    def text(self) -> str:
        parts = []
        if self.wrecks:
            parts.append(f"destroys {listing(titled(wreck.kind) for wreck in self.wrecks)}")
        if self.victims:
            parts.append(f"hits {listing(self.victims)} for 1")
        if self.energy:
            parts.append(f"+{self.energy} Energy")
        other = " (one of your choices)" if self.has_choice else ""
        return f"{'; '.join(parts) or 'hits nothing'}{other}"


def preview(seen: ClashState, throw: Throw) -> Preview:
    """The most that a legal throw could do. Hidden cards are guessed, and change none of it."""
    state, rng, seat = seen.copy(), Random(0), seen.to_move
    assert seat is not None
    knowledge.redeal(state, rng)
    del state.steps[:-1]

    def appeal(move: Move) -> int:
        if isinstance(move, Destroy):
            return state.cards.worth[move.name]
        return 99 if isinstance(move, Hit) else -1

    told: list[Event] = []
    has_choice = False
    state.apply(throw, told.append)
    state.roll_on(rng, told.append)
    while decision := state.decision:
        moves = [move for move in decision.moves(state) if move != SPARE]
        has_choice = has_choice or (isinstance(decision, Impact) and len(moves) > 1)
        state.apply(decision.decline or max(moves, key=appeal), told.append)
        state.roll_on(rng, told.append)
    return Preview(
        seen.players[seat].space,
        throw.space,
        [event for event in told if isinstance(event, events.Destroyed)],
        [state.players[each.target].kaiju for each in told if isinstance(each, events.Struck)],
        state.players[seat].energy - seen.players[seat].energy,
        has_choice,
    )
