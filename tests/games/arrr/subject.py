"""Arrr!!! for the conformance suite."""

from collections import Counter

from kaijulab.engine import Outcome
from kaijulab.games.arrr.hands import Deal
from tests.games.subject import Subject


def census(state):
    """Every crew card, event and exploration, wherever it is."""
    found = Counter(state.seas + state.charted + state.uncharted + state.sunk + state.spent)
    for deck in "crew", "event":
        found.update(state.decks[deck].bag + state.discards[deck])
    for player in state.players:
        found.update(player.crew_held + player.events_held + player.crew)
        found.update(player.won + player.permanents)
    found.update(pending.card for pending in state.pile if pending.source == "event")
    found.update(stake.card for stake in state.stakes if stake.card)
    return found


def twin(game, seat):
    """Swap a card that the next seat drew last, and still holds, for one still in the deck."""
    other, line = (seat + 1) % len(game.names), game.replay().line
    state = game.state
    if state.lots:  # A reshuffle or a seizure has told everyone something about the hands.
        return None
    if len(game.legal_moves()) == 1:  # A table may play on unasked, until a bot shows the card.
        return None
    for node in reversed(line):
        for outcome in reversed(node.outcomes):
            step = outcome.step
            if isinstance(step, Deal) and step.seat == other:
                held, bag = state.players[other].held(step.source), state.decks[step.source].bag
                old = next((card for card in outcome.values if card in held), None)
                if old and bag:
                    changed = Outcome(
                        step, tuple(bag[0] if c == old else c for c in outcome.values)
                    )
                    node.outcomes = tuple(changed if o is outcome else o for o in node.outcomes)
                    return line
    return None


SUBJECT = Subject(
    "arrr",
    [
        *(
            (players, {"mode": mode})
            for mode in ("swabber", "avast", "full")
            for players in (2, 3, 4)
        ),
        (4, {"teams": True, "mode": "avast"}),
        (4, {"teams": True}),
        (3, {"choose_captains": True}),
    ],
    census,
    (
        *("recruit", "ready", "pillage", "accept", "refuse", "cheat", "stop", "pass"),
        *("take nothing", "discard Cannon", "discard Fog Bank", "equip Boarders", "dismiss Cannon"),
        *("use Pilot Pia", "use Cannon", "use Old Salt", "take Cannon", "captain Old Salt"),
        *("sail Kraken", "sail Navy Fort", "swap Coral Maze", "draw crew", "name wits"),
        *("play Fog Bank", "play Fog Bank on defender", "play Second Wind", "play Parley"),
        *("challenge left", "challenge across", "claim 4 pieces", "claim 9 pieces"),
        "claim Torn Map",
    ),
    twin,
    stride=0.6,
)
