"""A bot that takes the action with the most expected points, and cheats only when it pays."""

from collections.abc import Sequence

from kaijulab.engine import Move, View
from kaijulab.games.arrr import challenge, pile, seas, worth
from kaijulab.games.arrr.cards import Usable
from kaijulab.games.arrr.challenge import AcceptOrRefuse, ChooseClaim, ChooseStat, Seize
from kaijulab.games.arrr.crew import Equipment, TakeDamage
from kaijulab.games.arrr.effects import (
    Damage,
    Deplete,
    FewerDice,
    Gain,
    OnMisses,
    OnThrow,
    Penalty,
    SwapSeas,
    TurnDice,
)
from kaijulab.games.arrr.hands import ForcedDiscard
from kaijulab.games.arrr.moves import (
    ACCEPT,
    CHEAT,
    PILLAGE,
    READY,
    RECRUIT,
    REFUSE,
    ROLES,
    CardMove,
    Challenge,
    Claim,
    Discard,
    Dismiss,
    Equip,
    NameStat,
    Play,
    Sail,
    Swap,
    Use,
)
from kaijulab.games.arrr.perks import Perk, Pillaging
from kaijulab.games.arrr.seas import ChooseSwap
from kaijulab.games.arrr.state import ArrrState
from kaijulab.games.arrr.symbols import STATS
from kaijulab.games.arrr.turn import ChooseAction, Recruitment, cards_to_draw
from kaijulab.games.arrr.windows import React

_EVENT = 0.5
"""What an event must gain, in points, to be played rather than kept."""


def choose(view: View[ArrrState], moves: Sequence[Move]) -> Move:
    state = view.state
    match state.decision:
        case Recruitment(seat):
            return _recruit(state, seat)
        case Equipment(seat, may_dismiss):
            return _equip(state, seat, may_dismiss)
        case ChooseAction(seat):
            return _act(state, seat, moves)
        case React(seat):
            return _react(state, seat, moves)
        case ChooseStat(seat, rival):
            _, claim = worth.best_claim(state, seat, rival)
            return NameStat(max(STATS, key=lambda s: worth.fight(state, seat, rival, s, claim)))
        case ChooseClaim(seat, rival):
            return worth.best_claim(state, seat, rival)[1]
        case AcceptOrRefuse(seat, stat):
            assert state.action is not None
            assert state.action.claim is not None
            claim = Claim(state.action.claim.pieces, state.action.claim.card)
            fought = worth.fight(state, state.active, seat, stat, claim)
            return ACCEPT if fought < worth.refusal(state, state.active, seat) else REFUSE
        case Seize():
            return max(moves, key=lambda move: _strength(state, move))
        case TakeDamage() | ForcedDiscard():
            return min(moves, key=lambda move: _strength(state, move))
        case ChooseSwap(seat):
            return Swap(state.seas[_best_swap(state, seat)[1]])
    return moves[0]


def _strength(state: ArrrState, move: Move) -> float:
    """How good the card that a move names is. An event counts as a strong crew card."""
    if not isinstance(move, CardMove):
        return 0
    card = state.cards.crew_card.get(move.card)
    return worth.strength(card) if card else 4


def _recruit(state: ArrrState, seat: int) -> Move:
    """Throw away the crew cards that would not be equipped, if that brings new cards."""
    player, wanted = state.players[seat], worth.best_crew(state, seat)
    held, events = player.crew_held, len(player.events_held)
    unwanted = [card for card in held if card not in wanted and card in state.cards.crew_card]
    draws = cards_to_draw(len(held) - len(unwanted), events, state.setup.options.mode)
    return Discard(unwanted[0]) if unwanted and any(draws) else RECRUIT


def _equip(state: ArrrState, seat: int, may_dismiss: bool) -> Move:
    crew, wanted = state.players[seat].crew, worth.best_crew(state, seat, may_dismiss)
    changes: list[Move] = [Dismiss(card) for card in crew if card not in wanted]
    changes += [Equip(card) for card in wanted if card not in crew]
    return changes[0] if changes else READY


