"""What a seat knows: its own side's cards, and every card that has been turned up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from random import Random

from kaijulab.engine import UNKNOWN, Chance, Emit, ImpossibleOutcome, Viewer
from kaijulab.engine.deck import pick_index
from kaijulab.engine.piles import without
from kaijulab.engine.steps import Names
from kaijulab.engine.words import cite, find, listing
from kaijulab.games.roar_of_war.combat import Spot
from kaijulab.games.roar_of_war.state import PILES, Army, Laid, WarState

_HIDDEN = Laid(UNKNOWN), Laid(UNKNOWN, last_row=True)
_NEVER, _SURE = Fraction(0), Fraction(1)


def knows(state: WarState, viewer: Viewer, seat: int) -> bool:
    """Whether `viewer` may look at the face-down cards of `seat`. At the end, all may."""
    if viewer is None or state.is_over:
        return True
    return isinstance(viewer, int) and state.are_allies(viewer, seat)


def hide(state: WarState, viewer: Viewer) -> None:
    for seat, army in enumerate(state.armies):
        if knows(state, viewer, seat):
            continue
        unseen = [laid.card for pile in army.piles for laid in pile if not laid.seen]
        army.pool = tuple(sorted(c for c in (*army.pool, *army.hand, *unseen) if c != UNKNOWN))
        army.piles = tuple(
            tuple([laid if laid.seen else _HIDDEN[laid.last_row] for laid in pile])
            for pile in army.piles
        )
        army.hand = (UNKNOWN,) * len(army.hand)
        army.deck = army.deck.forget(army.strategy)
        army.strategy = (UNKNOWN,) * len(army.strategy)


def hiding_places(army: Army) -> list[int]:
    """The piles whose Last Row card is unknown."""
    return [at for at, pile in enumerate(army.piles) if pile and pile[0] == _HIDDEN[True]]


def _monarch_places(state: WarState, seat: int) -> list[int]:
    """The piles that an unknown monarch is equally likely to be under, or still to go under."""
    army = state.armies[seat]
    if state.race(seat).monarch.name not in army.pool:
        return []
    to_lay = [at for at in range(PILES) if not army.piles[at]] if state.round == 0 else []
    return hiding_places(army) + to_lay * (UNKNOWN in army.hand)


def monarch_chance(state: WarState, spot: Spot) -> Fraction:
    """The chance that a pile has its army's monarch at the bottom, from what this state knows."""
    seat, pile = state.owner(spot), state.pile(spot)
    if pile and pile[0].card == state.race(seat).monarch.name:
        return _SURE
    places = _monarch_places(state, seat)
    return Fraction(1, len(places)) if spot.pile in places else _NEVER


@lru_cache(maxsize=16)
def _counted(pool: tuple[str, ...], but: str) -> Mapping[str, int]:
    return {card: pool.count(card) for card in pool if card != but}


def candidates(state: WarState, spot: Spot) -> Mapping[str, int]:
    """What the top card of a pile could be, with weights in proportion to the chances."""
    seat, top = state.owner(spot), state.pile(spot)[-1]
    if top.card != UNKNOWN:
        return {top.card: 1}
    monarch = state.race(seat).monarch.name
    others = _counted(state.armies[seat].pool, monarch)
    places = len(_monarch_places(state, seat)) if top.last_row else 0
    if places == 1:
        return {monarch: 1}
    if places:
        return {
            monarch: sum(others.values()),
            **{card: n * (places - 1) for card, n in others.items()},
        }
    return others


def show(state: WarState, spot: Spot, card: str = UNKNOWN) -> str:
    """Let everyone see a top card, and give its name. An unrecorded one is taken to be `card`."""
    army = state.armies[state.races.index(spot.race)]
    pile = army.piles[spot.pile]
    top = pile[-1]
    if top.seen:
        return top.card
    if top.card != UNKNOWN:
        card = top.card
    elif card == UNKNOWN:
        return card
    else:
        army.pool = without(army.pool, card)
    army.set_pile(spot.pile, (*pile[:-1], Laid(card, top.last_row, True)))
    return card


class Identify(Chance[WarState], frozen=True):
    """An unrecorded top card is turned up."""

    seat: int
    spot: Spot
    is_attacker: bool = False

    def label(self, names: Names) -> str:
        return f"Top of pile {self.spot.pile + 1} of {names[self.seat]}"

    def _weights(self, state: WarState) -> dict[str, int]:
        barred = state.race(self.seat).animal if self.is_attacker else None
        return {card: n for card, n in candidates(state, self.spot).items() if card != barred}

    def sample(self, state: WarState, rng: Random) -> tuple[str, ...]:
        cards = list(Counter(self._weights(state)).elements())
        return (cards[pick_index(rng, len(cards))],)

    def check(self, state: WarState, values: Sequence[str]) -> tuple[str, ...]:
        cards = self._weights(state)
        card = find(values[0], cards) if len(values) == 1 else None
        if card is None:
            given = cite(", ".join(values))
            raise ImpossibleOutcome(f"That card cannot be {given}, only {listing(cards, 'or')}.")
        return (card,)

    def apply(self, state: WarState, values: tuple[str, ...], emit: Emit) -> None:
        show(state, self.spot, values[0])


def identifying(state: WarState, spot: Spot, is_attacker: bool = False) -> tuple[Identify, ...]:
    """The step, if one is needed, that must come before a top card is turned up."""
    if state.pile(spot)[-1].card == UNKNOWN:
        return (Identify(state.owner(spot), spot, is_attacker),)
    return ()


def redeal(state: WarState, rng: Random) -> None:
    for seat, army in enumerate(state.armies[: len(state.races)]):
        army.deck, strategy = army.deck.guess(army.strategy, rng)
        army.strategy = tuple(sorted(strategy))
        _redeal_army(army, state.race(seat).monarch.name, _monarch_places(state, seat), rng)


def _redeal_army(army: Army, monarch: str, places: Sequence[int], rng: Random) -> None:
    pool, hand = list(army.pool), list(army.hand)
    if places:
        pool.remove(monarch)
        at = places[pick_index(rng, len(places))]
        if army.piles[at]:
            army.set_pile(at, (Laid(monarch, last_row=True), *army.piles[at][1:]))
        else:
            hand[hand.index(UNKNOWN)] = monarch

    def deal(card: str) -> str:
        return pool.pop(pick_index(rng, len(pool))) if card == UNKNOWN else card

    army.piles = tuple(
        tuple(Laid(deal(laid.card), laid.last_row, laid.seen) for laid in pile)
        for pile in army.piles
    )
    army.hand = tuple(sorted(map(deal, hand)))
    army.pool = tuple(pool)
