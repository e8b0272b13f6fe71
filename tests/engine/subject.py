"""The tiny game, for the conformance suite."""

from collections import Counter

from kaijulab.engine import Outcome
from tests.engine import pantry
from tests.games.subject import Subject


def twin(game, seat):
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


SUBJECT = Subject(
    name="pantry",
    setups=[(2, {}), (4, {})],
    census=lambda state: Counter(
        state.deck.bag + state.loot + tuple(p.card for p in state.deck.top)
    ),
    probes=pantry.Pantry.WORDS,
    twin=twin,
    stride=0,
)
