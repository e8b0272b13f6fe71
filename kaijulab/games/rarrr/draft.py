"""Drafting, which is the same for Katakana and Power cards."""

from collections.abc import Sequence
from functools import cache

from kaijulab.engine import (
    UNKNOWN,
    Decision,
    Deck,
    Draw,
    Emit,
    IllegalMove,
    ImpossibleOutcome,
    KaijulabError,
    Move,
)
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing
from kaijulab.games.rarrr import summaries
from kaijulab.games.rarrr.cards import HAND_SIZE, KATAKANA_DEALT, read_cards, write_cards
from kaijulab.games.rarrr.events import Drafted
from kaijulab.games.rarrr.moves import Draft
from kaijulab.games.rarrr.state import RarrrState

_draft = cache(Draft)


class DealKatakana(Draw[RarrrState], frozen=True):
    seat: int

    def label(self, names: Names) -> str:
        return f"Katakana cards for {names[self.seat]}"

    def deck(self, state: RarrrState) -> Deck:
        return state.deck

    def count(self, state: RarrrState) -> int:
        return KATAKANA_DEALT

    def read(self, text: str) -> Sequence[str]:
        return text.replace(",", " ").split()

    def apply(self, state: RarrrState, values: tuple[str, ...], emit: Emit) -> None:
        state.deck = state.deck.draw(values)
        state.players[self.seat].offer = tuple(sorted(values))


class DealPower(DealKatakana, frozen=True):
    def label(self, names: Names) -> str:
        return f"Power cards for {names[self.seat]}"

    def count(self, state: RarrrState) -> int:
        return HAND_SIZE

    def read(self, text: str) -> Sequence[str]:
        try:
            return read_cards(text)
        except KaijulabError as error:
            raise ImpossibleOutcome(str(error)) from None

    def write(self, values: Sequence[str]) -> str:
        return write_cards(values)


class Pick(Decision[RarrrState], frozen=True):
    """Everyone picks in seat order, unseen, and then the cards move on."""

    simultaneous = True

    def prompt(self, state: RarrrState) -> str:
        return f"draft a {'Katakana' if state.phase == 'katakana' else 'Power'} card"

    def moves(self, state: RarrrState) -> tuple[Move, ...]:
        offer = state.could_be_in(state.players[self.seat].offer)
        moves, last = [], None
        for card in offer:  # It is sorted, so copies are neighbours.
            if card != last:
                moves.append(_draft(card))
                last = card
        return tuple(moves)

    def allows(self, state: RarrrState, move: Move) -> bool:
        return type(move) is Draft and move.card in state.could_be_in(
            state.players[self.seat].offer
        )

    def apply(self, state: RarrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Draft)
        seat, players, picked = self.seat, state.players, (move.card,)
        player = players[seat]
        player.offer = state.take(player.offer, picked)
        player.picks += picked
        emit(Drafted(seat, move.card))
        if seat + 1 < len(players):
            state.steps.append(Pick(seat + 1))
        else:
            _pass_left(state, emit)

    def refusal(self, state: RarrrState, move: Move) -> IllegalMove:
        if not isinstance(move, Draft):
            return super().refusal(state, move)
        offer = listing(dict.fromkeys(state.players[self.seat].offer))
        return IllegalMove(f"There is no {move.card} to draft, only {offer}.", summaries.DRAFT)


def _pass_left(state: RarrrState, emit: Emit) -> None:
    """Hand the cards on. The last one is no choice, so it is simply taken."""
    players = state.players
    arriving = players[-1].offer
    for player in players:
        player.offer, arriving = arriving, player.offer
    if len(arriving) > 1:
        state.steps.append(Pick(0))
        return
    for seat, player in enumerate(players):
        emit(Drafted(seat, player.offer[0], last=True))
        player.picks += player.offer
        player.offer, player.hand = (), tuple(sorted(player.picks))
    # With a gap in the record, who saw which card cannot be worked out.
    if any(UNKNOWN in player.picks for player in players):
        for player in players:
            player.picks = ()
