"""RARRR!! as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from kaijulab.engine import UNKNOWN, Measure, Move, Pack, Rules, Setup, View, Viewer
from kaijulab.games.rarrr import knowledge, moves, scoring, summaries
from kaijulab.games.rarrr.cards import MOST_PLAYERS, POWER, Cards
from kaijulab.games.rarrr.pieces import Dial, Hand, Monster
from kaijulab.games.rarrr.position import Position, SeatPosition, set_up
from kaijulab.games.rarrr.redeal import redeal
from kaijulab.games.rarrr.rounds import new_table
from kaijulab.games.rarrr.state import Options, Player, RarrrState


class RarrrView(View[RarrrState]):
    """A view with the viewer's own pieces to hand. `view.state.players` has everyone's."""

    __slots__ = ()

    @property
    def player(self) -> Player:
        return self.state.players[self.own_seat]

    @property
    def hand(self) -> Hand:
        """The Power cards held: during a draft, those picked so far."""
        return Hand(power_held(self.state, self.player))

    @property
    def monster(self) -> Monster:
        return self.player.monster

    @property
    def dial(self) -> Dial:
        return Dial(self.player.level)


def power_held(state: RarrrState, player: Player) -> tuple[str, ...]:
    if state.phase in ("katakana", "naming"):
        return ()
    return player.picks if player.offer else player.hand


class Rarrr(Rules[RarrrState]):
    name = "rarrr"
    title = "RARRR!!"
    blurb = "Build a monster, draft its powers and outbid your rivals for the world's cities."
    package = "kaijulab.games.rarrr"
    players = range(2, MOST_PLAYERS + 1)
    packs = ("stand-in 1",)
    summaries = summaries.ALL
    measures = (
        Measure("power bid", "Power bid in the battle"),
        Measure("power in hand", "Power left in hand"),
        Measure("points", "Points"),
    )
    options_type = Options
    cards_type = Cards
    position_type = Position
    seat_type = SeatPosition
    view_type = RarrrView

    def start(self, setup: Setup[Cards, Options]) -> RarrrState:
        return new_table(setup) if setup.position is None else set_up(setup)

    def parse(self, pack: Pack[Cards], text: str) -> Move:
        return moves.parse(pack.cards, text)

    def hide(self, state: RarrrState, viewer: Viewer) -> None:
        knowledge.hide(state, viewer)

    def redeal(self, state: RarrrState, rng: Random) -> None:
        redeal(state, rng)

    def scores(self, state: RarrrState) -> tuple[int, ...]:
        return tuple(score.total for score in scoring.scores(state))

    def winners(self, state: RarrrState) -> tuple[int, ...]:
        return scoring.winners(scoring.scores(state))

    def measure(self, state: RarrrState) -> Mapping[str, Sequence[int | None]]:
        hands = [power_held(state, player) for player in state.players]
        return {
            "power bid": [player.level for player in state.players],
            "power in hand": [
                None if UNKNOWN in hand else sum([POWER[card][1] for card in hand])
                for hand in hands
            ],
            "points": self.scores(state),
        }

    def stage(self, state: RarrrState) -> str:
        if state.phase == "over":
            return "Game over"
        if state.round == 0:
            return "Monsters"
        return f"Round {state.round} {'draft' if state.phase == 'draft' else 'battles'}"
