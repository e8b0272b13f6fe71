"""A battle for one city, from choosing it to destroying it."""

from functools import lru_cache

from msgspec.structs import replace

from kaijulab.engine import Decision, Emit, IllegalMove, Move
from kaijulab.engine.piles import without, without_any
from kaijulab.engine.words import listing
from kaijulab.games.rarrr import bidding, events, refusals, summaries
from kaijulab.games.rarrr.cards import POWER, power_cards
from kaijulab.games.rarrr.moves import (
    TAKE_NOTHING,
    Bid,
    Boost,
    Contest,
    FaceDown,
    LaySet,
    Pass,
    TakeBack,
)
from kaijulab.games.rarrr.pieces import PowerSet
from kaijulab.games.rarrr.state import Buried, Player, RarrrState


class ChooseCity(Decision[RarrrState], frozen=True):
    def prompt(self, state: RarrrState) -> str:
        return "choose a city to attack"

    def moves(self, state: RarrrState) -> tuple[Move, ...]:
        return tuple(map(Contest, state.cities))

    def apply(self, state: RarrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Contest)
        state.contested = move.city
        emit(events.Contested(self.seat, state.cards.city[move.city]))
        state.steps.append(BidOrPass(self.seat))

    def refusal(self, state: RarrrState, move: Move) -> IllegalMove:
        if not isinstance(move, Contest):
            return super().refusal(state, move)
        reason = f"{move.city} is not on the table. Choose {listing(state.cities, 'or')}."
        return IllegalMove(reason, summaries.CONTEST)


class BidOrPass(Decision[RarrrState], frozen=True):
    def prompt(self, state: RarrrState) -> str:
        return f"beat {state.lead} or pass" if state.lead else "open the bidding or pass"

    def moves(self, state: RarrrState) -> tuple[Move, ...]:
        return bidding.legal_moves(state, self.seat, self.continues)

    def allows(self, state: RarrrState, move: Move) -> bool:
        return bidding.allows(state, self.seat, self.continues, move)

    def refusal(self, state: RarrrState, move: Move) -> IllegalMove:
        reason = refusals.refusal(state, self.seat, self.continues, move)
        return reason or super().refusal(state, move)

    def apply(self, state: RarrrState, move: Move, emit: Emit) -> None:
        seat, player = self.seat, state.players[self.seat]
        if type(move) is LaySet:
            _lay_set(state, seat, move, emit)
            state.steps.append(FinishBid(seat))
        elif type(move) is Pass:
            player.passed = True
            emit(events.Passed(seat, not player.hand))
            if player.sets:
                is_last = [other.passed for other in state.players].count(False) == 1
                state.steps.append(Recover(seat, 2 if is_last else 1))
            else:
                _next_turn(state, seat, emit)
        elif type(move) is Bid:
            emit(events.BidMade(seat, player.sets, state.lead))
            state.runner_up, state.leader = state.leader, seat
            _next_turn(state, seat, emit)
        else:
            assert isinstance(move, Boost | FaceDown)
            _top_up(state, seat, move, emit)
            state.steps.append(FinishBid(seat))


class FinishBid(BidOrPass, frozen=True):
    """Cards are down: top up the last set, lay another, or call the bid."""

    continues = True

    def prompt(self, state: RarrrState) -> str:
        return "finish the bid"


@lru_cache(maxsize=4096)
def _new_set(move: LaySet) -> tuple[PowerSet, tuple[str, ...], int]:
    laid = bidding.extended(None, move)
    return laid, laid.face_up, laid.power


def _lay_set(state: RarrrState, seat: int, move: LaySet, emit: Emit) -> None:
    player = state.players[seat]
    laid, cards, power = _new_set(move)
    player.hand = state.take(player.hand, cards)
    if player.glimpsed:
        player.glimpsed = without_any(player.glimpsed, without_any(cards, player.shown))
    if player.shown:
        player.shown = without_any(player.shown, cards)
    player.sets += (laid,)
    player.level += power
    emit(events.SetLaid(seat, laid))


