"""Tokyo Clash for the conformance suite."""

from collections import Counter
from itertools import cycle, permutations

from kaijulab.engine import Outcome
from tests.games.subject import Subject

EVENTS = (
    *("armored assault", "rush hour", "air strikes"),
    *("xilien invasion", "naval bombardment", "lightning generators"),
)
LINE_UPS = ("", "mothra ghidorah", "godzilla megalon", "king ghidorah", "megalon mothra")


def census(state):
    """Every card and building. The deck of a kaiju that nobody has chosen is in the box."""
    found = Counter()
    for player in state.players:
        found.update(player.deck.bag + tuple(placed.card for placed in player.deck.top))
        found.update(player.hand + player.discards + player.enhancements + player.trophies)
        found.update(player.resolving + player.revealed)
    for kaiju in state.cards.kaiju:
        if kaiju.name not in [player.kaiju for player in state.players]:
            found.update({card.name: card.copies for card in kaiju.cards})
    found["buildings"] = len(state.buildings) + len(state.rubble)
    small = [kind for kind in state.buildings.values() if kind in ("offices", "houses")]
    found["small buildings"] = len(small) + state.fallen
    return found


def twin(game, seat):
    """Swap a card of the next seat's latest draw for one that is still in its deck."""
    other = (seat + 1) % len(game.names)
    player, line = game.state.players[other], game.replay().line
    for node in reversed(line):
        for outcome in reversed(node.outcomes):
            if type(outcome.step).__name__ == "DrawCards" and outcome.step.owner == other:
                old = outcome.values[-1]
                new = next((card for card in player.deck.bag if card != old), None)
                if not new or old not in player.hand or old in [each.card for each in player.seen]:
                    return None
                changed = Outcome(outcome.step, (*outcome.values[:-1], new))
                node.outcomes = tuple(changed if o is outcome else o for o in node.outcomes)
                return line
    return None


def ended_well(game):
    standing = [(s, p.energy) for s, p in zip(game.scores, game.state.players, strict=True)]
    (winner,) = game.winners
    return standing[winner] == max(standing) and game.state.round <= 8


SUBJECT = Subject(
    "tokyo_clash",
    [
        (players, {"first_event": first, "second_event": second, "kaiju": kaiju})
        for (first, second), players, kaiju in zip(
            permutations(EVENTS, 2), cycle([2, 3, 4]), cycle(LINE_UPS)
        )
    ],
    census,
    (
        *("choose Mothra", "pass", "stop", "stay", "spare", "keep", "no defence", "recall nothing"),
        *("play Heat Ray", "play Gust", "play Scaled Hide", "play Undermine", "play Soar"),
        *("discard Stomp to move", "discard Gust to throw", "discard Burrow to throw"),
        *("move F7", "move A1", "move E5", "push F6", "hit Godzilla", "hit Mothra"),
        *("throw tank to F7", "throw Megalon to G6", "throw generator to F6", "throw train to A1"),
        *("destroy tower", "destroy tank", "defend Cocoon", "defend Stomp", "take Heat Ray"),
        *("recall Power Up", "peek Megalon", "discard Leap", "visit F7", "steer F7", "face east"),
    ),
    twin,
    ended_well,
    stride=2,
)
