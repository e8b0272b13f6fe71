"""What a seat knows: its hand, all that has been face up, and what a Radar Dish showed it."""

from random import Random

from kaijulab.engine import UNKNOWN, Viewer, sees
from kaijulab.engine.piles import without
from kaijulab.games.tokyo_clash.state import ClashState


def hide(state: ClashState, viewer: Viewer) -> None:
    for seat, player in enumerate(state.players):
        if player.deck.top:
            player.deck = player.deck.seen_by(viewer, len(state.players))
        if sees(viewer, seat):
            continue
        player.seen = tuple([each for each in player.seen if each.by in (None, viewer)])
        known, hidden = [each.card for each in player.seen], player.hand
        for card in known:
            hidden = without(hidden, card)
        player.hand = tuple(sorted(known + [UNKNOWN] * len(hidden)))
        player.deck = player.deck.forget(hidden)


def redeal(state: ClashState, rng: Random) -> None:
    for player in state.players:
        deck, hand = player.deck.guess(player.hand, rng)
        player.deck, player.hand = deck.guess_placed(rng), tuple(sorted(hand))
