"""Before the first turn: races, deployment, Strategy cards and the roll to start."""

from typing import TYPE_CHECKING

from kaijulab.engine import (
    Automatic,
    Decision,
    Emit,
    IllegalMove,
    Move,
    Roll,
    Setup,
    SetupError,
)
from kaijulab.engine.steps import Names
from kaijulab.engine.words import find, no_such, plural
from kaijulab.games.roar_of_war import events
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.combat import D4
from kaijulab.games.roar_of_war.draws import DrawStrategy
from kaijulab.games.roar_of_war.moves import Lead
from kaijulab.games.roar_of_war.placing import row
from kaijulab.games.roar_of_war.state import Army, Options, WarState
from kaijulab.games.roar_of_war.turns import BeginTurn

if TYPE_CHECKING:
    from kaijulab.games.roar_of_war.cards import Cards

STRATEGY_DEALT = 2


def empty_table(setup: "Setup[Cards, Options]") -> WarState:
    players = len(setup.names)
    if setup.options.teams and players != 4:
        raise SetupError(f"A team battle needs 4 players, not {players}.")
    return WarState(
        setup=setup, cards=setup.pack.cards, steps=[], armies=[Army() for _ in setup.names]
    )


def new_table(setup: "Setup[Cards, Options]") -> WarState:
    state, named = empty_table(setup), setup.options.races.split()
    if len(named) > len(setup.names):
        raise SetupError(f"{plural(len(named), 'race')} are named for {len(setup.names)} players.")
    for name in named:
        enlist(state, name)
    choices = [ChooseRace(seat) for seat in range(len(named), len(setup.names))]
    state.then(*choices, Deploy())
    return state


def enlist(state: WarState, text: str) -> None:
    """Give the next seat a race's cards. Raises SetupError."""
    races = state.cards.race
    name = text if text in races else find(text, races)
    if name is None:
        raise SetupError(no_such("race", text, races))
    if name in state.races:
        raise SetupError(f"Only one player can lead the {name}.")
    state.armies[len(state.races)] = Army(hand=races[name].army, deck=races[name].deck)
    state.races += (name,)


class ChooseRace(Decision[WarState], frozen=True):
    def prompt(self, state: WarState) -> str:
        return "choose a race"

    def moves(self, state: WarState) -> tuple[Move, ...]:
        return tuple([Lead(race) for race in state.cards.race if race not in state.races])

    def apply(self, state: WarState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Lead)
        enlist(state, move.race)
        emit(events.Led(self.seat, move.race))

    def refusal(self, state: WarState, move: Move) -> IllegalMove:
        if isinstance(move, Lead):
            leader = state.setup.names[state.races.index(move.race)]
            return IllegalMove(f"{leader} already leads the {move.race}.", rule.ARMY)
        return super().refusal(state, move)


class Deploy(Automatic[WarState], frozen=True):
    def run(self, state: WarState, emit: Emit) -> None:
        seats = tuple(range(len(state.armies)))
        state.rolls = ((),) * len(seats)
        state.then(
            *[step for seat in seats for step in row(seat, last_row=True) + row(seat)],
            *[DrawStrategy(seat, STRATEGY_DEALT) for seat in seats],
            *map(RollToStart, seats),
            CompareRolls(seats),
        )


class RollToStart(Roll[WarState], frozen=True):
    seat: int

    def label(self, names: Names) -> str:
        return f"Starting roll of {names[self.seat]}"

    def faces(self, state: WarState) -> tuple[str, ...]:
        return D4

    def count(self, state: WarState) -> int:
        return 2

    def apply(self, state: WarState, values: tuple[str, ...], emit: Emit) -> None:
        dice = tuple(map(int, values))
        state.rolls = (*state.rolls[: self.seat], dice, *state.rolls[self.seat + 1 :])
        emit(events.RolledToStart(self.seat, dice))


class CompareRolls(Automatic[WarState], frozen=True):
    seats: tuple[int, ...]

    def run(self, state: WarState, emit: Emit) -> None:
        best = max(sum(state.rolls[seat]) for seat in self.seats)
        highest = tuple(seat for seat in self.seats if sum(state.rolls[seat]) == best)
        if len(highest) > 1:
            state.then(*map(RollToStart, highest), CompareRolls(highest))
            return
        state.round, state.holder = 1, highest[0]
        emit(events.RoundBegan(1, highest[0]))
        state.then(BeginTurn(highest[0]))
