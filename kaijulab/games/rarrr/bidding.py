"""Which moves a seat has on its turn in a battle."""

from bisect import bisect_left
from functools import lru_cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from kaijulab.engine import UNKNOWN, Move
from kaijulab.engine.piles import without, without_any
from kaijulab.games.rarrr.cards import KINDS, SUIT, Kind, power_cards
from kaijulab.games.rarrr.moves import BID, PASS, Boost, FaceDown, LaySet
from kaijulab.games.rarrr.pieces import PowerSet, set_power
from kaijulab.games.rarrr.reach import (
    OpenSet,
    Values,
    best_boosts,
    best_cases,
    best_set,
    boosts_by_size,
    can_add,
    subsets,
    suits_of,
)
from kaijulab.games.rarrr.state import RarrrState

Addition = LaySet | Boost | FaceDown


class Choice(Struct, frozen=True, gc=False):
    """The sets that one type offers, their powers, and the power and size of the best."""

    sets: tuple[LaySet, ...]
    powers: dict[LaySet, int]
    best: int
    size: int


_lay = lru_cache(maxsize=4096)(LaySet)
"""Choices share their moves, so that there are few enough to stay in the processor's cache."""


@lru_cache(maxsize=8192)
def choice_of(kind: Kind, values: Values, room: int) -> Choice:
    if room > len(values):
        return choice_of(kind, values, len(values))
    powers = {_lay(kind, chosen): set_power(chosen) for chosen in subsets(values, room)}
    return Choice(tuple(powers), powers, best_set(values, room), room)


_NO_CHOICE = Choice((), {}, 0, 0)


class Means(Struct, gc=False):
    """What one seat has to bid with."""

    needed: int
    """The power that it must still add to take the lead."""
    hand: tuple[str, ...]
    boosts: Values
    limits: Values
    room: Values
    laid: PowerSet | None
    """The set that it has just put down, if any."""
    face_down: bool
    unseen: tuple[str, ...]
    """What its unrecorded cards could be."""

    @classmethod
    def of(cls, state: RarrrState, seat: int, mid_bid: bool) -> Self:
        player, limits = state.players[seat], state.limits(seat)
        return cls(
            state.needed(player),
            player.hand,
            player.boosts,
            limits,
            _room(limits, player.sets),
            player.sets[-1] if mid_bid else None,
            state.setup.options.face_down,
            state.deck.bag if UNKNOWN in player.hand[-1:] else (),
        )

    def possible(self) -> tuple[str, ...]:
        """The cards in the hand and, for unrecorded ones, all that they could be."""
        return tuple(sorted(self.known() + self.unseen))

    def known(self) -> tuple[str, ...]:
        return self.hand[: len(self.hand) - self.hand.count(UNKNOWN)]

    def additions(self) -> list[Addition]:
        """All that could go on the table, whether or not it could lead."""
        cards = self.possible()
        choices = map(choice_of, KINDS, suits_of(cards), self.room)
        found: list[Addition] = [move for choice in choices for move in choice.sets]
        if self.unseen:
            found = [move for move in found if self.holds(cards_of(move))]
        if laid := self.laid:
            if not laid.boost:
                found += map(Boost, dict.fromkeys(self.boosts))
            if self.face_down and laid.size < self.limits[SUIT[laid.kind]]:
                cards = tuple(dict.fromkeys(cards + self.hand))
                found += [FaceDown(card) for card in cards if not card.startswith(laid.kind)]
        return found

    def holds(self, cards: tuple[str, ...]) -> bool:
        """Whether the hand has these cards, or has unrecorded ones that could be them."""
        missing = without_any(cards, self.hand)
        return len(missing) <= self.hand.count(UNKNOWN) and not without_any(missing, self.unseen)

    def after(self, move: Addition) -> Self:
        """The means that are left once `move` is on the table."""
        laid, cards = extended(self.laid, move), cards_of(move)
        gain = laid.power - (self.laid.power if self.laid and not isinstance(move, LaySet) else 0)
        missing = without_any(cards, self.hand)
        return replace(
            self,
            needed=self.needed - gain,
            hand=without_any(self.hand, cards + (UNKNOWN,) * len(missing)),
            boosts=without(self.boosts, move.value) if isinstance(move, Boost) else self.boosts,
            room=_room(self.room, (laid,)),
            laid=laid,
            unseen=without_any(self.unseen, missing) if missing else self.unseen,
        )

    def can_lead(self) -> bool:
        return self.needed <= 0 or self.can_add(self.needed)

    def can_add(self, power: int) -> bool:
        laid, room, suits = None, self.room, suits_of(self.known())
        if last := self.laid:
            suit, total = SUIT[last.kind], sum(last.values) + last.boost
            laid = OpenSet(suit, total, last.size, self.limits[suit], bool(last.boost))
        if not self.unseen:
            return can_add(power, suits, room, self.boosts, laid, self.face_down)
        cases = best_cases(suits, self.hand.count(UNKNOWN), suits_of(self.unseen))
        return any(can_add(power, case, room, self.boosts, laid, self.face_down) for case in cases)

    def most(self) -> int:
        """The most power that can still be added, up to what is needed."""
        return bisect_left(range(1, self.needed + 1), True, key=lambda p: not self.can_add(p))


