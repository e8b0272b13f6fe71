"""Tokyo Clash as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from kaijulab.engine import KaijulabError, Measure, Move, Pack, Rules, Setup, View, Viewer
from kaijulab.games.tokyo_clash import knowledge, moves, scoring, summaries
from kaijulab.games.tokyo_clash.cards import PLAYERS, Cards, Kaiju
from kaijulab.games.tokyo_clash.pieces import CityMap, Hand
from kaijulab.games.tokyo_clash.position import Position, SeatPosition, set_up
from kaijulab.games.tokyo_clash.rounds import new_table
from kaijulab.games.tokyo_clash.state import ClashState, Options, Player


class ClashView(View[ClashState]):
    """A view with the viewer's own pieces to hand. `view.state.players` has everyone's."""

    __slots__ = ()

    @property
    def player(self) -> Player:
        return self.state.players[self.own_seat]

    @property
    def hand(self) -> Hand:
        return Hand(tuple(map(self.state.cards.card.get, self.player.hand)))

    @property
    def kaiju(self) -> Kaiju:
        if not self.player.kaiju:
            raise KaijulabError("This seat has not chosen its kaiju yet.")
        return self.state.cards.monster[self.player.kaiju]

    @property
    def map(self) -> CityMap:
        return CityMap(self.state)

    @property
    def track(self) -> scoring.DamageTrack:
        return scoring.track_of(self.state)


class TokyoClash(Rules[ClashState]):
    name = "tokyo_clash"
    title = "Tokyo Clash"
    blurb = "Throw trains at towers for Energy, then spend it to tear trophies from rival kaiju."
    package = "kaijulab.games.tokyo_clash"
    players = PLAYERS
    packs = ("stand-in 1",)
    summaries = summaries.ALL
    measures = (
        Measure("dominance", "Dominance"),
        Measure("energy", "Energy"),
        Measure("damage dealt", "Damage dealt", minor=True),
        Measure("damage taken", "Damage taken", minor=True),
        Measure("crown", "Holds the crown", height=0.6, minor=True),
        Measure("marker", "Damage Track", of_table="Oxygen Destroyer"),
        Measure("buildings", "Damage Track", of_table="fallen buildings"),
    )
    options_type = Options
    cards_type = Cards
    position_type = Position
    seat_type = SeatPosition
    view_type = ClashView

    def start(self, setup: Setup[Cards, Options]) -> ClashState:
        return new_table(setup) if setup.position is None else set_up(setup)

    def parse(self, pack: Pack[Cards], text: str) -> Move:
        return moves.parse(pack.cards, text)

    def hide(self, state: ClashState, viewer: Viewer) -> None:
        knowledge.hide(state, viewer)

    def redeal(self, state: ClashState, rng: Random) -> None:
        knowledge.redeal(state, rng)

    def scores(self, state: ClashState) -> tuple[int, ...]:
        return tuple(score.total for score in scoring.scores(state))

    def winners(self, state: ClashState) -> tuple[int, ...]:
        return (scoring.ranking(state)[0],)

    def measure(self, state: ClashState) -> Mapping[str, Sequence[int | None]]:
        players, scores, track = state.players, scoring.scores(state), scoring.track_of(state)
        return {
            "dominance": [score.total for score in scores],
            "energy": [player.energy for player in players],
            "damage dealt": [player.dealt for player in players],
            "damage taken": [player.taken for player in players],
            "crown": [int(score.is_king) for score in scores],
            "marker": [track.marker],
            "buildings": [max(0, track.first_square - track.fallen)],
        }

    def stage(self, state: ClashState) -> str:
        return {"setup": "Setup", "over": "Game over"}.get(state.phase, f"Round {state.round}")
