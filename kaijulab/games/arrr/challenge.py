"""Challenges: naming the terms, refusing or accepting them, and the two throws."""

from functools import cache

from msgspec.structs import replace

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Did, Headline
from kaijulab.engine.words import plural
from kaijulab.games.arrr import crew, summaries
from kaijulab.games.arrr.effects import pay
from kaijulab.games.arrr.events import Challenged, Settled
from kaijulab.games.arrr.knowledge import take_openly
from kaijulab.games.arrr.moves import (
    ACCEPT,
    DIRECTIONS,
    REFUSE,
    TAKE_NOTHING,
    Claim,
    NameStat,
    Take,
)
from kaijulab.games.arrr.state import Action, ArrrState, Stake, Throw
from kaijulab.games.arrr.symbols import MOST_SEIZED, MOST_STAKED, STATS, Stat
from kaijulab.games.arrr.windows import ThrowPool, Window, ask_round

_STAT_MOVES = tuple(map(NameStat, STATS))
_PIECE_CLAIMS = tuple(Claim(pieces) for pieces in range(1, MOST_STAKED + 1))


def claims(state: ArrrState, owner: int) -> tuple[Move, ...]:
    """What can be named from a seat's chest."""
    cards = [Claim(card=card) for card in state.collected(owner)]
    return (*_PIECE_CLAIMS[: state.players[owner].pieces], *cards)


def _can_fight(state: ArrrState, seat: int) -> bool:
    player = state.players[seat]
    return bool(player.crew and (player.pieces or state.collected(seat)))


def directions(state: ArrrState, seat: int) -> dict[str, int]:
    """The other seats, by where they sit."""
    return _seating(state.clockwise(seat))


@cache
def _seating(clockwise: tuple[int, ...]) -> dict[str, int]:
    return dict(zip(DIRECTIONS[len(clockwise)], clockwise[1:], strict=True))


def open_to_challenge(state: ArrrState, seat: int) -> list[str]:
    """The directions in which a seat may challenge."""
    if state.setup.options.mode != "full" or not _can_fight(state, seat):
        return []
    players = state.players
    return [
        direction
        for direction, rival in directions(state, seat).items()
        if players[rival].team != players[seat].team and _can_fight(state, rival)
    ]


def refusal(state: ArrrState, seat: int, direction: str) -> IllegalMove:
    players, rival = state.players, directions(state, seat).get(direction)
    if state.setup.options.mode != "full":
        return IllegalMove("This mode has no challenges.", summaries.MODES)
    if rival is None:
        return IllegalMove("Nobody sits there. The next player is “left”.", summaries.CHALLENGE)
    name = state.setup.names[rival]
    if players[rival].team == players[seat].team:
        return IllegalMove(f"{name} is your partner.", summaries.PARTNERS)
    if not players[seat].crew:
        return IllegalMove("You have no crew equipped.", summaries.CHALLENGE)
    if not _can_fight(state, seat):
        return IllegalMove("You have no Piece or collection card.", summaries.CHALLENGE)
    if not players[rival].crew:
        return IllegalMove(f"{name} has no crew equipped.", summaries.CHALLENGE)
    return IllegalMove(f"{name} has nothing that you could name.", summaries.DUEL_ORDER)


class ChooseStat(Decision[ArrrState], frozen=True):
    rival: int

    continues = True

    def prompt(self, state: ArrrState) -> str:
        return f"name a stat against {state.setup.names[self.rival]}"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return _STAT_MOVES

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, NameStat)
        state.steps.append(ChooseClaim(self.seat, self.rival, move.stat))


class ChooseClaim(Decision[ArrrState], frozen=True):
    """The challenger names what `rival` must stake, which completes the declaration."""

    rival: int
    stat: Stat

    continues = True

    def prompt(self, state: ArrrState) -> str:
        return f"name what {state.setup.names[self.rival]} must stake"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return claims(state, self.rival)

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Claim)
        claim = Stake(self.rival, move.pieces, move.card)
        state.action = Action("challenge", self.seat, "", self.rival, self.stat, claim)
        state.throws, state.moment = (), "declared"
        emit(Challenged(self.seat, self.stat, claim))
        state.steps.append(AcceptOrRefuse(self.rival, self.stat))
        ask_round(state, state.clockwise(self.seat))

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if not isinstance(move, Claim):
            return super().refusal(state, move)
        name, player = state.setup.names[self.rival], state.players[self.rival]
        if move.card in player.won:
            return IllegalMove(f"{move.card} is a fame card.", summaries.FAME)
        if move.card:
            return IllegalMove(f"{name} does not have {move.card}.", summaries.DUEL_ORDER)
        if not 1 <= move.pieces <= MOST_STAKED:
            reason = f"A stake is 1 to {MOST_STAKED} Pieces, not {move.pieces}."
            return IllegalMove(reason, summaries.CHALLENGE)
        reason = f"{name} has only {plural(player.pieces, 'Piece')}."
        return IllegalMove(reason, summaries.DUEL_ORDER)


