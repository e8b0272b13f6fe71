"""A turn: recruitment, equipment, one action and a new horizon. Then the end of the game."""

from functools import lru_cache

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move
from kaijulab.engine.remarks import Headline
from kaijulab.games.arrr import challenge, hands, pile, sailing, scoring, summaries, windows
from kaijulab.games.arrr.crew import Equipment
from kaijulab.games.arrr.effects import pay
from kaijulab.games.arrr.events import Scored, TurnBegan, Won
from kaijulab.games.arrr.knowledge import could_hold
from kaijulab.games.arrr.moves import PILLAGE, RECRUIT, Challenge, Discard, Play, Sail, Use
from kaijulab.games.arrr.seas import NewHorizon
from kaijulab.games.arrr.state import Action, ArrrState
from kaijulab.games.arrr.symbols import HAND_SIZE, MOST_OF_A_DECK, SWABBER_HAND_SIZE, TURNS_EACH


@lru_cache(maxsize=256)
def cards_to_draw(crew: int, events: int, mode: str = "full") -> tuple[int, int]:
    """The crew cards and events that recruitment adds to a hand. The limits leave no choice.

    >>> cards_to_draw(crew=3, events=2), cards_to_draw(crew=4, events=0)
    ((0, 1), (0, 2))
    """
    if mode == "swabber":
        return max(0, SWABBER_HAND_SIZE - crew), 0
    room = max(0, HAND_SIZE - crew - events)
    return min(room, max(0, MOST_OF_A_DECK - crew)), min(room, max(0, MOST_OF_A_DECK - events))


def round_of(state: ArrrState) -> int:
    return TURNS_EACH - state.horizons // len(state.players)


class BeginTurn(Automatic[ArrrState], frozen=True):
    seat: int

    def run(self, state: ArrrState, emit: Emit) -> None:
        seat = self.seat
        state.phase, state.active, state.in_turn = "recruit", seat, (seat,)
        state.players[seat].depleted = ()
        emit(TurnBegan(seat, round_of(state)))
        state.then(Recruitment(seat), Equipment(seat), ChooseAction(seat), EndTurn())


class Recruitment(Decision[ArrrState], frozen=True):
    def prompt(self, state: ArrrState) -> str:
        return "discard and draw"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return (*map(Discard, hands.discardable(state, self.seat)), RECRUIT)

    def allows(self, state: ArrrState, move: Move) -> bool:
        if isinstance(move, Discard):
            return move.card in could_hold(state, self.seat, state.cards.deck_of[move.card])
        return move == RECRUIT

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        seat, player = self.seat, state.players[self.seat]
        if isinstance(move, Discard):
            hands.discard(state, seat, move.card, emit)
            state.steps.append(MoreRecruitment(seat))
            return
        state.phase, mode = "equip", state.setup.options.mode
        crew, events = cards_to_draw(len(player.crew_held), len(player.events_held), mode)
        if events:
            state.steps.append(hands.DrawOrReshuffle(seat, "event", events))
        if crew:
            state.steps.append(hands.DrawOrReshuffle(seat, "crew", crew))

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if isinstance(move, Discard):
            return IllegalMove(f"{move.card} is not in your hand.", summaries.RECRUIT)
        if isinstance(move, Play | Use):
            return pile.refusal(state, self.seat, move)
        return super().refusal(state, move)


class MoreRecruitment(Recruitment, frozen=True):
    continues = True


class ChooseAction(Decision[ArrrState], frozen=True):
    def prompt(self, state: ArrrState) -> str:
        is_full = state.setup.options.mode == "full"
        return "sail, pillage or challenge" if is_full else "sail or pillage"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        seat = self.seat
        return (
            *[Sail(card) for card in state.seas if sailing.may_sail(state, seat, card)],
            PILLAGE,
            *map(Challenge, challenge.open_to_challenge(state, seat)),
            *pile.plays(state, seat),
        )

    def allows(self, state: ArrrState, move: Move) -> bool:
        if isinstance(move, Sail):
            return sailing.may_sail(state, self.seat, move.card)
        if isinstance(move, (Play, Use)):
            return pile.allows(state, self.seat, move)
        if isinstance(move, Challenge):
            return move.direction in challenge.open_to_challenge(state, self.seat)
        return move == PILLAGE

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        seat = self.seat
        if isinstance(move, Sail):
            sailing.set_sail(state, seat, move.card, emit)
        elif isinstance(move, Challenge):
            rival = challenge.directions(state, seat)[move.direction]
            state.steps.append(challenge.ChooseStat(seat, rival))
        elif isinstance(move, (Play, Use)):
            windows.play(state, seat, move, self, emit)
        else:
            state.action, state.throws, state.moment = Action("pillage", seat), (), "declared"
            emit(Headline(seat, "pillages"))
            state.steps.append(Pillage())
            windows.ask_round(state, state.clockwise(seat))

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        match move:
            case Sail(card):
                return sailing.refusal(state, self.seat, card)
            case Challenge(direction):
                return challenge.refusal(state, self.seat, direction)
            case Play() | Use():
                return pile.refusal(state, self.seat, move)
        return super().refusal(state, move)


class Pillage(Automatic[ArrrState], frozen=True):
    def run(self, state: ArrrState, emit: Emit) -> None:
        state.action = Action("pillage", state.active, result="pillaged")
        pay(state, state.active, max(0, state.players[state.active].perks.pillage), emit)


class EndTurn(Automatic[ArrrState], frozen=True):
    def run(self, state: ArrrState, emit: Emit) -> None:
        for player in state.players:
            player.perks = player.lasting
        state.discards["event"] += state.spent
        state.moment, state.in_turn, state.declared, state.spent = "", (), (), ()
        if state.horizons:
            state.steps += BeginTurn((state.active + 1) % len(state.players)), NewHorizon()
        else:
            _finish(state, emit)


def _finish(state: ArrrState, emit: Emit) -> None:
    state.phase = "over"
    final, teams = scoring.scores(state), [player.team for player in state.players]
    for team in dict.fromkeys(teams):
        seats = tuple(seat for seat, each in enumerate(teams) if each == team)
        emit(Scored(seats[0], seats, final[seats[0]]))
    winners = scoring.winners(final)
    best = final[winners[0]]
    level = [each for each in final if each.total == best.total and each.rank != best.rank]
    on_pieces = any(each.fame == best.fame for each in level)
    emit(Won(winners, "Pieces" if on_pieces else "fame" if level else ""))
