"""A hit, from its modifiers to the turning of a dial, and the meltdowns that it can cause."""

from collections.abc import Iterable

from kaijulab.engine import Automatic, Emit, Move
from kaijulab.games.kaijus_from_space import events, summaries
from kaijulab.games.kaijus_from_space.auras import Aim, Bonus, Cover
from kaijulab.games.kaijus_from_space.casting import Choice, asker
from kaijulab.games.kaijus_from_space.dials import MELTDOWN, SECTORS, advance
from kaijulab.games.kaijus_from_space.events import Modifier
from kaijulab.games.kaijus_from_space.moves import Order
from kaijulab.games.kaijus_from_space.state import KaijuState
from kaijulab.games.kaijus_from_space.tokens import is_shielded, turn_human_dial
from kaijulab.games.kaijus_from_space.transform import SwapDial, stun

BLAST = 2
BIGGEST_HIT = 99
Modifiers = tuple[Modifier, ...]
_AGAINST_HITS = frozenset(
    ["shield", "immune", "aim", "take double", "bonus", "cover", "deal double"]
)
"""The kinds of aura that can stop or change a hit. Most hits meet none."""


def total(points: int, modifiers: Iterable[Modifier]) -> int:
    """The size of a hit once its modifiers have been applied in order.

    >>> total(3, [Modifier("A", plus=1), Modifier("B")])
    8
    """
    for modifier in modifiers:
        points = points + modifier.plus if modifier.plus else points * 2
    return min(max(points, 0), BIGGEST_HIT)


class Hit(Automatic[KaijuState], frozen=True):
    target: int | str
    """A seat or a human dial."""
    points: int
    source: str
    dealer: int | None = None
    is_aimed: bool = False

    def run(self, state: KaijuState, emit: Emit) -> None:
        if _AGAINST_HITS.isdisjoint(state.auras):
            self.land(state, self.points, emit)
            return
        if isinstance(self.target, str):
            if is_shielded(state, self.target, emit):
                return
        elif immunity := state.in_force("immune", self.target):
            emit(events.Prevented(immunity[0].source, "be damaged", self.target))
            return
        if modifiers := self.modifiers(state):
            self.modify(state, (), modifiers, emit)
        else:
            self.land(state, self.points, emit)

    def modifiers(self, state: KaijuState) -> Modifiers:
        found = []
        if isinstance(self.target, int):
            for each in state.in_force("aim") if self.is_aimed else ():
                assert isinstance(each.aura, Aim)
                found.append(Modifier(each.source, each.aura.amount))
            for each in state.in_force("take double", self.target):
                found.append(Modifier(each.source))
        else:
            for each in state.in_force("bonus", self.dealer) if self.dealer is not None else ():
                if isinstance(each.aura, Bonus) and each.aura.to == self.target:
                    found.append(Modifier(each.source, each.aura.amount))
            for each in state.in_force("cover"):
                if isinstance(each.aura, Cover) and each.aura.dial == self.target:
                    found.append(Modifier(each.source, -each.aura.amount))
        if self.dealer is not None:
            for each in state.in_force("deal double", self.dealer):
                found.append(Modifier(each.source))
        return tuple(found)

    def modify(self, state: KaijuState, done: Modifiers, left: Modifiers, emit: Emit) -> None:
        """Ask for an order for as long as there is both adding and doubling to do."""
        if len({not modifier.plus for modifier in left}) > 1:
            chooser = self.target if isinstance(self.target, int) else self.dealer
            state.then(OrderModifiers(*asker(chooser), self, done, left))
            return
        points = total(self.points, done + left)
        emit(events.Modified(self.points, done + left, points))
        if points:
            self.land(state, points, emit)

    def land(self, state: KaijuState, points: int, emit: Emit) -> None:
        if isinstance(self.target, str):
            player = self.dealer if self.source in state.cards.skill else None
            turn_human_dial(state, self.target, points, player, emit)
            return
        if state.is_human_turn:
            state.kaijus[self.target].hurt = True
        turn_kaiju_dial(state, self.target, points, self.source, emit)


