"""Dealing a view's unknown cards anew, so that all that its seat has seen still holds."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from kaijulab.engine import UNKNOWN, Deck, KaijulabError
from kaijulab.engine.piles import without, without_any
from kaijulab.games.rarrr.bidding import Means
from kaijulab.games.rarrr.knowledge import concealed, face_down
from kaijulab.games.rarrr.state import Buried, RarrrState

_MOST_SWAPS = 50_000
_PATIENCE = 150
_PREFER = 20


class _Share:
    """The cards that one seat got in the draft, while they are being dealt anew."""

    def __init__(self, state: RarrrState, seat: int, rng: Random) -> None:
        player = self.player = state.players[seat]
        public = [*player.discards, *(card for laid in player.sets for card in laid.face_up)]
        if state.phase == "naming":
            public += player.monster.katakana
        private = player.picks if player.offer else concealed(player)
        self.located = public + [card for card in private if card != UNKNOWN]
        self.cards = [UNKNOWN] * (len(public) + len(private))
        self._rng = rng
        self._shown = without_any(player.shown, player.hand)
        self._under = [each.under for each in face_down(player) if each.card == UNKNOWN]
        self._fixed = Counter([*self.located, *self._shown])
        self._needs = self._fixed + Counter(without_any(player.glimpsed, private))
        # Halfway through a bid, the rules promise that the hand can still take the lead.
        bidding = state.decision and state.decision.continues and state.to_move == seat
        self._means = replace(Means.of(state, seat, True), unseen=()) if bidding else None
        self._hand: tuple[str, ...] = ()
        self._hidden: list[str] = []

    def lacks(self, card: str) -> bool:
        return self.cards.count(card) < self._needs[card]

    def can_spare(self, card: str) -> bool:
        return self.cards.count(card) > self._needs[card]

    def wanted(self, pool: list[str]) -> list[str]:
        """Cards of which one more would help this share to fit what the table has seen."""
        self._hand = ()
        if missing := [card for card in self._needs if self.lacks(card)]:
            return missing
        free = without_any(self.cards, self._fixed.elements()) if self._under else ()
        for kind in self._under:
            if not _can_hide(free, [kind] * self._under.count(kind)):
                return [card for card in pool if not card.startswith(kind)]
        if self._means:
            self._split()
            return pool if self._reach(self._hand) < self._means.needed else []
        return []

    def appeal(self, given: str, got: str) -> float:
        """How much this share would like a swap."""
        weight = _PREFER if self.can_spare(given) else 1
        if given not in self._hand:
            return weight
        gain = self._reach((*without(self._hand, given), got)) - self._reach(self._hand)
        return weight * (_PREFER if gain > 0 else 1 if gain == 0 else 1 / _PREFER)

    def _reach(self, hand: tuple[str, ...]) -> int:
        assert self._means is not None
        return replace(self._means, hand=tuple(sorted(hand))).most()

    def _split(self) -> None:
        """Put unlocated cards face down where they may be, and the rest in the hand."""
        free = list(without_any(self.cards, self._fixed.elements()))
        self._rng.shuffle(free)
        self._hidden = []
        for at, kind in enumerate(self._under, 1):
            later = self._under[at:]
            card = next(
                card
                for card in free
                if not card.startswith(kind) and _can_hide(without(free, card), later)
            )
            free.remove(card)
            self._hidden.append(card)
        known = [card for card in self.player.hand if card != UNKNOWN]
        self._hand = tuple(sorted([*known, *self._shown, *free]))

    def hand_out(self) -> None:
        player = self.player
        if player.picks:
            player.picks = tuple(self.cards)
        if player.offer:
            return
        if not self._means:
            self._split()
        hidden = iter(self._hidden)

        def fill(card: str) -> str:
            return next(hidden) if card == UNKNOWN else card

        player.buried = tuple(Buried(fill(each.card), each.under) for each in player.buried)
        player.sets = tuple(
            replace(s, face_down=tuple(map(fill, s.face_down))) for s in player.sets
        )
        player.hand = self._hand


def _can_hide(cards: Sequence[str], under: Sequence[str]) -> bool:
    """Whether these cards can lie face down in sets of these types, none in its own type."""
    return all(under.count(k) <= sum(not card.startswith(k) for card in cards) for k in under)


_Slot = tuple[list[str], int, _Share | None]


def redeal(state: RarrrState, rng: Random) -> None:
    """Shuffle each remembered lot, and the unseen cards, among the places they could be."""
    shares = {
        seat: _Share(state, seat, rng)
        for seat, player in enumerate(state.players)
        if UNKNOWN in player.picks + concealed(player)
    }
    offers = {
        seat: list(player.offer)
        for seat, player in enumerate(state.players)
        if UNKNOWN in player.offer
    }
    pool = [*state.deck.bag, *(card for share in shares.values() for card in share.located)]
    lots: list[list[_Slot]] = []
    for lot in state.memory:
        slots: list[_Slot] = [(shares[seat].cards, at, shares[seat]) for seat, at in lot.picks]
        if lot.holder is not None:
            slots += _open_slots(offers[lot.holder], None)
        lots.append(_deal(list(lot.cards), slots, rng))
    unseen = list(without_any(pool, [card for lot in state.memory for card in lot.cards]))
    slots = [slot for share in shares.values() for slot in _open_slots(share.cards, share)]
    slots += [slot for offer in offers.values() for slot in _open_slots(offer, None)]
    undealt = [UNKNOWN] * (len(unseen) - len(slots))
    lots.append(_deal(unseen, slots + _open_slots(undealt, None), rng))
    _swap_until_fit(list(shares.values()), lots, sorted(set(pool)), rng)

    state.deck, state.memory = Deck.shuffled(undealt), ()
    for seat, offer in offers.items():
        state.players[seat].offer = tuple(sorted(offer))
    for share in shares.values():
        share.hand_out()


def _open_slots(cards: list[str], share: _Share | None) -> list[_Slot]:
    return [(cards, at, share) for at, card in enumerate(cards) if card == UNKNOWN]


def _deal(cards: list[str], slots: list[_Slot], rng: Random) -> list[_Slot]:
    rng.shuffle(cards)
    for card, (pile, at, _) in zip(cards, slots, strict=True):
        pile[at] = card
    return slots


def _swap_until_fit(
    shares: list[_Share], lots: list[list[_Slot]], pool: list[str], rng: Random
) -> None:
    """Swap cards within lots until each seat has what it was seen to play.

    A swap that robs no one is preferred. That can trap the walk, so it starts afresh when stuck.
    """
    for swap in range(1, _MOST_SWAPS):
        if swap % _PATIENCE == 0:
            for lot in lots:
                _deal([pile[at] for pile, at, _ in lot], lot, rng)
        unfit = [(share, wanted) for share in shares if (wanted := share.wanted(pool))]
        if not unfit:
            return
        share, wanted = rng.choice(unfit)
        swaps, weights = [], []
        for lot in lots:
            offered = [slot for slot in lot if slot[2] is not share and slot[0][slot[1]] in wanted]
            for own in [slot[1] for slot in lot if slot[2] is share] if offered else ():
                given = share.cards[own]
                for pile, at, other in offered:
                    swaps.append((own, pile, at))
                    harmless = other is None or other.can_spare(pile[at]) or other.lacks(given)
                    weights.append(share.appeal(given, pile[at]) * (_PREFER if harmless else 1))
        if not swaps:
            break
        own, pile, at = rng.choices(swaps, weights)[0]
        share.cards[own], pile[at] = pile[at], share.cards[own]
    raise KaijulabError("No deal of the unknown cards fits everything that has been played.")
