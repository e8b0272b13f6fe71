"""Which events and abilities a seat may use now, and resolving them from the pile."""

from collections.abc import Sequence

from kaijulab.engine import Automatic, Emit, IllegalMove, Move
from kaijulab.engine.remarks import Remark
from kaijulab.games.arrr import summaries
from kaijulab.games.arrr.cards import On, Usable
from kaijulab.games.arrr.effects import Effect
from kaijulab.games.arrr.events import Piled
from kaijulab.games.arrr.knowledge import could_hold, release
from kaijulab.games.arrr.moves import ROLES, Play, Use
from kaijulab.games.arrr.state import ArrrState, Pending
from kaijulab.games.arrr.symbols import Moment, Source, Timing


def _now(state: ArrrState) -> tuple[Moment, str]:
    return state.moment, state.pile[-1].source if state.pile else ""


def _aimed(state: ArrrState, seat: int, timing: Timing, on: On) -> list[int]:
    """The players in turn whom `seat` may target. An answer targets what it answers."""
    players, aimed = state.players, []
    for other in (state.pile[-1].seat,) if timing == "answer" else state.in_turn:
        side = "friend" if players[other].team == players[seat].team else "rival"
        if (on == side or on == "anyone") and (timing != "after" or state.shortfall(other) > 0):
            aimed.append(other)
    return aimed


def targets(state: ArrrState, seat: int, card: Usable) -> list[int]:
    found = []
    for target in _aimed(state, seat, card.timing, card.on):
        if card.does[0].applies(state, target):
            found.append(target)
    return found


def _uses(state: ArrrState, seat: int, names: Sequence[str]) -> list[Move]:
    """The moves for those of a seat's crew and Captain whose abilities it may use now."""
    player, cards = state.players[seat], state.cards
    moves: list[Move] = []
    is_open = cards.open_at[_now(state)] if seat in state.in_turn else ()
    for name in names:
        is_ready = name in is_open and name not in player.depleted and name not in state.declared
        if is_ready and targets(state, seat, cards.usable[name]):
            moves.append(Use(name))
    return moves


def _events(state: ArrrState, seat: int, names: Sequence[str]) -> list[Move]:
    """The moves for those of a seat's events that it may play now."""
    cards = state.cards
    moves: list[Move] = []
    is_open = cards.open_at[_now(state)]
    for name in names:
        if name in is_open and (aimed := targets(state, seat, cards.usable[name])):
            moves += [Play(name, role) for role in ROLES] if len(aimed) > 1 else [Play(name)]
    return moves


def plays(state: ArrrState, seat: int) -> list[Move]:
    """Every event and ability that a seat may use now."""
    player, events = state.players[seat], _events(state, seat, could_hold(state, seat, "event"))
    if seat not in state.in_turn:
        return events
    return _uses(state, seat, (*player.crew, player.captain)) + events


def allows(state: ArrrState, seat: int, move: Play | Use) -> bool:
    """Whether one move is among `plays`."""
    player, card = state.players[seat], move.card
    if isinstance(move, Play):
        return card in could_hold(state, seat, "event") and move in _events(state, seat, (card,))
    return card in (*player.crew, player.captain) and bool(_uses(state, seat, (card,)))


def might_play(state: ArrrState, seat: int) -> bool:
    """Whether a seat could have something to use, as far as the others can tell."""
    player = state.players[seat]
    if player.events_held:
        for timing, on in state.cards.event_aims[_now(state)]:
            if _aimed(state, seat, timing, on):
                return True
    return seat in state.in_turn and bool(_uses(state, seat, (*player.crew, player.captain)))


def pile_up(state: ArrrState, seat: int, move: Play | Use, emit: Emit) -> None:
    """Put an event or an ability on the pile."""
    card, source = state.cards.usable[move.card], _source(state, move)
    aimed = targets(state, seat, card)
    if card.timing == "answer":  # Whatever else it does, it does for its own player.
        aimed = [seat]
    if isinstance(move, Play):
        target = aimed[ROLES.index(move.on) if move.on else 0]
        release(state, seat, "event", move.card)
    else:
        target = seat if seat in aimed else aimed[0]
        state.declared += (move.card,)
    pending = Pending(source, move.card, seat, target)
    state.pile += (pending,)
    emit(Piled(seat, pending, card))


