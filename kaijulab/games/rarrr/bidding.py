"""Which moves a seat has on its turn in a battle."""

from bisect import bisect_left
from collections.abc import Container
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


@lru_cache(maxsize=8192)
def choice_of(kind: Kind, values: Values, room: int) -> Choice:
    size = min(room, len(values))
    powers = {LaySet(kind, chosen): set_power(chosen) for chosen in subsets(values, size)}
    return Choice(tuple(powers), powers, best_set(values, size), size)


class Means(Struct, gc=False):
    """What one seat has to bid with."""

    needed: int
    """The power that it must still add to take the lead."""
    hand: tuple[str, ...]
    boosts: Values
    limits: Values
    room: list[int]
    laid: PowerSet | None
    """The set that it has just put down, if any."""
    face_down: bool
    unseen: tuple[str, ...]
    """What its unrecorded cards could be."""

    @staticmethod
    def of(state: RarrrState, seat: int, mid_bid: bool) -> "Means":
        player, limits = state.players[seat], state.limits(seat)
        hand, room = player.hand, [*limits]
        for laid in player.sets:
            room[SUIT[laid.kind]] = 0
        return Means(
            state.needed(player),
            hand,
            player.boosts,
            limits,
            room,
            player.sets[-1] if mid_bid else None,
            state.setup.options.face_down,
            state.deck.bag if hand and hand[-1] == UNKNOWN else (),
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
        room = self.room.copy()
        room[SUIT[laid.kind]] = 0
        return replace(
            self,
            needed=self.needed - gain,
            hand=without_any(self.hand, cards + (UNKNOWN,) * len(missing)),
            boosts=without(self.boosts, move.value) if isinstance(move, Boost) else self.boosts,
            room=room,
            laid=laid,
            unseen=without_any(self.unseen, missing) if missing else self.unseen,
        )

    def can_lead(self) -> bool:
        return self.needed <= 0 or self.can_add(self.needed)

    def can_add(self, power: int) -> bool:
        laid, room, suits = None, tuple(self.room), suits_of(self.known())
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

    def leading(self, sure: Container[Move]) -> tuple[Move, ...]:
        """Every addition that can lead. Those in `sure` are known to, and need no search."""
        found = [move for move in self.additions() if move in sure or self.after(move).can_lead()]
        return tuple(found)

    def leading_face_up(self) -> tuple[Move, ...]:
        """The additions that can lead using only known cards, face up.

        Then the types do not compete for cards, so the best finish is a sum and needs no search.
        """
        boosts, laid, room = self.boosts, self.laid, self.room
        suits = suits_of(self.known() if self.unseen else self.hand)
        # Written out, since this is where a search spends most of its time.
        a = choice_of("electric", suits[0], room[0])
        b = choice_of("toxic", suits[1], room[1])
        c = choice_of("radioactive", suits[2], room[2])
        d = choice_of("fire", suits[3], room[3])
        top_ups = _boost_choices(boosts) if boosts and laid and not laid.boost else _NO_BOOSTS
        if self.needed <= 1:
            return (*a.sets, *b.sets, *c.sets, *d.sets, *top_ups)
        spare = a.best + b.best + c.best + d.best - self.needed
        sizes = a.size, b.size, c.size, d.size
        moves: list[Move] = []
        if spare >= 0 or (boosts and spare + best_boosts(boosts, sizes) >= 0):
            for suit, choice in enumerate((a, b, c, d)):
                short = choice.best - spare
                if short <= 1:
                    moves += choice.sets
                    continue
                others = sizes[:suit] + sizes[suit + 1 :]
                for move, power in choice.powers.items():
                    if boosts and power < short:
                        power += best_boosts(boosts, (*others, len(move.values)))
                    if power >= short:
                        moves.append(move)
        for boost, rest in top_ups.items():
            if laid and spare + boost.value * laid.size + best_boosts(rest, sizes) >= 0:
                moves.append(boost)
        return tuple(moves)


@lru_cache(maxsize=256)
def _boost_choices(boosts: Values) -> dict[Boost, Values]:
    """Each different Boost, and those that it would leave."""
    return {Boost(value): without(boosts, value) for value in boosts}


_NO_BOOSTS = _boost_choices(())


def legal_moves(state: RarrrState, seat: int, mid_bid: bool) -> tuple[Move, ...]:
    """Every addition that leaves the lead within reach, then `pass` or `bid` if allowed."""
    if not mid_bid and not state.players[seat].hand:
        return (PASS,)
    means = Means.of(state, seat, mid_bid)
    moves = means.leading_face_up()
    if (means.face_down or means.unseen) and means.can_lead():
        moves = means.leading(set(moves))
    return moves + _ending(mid_bid, means.needed)


def _ending(mid_bid: bool, needed: int) -> tuple[Move, ...]:
    """A turn ends with a pass before any card is down, or with a bid once it leads."""
    return (PASS,) if not mid_bid else (BID,) if needed <= 0 else ()


def allows(state: RarrrState, seat: int, mid_bid: bool, move: Move) -> bool:
    """Whether a move is among `legal_moves`, which the commonest moves need not be listed for."""
    if move is PASS or move is BID:
        return move in _ending(mid_bid, state.needed(state.players[seat]))
    means = Means.of(state, seat, mid_bid)
    if type(move) is LaySet and not means.unseen:
        suit = SUIT[move.kind]
        power = choice_of(move.kind, suits_of(means.hand)[suit], means.room[suit]).powers.get(move)
        if power is None or power >= means.needed:
            return power is not None
    return move in means.leading_face_up() or move in legal_moves(state, seat, mid_bid)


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
