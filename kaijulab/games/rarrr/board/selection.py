"""A bid while it is being put together by clicks, before any of it is played."""

from msgspec import Struct
from msgspec.structs import replace

from kaijulab.engine import UNKNOWN, IllegalMove, Move
from kaijulab.games.rarrr import refusals, summaries
from kaijulab.games.rarrr.cards import KINDS, POWER, Kind
from kaijulab.games.rarrr.moves import BID, Boost, FaceDown, LaySet
from kaijulab.games.rarrr.pieces import PowerSet
from kaijulab.games.rarrr.state import Player, RarrrState


class Selection(Struct, frozen=True):
    cards: dict[int, Kind] = {}
    """For each chosen place in the hand, the set that its card is to join."""
    boosts: dict[int, Kind] = {}
    """Likewise for Boosts."""
    active: Kind | None = None
    """The set that a Boost or a face-down card would join."""
    hiding: bool = False
    """The next card of another type goes face down."""

    def sets(self, player: Player) -> list[PowerSet]:
        return [self.set_of(player, kind) for kind in dict.fromkeys(self.cards.values())]

    def set_of(self, player: Player, kind: Kind) -> PowerSet:
        cards = [player.hand[at] for at, joins in sorted(self.cards.items()) if joins == kind]
        return PowerSet(
            kind,
            tuple(POWER[card][1] for card in cards if POWER[card][0] == kind),
            sum(player.boosts[at] for at, joins in self.boosts.items() if joins == kind),
            tuple(card for card in cards if POWER[card][0] != kind),
        )

    def level(self, player: Player) -> int:
        return player.level + sum(laid.power for laid in self.sets(player))

    def moves(self, player: Player) -> list[Move]:
        moves: list[Move] = []
        for laid in self.sets(player):
            moves += [LaySet(laid.kind, laid.values), *map(FaceDown, laid.face_down)]
            if laid.boost:
                moves.append(Boost(laid.boost))
        return [*moves, BID]

    def click(self, state: RarrrState, seat: int, token: str) -> "Selection":
        """The selection after a click. Raises IllegalMove to say why it cannot be."""
        player = state.players[seat]
        what, _, which = token.partition(" ")
        if what == "card":
            return self._card(state, seat, int(which))
        if what == "boost":
            return self._boost(int(which))
        if what == "bid":
            raise refusals.short_of_lead(state, self.level(player))
        if which in KINDS and which in self.cards.values():
            hiding = what == "hide" and not (self.hiding and self.active == which)
            return replace(self, active=which, hiding=hiding)
        return Selection()

    def _card(self, state: RarrrState, seat: int, at: int) -> "Selection":
        player = state.players[seat]
        if at in self.cards:
            return self._without(player, at)
        if player.hand[at] == UNKNOWN:
            raise IllegalMove("Nobody recorded which card that is.", summaries.SET_POWER)
        kind = self.active if self.hiding and self.active else POWER[player.hand[at]][0]
        if refused := refusals.set_refusal(state, seat, kind, self.set_of(player, kind).size + 1):
            raise refused
        return Selection({**self.cards, at: kind}, self.boosts, kind)

    def _without(self, player: Player, gone: int) -> "Selection":
        """Put a card back. A set's last face-up card takes the rest of the set with it."""
        cards = {at: kind for at, kind in self.cards.items() if at != gone}
        standing = [kind for at, kind in cards.items() if POWER[player.hand[at]][0] == kind]
        return Selection(
            {at: kind for at, kind in cards.items() if kind in standing},
            {at: kind for at, kind in self.boosts.items() if kind in standing},
            self.cards[gone] if self.cards[gone] in standing else next(reversed(standing), None),
        )

    def _boost(self, chosen: int) -> "Selection":
        if chosen in self.boosts:
            return replace(self, boosts={at: k for at, k in self.boosts.items() if at != chosen})
        if self.active is None:
            raise IllegalMove("Choose the cards of a set first, then its Boost.", summaries.BOOST)
        others = {at: kind for at, kind in self.boosts.items() if kind != self.active}
        return replace(self, boosts={**others, chosen: self.active})
