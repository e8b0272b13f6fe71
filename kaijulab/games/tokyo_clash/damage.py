"""A hit: the defence, the crown, the reveal and the trophies."""

from msgspec.structs import replace

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Did, Headline
from kaijulab.games.tokyo_clash import events, summaries
from kaijulab.games.tokyo_clash.moves import TAKE_HIT, Defend, Take
from kaijulab.games.tokyo_clash.piles import Pull, not_held, too_dear
from kaijulab.games.tokyo_clash.resolution import Finish, queue
from kaijulab.games.tokyo_clash.state import Blow, ClashState


def defence_value(state: ClashState, seat: int, name: str) -> int:
    card = state.cards.card[name]
    return card.defence + card.defence_per_head * state.players[seat].heads


class Strike(Automatic[ClashState], frozen=True):
    blow: Blow
    cause: str = ""
    bonuses: tuple[tuple[int, str], ...] = ()
    blockable: bool = True

    def run(self, state: ClashState, emit: Emit) -> None:
        blow = state.blow = self.blow
        emit(events.Struck(blow.attacker, blow.target, blow.strength, self.bonuses, self.cause))
        # Whoever holds any card is asked, so that the question gives nothing away.
        if self.blockable and state.players[blow.target].hand:
            state.steps.append(ChooseDefence(blow.target, blow))
        else:
            _wound(state, blow, emit)


class ChooseDefence(Decision[ClashState], frozen=True):
    blow: Blow

    decline = TAKE_HIT

    def prompt(self, state: ClashState) -> str:
        return f"answer a hit of {self.blow.strength}"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        player, cards = state.players[self.seat], state.cards.card
        held = [cards[name] for name in player.could_hold()]
        return *[Defend(c.name) for c in held if c.defence and c.cost <= player.energy], TAKE_HIT

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        blow = self.blow
        if isinstance(move, Defend):
            player, cost = state.players[self.seat], state.cards.card[move.name].cost
            player.give_up(move.name)
            player.energy -= cost
            player.resolving += (move.name,)
            blocked = defence_value(state, self.seat, move.name)
            blow = state.blow = replace(blow, defence=move.name, blocked=blocked)
            state.responses += (Respond(blow),)
            emit(events.Defended(self.seat, blow, cost))
        _wound(state, blow, emit)

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if not isinstance(move, Defend):
            return super().refusal(state, move)
        player, card = state.players[self.seat], state.cards.card[move.name]
        if not player.holds(card.name):
            return not_held(card.name)
        if not card.defence:
            return IllegalMove(f"{card.name} is not a defence card.", summaries.DEFENCE)
        return too_dear(card.name, card.cost, player, summaries.DEFENCE)


class Respond(Automatic[ClashState], frozen=True):
    """The other effects of a defence card."""

    blow: Blow

    def run(self, state: ClashState, emit: Emit) -> None:
        blow = self.blow
        state.rival, state.unblocked = blow.attacker, blow.damage
        state.steps.append(Finish(blow.target, blow.defence))
        queue(state, blow.target, state.cards.card[blow.defence].effects)


def _wound(state: ClashState, blow: Blow, emit: Emit) -> None:
    if not (damage := blow.damage):
        return
    state.players[blow.attacker].dealt += damage
    state.players[blow.target].taken += damage
    if state.king == blow.target:
        state.king = blow.attacker
        emit(Headline(blow.attacker, "takes the crown"))
    state.then(Pull(blow.target, damage, face_up=True), Claim(blow))


def _best(state: ClashState, cards: tuple[str, ...]) -> list[str]:
    """The different cards that share the highest Dominance, unless that is 0."""
    values = {name: state.cards.card[name].dominance for name in cards}
    highest = max(values.values(), default=0)
    return [name for name, value in values.items() if value == highest and value]


class Claim(Automatic[ClashState], frozen=True):
    """Take the next trophy from the revealed cards or, when there is none, discard them."""

    blow: Blow

    def run(self, state: ClashState, emit: Emit) -> None:
        target = state.players[self.blow.target]
        blow = state.blow = replace(self.blow, revealed=self.blow.revealed or target.revealed)
        best = _best(state, target.revealed) if len(blow.taken) < blow.trophies else []
        if len(best) > 1:
            state.steps.append(ChooseTrophy(blow.attacker, blow))
        elif best:
            _take_trophy(state, blow, best[0], emit)
        else:
            target.discards += target.revealed
            target.revealed = ()
            if not blow.taken:
                emit(Did(blow.target, "withstands it: there is no trophy to take"))


def _take_trophy(state: ClashState, blow: Blow, card: str, emit: Emit) -> None:
    target = state.players[blow.target]
    target.revealed = without(target.revealed, card)
    state.players[blow.attacker].trophies += (card,)
    details = card, state.cards.card[card].dominance
    emit(Headline(blow.attacker, "takes {} as a trophy: {} Dominance", details))
    state.steps.append(Claim(replace(blow, taken=(*blow.taken, card))))


class ChooseTrophy(Decision[ClashState], frozen=True):
    blow: Blow

    def prompt(self, state: ClashState) -> str:
        return "choose a trophy"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        return tuple(map(Take, _best(state, state.players[self.blow.target].revealed)))

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Take)
        _take_trophy(state, self.blow, move.name, emit)

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Take):
            reason = f"{move.name} is not among the revealed cards with the highest Dominance."
            return IllegalMove(reason, summaries.TROPHY)
        return super().refusal(state, move)
