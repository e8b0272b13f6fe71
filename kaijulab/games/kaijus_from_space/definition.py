"""Kaijus from Space! as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from kaijulab.engine import Measure, Move, Pack, Rules, Setup, View, Viewer
from kaijulab.engine.rules import Band
from kaijulab.games.kaijus_from_space import moves, summaries
from kaijulab.games.kaijus_from_space.cards import MOST_PLAYERS, Cards
from kaijulab.games.kaijus_from_space.dials import FORMS, SECTORS
from kaijulab.games.kaijus_from_space.pieces import HumanDial, KaijuMat
from kaijulab.games.kaijus_from_space.position import Position, SeatPosition, set_up
from kaijulab.games.kaijus_from_space.rounds import new_table
from kaijulab.games.kaijus_from_space.state import KaijuState, Options

_BANDS = tuple(Band(form, at * SECTORS, (at + 1) * SECTORS - 1) for at, form in enumerate(FORMS))


class KaijuView(View[KaijuState]):
    """A view with the pieces to hand. Nothing is hidden, so every seat's is the same."""

    __slots__ = ()

    @property
    def kaijus(self) -> tuple[KaijuMat, ...]:
        state = self.state
        return tuple(KaijuMat.of(state, seat) for seat in state.seats if state.kaijus[seat].stacks)

    @property
    def city(self) -> HumanDial:
        return HumanDial.of(self.state, "city")

    @property
    def defenders(self) -> HumanDial:
        return HumanDial.of(self.state, "defenders")


class KaijusFromSpace(Rules[KaijuState]):
    name = "kaijus_from_space"
    title = "Kaijus from Space!"
    blurb = "Wreck a city as a team. Damage makes you stronger, until all of you are unstable."
    package = "kaijulab.games.kaijus_from_space"
    players = range(2, MOST_PLAYERS + 1)
    packs = ("stand-in 1",)
    summaries = summaries.ALL
    measures = (
        Measure("damage", "Kaiju damage", bands=_BANDS, mark="meltdown", height=2),
        Measure("city", "Human damage", of_table="City", height=1.1),
        Measure("defenders", "Human damage", of_table="Defenders"),
        Measure("tokens", "Tokens", of_table="Tokens", height=1.3),
    )
    options_type = Options
    cards_type = Cards
    position_type = Position
    seat_type = SeatPosition
    view_type = KaijuView
    has_secrets = False
    move_cap = 3000

    def start(self, setup: Setup[Cards, Options]) -> KaijuState:
        return new_table(setup) if setup.position is None else set_up(setup)

    def parse(self, pack: Pack[Cards], text: str) -> Move:
        return moves.parse(pack.cards, text)

    def hide(self, state: KaijuState, viewer: Viewer) -> None:
        """Every card is drawn face up, and none is chosen before it is drawn."""

    def redeal(self, state: KaijuState, rng: Random) -> None:
        """Nothing is hidden, so there is nothing to guess."""

    def scores(self, state: KaijuState) -> tuple[int, ...]:
        return (state.tokens,) * len(state.kaijus)

    def winners(self, state: KaijuState) -> tuple[int, ...]:
        return tuple(state.seats) if state.tokens >= state.target else ()

    def measure(self, state: KaijuState) -> Mapping[str, Sequence[int | None]]:
        return {
            "damage": [kaiju.damage for kaiju in state.kaijus],
            **{dial: [position] for dial, position in state.humans.items()},
            "tokens": [state.tokens],
        }

    def marks(self, state: KaijuState) -> Mapping[str, Sequence[int]]:
        return {"damage": [kaiju.meltdowns for kaiju in state.kaijus]}

    def targets(self, state: KaijuState) -> Mapping[str, int]:
        return {"tokens": state.target}

    def stage(self, state: KaijuState) -> str:
        return f"Round {state.round}"
