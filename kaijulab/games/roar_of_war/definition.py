"""Roar of War as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from kaijulab.engine import UNKNOWN, Measure, Move, Pack, Rules, Setup, View, Viewer
from kaijulab.games.roar_of_war import knowledge, losses, moves, summaries
from kaijulab.games.roar_of_war.cards import ARMY_SIZE, RACES, Cards
from kaijulab.games.roar_of_war.opening import new_table
from kaijulab.games.roar_of_war.pieces import Hand
from kaijulab.games.roar_of_war.position import Position, SeatPosition, set_up
from kaijulab.games.roar_of_war.state import Army, Options, WarState


class WarView(View[WarState]):
    """A view with the viewer's own cards to hand. `view.state.armies` has everyone's."""

    __slots__ = ()

    @property
    def army(self) -> Army:
        return self.state.armies[self.own_seat]

    @property
    def hand(self) -> Hand:
        """The army cards that are still to be placed."""
        return self._hand(self.army.hand)

    @property
    def strategy(self) -> Hand:
        return self._hand(self.army.strategy)

    def _hand(self, cards: Sequence[str]) -> Hand:
        return Hand(self.state.cards.card[card] for card in cards if card != UNKNOWN)


def power_left(state: WarState, seat: int) -> tuple[int, int] | tuple[None, None]:
    """An army's total attack and defence. Discards are public, so everyone can work it out."""
    army = state.armies[seat]
    if army.is_out:
        return 0, 0
    if army.size + len(army.discards) < ARMY_SIZE:
        return None, None
    whole, lost = state.cards.power(state.race(seat).army), state.cards.power(army.discards)
    return whole[0] - lost[0], whole[1] - lost[1]


class RoarOfWar(Rules[WarState]):
    name = "roar_of_war"
    title = "Roar of War"
    blurb = "Hide an army in four piles, remember what you see, and hunt your rivals' monarchs."
    package = "kaijulab.games.roar_of_war"
    players = range(2, RACES + 1)
    packs = ("stand-in 1",)
    summaries = summaries.ALL
    measures = (
        Measure("attack", "Attack power left"),
        Measure("defence", "Defence power left"),
        Measure("cards", "Cards left", minor=True),
        Measure("tokens", "Damage tokens"),
    )
    options_type = Options
    cards_type = Cards
    position_type = Position
    seat_type = SeatPosition
    view_type = WarView

    def start(self, setup: Setup[Cards, Options]) -> WarState:
        return new_table(setup) if setup.position is None else set_up(setup)

    def parse(self, pack: Pack[Cards], text: str) -> Move:
        return moves.parse(pack.cards, text)

    def hide(self, state: WarState, viewer: Viewer) -> None:
        knowledge.hide(state, viewer)

    def redeal(self, state: WarState, rng: Random) -> None:
        knowledge.redeal(state, rng)

    def scores(self, state: WarState) -> tuple[int, ...]:
        """The cards that each seat has left, and none for a seat that is out."""
        return tuple(0 if army.is_out else army.size for army in state.armies)

    def winners(self, state: WarState) -> tuple[int, ...]:
        return losses.winners(state)

    def measure(self, state: WarState) -> Mapping[str, Sequence[int | None]]:
        powers = [power_left(state, seat) for seat in range(len(state.armies))]
        return {
            "attack": [attack for attack, _ in powers],
            "defence": [defence for _, defence in powers],
            "cards": self.scores(state),
            "tokens": [army.tokens for army in state.armies],
        }

    def stage(self, state: WarState) -> str:
        if state.is_over:
            return "Game over"
        if state.round == 0:
            return "Deployment"
        return f"Round {state.round}" if state.is_protected else "Open battle"
