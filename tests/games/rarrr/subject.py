"""RARRR!! for the conformance suite."""

from collections import Counter
from itertools import product

import msgspec

from kaijulab.engine import Outcome
from tests.games.subject import Subject

OPTIONS = "bonus_scoring", "face_down", "resistance", "early_cities"


def census(state):
    found = Counter(state.deck.bag) + Counter(state.city_deck.bag)
    found.update(state.cities + state.lost_cities)
    for player in state.players:
        found.update(player.cities + player.offer + (player.picks if player.offer else player.hand))
        found.update(player.discards + tuple(each.card for each in player.buried))
        found.update(card for laid in player.sets for card in laid.face_up + laid.face_down)
        found.update(() if state.round else player.monster.katakana)
    # The Katakana deck is in play until round 1, and the Power deck from then on.
    cards = state.cards
    found.update(
        [card.syllable for card in cards.katakana] if state.round else cards.power_deck.bag
    )
    return found


def twin(game, seat):
    """Swap the first Power card that the next seat drafts for one that was not dealt.

    Nobody else ever sees that card, unless it is played face up.
    """
    other = (seat + 1) % len(game.names)
    line = game.replay().line
    for number, node in reversed(list(enumerate(line))):
        deals = [o for o in node.outcomes if type(o.step).__name__ == "DealPower"]
        if deals and len(line) > number + other + 1:
            break
    else:
        return None
    pick = line[number + other + 1]
    undealt = Counter(game.state.cards.power_deck.bag)
    undealt.subtract(card for deal in deals for card in deal.values)
    old = pick.move.card
    new = next((c for c in +undealt if c != old and c.split()[0] == old.split()[0]), None)
    if new is None:
        return None
    cards = list(deals[other].values)
    cards[cards.index(old)] = new
    changed = Outcome(deals[other].step, tuple(cards))
    node.outcomes = tuple(changed if o is deals[other] else o for o in node.outcomes)
    pick.move = msgspec.structs.replace(pick.move, card=new)
    return line


SUBJECT = Subject(
    "rarrr",
    [
        (players, dict(zip(OPTIONS, switches, strict=True)))
        for switches in product([False, True], repeat=len(OPTIONS))
        for players in range(2, 7)
    ],
    census,
    (
        *("draft Fu", "draft toxic 2", "draft unknown", "keep Fu He", "name Ahefu", "contest Lima"),
        *("set fire 1", "set toxic 2 3", "set electric 1 1 1 2 2 3 3", "boost 2", "boost 9"),
        *("face-down fire 1", "face-down unknown", "bid", "pass", "take nothing"),
        *("take back toxic 2", "take back fire 1 from toxic", "take back unknown"),
    ),
    twin,
)
