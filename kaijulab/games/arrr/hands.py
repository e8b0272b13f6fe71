"""Drawing and discarding crew and event cards."""

from collections.abc import Sequence

from kaijulab.engine import Automatic, Decision, Deck, Draw, Emit, IllegalMove, Move
from kaijulab.engine.remarks import Aside, Remark
from kaijulab.engine.steps import Names
from kaijulab.engine.words import plural
from kaijulab.games.arrr import summaries
from kaijulab.games.arrr.events import Drew
from kaijulab.games.arrr.knowledge import could_hold, release, reshuffle
from kaijulab.games.arrr.moves import Discard, DrawFrom
from kaijulab.games.arrr.state import ArrrState
from kaijulab.games.arrr.symbols import DECKS, DeckName


class Deal(Draw[ArrrState], frozen=True):
    seat: int
    source: DeckName
    cards: int

    def label(self, names: Names) -> str:
        return f"{'Crew' if self.source == 'crew' else 'Events'} for {names[self.seat]}"

    def deck(self, state: ArrrState) -> Deck:
        return state.decks[self.source]

    def count(self, state: ArrrState) -> int:
        return self.cards

    def apply(self, state: ArrrState, values: tuple[str, ...], emit: Emit) -> None:
        deck, player = self.source, state.players[self.seat]
        state.decks[deck] = state.decks[deck].draw(values)
        player.hold(deck, tuple(sorted(player.held(deck) + values)))
        emit(Drew(self.seat, deck, values))


class DrawOrReshuffle(Automatic[ArrrState], frozen=True):
    """Draw what the deck has, then from its reshuffled discards, and failing that draw short."""

    seat: int
    deck: DeckName
    cards: int

    def run(self, state: ArrrState, emit: Emit) -> None:
        left = len(state.decks[self.deck])
        if left >= self.cards:
            state.steps.append(Deal(self.seat, self.deck, self.cards))
        elif left:
            rest = DrawOrReshuffle(self.seat, self.deck, self.cards - left)
            state.then(Deal(self.seat, self.deck, left), rest)
        elif state.discards[self.deck]:
            reshuffle(state, self.deck)
            emit(Remark("The {} discards are shuffled into a new deck.", (self.deck,)))
            state.steps.append(self)
        else:
            emit(Aside(self.seat, "finds no {} card left to draw", (self.deck,)))


class ChooseDeck(Decision[ArrrState], frozen=True):
    def prompt(self, state: ArrrState) -> str:
        return "draw a crew card or an event"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return tuple(map(DrawFrom, DECKS))

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, DrawFrom)
        state.steps.append(DrawOrReshuffle(self.seat, move.deck, 1))


def discardable(state: ArrrState, seat: int) -> Sequence[str]:
    return could_hold(state, seat, "crew") + could_hold(state, seat, "event")


def discard(state: ArrrState, seat: int, card: str, emit: Emit) -> None:
    deck = state.cards.deck_of[card]
    release(state, seat, deck, card)
    state.discards[deck] += (card,)
    emit(Aside(seat, "discards {}", (card,)))


def must_discard(state: ArrrState, seat: int, cards: int) -> None:
    player = state.players[seat]
    if cards := min(cards, len(player.crew_held) + len(player.events_held)):
        state.steps.append(ForcedDiscard(seat, cards))


class ForcedDiscard(Decision[ArrrState], frozen=True):
    cards: int

    def prompt(self, state: ArrrState) -> str:
        return f"discard {plural(self.cards, 'card')}"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return tuple(map(Discard, discardable(state, self.seat)))

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Discard)
        discard(state, self.seat, move.card, emit)
        must_discard(state, self.seat, self.cards - 1)

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if isinstance(move, Discard):
            return IllegalMove(f"{move.card} is not in your hand.", summaries.EVENTS)
        return super().refusal(state, move)
