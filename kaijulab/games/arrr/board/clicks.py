"""What a click on each piece does, and the choices that are built up before they are played."""

from kaijulab.display.clicks import Click, not_your_turn
from kaijulab.engine import UNKNOWN, Move, View
from kaijulab.engine.piles import without
from kaijulab.games.arrr.challenge import Seize
from kaijulab.games.arrr.crew import Equipment, TakeDamage
from kaijulab.games.arrr.hands import ForcedDiscard
from kaijulab.games.arrr.moves import (
    READY,
    RECRUIT,
    CardMove,
    Discard,
    Dismiss,
    Equip,
    Play,
    Sail,
    Use,
)
from kaijulab.games.arrr.state import ArrrState, CardNames
from kaijulab.games.arrr.turn import Recruitment


def planned_moves(state: ArrrState, marked: CardNames) -> list[Move]:
    """The moves that discard the marked cards, or that move them into and out of the crew."""
    if isinstance(state.decision, Recruitment):
        return [*map(Discard, marked), RECRUIT]
    crew = state.players[state.active].crew
    leaving = [Dismiss(card) for card in marked if card in crew]
    return [*leaving, *[Equip(card) for card in marked if card not in crew], READY]


def as_planned(state: ArrrState, marked: CardNames) -> ArrrState:
    """A copy in which those cards have moved, with the phase not yet ended. Raises IllegalMove."""
    after = state.copy()
    for move in planned_moves(state, marked)[:-1]:
        after.apply(after.check(move, after.legal_moves()))
    return after


def toggled(cards: CardNames, card: str) -> CardNames:
    return without(cards, card) if card in cards else (*cards, card)


def mark(view: View[ArrrState], marked: CardNames, card: str) -> CardNames:
    """The marked cards after a click on one. Raises IllegalMove."""
    state = view.state
    if not view.is_asked:
        raise not_your_turn(state)
    marked = toggled(marked, card)
    if not isinstance(state.decision, Recruitment | Equipment):
        return marked[-1:]
    as_planned(state, marked)
    return marked


def clicks(view: View[ArrrState], marked: CardNames) -> dict[str, Click]:
    """The click of each card that has one, by name, for the person whose view this is."""
    state = view.state
    assert isinstance(view.seat, int)
    player, decision = state.players[view.seat], state.decision if view.is_asked else None
    found = {str(move.card): Click("try", str(move)) for move in _attempts(state, view.seat)}
    to_mark: CardNames = ()
    if isinstance(decision, Recruitment):
        to_mark = player.crew_held + player.events_held
    elif isinstance(decision, Equipment):
        to_mark = player.crew + player.crew_held
    else:
        for move in view.legal_moves():
            if isinstance(move, Play) and move.on:
                to_mark += (move.card,)
            elif isinstance(move, Play | CardMove):
                found[move.card] = Click("move", str(move))
    found |= {card: Click("pick", card, card in marked) for card in to_mark}
    found.pop(UNKNOWN, None)
    return found


def _attempts(state: ArrrState, seat: int) -> list[Play | CardMove]:
    """What a click on each card would mean, so that the rules can say why not."""
    player = state.players[seat]
    if isinstance(state.decision, Seize | TakeDamage | ForcedDiscard):
        return []
    return [
        *map(Sail, state.seas),
        *map(Use, filter(None, (*player.crew, player.captain))),
        *map(Equip, player.crew_held),
        *map(Play, player.events_held),
    ]