class AcceptOrRefuse(Decision[ArrrState], frozen=True):
    stat: Stat

    def prompt(self, state: ArrrState) -> str:
        return "accept or refuse"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return ACCEPT, REFUSE

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert state.action is not None
        if move == REFUSE:
            state.action = replace(state.action, result="refused")
            emit(Headline(self.seat, "refuses"))
            pay(state, state.active, 1, emit)
            state.steps.append(Seize(state.active, self.seat, MOST_SEIZED))
        elif claims(state, state.active):
            state.steps.append(CounterClaim(self.seat, state.active, self.stat))
        else:
            emit(Headline(self.seat, "accepts, though a flash card has left nothing to win"))
            _begin(state, self.seat, self.stat, ())


class Seize(Decision[ArrrState], frozen=True):
    rival: int
    cards: int

    def prompt(self, state: ArrrState) -> str:
        return f"take up to {self.cards} of {state.setup.names[self.rival]}'s crew"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return (*map(Take, state.players[self.rival].crew), TAKE_NOTHING)

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        if isinstance(move, Take):
            crew.leave(state, self.rival, move.card)
            take_openly(state, self.seat, move.card)
            emit(Did(self.seat, "takes {} into hand", (move.card,)))
            if self.cards > 1 and state.players[self.rival].crew:
                state.steps.append(SeizeMore(self.seat, self.rival, self.cards - 1))

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if isinstance(move, Take):
            reason = f"{move.card} is not in {state.setup.names[self.rival]}'s crew."
            return IllegalMove(reason, summaries.REFUSE)
        return super().refusal(state, move)


class SeizeMore(Seize, frozen=True):
    continues = True


class CounterClaim(ChooseClaim, frozen=True):
    """The defender names what the challenger must stake."""

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Claim)
        claim = Stake(self.rival, move.pieces, move.card)
        emit(Headline(self.seat, "accepts, and claims {}", (claim,)))
        _begin(state, self.seat, self.stat, (claim,))


def _begin(state: ArrrState, defender: int, stat: Stat, counter: tuple[Stake, ...]) -> None:
    assert state.action is not None
    claim = state.action.claim
    assert claim is not None
    # An answer may have cost the defender Pieces since they were named.
    claim = replace(claim, pieces=min(claim.pieces, state.players[defender].pieces))
    state.stakes = (*counter, claim)
    for stake in state.stakes:
        owner = state.players[stake.owner]
        owner.pieces -= stake.pieces
        if stake.card:
            owner.won = without(owner.won, stake.card)
    challenger, everyone = state.active, state.clockwise(state.active)
    state.in_turn, state.moment = (challenger, defender), "before"
    state.throws = tuple([Throw(stat, seat=seat, is_thrown=False) for seat in state.in_turn])
    state.then(ThrowPool(challenger), ThrowPool(defender), Window(everyone), Settle())
    ask_round(state, everyone)


class Settle(Automatic[ArrrState], frozen=True):
    def run(self, state: ArrrState, emit: Emit) -> None:
        assert state.action is not None
        players = state.players
        ours, theirs = [(t.successes, players[t.seat].perks.wins_draws) for t in state.throws]
        winner = None if ours == theirs else state.in_turn[theirs > ours]
        for stake in state.stakes:
            taker = players[stake.owner if winner is None else winner]
            taker.pieces += stake.pieces
            if stake.card:
                taker.won += (stake.card,)
        prize = next((stake for stake in state.stakes if stake.owner != winner), None)
        emit(Settled(winner, (ours[0], theirs[0]), prize))
        result = "drawn" if winner is None else "won" if winner == state.active else "lost"
        state.action, state.stakes = replace(state.action, result=result), ()
