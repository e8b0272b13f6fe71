"""Where an Arrr!!! position is entered on the board, and how a question is answered there."""

from collections.abc import Iterable, Iterator
from typing import Any

from kaijulab.display.board import Moves, Scene
from kaijulab.display.studio.hook import Studio
from kaijulab.display.studio.places import Form, Place, Seat, Slot, key, number, pieces
from kaijulab.engine import UNKNOWN, Setup
from kaijulab.games.arrr.board import clicks
from kaijulab.games.arrr.cards import Cards
from kaijulab.games.arrr.crew import Equipment
from kaijulab.games.arrr.state import ArrrState, Options
from kaijulab.games.arrr.symbols import DECKS, OPENING_PIECES, SPARE_SEAS, TURNS_EACH
from kaijulab.games.arrr.turn import Recruitment


def _cards(title: str, key: str, names: Iterable[str], most: int = 99) -> Slot:
    """A pack has one of each card."""
    return Slot(title, key, sorted(names), most=most, box="cards")


class ArrrStudio(Studio[ArrrState]):
    def places(
        self, setup: Setup[Cards, Options], form: Form, state: ArrrState | None
    ) -> Iterator[Place]:
        cards, players = setup.pack.cards, len(setup.names)
        row = _cards("Oldest first", "table-seas", cards.exploration, players + SPARE_SEAS)
        yield Place(None, "Seven Seas", pieces("seas"), row)
        most = TURNS_EACH * players - 1
        to_come = number("Cards to come", "table-deck", range(most + 1), most)
        yield Place(None, "Deck", pieces("deck"), to_come)
        phase = Slot("Phase", "table-phase", ["recruit", "equip", "action"], default=["action"])
        yield Place(None, "Turn", "", Seat("To move", "table-turn", setup.names), phase)
        yield Place(None, "Discards", "", _cards("Discards", "table-discards", cards.deck_of))
        for seat in range(players):
            yield from _seat(setup, seat, form)

    def guess(self, scene: Scene[ArrrState], token: str) -> Any:
        marked, state = super().guess(scene, token), scene.view.state
        if isinstance(state.decision, Recruitment | Equipment):
            return Moves(str(clicks.planned_moves(state, marked)[0]))
        return marked


def _seat(setup: Setup[Cards, Options], seat: int, form: Form) -> Iterator[Place]:
    cards, mat, depleted = setup.pack.cards, pieces(f"seat {seat}"), key(seat, "depleted")
    crew = _cards("Crew", key(seat, "crew"), cards.crew_card, 4)
    captain = _cards("Captain", key(seat, "captain"), cards.captain, 1)
    own = [*crew.held(form), *captain.held(form)]
    used = Slot("Depleted", depleted, own, most=5, box=depleted)
    yield Place(seat, "Crew", mat, crew)
    yield Place(seat, "Depleted", f"{mat} .a-equipped.is-depleted", used)
    if setup.options.mode == "full":
        yield Place(seat, "Captain", f"{mat} .is-captain", captain)
    hand = _cards("Hand", key(seat, "hand"), cards.deck_of)
    hand.options = [*(f"{UNKNOWN} {deck}" for deck in DECKS), *hand.options]
    yield Place(seat, "Hand", f"{mat} :is(.a-backs, .a-known)", hand)
    coins = number("Pieces of Eight", key(seat, "pieces"), range(31), OPENING_PIECES)
    won = _cards("Explorations won", key(seat, "won"), cards.exploration)
    yield Place(seat, "Treasure", pieces(f"chest {seat}", f"collections {seat}"), coins, won)
    lasting = [name for name, card in cards.event.items() if card.permanent]
    events = _cards("Permanent events", key(seat, "permanents"), lasting)
    yield Place(seat, "Events in play", f"{mat} .is-event.a-badge", events)


STUDIO = ArrrStudio()
