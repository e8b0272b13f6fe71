"""Laying cards on the four piles, a row at a time: deployment and reinforcements."""

from functools import cache, lru_cache

from kaijulab.engine import UNKNOWN, Decision, Emit, IllegalMove, Move
from kaijulab.engine.piles import without
from kaijulab.games.roar_of_war import events
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.knowledge import hiding_places
from kaijulab.games.roar_of_war.moves import Place
from kaijulab.games.roar_of_war.state import PILES, Laid, WarState


@lru_cache(maxsize=1024)
def _place(card: str, pile: int) -> Place:
    return Place(card, pile)


class LayCard(Decision[WarState], frozen=True):
    """One card for one pile."""

    pile: int
    last_row: bool

    simultaneous = True

    def prompt(self, state: WarState) -> str:
        if self.last_row:
            return "lay the Last Row"
        return "reinforce" if state.round else "cover the Last Row"

    def _cards(self, state: WarState) -> tuple[str, ...]:
        """The cards that may be laid. Copies are listed as often as they are held."""
        army = state.armies[self.seat]
        cards = army.hand + army.pool if UNKNOWN in army.hand else army.hand
        if not (army.pool or self.last_row):
            return cards
        monarch = state.race(self.seat).monarch.name
        if monarch not in cards:
            return cards
        if not self.last_row:
            return without(cards, monarch)
        may_be_laid = monarch in army.pool and hiding_places(army)
        return (monarch,) if self.pile == PILES - 1 and not may_be_laid else cards

    def moves(self, state: WarState) -> tuple[Move, ...]:
        pile = self.pile
        return tuple([_place(card, pile) for card in dict.fromkeys(self._cards(state))])

    def allows(self, state: WarState, move: Move) -> bool:
        return type(move) is Place and move.pile == self.pile and move.card in self._cards(state)

    def apply(self, state: WarState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Place)
        army, card = state.armies[self.seat], move.card
        if card in army.hand:
            army.hand = without(army.hand, card)
        else:
            army.hand, army.pool = without(army.hand, UNKNOWN), without(army.pool, card)
        army.set_pile(self.pile, (*army.piles[self.pile], Laid(card, self.last_row)))
        if self.pile == PILES - 1:
            row = tuple([pile[-1].card for pile in army.piles])
            emit(events.RowLaid(self.seat, row, state.side(self.seat)))

    def refusal(self, state: WarState, move: Move) -> IllegalMove:
        if not isinstance(move, Place):
            return super().refusal(state, move)
        broken = rule.REINFORCE if state.round else rule.DEPLOY
        if move.pile != self.pile:
            return IllegalMove(f"Go from left to right: pile {self.pile + 1} is next.", broken)
        if move.card in state.armies[self.seat].hand:
            monarch = state.race(self.seat).monarch.name
            return IllegalMove(f"The Last Row must have {monarch} in it.", broken)
        return IllegalMove(f"You have no {move.card} in your hand.", broken)


class LayNextCard(LayCard, frozen=True):
    continues = True


@cache
def row(seat: int, last_row: bool = False) -> tuple[LayCard, ...]:
    later = [LayNextCard(seat, pile, last_row) for pile in range(1, PILES)]
    return LayCard(seat, 0, last_row), *later
