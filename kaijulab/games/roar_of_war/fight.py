"""A fight, step by step: the attack, the counterattack and the tokens."""

from msgspec.structs import replace

from kaijulab.engine import UNKNOWN, Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.games.roar_of_war import events, strategy
from kaijulab.games.roar_of_war.combat import MOST_TOKENS, Fight, Result, Spot, defeats
from kaijulab.games.roar_of_war.effects import RollCounter, Use, fight_of
from kaijulab.games.roar_of_war.knowledge import identifying, show
from kaijulab.games.roar_of_war.losses import SettleTokens, add_tokens, discard
from kaijulab.games.roar_of_war.moves import HOLD, Play
from kaijulab.games.roar_of_war.state import WarState


class Engage(Automatic[WarState], frozen=True):
    """Both cards are turned up."""

    seat: int
    source: Spot
    target: Spot

    def run(self, state: WarState, emit: Emit) -> None:
        fighters, source, target = state.cards.fighter, self.source, self.target
        cards = show(state, source), show(state, target)
        if UNKNOWN in cards:
            unrecorded = identifying(state, source, is_attacker=True) + identifying(state, target)
            state.then(*unrecorded, self)
            return
        attacker, defender = fighters[cards[0]], fighters.get(cards[1])
        state.fight = Fight(
            (self.seat, state.owner(target)),
            (source, target),
            cards,
            attacker.attack,
            defender.defence if defender else 0,
            defender.counter if defender else 0,
            attacker.defence,
        )
        emit(events.Attacked(self.seat, state.fight, state.owner(source)))
        if defender:
            offer(state, emit)
        else:
            finish(state, "animal", emit)


def offer(state: WarState, emit: Emit, defending: bool = False, holds: int = 0) -> None:
    """Ask the sides in turn for a Strategy card. When both have held, the fight goes on."""
    fight, armies, teams = fight_of(state), state.armies, state.setup.options.teams
    while holds < 2:
        seat = fight.seats[defending]
        if armies[seat].strategy or (teams and armies[seat ^ 2].strategy):
            state.steps.append(React(seat, defending, holds))
            return
        defending, holds = not defending, holds + 1
    if fight.countering:
        counterattack(state, fight, emit)
    else:
        attack(state, fight, emit)


def attack(state: WarState, fight: Fight, emit: Emit) -> None:
    if defeats(fight.attack, fight.defence):
        finish(state, "defender falls", emit)
        return
    emit(events.Struck(fight))
    state.fight = replace(fight, countering=True)
    if dice := state.cards.fighter[fight.cards[1]].dice:
        state.then(RollCounter(fight.seats[1], dice), Resume())
    else:
        offer(state, emit)


def counterattack(state: WarState, fight: Fight, emit: Emit) -> None:
    is_fatal = defeats(fight.counterattack, fight.guard)
    finish(state, "attacker falls" if is_fatal else "standoff", emit)


def finish(state: WarState, result: Result, emit: Emit) -> None:
    fight = state.fight = replace(fight_of(state), result=result)
    attacker, defender = fight.seats
    if result != "truce":
        emit(events.Countered(fight) if fight.countering else events.Struck(fight))
    attacker_takes, defender_takes = fight.tokens
    if attacker_takes:
        add_tokens(state, attacker, 1, emit)
    if defender_takes:
        add_tokens(state, defender, 1, emit)
    if MOST_TOKENS in (state.armies[attacker].tokens, state.armies[defender].tokens):
        state.then(SettleTokens(defender, attacker), SettleTokens(attacker, defender))
    if result == "attacker falls":
        discard(state, fight.spots[0], emit)
    elif result in ("defender falls", "animal"):
        discard(state, fight.spots[1], emit, earner=attacker)


class Resume(Automatic[WarState], frozen=True):
    """Go back to a fight after dice or a Strategy card."""

    defending: bool = False

    def run(self, state: WarState, emit: Emit) -> None:
        if fight_of(state).result == "truce":
            finish(state, "truce", emit)
        else:
            offer(state, emit, self.defending)


class React(Decision[WarState], frozen=True):
    """A side that holds Strategy cards may play one. It is asked even if none of them fits."""

    defending: bool
    holds: int

    decline = HOLD

    def team(self, state: WarState) -> tuple[int, ...]:
        return state.side(self.seat)

    def prompt(self, state: WarState) -> str:
        return "play a Strategy card or hold"

    def moves(self, state: WarState) -> tuple[Move, ...]:
        return *strategy.plays(state, self.seat, fight_of(state).moment(self.defending)), HOLD

    def allows(self, state: WarState, move: Move) -> bool:
        return move is HOLD or move in self.moves(state)

    def apply(self, state: WarState, move: Move, emit: Emit) -> None:
        if not isinstance(move, Play):
            offer(state, emit, not self.defending, self.holds + 1)
            return
        fight = fight_of(state)
        played = [*fight.played]
        played[self.defending] += (move.card,)
        state.fight = replace(fight, played=tuple(played))
        state.then(Resume(not self.defending))
        rival, moment = fight.seats[not self.defending], fight.moment(self.defending)
        strategy.play(state, Use(self.seat, rival, moment, move), emit)

    def refusal(self, state: WarState, move: Move) -> IllegalMove:
        if isinstance(move, Play):
            return strategy.refusal(state, self.seat, fight_of(state).moment(self.defending), move)
        return super().refusal(state, move)