@lru_cache(maxsize=256)
def _boost_choices(boosts: Values) -> dict[Boost, Values]:
    """Each different Boost, and those that it would leave."""
    return {Boost(value): without(boosts, value) for value in boosts}


_NO_BOOSTS = _boost_choices(())


def _room(limits: Values, sets: tuple[PowerSet, ...]) -> Values:
    """The most cards in a new set of each type: none, for a type that is on the table."""
    if not sets:
        return limits
    room = [*limits]
    for laid in sets:
        room[SUIT[laid.kind]] = 0
    return tuple(room)


def legal_moves(state: RarrrState, seat: int, mid_bid: bool) -> tuple[Move, ...]:
    """Every addition that leaves the lead within reach, then `pass` or `bid` if allowed."""
    player = state.players[seat]
    hand = player.hand
    if not (hand or mid_bid):
        return (PASS,)
    needed = state.needed(player)
    if state.setup.options.face_down or (hand and hand[-1] == UNKNOWN):
        moves = _searched(Means.of(state, seat, mid_bid))
    else:
        room, laid = _room(state.limits(seat), player.sets), player.sets[-1] if mid_bid else None
        moves = _leading_face_up(needed, hand, room, player.boosts, laid)
    moves += _ending(mid_bid, needed)
    return tuple(moves)


def _leading_face_up(
    needed: int, hand: tuple[str, ...], room: Values, boosts: Values, laid: PowerSet | None
) -> list[Move]:
    """The additions that can lead using only these cards, face up.

    Then the types do not compete for cards, so the best finish is a sum and needs no search.
    """
    suits = suits_of(hand)
    # Written out, since this is where a search spends most of its time.
    a = choice_of("electric", suits[0], room[0]) if room[0] else _NO_CHOICE
    b = choice_of("toxic", suits[1], room[1]) if room[1] else _NO_CHOICE
    c = choice_of("radioactive", suits[2], room[2]) if room[2] else _NO_CHOICE
    d = choice_of("fire", suits[3], room[3]) if room[3] else _NO_CHOICE
    top_ups = _boost_choices(boosts) if boosts and laid and not laid.boost else _NO_BOOSTS
    if needed <= 1:
        return [*a.sets, *b.sets, *c.sets, *d.sets, *top_ups]
    spare = a.best + b.best + c.best + d.best - needed
    moves: list[Move] = []
    if spare < 0 and not boosts:
        return moves
    sizes = a.size, b.size, c.size, d.size
    if spare >= 0 or spare + best_boosts(boosts, sizes) >= 0:
        for choice in a, b, c, d:
            short = choice.best - spare
            if short <= 1:
                moves += choice.sets
            elif choice.size:
                boosted = boosts_by_size(boosts, sizes, choice.size)
                for move, power in choice.powers.items():
                    if power + boosted[len(move.values)] >= short:
                        moves.append(move)
    for boost, rest in top_ups.items():
        if laid and spare + boost.value * laid.size + best_boosts(rest, sizes) >= 0:
            moves.append(boost)
    return moves


def _searched(means: Means) -> list[Move]:
    """The additions that can lead with the help of face-down or unrecorded cards."""
    if not means.can_lead():
        return []
    sure = set(_leading_face_up(means.needed, means.known(), means.room, means.boosts, means.laid))
    return [move for move in means.additions() if move in sure or means.after(move).can_lead()]


def _ending(mid_bid: bool, needed: int) -> tuple[Move, ...]:
    """A turn ends with a pass before any card is down, or with a bid once it leads."""
    return (PASS,) if not mid_bid else (BID,) if needed <= 0 else ()


def allows(state: RarrrState, seat: int, mid_bid: bool, move: Move) -> bool:
    """Whether a move is among `legal_moves`, which the commonest moves need not be listed for."""
    player = state.players[seat]
    needed = state.needed(player)
    if move is PASS or move is BID:
        return move in _ending(mid_bid, needed)
    if type(move) is LaySet and UNKNOWN not in player.hand[-1:]:
        suit, room = SUIT[move.kind], _room(state.limits(seat), player.sets)
        power = choice_of(move.kind, suits_of(player.hand)[suit], room[suit]).powers.get(move)
        if power is None or power >= needed:
            return power is not None
    return move in legal_moves(state, seat, mid_bid)


def cards_of(move: Addition) -> tuple[str, ...]:
    """The cards that a move takes from the hand."""
    if isinstance(move, LaySet):
        return power_cards(move.kind, move.values)
    return (move.card,) if isinstance(move, FaceDown) else ()


def extended(laid: PowerSet | None, move: Addition) -> PowerSet:
    """The set that `move` starts, or what it makes of the set just `laid`."""
    if isinstance(move, LaySet):
        return PowerSet(move.kind, move.values)
    assert laid is not None
    if isinstance(move, Boost):
        return replace(laid, boost=move.value)
    return replace(laid, face_down=(*laid.face_down, move.card))
