"""What the conformance suite needs to know about each game, written without its `hide`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import msgspec

from kaijulab.engine import Outcome
from tests.engine import pantry


@dataclass
class Subject:
    name: str
    players: range
    options: tuple[str, ...]
    census: Callable
    """A state's components, counted wherever they are."""
    probes: tuple[str, ...]
    """Moves to try everywhere, legal or not."""
    twin: Callable
    """The game's line with one card changed that a seat has not seen, or None."""

    def setups(self):
        for players, switches in product(
            self.players, product([False, True], repeat=len(self.options))
        ):
            yield self.name, players, dict(zip(self.options, switches, strict=True))


def rarrr_census(state):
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


def rarrr_twin(game, seat):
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


def pantry_twin(game, seat):
    """Change a peeked card that is still on top, if this seat has not seen it."""
    deck, line = game.state.deck, game.replay().line
    if not deck.top or seat in deck.top[0].known_to:
        return None
    new = next((card for card in deck.bag if card != deck.top[0].card), None)
    for node in reversed(line):
        if any(type(o.step) is pantry.Raid for o in node.outcomes):
            break
        node.outcomes = tuple(Outcome(o.step, (new,)) for o in node.outcomes)
    return line if new else None


RARRR = Subject(
    "rarrr",
    range(2, 7),
    ("bonus_scoring", "face_down", "resistance", "early_cities"),
    rarrr_census,
    (
        *("draft Fu", "draft toxic 2", "draft unknown", "keep Fu He", "name Ahefu", "contest Lima"),
        *("set fire 1", "set toxic 2 3", "set electric 1 1 1 2 2 3 3", "boost 2", "boost 9"),
        *("face-down fire 1", "face-down unknown", "bid", "pass", "take nothing"),
        *("take back toxic 2", "take back fire 1 from toxic", "take back unknown"),
    ),
    rarrr_twin,
)
PANTRY = Subject(
    name="pantry",
    players=range(2, 5, 2),
    options=(),
    census=lambda state: Counter(
        state.deck.bag + state.loot + tuple(p.card for p in state.deck.top)
    ),
    probes=pantry.Pantry.WORDS,
    twin=pantry_twin,
)
SUBJECTS = {subject.name: subject for subject in (RARRR, PANTRY)}
