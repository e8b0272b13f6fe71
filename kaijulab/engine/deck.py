"""A deck whose order is not decided until somebody looks."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from kaijulab.engine.errors import ImpossibleOutcome
from kaijulab.engine.hidden import UNKNOWN, Viewer
from kaijulab.engine.piles import without
from kaijulab.engine.words import cite, plural

_CARD = attrgetter("card")


def pick_index(rng: Random, size: int) -> int:
    """A random index, from the one method whose stream Python keeps across versions."""
    return int(rng.random() * size)


class Placed(Struct, frozen=True, gc=False):
    """A card at a fixed place in a deck, and the seats that know which card it is."""

    card: str
    known_to: tuple[int, ...] = ()


class Deck(Struct, frozen=True, gc=False):
    """Ordered cards on top, an unordered bag (kept sorted), and ordered cards underneath.

    A card that left the deck as UNKNOWN stays listed in the bag, since it could be any
    of them, and `unrecorded` counts how many of the bag's cards are really elsewhere.
    """

    bag: tuple[str, ...] = ()
    top: tuple[Placed, ...] = ()
    under: tuple[Placed, ...] = ()
    unrecorded: int = 0

    @classmethod
    def shuffled(cls, cards: Iterable[str]) -> Self:
        return cls(tuple(sorted(cards)))

    def __len__(self) -> int:
        return len(self.top) + len(self.bag) - self.unrecorded + len(self.under)

    def choose(self, count: int, rng: Random) -> tuple[str, ...]:
        """The next `count` cards, deciding at random those in the bag and those unrecorded."""
        left = len(self.bag) - self.unrecorded
        if count == 1 and left and not self.top:
            return (self.bag[pick_index(rng, len(self.bag))],)
        cards = [*map(_CARD, self.top), *[UNKNOWN] * min(left, count), *map(_CARD, self.under)]
        bag, chosen = [*self.bag], []
        for card in cards[:count]:
            chosen.append(bag.pop(pick_index(rng, len(bag))) if card == UNKNOWN else card)
        return tuple(chosen)

    def draw(self, cards: Sequence[str]) -> "Deck":
        """The deck once these cards have come off it, in order. Raises ImpossibleOutcome."""
        top, bag, under, unrecorded = self.top, [*self.bag], self.under, self.unrecorded
        for card in cards:
            if top or len(bag) == unrecorded:
                if top:
                    placed, top = top[0].card, top[1:]
                elif under:
                    placed, under = under[0].card, under[1:]
                else:
                    raise ImpossibleOutcome(f"The deck has only {plural(len(self), 'card')} left.")
                if placed == card:
                    continue
                if placed != UNKNOWN:
                    raise ImpossibleOutcome(f"The next card is {placed}, not {cite(card)}.")
                unrecorded -= 1
            if card == UNKNOWN:
                unrecorded += 1
                continue
            place = bisect_left(bag, card)
            if place == len(bag) or bag.pop(place) != card:
                raise ImpossibleOutcome(f"No {cite(card)} is left in the deck.")
        return Deck(tuple(bag), top, under, unrecorded)

    def put_on_top(self, card: str, known_to: Iterable[int]) -> Self:
        """A peek is a draw followed by this."""
        return replace(self, top=(Placed(card, tuple(sorted(known_to))), *self.top))

    def put_under(self, card: str, known_to: Iterable[int]) -> "Deck":
        under = (*self.under, Placed(card, tuple(sorted(known_to))))
        return Deck(self.bag, self.top, under, self.unrecorded)

    def identify(self, cards: Sequence[str]) -> Self:
        """The deck once some unrecorded cards have turned out to be these."""
        bag = list(self.bag)
        for card in cards:
            bag.remove(card)
        return replace(self, bag=tuple(bag), unrecorded=self.unrecorded - len(cards))

    def could_be(self, hand: tuple[str, ...]) -> tuple[str, ...]:
        """The cards in a hand that came from this deck, and all that its UNKNOWN ones could be."""
        if UNKNOWN not in hand:
            return hand
        return tuple(sorted([card for card in hand + self.bag if card != UNKNOWN]))

    def play_from(self, hand: tuple[str, ...], card: str) -> tuple[Self, tuple[str, ...]]:
        """The deck and a hand once `card` has left it. An UNKNOWN card becomes it if need be."""
        if card in hand:
            return self, without(hand, card)
        return self.identify([card]), without(hand, UNKNOWN)

    def forget(self, cards: Iterable[str]) -> "Deck":
        """The deck for someone who cannot tell these cards, held elsewhere, from the bag's."""
        lost = [card for card in cards if card != UNKNOWN]
        bag = tuple(sorted([*self.bag, *lost])) if lost else self.bag
        return Deck(bag, self.top, self.under, self.unrecorded + len(lost))

    def seen_by(self, viewer: Viewer, seats: int) -> "Deck":
        """The deck without the placed cards that `viewer` has not seen."""
        lost = []

        def mask(placed: Placed) -> Placed:
            if viewer is None or viewer in placed.known_to or len(placed.known_to) == seats:
                return placed
            lost.append(placed.card)
            return Placed(UNKNOWN, placed.known_to)

        top, under = tuple(map(mask, self.top)), tuple(map(mask, self.under))
        return replace(self, top=top, under=under).forget(lost)

    def guess(self, cards: Iterable[str], rng: Random) -> tuple[Self, tuple[str, ...]]:
        """These cards with each UNKNOWN one decided at random, and the deck that results."""
        deck, guessed = self, []
        for card in cards:
            if card == UNKNOWN:
                card = deck.bag[pick_index(rng, len(deck.bag))]
                deck = deck.identify([card])
            guessed.append(card)
        return deck, tuple(guessed)

    def guess_placed(self, rng: Random) -> Self:
        """The deck with each UNKNOWN card on top or underneath decided at random."""
        placed = self.top + self.under
        deck, cards = self.guess([each.card for each in placed], rng)
        placed = tuple(Placed(new, old.known_to) for old, new in zip(placed, cards, strict=True))
        return replace(deck, top=placed[: len(self.top)], under=placed[len(self.top) :])
