"""Choosing what an attack does: whom it damages, or what it throws and where."""

from functools import lru_cache

from kaijulab.engine import Decision, Emit, IllegalMove, Move
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Headline
from kaijulab.games.tokyo_clash import summaries, throwing
from kaijulab.games.tokyo_clash.damage import Strike
from kaijulab.games.tokyo_clash.kinds import FULL_HEADS, GENERATOR
from kaijulab.games.tokyo_clash.moves import Hit, Throw
from kaijulab.games.tokyo_clash.state import Blow, ClashState
from kaijulab.games.tokyo_clash.wreckage import vehicles_at

_throw = lru_cache(maxsize=4096)(Throw)


def targets(state: ClashState, seat: int, start: str, reach: int) -> list[int]:
    """The rivals in a straight line from `start`, at most `reach` away."""
    in_line = state.grid.in_line[start]
    return [
        at
        for at, other in enumerate(state.players)
        if at != seat and other.space in in_line and in_line[other.space] <= reach
    ]


def can_grab(state: ClashState, seat: int) -> bool:
    """Whether a rival or a Vehicle shares the seat's space."""
    here = state.players[seat].space
    for vehicle in state.vehicles:
        if vehicle.space == here and vehicle.kind != GENERATOR:
            return True
    return bool(state.others_at(here, seat))


class Aim(Decision[ClashState], frozen=True):
    """An attack of `value`. It is melee if `range` is 0."""

    value: int
    range: int = 0
    only_throws: bool = False
    combo: int = 0
    barrage: tuple[int, int] = (0, 0)
    """The extra damage and trophies at a full Head Meter."""

    continues = True

    def prompt(self, state: ClashState) -> str:
        return "throw" if self.only_throws else "choose a target" if self.range else "hit or throw"

    def reach(self, state: ClashState) -> int:
        """How far it shoots or, for a melee attack, how far it throws."""
        if self.range:
            return self.range + state.perk(self.seat, "long-range")
        return self.value + state.perk(self.seat, "long-throw")

    def is_barrage(self, state: ClashState) -> bool:
        return any(self.barrage) and state.players[self.seat].heads == FULL_HEADS

    def power_up(self, state: ClashState) -> str:
        """The Enhancement that this attack would use up, if any."""
        held, perks = state.players[self.seat].enhancements, state.cards.perks
        return next((card for card in held if self.range and "power-up" in perks[card]), "")

    def strike(self, state: ClashState, target: int) -> Strike:
        """The hit that it would be, with every bonus."""
        bonuses, trophies = [], 1
        if self.combo and state.chain:
            bonuses.append((self.combo * state.chain, "combo"))
        if not self.range and (might := state.perk(self.seat, "might")):
            bonuses.append((might, "Enhancement"))
        if card := self.power_up(state):
            bonuses.append((state.cards.perks[card]["power-up"], card))
            trophies += 1
        if self.is_barrage(state):
            bonuses.append((self.barrage[0], "Barrage"))
            trophies += self.barrage[1]
        strength = self.value + sum([amount for amount, _ in bonuses])
        return Strike(Blow(self.seat, target, strength, trophies), bonuses=tuple(bonuses))

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        players, reach = state.players, self.reach(state)
        here = players[self.seat].space
        if self.range:
            return tuple([Hit(players[at].kaiju) for at in targets(state, self.seat, here, reach)])
        rivals = [players[at].kaiju for at in state.others_at(here, self.seat)]
        moves: list[Move] = [] if self.only_throws else [*map(Hit, rivals)]
        for things, is_kaiju in (rivals, True), (vehicles_at(state, here), False):
            if things:
                spaces = throwing.landings(state, here, reach, is_kaiju)
                moves += [_throw(thing, space) for thing in things for space in spaces]
        return tuple(moves)

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        if isinstance(move, Throw):
            throwing.throw(state, self.seat, move, emit)
            return
        assert isinstance(move, Hit)
        player, target = state.players[self.seat], state.seat_of(move.name)
        assert target is not None
        state.rival = target
        state.steps.append(self.strike(state, target))
        if self.range:
            state.trails += ((player.space, state.players[target].space),)
        if card := self.power_up(state):
            player.enhancements = without(player.enhancements, card)
            player.discards += (card,)
        if self.is_barrage(state):
            player.heads = 0
            emit(Headline(self.seat, "unleashes a Barrage, emptying the Head Meter"))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        here = state.players[self.seat].space
        if isinstance(move, Hit):
            return self._missed(state, move.name)
        if not isinstance(move, Throw):
            return super().refusal(state, move)
        if self.range:
            return IllegalMove("A ranged attack cannot throw.", summaries.RANGED)
        if move.thing == GENERATOR:
            return IllegalMove("A Generator is not a Vehicle.", summaries.GENERATORS)
        rivals = [state.players[at].kaiju for at in state.others_at(here, self.seat)]
        if move.thing not in rivals + vehicles_at(state, here):
            return IllegalMove(f"You have no {move.thing} to throw at {here}.", summaries.MELEE)
        return throwing.throw_refusal(state, self.seat, move, self.reach(state))

    def _missed(self, state: ClashState, kaiju: str) -> IllegalMove:
        here, target = state.players[self.seat].space, state.seat_of(kaiju)
        rule = summaries.RANGED if self.range else summaries.MELEE
        if self.only_throws:
            return IllegalMove("This can only throw.", summaries.DISCARD_ACTION)
        if target is None or target == self.seat:
            return IllegalMove(f"{kaiju} is not one of your rivals.", rule)
        distance = state.grid.in_line[here].get(state.players[target].space)
        if not self.range:
            return IllegalMove(f"{kaiju} is not in your space.", rule)
        if distance is None:
            return IllegalMove(f"{kaiju} is not in a straight line from {here}.", rule)
        reason = f"{kaiju} is {distance} spaces away, and the Range is {self.reach(state)}."
        return IllegalMove(reason, rule)
