"""A half-made move at the table, and what a click on each piece would do with it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from kaijulab.display.clicks import Click
from kaijulab.engine import IllegalMove, Move
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.games.roar_of_war import refusals
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.combat import Spot
from kaijulab.games.roar_of_war.moves import Attack, Discard, Place, Play
from kaijulab.games.roar_of_war.placing import LayCard
from kaijulab.games.roar_of_war.state import PILES, WarState


def _move(move: Move) -> Click:
    return Click("move", str(move), is_inviting=True)


class Row(NamedTuple):
    """The cards chosen for the piles, before they are laid."""

    cards: tuple[str | None, ...] = (None,) * PILES
    aimed: int | None = None
    """The pile that was clicked, to take the next card out of turn."""

    def next_pile(self, step: LayCard) -> int | None:
        empty = [at for at in range(step.pile, PILES) if self.cards[at] is None]
        return self.aimed if self.aimed in empty else next(iter(empty), None)

    def left(self, hand: Sequence[str]) -> Counter[str]:
        return Counter(hand) - Counter(card for card in self.cards if card)

    def moves(self) -> str:
        return "; ".join(str(Place(card, at)) for at, card in enumerate(self.cards) if card)

    def click(self, state: WarState, step: LayCard, token: str) -> "Row":
        what, _, value = token.partition(" ")
        cards, broken = [*self.cards], rule.REINFORCE if state.round else rule.DEPLOY
        if what == "slot":
            cards[int(value)] = None
            return Row(tuple(cards), int(value))
        at = self.next_pile(step)
        if what != "hand" or at is None:
            done = "Every pile has its card. Lay them, or click one to take it back."
            raise IllegalMove(done if at is None else f"Pile {at + 1} needs a card.", broken)
        if not self.left(state.armies[step.seat].hand)[value]:
            raise IllegalMove(f"You have no other {value} in your hand.", broken)
        cards[at] = value
        return Row(tuple(cards))


class Aim(NamedTuple):
    """An attacker, or a Strategy card, that is waiting for its target."""

    source: Spot | None = None
    card: str | None = None
    at_partner: bool = False

    def move_for(self, spot: Spot, legal: Sequence[Move]) -> Move | None:
        """The legal move that a click on a pile would make."""
        wanted: list[Move]
        if self.card and self.source:
            wanted = [Play(self.card, *self.source, spot.pile)] * (spot.race == self.source.race)
        elif self.card:
            wanted = [Play(self.card, *spot), Play(self.card, spot.race)]
        elif self.source:
            wanted = [Attack(self.source, spot)]
        else:
            wanted = [] if spot in self.sources(legal) else [Discard(spot)]
        return next((move for move in wanted if move in legal), None)

    def sources(self, legal: Sequence[Move]) -> set[Spot]:
        """The piles that may be chosen first."""
        if self.card:
            plays = [move for move in legal if isinstance(move, Play) and move.card == self.card]
            return {move.spot for move in plays if move.to is not None}
        return {move.source for move in legal if isinstance(move, Attack)}

    def on_piles(self, state: WarState, seat: int, legal: Sequence[Move]) -> dict[Spot, Click]:
        clicks, sources = {}, self.sources(legal)
        for owner in state.survivors:
            # A partner's card is one to borrow, unless the player has asked to attack them.
            is_borrowed = not (self.card or self.at_partner) and state.are_allies(seat, owner)
            for spot in state.race(owner).spots:
                move = self.move_for(spot, legal)
                if move and not (is_borrowed and isinstance(move, Attack)):
                    clicks[spot] = _move(move)
                else:
                    is_next = spot in sources and not self.source
                    is_pressed = spot == self.source if is_next or spot == self.source else None
                    clicks[spot] = Click("pick", f"pile {spot}", is_pressed, is_next)
        return clicks

    def on_strategy(self, card: str, legal: Sequence[Move]) -> Click:
        ways = [move for move in legal if isinstance(move, Play) and move.card == card]
        if len(ways) == 1:
            return _move(ways[0])
        if ways:
            return Click("pick", f"strategy {card}", card == self.card, is_inviting=True)
        return Click("try", str(Play(card)))

    def click(self, state: WarState, seat: int, token: str) -> Self:
        what, _, value = token.partition(" ")
        if what == "strategy":
            return type(self)(card=None if value == self.card else value)
        if what == "partner":
            return self._replace(at_partner=not self.at_partner)
        spots = {str(spot): spot for each in state.survivors for spot in state.race(each).spots}
        if value not in spots:
            raise IllegalMove(f"That does not fit: now {state.status()}.", TURN_ORDER)
        spot, legal = spots[value], state.legal_moves()
        if spot == self.source:
            return self._replace(source=None)
        if spot in self.sources(legal):
            return self._replace(source=spot)
        raise self._refusal(state, seat, spot)

    def _refusal(self, state: WarState, seat: int, spot: Spot) -> IllegalMove:
        decision = state.decision
        assert decision is not None
        is_own_side = state.are_allies(seat, state.owner(spot))
        if self.card:
            return decision.refusal(state, Play(self.card, *spot))
        if refused := refusals.attacker(state, seat, spot) if is_own_side else None:
            return refused
        if self.source:
            return decision.refusal(state, Attack(self.source, spot))
        if self.sources(state.legal_moves()):
            return IllegalMove("First click one of your own top cards to attack with.", rule.ATTACK)
        if any(isinstance(move, Discard) for move in state.legal_moves()):
            return IllegalMove("You have only animals on top: click one.", rule.NO_ATTACKER)
        return IllegalMove("No rival's card can be attacked, so pass.", rule.NO_TARGET)
