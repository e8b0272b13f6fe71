"""Whose turn it is, what a turn offers, and the Turn Token's clock."""

from functools import lru_cache

from kaijulab.engine import UNKNOWN, Automatic, Decision, Emit, IllegalMove, KaijulabError, Move
from kaijulab.engine.words import cite
from kaijulab.games.roar_of_war import events, refusals, strategy
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.combat import Spot
from kaijulab.games.roar_of_war.effects import Use
from kaijulab.games.roar_of_war.fight import Engage
from kaijulab.games.roar_of_war.knowledge import candidates, hiding_places, show
from kaijulab.games.roar_of_war.losses import SettleTokens, discard, next_survivor
from kaijulab.games.roar_of_war.moves import PASS, Attack, Discard, Pass, Play
from kaijulab.games.roar_of_war.placing import row
from kaijulab.games.roar_of_war.state import REINFORCEMENTS, WarState


def reinforcement_turns(players: int = 2) -> tuple[int, ...]:
    """The turns after which everyone reinforces, while nobody is out.

    The first round is a turn each. In later ones the new holder plays second, so they are
    one turn longer.

    >>> reinforcement_turns(players=2)
    (2, 5, 8, 11)
    """
    if players not in (2, 3, 4):
        raise KaijulabError(f"Roar of War is for 2, 3 or 4 players, not {cite(players)}.")
    return tuple(players + done * (players + 1) for done in range(REINFORCEMENTS))


def taker(state: WarState, place: int) -> int | None:
    """Who plays when the turn comes round to a place at the table, if anyone does."""
    if not state.armies[place].is_out:
        return place
    options = state.setup.options
    return place ^ 2 if options.teams and not options.skip_fallen else None


def turns_to_reinforcement(state: WarState) -> int | None:
    """How many turns are left in this round, the one under way included."""
    waiting = state.steps[0] if state.steps else None
    if not (isinstance(waiting, BeginTurn) and state.is_protected) or state.holder is None:
        return None
    if any(isinstance(step, NewRound) for step in state.steps):
        return 0
    turns, has_played, place = 1, state.armies[state.holder].has_played, waiting.place
    while not ((seat := taker(state, place)) == state.holder and has_played):
        turns += seat is not None
        has_played = has_played or seat == state.holder
        place = (place + 1) % len(state.armies)
    return turns


class BeginTurn(Automatic[WarState], frozen=True):
    place: int

    def run(self, state: WarState, emit: Emit) -> None:
        seat = taker(state, self.place)
        after = BeginTurn((self.place + 1) % len(state.armies))
        if seat is None:
            state.steps.append(after)
        elif seat == state.holder and state.armies[seat].has_played:
            emit(events.ReinforcementsDue(seat))
            state.then(*[step for each in state.survivors for step in row(each)], NewRound(), self)
        else:
            state.armies[seat].has_played = True
            state.steps += after, TakeTurn(seat)


class NewRound(Automatic[WarState], frozen=True):
    def run(self, state: WarState, emit: Emit) -> None:
        assert state.holder is not None
        state.round, state.fight = state.round + 1, None
        for army in state.armies:
            army.has_played = False
        holder = next_survivor(state, state.holder)
        state.holder = holder if state.is_protected else None
        emit(events.RoundBegan(state.round, holder))


def can_attack(state: WarState, seat: int, spot: Spot) -> bool:
    """Whether a pile of a seat has a top card that is, or may be, no animal."""
    pile = state.armies[seat].piles[spot.pile]
    if not pile:
        return False
    if (card := pile[-1].card) != UNKNOWN:
        return card in state.cards.fighter
    return candidates(state, spot).keys() != {state.race(seat).animal}


def attackers(state: WarState, seat: int) -> list[Spot]:
    return [spot for spot in state.race(seat).spots if can_attack(state, seat, spot)]


def _may_be_all_animals(state: WarState, seat: int) -> bool:
    """Whether every top card is an animal or, being unrecorded, could be one."""
    race, army = state.race(seat), state.armies[seat]
    tops = [pile[-1].card for pile in army.piles if pile]
    if tops.count(race.animal) + min(tops.count(UNKNOWN), army.pool.count(race.animal)) < len(tops):
        return False
    is_covered = any(len(army.piles[at]) > 1 for at in hiding_places(army))
    return is_covered or race.monarch.name not in army.pool


@lru_cache(maxsize=8192)
def _attacks(sources: tuple[Spot, ...], targets: tuple[Spot, ...]) -> tuple[Move, ...]:
    return tuple([Attack(source, target) for source in sources for target in targets])


class TakeTurn(Decision[WarState], frozen=True):
    def prompt(self, state: WarState) -> str:
        return "attack"

    def moves(self, state: WarState) -> tuple[Move, ...]:
        seat, side = self.seat, state.side(self.seat)
        own = tuple(attackers(state, seat))
        moves: tuple[Move, ...] = ()
        may_pass = bool(own)
        for other, army in enumerate(state.armies):
            if other == seat or army.is_out or not (targets := tuple(state.exposed(other))):
                continue
            moves += _attacks(own, targets)
            if other not in side:
                may_pass = False
                if len(side) > 1:
                    moves += _attacks(tuple(attackers(state, side[1])), targets)
        if may_pass:
            moves += (PASS,)
        if not own or (state.armies[seat].pool and _may_be_all_animals(state, seat)):
            moves += tuple([Discard(spot) for spot in state.race(seat).spots if state.pile(spot)])
        return moves + tuple(strategy.plays(state, seat, "turn"))

    def allows(self, state: WarState, move: Move) -> bool:
        if type(move) is Attack and move.source.race == state.races[self.seat] != move.target.race:
            return (
                move.target.race in state.races
                and can_attack(state, self.seat, move.source)
                and state.is_exposed(state.pile(move.target))
            )
        return move in self.moves(state)

    def apply(self, state: WarState, move: Move, emit: Emit) -> None:
        seat, state.fight = self.seat, None
        if isinstance(move, Attack):
            state.steps.append(Engage(seat, move.source, move.target))
        elif isinstance(move, Play):
            rival = state.races.index(move.race) if move.race else None
            state.then(*([] if rival is None else [SettleTokens(rival, seat)]), self)
            strategy.play(state, Use(seat, rival, "turn", move), emit)
        else:
            emit(events.CouldNotAttack(seat, has_attacker=move == PASS))
            if isinstance(move, Discard):
                # The discard is legal only if they are all animals, so everyone now knows it.
                for spot in filter(state.pile, state.race(seat).spots):
                    show(state, spot, state.race(seat).animal)
                discard(state, move.spot, emit)

    def refusal(self, state: WarState, move: Move) -> IllegalMove:
        match move:
            case Attack():
                return refusals.attack(state, self.seat, move)
            case Discard():
                return refusals.own_discard(state, self.seat, move.spot)
            case Play():
                return strategy.refusal(state, self.seat, "turn", move)
            case Pass() if attackers(state, self.seat):
                return IllegalMove("There is a card that you can attack.", rule.NO_TARGET)
            case Pass():
                return IllegalMove("With no attacker, you must discard.", rule.NO_ATTACKER)
        return super().refusal(state, move)