class OrderModifiers(Choice, frozen=True):
    hit: Hit
    done: Modifiers
    left: Modifiers

    verb, rule = "apply", summaries.SAME_TIME

    def prompt(self, state: KaijuState) -> str:
        return "choose which change to the hit comes first"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return tuple([Order("apply", name) for name in dict.fromkeys(map(str, self.left))])

    def split(self, move: Move) -> tuple[Modifiers, Modifiers]:
        """The modifiers that are done and left after a move."""
        assert isinstance(move, Order)
        at = [str(modifier) for modifier in self.left].index(move.name)
        return (*self.done, self.left[at]), self.left[:at] + self.left[at + 1 :]

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        self.hit.modify(state, *self.split(move), emit)


class Volley(Automatic[KaijuState], frozen=True):
    """Hits on several kaijus at once. The team orders them if one would set something off."""

    seats: tuple[int, ...]
    points: int
    source: str
    dealer: int | None = None
    is_aimed: bool = False

    def hit(self, seat: int) -> Hit:
        return Hit(seat, self.points, self.source, self.dealer, self.is_aimed)

    def run(self, state: KaijuState, emit: Emit) -> None:
        if len(self.seats) > 1:
            for seat in self.seats:
                if self._sets_something_off(state, seat):
                    state.then(OrderHits(0, True, self))
                    return
        for seat in self.seats[:0:-1]:
            state.steps.append(self.hit(seat))
        self.hit(self.seats[0]).run(state, emit)

    def _sets_something_off(self, state: KaijuState, seat: int) -> bool:
        damage = state.kaijus[seat].damage
        form_ends = damage - damage % SECTORS + SECTORS
        if form_ends < MELTDOWN and not state.in_force("transform", seat):
            return False
        reaches = damage + total(self.points, self.hit(seat).modifiers(state))
        return reaches >= form_ends and not state.in_force("immune", seat)


class OrderHits(Choice, frozen=True):
    volley: Volley

    verb, rule = "first", summaries.SAME_TIME

    def prompt(self, state: KaijuState) -> str:
        return "choose who is hit first"

    def moves(self, state: KaijuState) -> tuple[Move, ...]:
        return tuple([Order("first", state.kaijus[seat].sheet) for seat in self.volley.seats])

    def apply(self, state: KaijuState, move: Move, emit: Emit) -> None:
        volley = self.volley
        first = volley.seats[self.moves(state).index(move)]
        rest = tuple([seat for seat in volley.seats if seat != first])
        after = Volley(rest, volley.points, volley.source, volley.dealer, volley.is_aimed)
        state.then(volley.hit(first), after)


def heal(state: KaijuState, seat: int, points: int, source: str, emit: Emit) -> None:
    if ban := state.in_force("no healing", seat):
        emit(events.Prevented(ban[0].source, "heal", seat))
    else:
        turn_kaiju_dial(state, seat, -points, source, emit)


def turn_kaiju_dial(state: KaijuState, seat: int, points: int, source: str, emit: Emit) -> None:
    """Turn a dial as far as the next change of form or meltdown, and the rest after that."""
    kaiju = state.kaijus[seat]
    before = kaiju.damage
    position = before % SECTORS
    leg = min(points, SECTORS - position) if points > 0 else max(points, -position - 1)
    after, meltdowns = advance(before, leg)
    left = points - leg if after else 0
    emit(events.DialTurned(seat, source, points, before, after, left))
    if left:
        state.then(KeepTurning(seat, left))
    if after // SECTORS != before // SECTORS:
        state.then(SwapDial(seat, after))
        return
    kaiju.damage = after
    if meltdowns:
        melt_down(state, seat, emit)


class KeepTurning(Automatic[KaijuState], frozen=True):
    seat: int
    points: int

    def run(self, state: KaijuState, emit: Emit) -> None:
        turn_kaiju_dial(state, self.seat, self.points, "", emit)


def melt_down(state: KaijuState, seat: int, emit: Emit) -> None:
    state.kaijus[seat].meltdowns += 1
    blasts = seat not in state.chain
    emit(events.MeltedDown(seat, blasts))
    stun(state, seat, emit)
    if blasts:
        if not state.chain:
            state.then(EndChain())
        state.chain += (seat,)
        allies = tuple([other for other in state.seats if other != seat])
        state.then(Volley(allies, BLAST, "the meltdown", seat))


class EndChain(Automatic[KaijuState], frozen=True):
    def run(self, state: KaijuState, emit: Emit) -> None:
        state.chain = ()