def _source(state: ArrrState, move: Play | Use) -> Source:
    if isinstance(move, Play):
        return "event"
    return "captain" if move.card in state.cards.captain else "ability"


def effects_of(state: ArrrState, pending: Pending) -> Sequence[Effect]:
    if pending.source == "penalty":
        return state.cards.exploration[pending.card].penalty
    if pending.source == "reward":
        return state.cards.exploration[pending.card].reward
    return state.cards.usable[pending.card].does


class Resolve(Automatic[ArrrState], frozen=True):
    """Take the top effect off the pile and, unless it was stopped, carry it out."""

    def run(self, state: ArrrState, emit: Emit) -> None:
        pending, state.pile = state.pile[-1], state.pile[:-1]
        card, player = pending.card, state.players[pending.seat]
        if pending.source == "event":
            if state.cards.event[card].permanent and not pending.cancelled:
                state.players[pending.target].permanents += (card,)
            else:
                state.spent += (card,)
        if pending.cancelled:
            return
        if pending.source in ("ability", "captain"):
            if card in player.depleted or card not in (*player.crew, player.captain):
                emit(Remark("{} can no longer be depleted, so its ability fails.", (card,)))
                return
            player.depleted += (card,)
        TakeEffect(pending).run(state, emit)


class TakeEffect(Automatic[ArrrState], frozen=True):
    """One effect of a card, and then the rest."""

    pending: Pending
    number: int = 0

    def run(self, state: ArrrState, emit: Emit) -> None:
        effects = effects_of(state, self.pending)
        if self.number + 1 < len(effects):
            state.steps.append(TakeEffect(self.pending, self.number + 1))
        effects[self.number].apply(state, self.pending, emit)


def refusal(state: ArrrState, seat: int, move: Play | Use) -> IllegalMove:
    """Why an event or an ability cannot be used now."""
    name, player = move.card, state.players[seat]
    if isinstance(move, Play) and name not in could_hold(state, seat, "event"):
        return IllegalMove(f"{name} is not in your hand.", summaries.EVENTS)
    if isinstance(move, Use) and (refused := _ability_refusal(state, seat, name)):
        return refused
    card = state.cards.usable[name]
    general = summaries.EVENTS if isinstance(move, Play) else summaries.ABILITY
    if not state.moment:
        return IllegalMove(f"{name} must wait for an Action phase.", general)
    if state.pile and state.pile[-1].source == "captain" and card.timing == "answer":
        return IllegalMove(f"{state.pile[-1].card} is a Captain.", summaries.CAPTAIN)
    if name not in state.cards.open_at[_now(state)]:
        rule = {
            "flash": summaries.FLASH,
            "before": summaries.DICE_TIMING,
            "after": summaries.DICE_TIMING,
            "answer": summaries.PILE,
        }.get(card.timing, general)
        return IllegalMove(f"This is not the time for {name}: “{card.timing_text}”.", rule)
    aimed = targets(state, seat, card)
    if len(aimed) > 1:
        return IllegalMove(f"Say “play {name} on challenger” or “on defender”.", general)
    if aimed:
        return IllegalMove(f"{name} has only one target: say “play {name}”.", general)
    if card.timing == "after" and seat in state.in_turn and state.shortfall(seat) <= 0:
        return IllegalMove("Your throw needs no help.", summaries.CHEAT_WHEN)
    owner = "Your Captain" if name == player.captain else name
    return IllegalMove(f"{owner} has nothing to act on: “{card.text}”", general)


def _ability_refusal(state: ArrrState, seat: int, name: str) -> IllegalMove | None:
    player = state.players[seat]
    if name not in (*player.crew, player.captain):
        return IllegalMove(f"{name} is not in your crew.", summaries.ABILITY)
    if name not in state.cards.usable:
        return IllegalMove(f"{name} has no ability to use.", summaries.ABILITY)
    if name in player.depleted:
        return IllegalMove(f"{name} is depleted until your next turn.", summaries.ABILITY)
    if name in state.declared:
        return IllegalMove(f"{name} has already been declared this turn.", summaries.LOCK)
    if seat not in state.in_turn:
        return IllegalMove("You are not in turn, so you may play only events.", summaries.ABILITY)
    return None
