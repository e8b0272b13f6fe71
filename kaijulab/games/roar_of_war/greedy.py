"""A bot that takes the best-looking fight each turn. It remembers only what has been shown."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from kaijulab.engine import Move, View
from kaijulab.engine.deck import pick_index
from kaijulab.engine.state import ignore
from kaijulab.games.roar_of_war import effects, formation
from kaijulab.games.roar_of_war.cards import Fighter
from kaijulab.games.roar_of_war.combat import MOST_TOKENS, Spot, defeats
from kaijulab.games.roar_of_war.fight import React
from kaijulab.games.roar_of_war.forecast import VICTORY, Chances, countered, duel
from kaijulab.games.roar_of_war.knowledge import candidates, monarch_chance
from kaijulab.games.roar_of_war.moves import HOLD, Attack, Discard, Play
from kaijulab.games.roar_of_war.opening import ChooseRace
from kaijulab.games.roar_of_war.placing import LayCard
from kaijulab.games.roar_of_war.state import WarState
from kaijulab.games.roar_of_war.strategy import play

# Values are in ordinary cards.
_MONARCH = 15
_DIGGING = 4
"""Uncovering a monarch, shared among the cards that lie on it."""
_TOKEN = 0.45
_STRATEGY_CARD = 0.4
_SECRET = 1.5
"""Keeping one's own monarch unseen."""


def choose(view: View[WarState], moves: Sequence[Move], rng: Random | None = None) -> Move:
    """One of `moves`. `rng` hides the bot's cards and breaks ties."""
    state, rng = view.state, rng or Random(0)
    decision = state.decision
    assert decision is not None
    if isinstance(decision, ChooseRace):
        return moves[pick_index(rng, len(moves))]
    if isinstance(decision, LayCard):
        return formation.next_card(state, rng)
    if isinstance(decision, React):
        return max(moves, key=lambda move: _reaction(state, decision, move))
    judge = _Judge(state, decision.seat)
    cards = {move: judge.card(move) for move in moves if type(move) is Play}
    if cards and max(cards.values()) > _STRATEGY_CARD:
        return max(cards, key=cards.__getitem__)
    return max(
        [m for m in moves if type(m) is not Play], key=lambda m: judge.action(m) + rng.random() / 99
    )


def _worth(state: WarState, spot: Spot, cards: Iterable[str]) -> dict[str, float]:
    """What its owner loses with the top card of a pile, if that is each of these cards."""
    monarch, fighters = state.race(state.owner(spot)).monarch.name, state.cards.fighter
    cover = len(state.pile(spot)) - 1
    digging = _DIGGING * float(monarch_chance(state, spot)) / cover if cover else 0
    return {
        card: _MONARCH
        if card == monarch
        else 0.6 + digging + (fighters[card].attack / 10 if card in fighters else 0)
        for card in cards
    }


@lru_cache(maxsize=4096)
def _rough(attacker: Fighter, defender: Fighter | None) -> tuple[float, ...]:
    return tuple(map(float, duel(attacker, defender)))