def _act(state: ArrrState, seat: int, moves: Sequence[Move]) -> Move:
    actions: dict[Move, float] = {PILLAGE: state.players[seat].perks.pillage}
    actions |= {Sail(card): points for card, points in worth.voyages(state, seat).items()}
    alone, rivals = max(actions.values()), challenge.directions(state, seat)
    for move in moves:
        if isinstance(move, Challenge):
            actions[move] = worth.challenge_worth(state, seat, rivals[move.direction])
        elif isinstance(move, Play | Use) and _prepares(state, seat, move, alone):
            return move
    return max(actions, key=actions.__getitem__)


def _prepares(state: ArrrState, seat: int, move: Play | Use, alone: float) -> bool:
    """Whether a card is worth using before the action, which would otherwise earn `alone`."""
    card = state.cards.usable[move.card]
    first, future = card.does[0], worth.plays_again(state, seat)
    needed = alone + (_EVENT if isinstance(move, Play) and future else 0.01)
    if _is_hostile(card):
        return False
    if isinstance(first, SwapSeas):
        return _best_swap(state, seat)[0] > needed
    if isinstance(first, Perk) and not card.lasts:
        trial = state.copy()
        first.grant(trial.players[seat], lasts=False)
        return worth.best_alone(trial, seat) > needed
    return future or card.lasts or isinstance(first, Gain)


def _best_swap(state: ArrrState, seat: int) -> tuple[float, int]:
    trial, results = state.copy(), []
    for place in range(len(state.seas) - 1):
        trial.seas = seas.swapped(state.seas, place)
        results.append((worth.best_alone(trial, seat), place))
    return max(results)


def _react(state: ArrrState, seat: int, moves: Sequence[Move]) -> Move:
    plays = [move for move in moves if isinstance(move, Play | Use)]
    merits = {move: _merit(state, seat, move) for move in plays}
    if plays and merits[best := max(plays, key=merits.__getitem__)] > 0:
        return best
    return CHEAT if CHEAT in moves and worth.cheating_pays(state, seat) else moves[-1]


def _merit(state: ArrrState, seat: int, move: Play | Use) -> float:
    """Above 0 for a card that is worth using now. Abilities come back, so they go first."""
    card, players = state.cards.usable[move.card], state.players
    aimed = pile.targets(state, seat, card)
    target = aimed[ROLES.index(move.on)] if isinstance(move, Play) and move.on else aimed[0]
    is_friend = players[target].team == players[seat].team
    if card.timing == "after":
        if not is_friend or state.pile:
            return 0
        return _help(state, target, card) + 10 * isinstance(move, Use)
    if card.timing == "answer":
        return float(is_friend == (state.pile[-1].source == "penalty"))
    if is_friend or not _is_hostile(card) or not _hinders(state, card):
        return 0
    # In somebody else's challenge, hinder whoever is richer.
    return 1 + players[target].pieces


def _help(state: ArrrState, target: int, card: Usable) -> float:
    """Above 0 if a card could close the gap, with cheating, and highest for the best fit."""
    first, player = card.does[0], state.players[target]
    assert isinstance(first, OnThrow | OnMisses)
    rate = float(state.cards.success(state.throw_of(target).stat))
    gained = first.dice * (1 if isinstance(first, TurnDice) else rate)
    needed = state.shortfall(target)
    if needed > gained + 1 + min(player.pieces, 3) * player.perks.cheat_dice * rate:
        return 0
    hurts = any(isinstance(effect, Damage) for effect in card.does)
    return 1 / (1 + abs(needed - gained) + 2 * hurts)


def _is_hostile(card: Usable) -> bool:
    return card.on == "rival" or isinstance(card.does[0], Penalty | Deplete | FewerDice)


def _hinders(state: ArrrState, card: Usable) -> bool:
    """Whether a card would touch the action under way: most do nothing to a pillage."""
    first = card.does[0]
    if state.action is None or state.action.kind != "pillage" or card.lasts:
        return True
    return isinstance(first, Pillaging) or not isinstance(first, Perk | Deplete)