def _top_up(state: RarrrState, seat: int, move: Boost | FaceDown, emit: Emit) -> None:
    player = state.players[seat]
    before = player.sets[-1]
    laid = bidding.extended(before, move)
    player.sets = (*player.sets[:-1], laid)
    player.level += laid.power - before.power
    if isinstance(move, Boost):
        player.boosts = without(player.boosts, move.value)
        emit(events.Boosted(seat, laid.masked()))
    else:
        player.hand = state.take(player.hand, (move.card,))
        # The others cannot tell whether that was one of the cards they saw taken back.
        doubted = tuple(card for card in player.shown if POWER[card][0] != laid.kind)
        player.shown = without_any(player.shown, doubted)
        player.glimpsed += doubted
        emit(events.Padded(seat, laid.masked()))


class Recover(Decision[RarrrState], frozen=True):
    """A seat that passed may take up to `cards` of its own back."""

    decline = TAKE_NOTHING
    cards: int

    def prompt(self, state: RarrrState) -> str:
        return "take back up to two cards" if self.cards == 2 else "take back a card"

    def moves(self, state: RarrrState) -> tuple[Move, ...]:
        return (*sum(map(_ways_back, state.players[self.seat].sets), ()), TAKE_NOTHING)

    def apply(self, state: RarrrState, move: Move, emit: Emit) -> None:
        player = state.players[self.seat]
        if isinstance(move, TakeBack):
            _take_back(player, move)
            emit(events.TookBack(self.seat, move.card, move.under is not None))
            if self.cards > 1 and player.sets:
                state.steps.append(Recover(self.seat, self.cards - 1))
                return
        _discard_sets(player)
        _next_turn(state, self.seat, emit)

    def refusal(self, state: RarrrState, move: Move) -> IllegalMove:
        if isinstance(move, Boost):
            return IllegalMove("A Boost never comes back.", summaries.BOOST)
        if not isinstance(move, TakeBack):
            return super().refusal(state, move)
        cards = listing([str(each)[len("take back ") :] for each in self.moves(state)[:-1]], "or")
        return IllegalMove(f"Only {cards} can be taken back.", summaries.PASS)


@lru_cache(maxsize=4096)
def _ways_back(laid: PowerSet) -> tuple[TakeBack, ...]:
    face_down = [TakeBack(card, laid.kind) for card in laid.face_down]
    return tuple(dict.fromkeys([*map(TakeBack, laid.face_up), *face_down]))


def _take_back(player: Player, move: TakeBack) -> None:
    sets = []
    for laid in player.sets:
        if laid.kind == move.under:
            laid = replace(laid, face_down=without(laid.face_down, move.card))
        elif not move.under and laid.kind == POWER[move.card][0]:
            values = without(laid.values, POWER[move.card][1])
            laid = PowerSet(laid.kind, values, laid.boost, laid.face_down)
            player.shown += (move.card,)
        if laid.values or laid.face_down:
            sets.append(laid)
    player.sets = tuple(sets)
    player.hand = tuple(sorted((*player.hand, move.card)))


def _discard_sets(player: Player) -> None:
    for laid in player.sets:
        player.discards += power_cards(laid.kind, laid.values)
        if laid.face_down:
            player.buried += tuple(Buried(card, laid.kind) for card in laid.face_down)
    player.sets = ()


def _next_turn(state: RarrrState, seat: int, emit: Emit) -> None:
    """The turn goes left to the next seat that is still in, unless that is the leader."""
    players = state.players
    for _ in players:
        seat = (seat + 1) % len(players)
        if not players[seat].passed and seat != state.leader:
            state.steps.append(BidOrPass(seat))
            return
    _end_battle(state, emit)


def _end_battle(state: RarrrState, emit: Emit) -> None:
    city, winner = state.contested, state.leader
    assert city is not None
    if winner is None:
        state.lost_cities += (city,)
        emit(events.Spared(city))
    else:
        player = state.players[winner]
        player.cities += (city,)
        emit(events.Destroyed(winner, state.cards.city[city], player.level))
        _discard_sets(player)
        # The turn reaches the seat that lost the lead last of all, so it is the last to pass.
        if state.runner_up is None:
            state.angriest, why = winner, "the only bidder"
        else:
            state.angriest, why = state.runner_up, "the last to pass"
        emit(events.Angered(state.angriest, why))
    state.cities = without(state.cities, city)
    state.contested = state.leader = state.runner_up = None
    for player in state.players:
        player.level, player.passed = 0, False
