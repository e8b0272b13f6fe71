"""What the greedy bot thinks things are worth, in rough points of Dominance."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from kaijulab.games.tokyo_clash import effects as fx
from kaijulab.games.tokyo_clash import scoring, throwing
from kaijulab.games.tokyo_clash.attacks import Aim, targets
from kaijulab.games.tokyo_clash.cards import Card
from kaijulab.games.tokyo_clash.humans import line_of_fire
from kaijulab.games.tokyo_clash.kinds import (
    BATTLESHIP,
    FULL_HEADS,
    GENERATOR,
    LARGE,
    TANK,
    UFO,
)
from kaijulab.games.tokyo_clash.resolution import Effect
from kaijulab.games.tokyo_clash.state import Blow, ClashState
from kaijulab.games.tokyo_clash.wreckage import has_generator, vehicles_at

_BY_DAMAGE = (0, 0.8, 1.25, 1.65, 1.95, 2.2, 2.35, 2.45)
"""About the Dominance that a hit of each strength wins, allowing for defences."""
_SIDE_EFFECTS: dict[type[Effect], float] = {
    fx.DrawMore: 0.4,
    fx.Sift: 0.5,
    fx.Shove: 0.15,
    fx.Drain: 0.3,
    fx.Stun: 0.3,
    fx.Counter: 0.8,
}
STEP = 0.22
"""The price of each discard that it takes to walk somewhere."""


Goal = tuple[str, float, int]
"""A space to attack from, the profit, and the movement that the attacking card has itself."""


class Appraiser:
    """Values for one seat, in one state."""

    def __init__(self, state: ClashState, seat: int) -> None:
        self.state, self.seat, self.me = state, seat, state.players[seat]
        self.is_last_round = scoring.track_of(state).is_last_round
        self.energy = 0.12 if self.is_last_round else max(0.1, 0.45 - 0.035 * self.me.energy)
        """The worth of 1 Energy, which falls as the track fills."""
        self._attacks: dict[tuple[Effect, str], float] = {}
        self._grazes = [self.hit(Blow(seat, target, 1)) for target in state.seats]
        self._goals: dict[tuple[int, tuple[Effect, ...]], list[Goal]] = {}
        self._standings: dict[str, float] = {}

    def hit(self, blow: Blow) -> float:
        worth = _BY_DAMAGE[min(blow.strength, len(_BY_DAMAGE) - 1)]
        extra = 0.7 * worth * (min(blow.trophies, blow.strength) - 1)
        crown = (1.5 if self.is_last_round else 0.4) * (blow.target == self.state.king)
        return worth + extra + crown

    def graze(self, target: int) -> float:
        return self._grazes[target]

    def wreck(self, kind: str) -> float:
        return self.state.cards.worth[kind] * self.energy + 0.15 * (kind in LARGE)

    @cached_property
    def _wrecks(self) -> dict[str, float]:
        """For each space with something to destroy, the worth of the best thing."""
        state = self.state
        worth = {kind: self.wreck(kind) for kind in state.cards.worth}
        best = {space: worth[kind] for space, kind in state.buildings.items()}
        for each in state.vehicles:
            if each.kind != GENERATOR:
                best[each.space] = max(worth[each.kind], best.get(each.space, 0))
        return best

    @cached_property
    def _rivals(self) -> dict[str, float]:
        """For each space with a rival, the worth of the best hit of 1."""
        best: dict[str, float] = {}
        for seat, other in enumerate(self.state.players):
            if seat != self.seat:
                best[other.space] = max(self.graze(seat), best.get(other.space, 0))
        return best

    def throws(self, thing: str, start: str, ends: Iterable[str]) -> list[float]:
        """The worth of throwing a kaiju or a Vehicle to each of some spaces."""
        victim, rivals, wrecks = self.state.seat_of(thing), self._rivals, self._wrecks
        if victim is not None:
            return [self._hurl(victim, start, end) for end in ends]
        own = self.wreck(thing)
        return [own + max(rivals.get(end, 0), wrecks.get(end, 0)) for end in ends]

    def _hurl(self, victim: int, start: str, end: str) -> float:
        state = self.state
        worth = self._rivals[end] + self.graze(victim) if end in self._rivals else 0
        for space in state.grid.path(start, end):
            worth += self._wrecks.get(space, 0)
            if has_generator(state, space):
                worth += self.graze(victim)
        return worth

    def attack(self, effect: Effect, space: str) -> float:
        """The best that an attack could do from a space."""
        if (worth := self._attacks.get((effect, space))) is None:
            worth = self._attacks[effect, space] = max(self._uses(effect, space), default=0)
        return worth

    def _uses(self, effect: Effect, space: str) -> Iterator[float]:
        state, seat = self.state, self.seat
        if isinstance(effect, fx.Blast):
            victims = effect.victims(state, seat, space)
            yield sum(self.hit(Blow(seat, target, effect.damage)) for target in victims)
        elif isinstance(effect, fx.Aimed):
            yield from self._aimed(effect.aim(seat), space)

    def _aimed(self, aim: Aim, space: str) -> Iterator[float]:
        state, reach = self.state, aim.reach(self.state)
        rivals = targets(state, self.seat, space, reach if aim.range else 0)
        if not aim.only_throws:
            yield from (self.hit(aim.strike(state, target).blow) for target in rivals)
        if aim.range:
            return
        for thing in [state.players[at].kaiju for at in rivals] + vehicles_at(state, space):
            ends = throwing.landings(state, space, reach, thing in state.cards.monster)
            yield from self.throws(thing, space, ends)

    def stations(self, effect: Effect) -> set[str]:
        """The spaces from which an attack would have a target."""
        state, grid = self.state, self.state.grid
        rivals = [other.space for other in state.players if other is not self.me]
        if isinstance(effect, fx.Blast):
            near = {s for at in rivals for s, n in grid.distance[at].items() if n <= effect.within}
        elif isinstance(effect, fx.Attack) and effect.range:
            reach = effect.aim(self.seat).reach(state)
            near = {s for at in rivals for s, n in grid.in_line[at].items() if n <= reach}
        else:
            near = {*rivals, *(each.space for each in state.vehicles if each.kind != GENERATOR)}
        return {space for space in near if state.buildings.get(space) not in LARGE}

    def extras(self, effects: Sequence[Effect]) -> float:
        """The worth of effects other than moving and attacking."""
        me, worth = self.me, 0.0
        for effect in effects:
            if isinstance(effect, fx.Energy):
                worth += self.energy * min(effect.amount, self.state.cards.most_energy - me.energy)
            elif isinstance(effect, fx.Head):
                worth += 0.35 * (me.heads < FULL_HEADS)
            elif isinstance(effect, fx.Fetch):
                worth += 0.5 * any(effect.card in ("", card) for card in me.discards)
            else:
                worth += _SIDE_EFFECTS.get(type(effect), 0)
        return worth

    def lasting(self, card: Card) -> float:
        """The worth of playing an Enhancement."""
        if any(perk.perk == "power-up" for perk in card.perks):
            return 0.2 if card.name in self.me.enhancements else 1.6
        rounds_left = max(0, scoring.track_of(self.state).gap) / 4
        return 0.45 * rounds_left * len(card.perks)

    def in_hand(self, card: Card) -> float:
        """The worth of holding a card."""
        if card.defence:
            held = [name for name in self.me.hand if self.state.cards.card[name].defence]
            return 0.7 if len(held) < 3 else 0.25
        is_affordable = card.cost <= self.me.energy + 2
        return (
            0.05 + (0.04 + 0.06 * is_affordable) * card.dominance + 0.3 * self.extras(card.effects)
        )

    def standing(self, space: str) -> float:
        """The worth of ending the round in a space."""
        if space not in self._standings:
            self._standings[space] = self._standing(space)
        return self._standings[space]

    def _standing(self, space: str) -> float:
        state, distance = self.state, self.state.grid.distance[space]
        if state.perk(self.seat, "truce"):
            beside = [ray[0] for ray in state.grid.rays[space] if ray and ray[0] in state.buildings]
            return max((self.wreck(state.buildings[at]) for at in beside), default=0)
        danger = 0.0
        for vehicle in state.vehicles:
            if vehicle.kind in (TANK, UFO):
                danger += 0.08 * (distance[vehicle.space] <= 2)
            elif vehicle.kind == BATTLESHIP and self.me.trophies:
                danger += 0.8 * (space in line_of_fire(state, vehicle))
        return -danger

    def goals(self, hand: Sequence[str], energy: int) -> list[Goal]:
        """Where a hand could attack from."""
        state = self.state
        cards = [state.cards.card[name] for name in dict.fromkeys(hand)]
        options = [(c.cost, c.effects) for c in cards if c.cost <= energy and not c.defence]
        options += [(0, action.effects) for action in state.kaiju(self.seat).actions if hand]
        goals = []
        for option in options:
            if (found := self._goals.get(option)) is None:
                found = self._goals[option] = self._goals_of(*option)
            goals += found
        return goals

    def _goals_of(self, cost: int, effects: Sequence[Effect]) -> list[Goal]:
        return [
            (space, profit, effects[0].spaces if isinstance(effects[0], fx.Go) else 0)
            for effect in effects
            if effect.needs_target
            for space in self.stations(effect)
            if (profit := self.attack(effect, space) - cost * self.energy) > 0
        ]

    def outlook(self, space: str, goals: Sequence[Goal], spare: int) -> float:
        """The worth of being in a space with those goals, and `spare` cards to walk with."""
        distance, best = self.state.grid.distance[space], 0.0
        for goal, profit, moves in goals:
            if profit > best:
                steps = distance[goal] - moves if distance[goal] > moves else 0
                worth = profit - STEP * steps if steps <= spare else 0.3 * profit - STEP * steps / 2
                if worth > best:
                    best = worth
        return best + self.standing(space) / (1 + max(0, spare))
