"""Arrr!!! as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from kaijulab.engine import UNKNOWN, Measure, Move, Pack, Rules, Setup, View, Viewer
from kaijulab.games.arrr import knowledge, moves, scoring, summaries
from kaijulab.games.arrr.cards import Cards
from kaijulab.games.arrr.opening import new_table
from kaijulab.games.arrr.pieces import Crew, Hand, Seas
from kaijulab.games.arrr.position import Position, SeatPosition, set_up
from kaijulab.games.arrr.state import ArrrState, Options, Player
from kaijulab.games.arrr.symbols import MOST_PLAYERS, STATS
from kaijulab.games.arrr.turn import round_of


class ArrrView(View[ArrrState]):
    """A view with the viewer's own pieces to hand. `view.state.players` has everyone's."""

    __slots__ = ()

    @property
    def player(self) -> Player:
        return self.state.players[self.own_seat]

    @property
    def hand(self) -> Hand:
        """The cards held, less any that nobody recorded."""
        cards, player = self.state.cards, self.player
        crew = [cards.crew_card[card] for card in player.crew_held if card != UNKNOWN]
        return Hand([*crew, *(cards.event[card] for card in player.events_held if card != UNKNOWN)])

    @property
    def crew(self) -> Crew:
        return Crew(self.state.cards.crew_card[card] for card in self.player.crew)

    @property
    def seas(self) -> Seas:
        return Seas(self.state.cards.exploration[card] for card in self.state.seas)


class Arrr(Rules[ArrrState]):
    name = "arrr"
    title = "Arrr!!!"
    blurb = "Hire a pirate crew, throw dice for the Seven Seas, and cheat when they let you down."
    package = "kaijulab.games.arrr"
    players = range(2, MOST_PLAYERS + 1)
    packs = ("stand-in 1",)
    summaries = summaries.ALL
    measures = (
        Measure("points", "Points"),
        Measure("pieces", "Pieces of Eight"),
        *(Measure(f"{stat} dice", f"{stat.capitalize()} dice", minor=True) for stat in STATS),
        Measure("damage", "Damage taken", minor=True),
        Measure("successes rolled", "Successes rolled"),
        Measure("successes expected", "Successes rolled"),
    )
    options_type = Options
    cards_type = Cards
    position_type = Position
    seat_type = SeatPosition
    view_type = ArrrView

    def start(self, setup: Setup[Cards, Options]) -> ArrrState:
        return new_table(setup) if setup.position is None else set_up(setup)

    def parse(self, pack: Pack[Cards], text: str) -> Move:
        return moves.parse(pack.cards, text)

    def hide(self, state: ArrrState, viewer: Viewer) -> None:
        knowledge.hide(state, viewer)

    def redeal(self, state: ArrrState, rng: Random) -> None:
        knowledge.redeal(state, rng)

    def scores(self, state: ArrrState) -> tuple[int, ...]:
        return tuple(score.total for score in scoring.scores(state))

    def winners(self, state: ArrrState) -> tuple[int, ...]:
        return scoring.winners(scoring.scores(state))

    def measure(self, state: ArrrState) -> Mapping[str, Sequence[float | None]]:
        players, faces = state.players, len(state.cards.die)
        staked = {stake.owner: stake.pieces for stake in state.stakes}
        return {
            "points": self.scores(state),
            "pieces": [player.pieces + staked.get(seat, 0) for seat, player in enumerate(players)],
            **{f"{stat} dice": [player.dice(stat) for player in players] for stat in STATS},
            "damage": [player.damage for player in players],
            "successes rolled": [player.successes for player in players],
            "successes expected": [round(player.winning_faces / faces, 2) for player in players],
        }

    def stage(self, state: ArrrState) -> str:
        stages = {"setup": "Setting up", "over": "Game over"}
        return stages.get(state.phase) or f"Round {round_of(state)}"
