"""A bot that takes whatever looks best now, and walks towards its best attack."""

import zlib
from collections.abc import Sequence

from kaijulab.engine import UNKNOWN, Move, View
from kaijulab.engine.piles import without
from kaijulab.games.tokyo_clash import effects as fx
from kaijulab.games.tokyo_clash import moves as mv
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.appraisal import Appraiser
from kaijulab.games.tokyo_clash.attacks import Aim
from kaijulab.games.tokyo_clash.damage import ChooseDefence, defence_value
from kaijulab.games.tokyo_clash.movement import Travel
from kaijulab.games.tokyo_clash.resolution import Do, Effect
from kaijulab.games.tokyo_clash.state import Blow, ClashState
from kaijulab.games.tokyo_clash.wreckage import has_generator


def choose(view: View[ClashState], moves: Sequence[Move]) -> Move:
    state = view.state
    decision = state.decision
    assert decision is not None
    if len(moves) == 1:
        return moves[0]
    if UNKNOWN in state.players[decision.seat].hand:
        # Nobody recorded these cards, so they may as well be any that they could be.
        guess = view.sample(0)
        return choose(guess.seen_by(decision.seat), guess.legal_moves())
    if isinstance(moves[0], mv.Choose):
        # Any kaiju will do, and the map makes the choice vary from game to game.
        return moves[zlib.crc32(repr(state.tiles).encode()) % len(moves)]
    judge = Appraiser(state, decision.seat)
    if isinstance(decision, Act):
        return _act(judge, moves)
    if isinstance(decision, Travel) and decision.mover == decision.seat:
        waiting = [step.effect for step in state.steps if isinstance(step, Do)]
        worth = _destinations(judge, decision, waiting, judge.me.hand, judge.me.energy)
        return max(worth, key=worth.__getitem__)
    return max(moves, key=lambda move: _worth(judge, move))


def _destinations(
    judge: Appraiser, travel: Travel, then: Sequence[Effect], hand: Sequence[str], energy: int
) -> dict[Move, float]:
    """What each end of a move gains: the attack that follows, and the better outlook."""
    here, goals = judge.me.space, judge.goals(hand, energy)
    now, worth = judge.outlook(here, goals, len(hand) - 1), {}
    attacks = [effect for effect in then if effect.needs_target]
    for move in travel.moves(judge.state)[::-1]:
        space = move.name if isinstance(move, mv.Walk) else here
        attack = sum(judge.attack(effect, space) for effect in attacks)
        gained = judge.outlook(space, goals, len(hand) - 1) - now
        worth[move] = attack + (0.3 * gained if attack else gained)
    return worth


def _act(judge: Appraiser, moves: Sequence[Move]) -> Move:
    state, me = judge.state, judge.me
    cards = state.cards.card

    def keeping(name: str) -> float:
        prospects = judge.goals([name], me.energy) if len(me.hand) > 1 else []
        return judge.in_hand(cards[name]) + 0.1 * max((goal[1] for goal in prospects), default=0)

    spare = min(dict.fromkeys(me.hand), key=keeping) if len(set(me.hand)) > 1 else me.hand[0]

    def worth(move: Move) -> float:
        if isinstance(move, mv.Play):
            card = cards[move.name]
            gain = _effects(judge, card.effects, card.name, card.cost) + judge.lasting(card)
            return gain * (1.3 if card.momentum else 1) - card.cost * judge.energy
        if isinstance(move, mv.DiscardTo):
            action = state.action(judge.seat, move.action)
            if action is None or move.card != spare:
                return -1
            return _effects(judge, action.effects, spare, 0) - 0.6 * judge.in_hand(cards[spare])
        return 0.04

    return max(moves, key=worth)


def _effects(judge: Appraiser, effects: Sequence[Effect], card: str, cost: int) -> float:
    me = judge.me
    if effects and isinstance(first := effects[0], fx.Go):
        travel, hand = first.travel(judge.state, judge.seat), without(me.hand, card)
        main = max(_destinations(judge, travel, effects, hand, me.energy - cost).values())
    else:
        main = sum(judge.attack(effect, me.space) for effect in effects if effect.needs_target)
    return main + judge.extras(effects)


def _worth(judge: Appraiser, move: Move) -> float:
    state, seat, me = judge.state, judge.seat, judge.me
    decision, cards = state.decision, state.cards.card
    match move:
        case mv.Hit(name):
            target = state.seat_of(name) or 0
            if isinstance(decision, Aim):
                return judge.hit(decision.strike(state, target).blow)
            return judge.graze(target)
        case mv.Throw(thing, space):
            return judge.throws(thing, me.space, [space])[0]
        case mv.Destroy(kind):
            return judge.wreck(kind)
        case mv.Visit(space):
            return judge.wreck(state.buildings[space])
        case mv.Defend(name):
            assert isinstance(decision, ChooseDefence)
            strength = decision.blow.strength
            left = max(0, strength - defence_value(state, seat, name))
            saved = judge.hit(Blow(seat, -1, strength)) - judge.hit(Blow(seat, -1, left))
            crown = 0.5 * (state.king == seat and not left)
            return saved + crown + judge.extras(cards[name].effects) - cards[name].cost * 0.3
        case mv.Push(space):
            return 9 * has_generator(state, space) + state.grid.distance[me.space][space]
        case mv.Steer(space):
            return state.grid.distance[me.space][space]
        case mv.Recall(name) | mv.Take(name):
            card = cards[name]
            return 1 + card.dominance * (card.cost <= me.energy + 1) + judge.extras(card.effects)
        case mv.Discard(name):
            return 0.2 - judge.in_hand(cards[name])
    return 0
