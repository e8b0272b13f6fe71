"""What a seat knows: its own hand, the table, and the cards that it can place in other hands.

A card seen going into a hand is a Lot with one holder. When a deck runs out, every card of it
that is not on show must be in a hand, and those make a Lot too.
"""

from random import Random

from kaijulab.engine import UNKNOWN, Deck, Viewer, sees
from kaijulab.engine.piles import without
from kaijulab.games.arrr.state import ArrrState, CardNames, Lot
from kaijulab.games.arrr.symbols import DECKS, DeckName


def hide(state: ArrrState, viewer: Viewer) -> None:
    placed = {card for lot in state.lots for card in lot.cards}
    shown = {card for lot in state.lots if len(set(lot.holders)) == 1 for card in lot.cards}
    for deck in DECKS:
        hidden: list[str] = []
        for seat, player in enumerate(state.players):
            if not sees(viewer, seat):
                held = player.held(deck)
                hidden += [card for card in held if card not in placed]
                player.hold(deck, tuple(sorted(c if c in shown else UNKNOWN for c in held)))
        state.decks[deck] = state.decks[deck].forget(hidden)


def redeal(state: ArrrState, rng: Random) -> None:
    for lot in [_unplaced(state, lot) for lot in state.lots]:
        for seat, card in zip(lot.holders, rng.sample(lot.cards, len(lot.cards)), strict=True):
            player = state.players[seat]
            player.hold(lot.deck, (*without(player.held(lot.deck), UNKNOWN), card))
    for deck in DECKS:
        for player in state.players:
            state.decks[deck], cards = state.decks[deck].guess(player.held(deck), rng)
            player.hold(deck, tuple(sorted(cards)))


def _unplaced(state: ArrrState, lot: Lot) -> Lot:
    """The part of a lot that stands behind UNKNOWN cards."""
    cards, holders = list(lot.cards), list(lot.holders)
    for seat, player in enumerate(state.players):
        for card in player.held(lot.deck):
            if card in cards:
                cards.remove(card)
                holders.remove(seat)
    return Lot(lot.deck, tuple(cards), tuple(holders))


def could_hold(state: ArrrState, seat: int, deck: DeckName) -> CardNames:
    """A seat's cards from one deck and, for its unrecorded ones, all that they could be."""
    held = state.players[seat].held(deck)
    if UNKNOWN not in held:
        return held
    cards, unexplained = [card for card in held if card != UNKNOWN], held.count(UNKNOWN)
    for lot in state.lots:
        if lot.deck == deck and seat in (rest := _unplaced(state, lot)).holders:
            cards += rest.cards
            unexplained -= rest.holders.count(seat)
    return (*cards, *state.decks[deck].bag) if unexplained else tuple(cards)


def release(state: ArrrState, seat: int, deck: DeckName, card: str) -> None:
    """Take a card out of a hand, face up. An unrecorded card becomes it, if need be."""
    player, was_placed = state.players[seat], state.lots and _leave_lot(state, seat, card)
    held = player.held(deck)
    if card not in held:
        if not was_placed:
            state.decks[deck] = state.decks[deck].identify([card])
        card = UNKNOWN
    player.hold(deck, without(held, card))


def _leave_lot(state: ArrrState, seat: int, card: str) -> bool:
    for place, lot in enumerate(state.lots):
        if card in lot.cards:
            rest = Lot(lot.deck, without(lot.cards, card), without(lot.holders, seat))
            state.lots = state.lots[:place] + (rest,) * bool(rest.cards) + state.lots[place + 1 :]
            return True
    return False


def take_openly(state: ArrrState, seat: int, card: str) -> None:
    """Put a crew card that everyone has seen into a hand."""
    player = state.players[seat]
    player.crew_held = tuple(sorted((*player.crew_held, card)))
    state.lots += (Lot("crew", (card,), (seat,)),)


def reshuffle(state: ArrrState, deck: DeckName) -> None:
    """Make the discards the deck, and remember the cards that cannot be in it."""
    lots = [lot for lot in state.lots if lot.deck == deck]
    placed = {UNKNOWN, *(card for lot in lots for card in lot.cards)}
    cards, holders = list(state.decks[deck].bag), []
    for seat, player in enumerate(state.players):
        cards += [card for card in player.held(deck) if card not in placed]
        holders += [seat] * (len(player.held(deck)) - sum(lot.holders.count(seat) for lot in lots))
    if cards:
        state.lots += (Lot(deck, tuple(sorted(cards)), tuple(holders)),)
    state.decks[deck], state.discards[deck] = Deck.shuffled(state.discards[deck]), ()
