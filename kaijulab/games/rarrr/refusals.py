"""Why a move in a battle is refused: the rule, and the numbers."""

from kaijulab.engine import UNKNOWN, IllegalMove, Move
from kaijulab.engine.piles import without_any
from kaijulab.engine.words import listing, plural
from kaijulab.games.rarrr import summaries
from kaijulab.games.rarrr.bidding import Addition, Means, cards_of
from kaijulab.games.rarrr.cards import POWER, SUIT, Kind, write_cards
from kaijulab.games.rarrr.moves import Bid, Boost, FaceDown, LaySet, Pass
from kaijulab.games.rarrr.pieces import PowerSet
from kaijulab.games.rarrr.state import RarrrState


def size_refusal(state: RarrrState, seat: int, kind: Kind, size: int) -> IllegalMove | None:
    """Why a set of this type cannot have `size` cards, if it cannot."""
    monster, title = state.players[seat].monster, kind.capitalize()
    icons, limit = monster.limits[SUIT[kind]], state.limits(seat)[SUIT[kind]]
    if size <= limit:
        return None
    has = f"{monster.name} has {plural(icons, f'{title} icon')}"
    holds = f"the set can hold {plural(limit, 'card')}, not {size}"
    if size <= icons:
        return IllegalMove(
            f"{has} and {state.contested} resists {title}, so {holds}.", summaries.RESISTANCE
        )
    return IllegalMove(f"{has}, so {holds}.", summaries.LIMIT)


def set_refusal(state: RarrrState, seat: int, kind: Kind, size: int) -> IllegalMove | None:
    """Why this seat cannot start a set of this type and size, if it cannot."""
    if any(laid.kind == kind for laid in state.players[seat].sets):
        reason = f"{state.setup.names[seat]} has already laid {kind.capitalize()} in this battle."
        return IllegalMove(reason, summaries.ONE_SET)
    return size_refusal(state, seat, kind, size)


def short_of_lead(state: RarrrState, level: int) -> IllegalMove:
    """The refusal for a bid that stops at `level`."""
    if state.leader is None:
        return IllegalMove("A bid needs at least one set.", summaries.RAISE)
    leader = state.setup.names[state.leader]
    return IllegalMove(
        f"{level} does not beat {leader}'s {state.lead}: "
        f"the bid needs at least {state.lead + 1 - level} more.",
        summaries.RAISE,
    )


def refusal(state: RarrrState, seat: int, mid_bid: bool, move: Move) -> IllegalMove | None:
    """Why a move is not legal on this turn; None if it is no battle move at all."""
    player, means = state.players[seat], Means.of(state, seat, mid_bid)
    if isinstance(move, Pass):
        reason = "Cards are already down this turn, so finish the bid or undo them."
        return IllegalMove(reason, summaries.RAISE)
    if isinstance(move, Bid):
        return short_of_lead(state, player.level)
    if not isinstance(move, LaySet | Boost | FaceDown):
        return None
    if broken := _misfit(state, seat, means.laid, move):
        return broken
    if not means.holds(cards_of(move)):
        rule = summaries.SET_POWER if isinstance(move, LaySet) else summaries.FACE_DOWN
        lacking = write_cards(without_any(cards_of(move), player.hand))
        held = write_cards(player.hand) or "no cards"
        return IllegalMove(f"The hand lacks {lacking}: it has {held}.", rule)
    after = means.after(move)
    best = state.lead + 1 - after.needed + after.most()
    return IllegalMove(
        f"After that, the most this bid could reach is {best}, which does not beat {state.lead}.",
        summaries.RAISE,
    )


def _misfit(
    state: RarrrState, seat: int, laid: PowerSet | None, move: Addition
) -> IllegalMove | None:
    """Why an addition cannot go on the table, whatever is in the hand."""
    if isinstance(move, LaySet):
        return set_refusal(state, seat, move.kind, len(move.values))
    if isinstance(move, Boost):
        boosts = state.players[seat].boosts
        if not laid:
            return IllegalMove("A Boost needs a set laid this turn to go on.", summaries.BOOST)
        if laid.boost:
            return IllegalMove(f"That set already has Boost {laid.boost}.", summaries.BOOST)
        if move.value not in boosts:
            left = listing(boosts) or "none"
            return IllegalMove(f"There is no Boost {move.value}. Left: {left}.", summaries.BOOST)
        return None
    if not state.setup.options.face_down:
        return IllegalMove("This game is played without face-down cards.", summaries.FACE_DOWN)
    if not laid:
        reason = "A face-down card needs a set laid this turn to join."
        return IllegalMove(reason, summaries.FACE_DOWN)
    if move.card != UNKNOWN and POWER[move.card][0] == laid.kind:
        reason = f"{move.card.capitalize()} is of the set's own type, so it cannot go face down."
        return IllegalMove(reason, summaries.FACE_DOWN)
    return size_refusal(state, seat, laid.kind, laid.size + 1)