class _Judge:
    """Puts a value on each thing that a seat could do on its turn."""

    def __init__(self, state: WarState, seat: int) -> None:
        self.state, self.seat = state, seat
        self._tops: dict[Spot, list[tuple[Fighter | None, float, float]]] = {}
        self._tokens: dict[int, float] = {}

    def top(self, spot: Spot) -> list[tuple[Fighter | None, float, float]]:
        """Each card that could be on a pile, its chance, and what its loss gains this seat."""
        if spot not in self._tops:
            state = self.state
            weights = candidates(state, spot)
            worth = _worth(state, spot, weights)
            sign = -1 if state.are_allies(self.seat, state.owner(spot)) else 1
            total = sum(weights.values())
            self._tops[spot] = [
                (state.cards.fighter.get(card), weight / total, sign * worth[card])
                for card, weight in weights.items()
            ]
        return self._tops[spot]

    def token(self, seat: int) -> float:
        """What one more token for a seat gains this seat. A third costs its best top card."""
        if seat not in self._tokens:
            state = self.state
            is_third = state.armies[seat].tokens == MOST_TOKENS - 1
            exposed = state.exposed(seat) if is_third else []
            picks = [abs(self.action(Discard(spot))) for spot in exposed]
            cost = max([_TOKEN, *[pick - 2 * _TOKEN for pick in picks]])
            self._tokens[seat] = -cost if state.are_allies(self.seat, seat) else cost
        return self._tokens[seat]

    def action(self, move: Move) -> float:
        if isinstance(move, Discard):
            return sum(chance * gain for _, chance, gain in self.top(move.spot))
        if not isinstance(move, Attack):
            return 0
        state, value = self.state, 0.0
        taken, given = self.token(self.seat), self.token(state.owner(move.target))
        for attacker, likely, loss in self.top(move.source):
            for defender, chance, gain in self.top(move.target) if attacker else ():
                wins, falls, takes, gives = _rough(attacker, defender)
                tokens = takes * taken + gives * given
                value += likely * chance * (wins * gain + falls * loss + tokens)
            if loss == -_MONARCH and not state.pile(move.source)[-1].seen:
                value -= likely * _SECRET
        return value

    def card(self, move: Play) -> float:
        card = self.state.cards.strategy[move.card]
        return sum(self._effect(effect, move) for effect in card.effects)

    def _effect(self, effect: effects.Effect, move: Play) -> float:
        state, own = self.state, self.state.armies[self.seat]
        target = state.races.index(move.race) if move.race else self.seat
        match effect:
            case effects.Wound(tokens):
                room = MOST_TOKENS - state.armies[target].tokens
                return self.token(target) + _TOKEN * (min(tokens, room) - 1)
            case effects.Heal(tokens):
                return _TOKEN * min(tokens, own.tokens)
            case effects.Strain(tokens):
                return -_TOKEN * tokens
            case effects.Again():
                return 1
            case effects.Scout():
                # What is seen early is soon buried by reinforcements.
                unseen = sum(not state.pile(spot)[-1].seen for spot in state.exposed(target))
                return unseen * (0.08 if state.is_protected else 0.15)
            case effects.Shoot(power):
                return sum(
                    chance * gain
                    for card, chance, gain in self.top(move.spot)
                    if card is None or defeats(power, card.defence)
                )
            case effects.March() if move.to is not None:
                guarded = Spot(move.spot.race, move.to)
                return float(monarch_chance(state, guarded)) * (len(state.pile(guarded)) <= 2)
        return 0


def _reaction(state: WarState, decision: React, move: Move) -> float:
    """The value of a fight to the side that is asked, if no card follows this move."""
    after = state.copy()
    after.steps.clear()
    fight = effects.fight_of(state)
    if isinstance(move, Play):
        rival, moment = fight.seats[not decision.defending], fight.moment(decision.defending)
        play(after, effects.Use(decision.seat, rival, moment, move), ignore)
    wins, falls, takes, gives = map(float, _chances(after))
    loss, gain = (
        _worth(state, spot, [card])[card]
        for spot, card in zip(fight.spots, fight.cards, strict=True)
    )
    takes, gives = (
        chance + after.armies[seat].tokens
        for chance, seat in zip((takes, gives), fight.seats, strict=True)
    )
    value = wins * gain - falls * loss + (gives - takes) * _TOKEN
    return (-value if decision.defending else value) - (move != HOLD) * _STRATEGY_CARD


def _chances(state: WarState) -> Chances:
    fight = effects.fight_of(state)
    if fight.result == "truce":
        return Chances()
    if fight.countering:
        dice = sum(step.dice for step in state.steps if isinstance(step, effects.RollCounter))
    elif defeats(fight.attack, fight.defence):
        return VICTORY
    else:
        dice = state.cards.fighter[fight.cards[1]].dice
    return countered(fight.attack, fight.guard, fight.bonus + sum(fight.dice), dice)
