"""Setting up: the exploration deck, the hands, the Captains and the first player."""

from kaijulab.engine import (
    DealEach,
    Decision,
    Deck,
    Emit,
    IllegalMove,
    Move,
    Setup,
    SetupError,
    Step,
)
from kaijulab.engine.remarks import Aside, Did, Remark
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing
from kaijulab.games.arrr import summaries
from kaijulab.games.arrr.cards import Cards
from kaijulab.games.arrr.dice import Dice
from kaijulab.games.arrr.hands import Deal
from kaijulab.games.arrr.moves import Appoint
from kaijulab.games.arrr.seas import NewHorizon
from kaijulab.games.arrr.state import ArrrState, Options, Player
from kaijulab.games.arrr.symbols import (
    JOLLY,
    MOST_PLAYERS,
    OPENING_CREW,
    OPENING_DICE,
    OPENING_EVENTS,
    OPENING_PIECES,
    deck_size,
)
from kaijulab.games.arrr.turn import BeginTurn


def empty_table(setup: Setup[Cards, Options]) -> ArrrState:
    """Full decks and bare seats. Raises SetupError."""
    seats, has_teams = len(setup.names), setup.options.teams
    if has_teams and seats != MOST_PLAYERS:
        raise SetupError(f"Teams need {MOST_PLAYERS} players, not {seats}.")
    return ArrrState(
        steps=[],
        setup=setup,
        cards=setup.pack.cards,
        players=[Player(seat % 2 if has_teams else seat) for seat in range(seats)],
        decks=setup.pack.cards.decks.copy(),
        discards={"crew": (), "event": ()},
    )


def new_table(setup: Setup[Cards, Options]) -> ArrrState:
    state, options, seats = empty_table(setup), setup.options, range(len(setup.names))
    for player in state.players:
        player.pieces = OPENING_PIECES
    steps: list[Step[ArrrState]] = [ChooseCollections(), *[NewHorizon()] * len(seats)]
    steps += [Deal(seat, "crew", OPENING_CREW) for seat in seats]
    if options.mode != "swabber":
        steps += [Deal(seat, "event", OPENING_EVENTS) for seat in seats]
    if options.mode == "full":
        steps += map(ChooseCaptain, seats) if options.choose_captains else [DealCaptains()]
    state.then(*steps, RollToStart(0, OPENING_DICE, tuple(seats[1:])))
    return state


class ChooseCollections(DealEach[ArrrState], frozen=True):
    """They go into the deck whole. The rest of it is fame cards that nobody looks at."""

    def label(self, names: Names) -> str:
        return "Collections"

    def deck(self, state: ArrrState) -> Deck:
        return Deck.shuffled(state.cards.collections)

    def apply(self, state: ArrrState, values: tuple[str, ...], emit: Emit) -> None:
        cards = state.cards
        state.charted = tuple(sorted(card for name in values for card in cards.collections[name]))
        state.uncharted = cards.fame_cards
        state.blind = deck_size(len(state.players)) - len(state.charted)
        emit(Remark("The collections in this game are {}.", (listing(values),)))


def appoint(state: ArrrState, seat: int, captain: str) -> None:
    player = state.players[seat]
    player.captain = captain
    for perk in state.cards.captain[captain].always:
        perk.grant(player, lasts=True)


class DealCaptains(DealEach[ArrrState], frozen=True):
    def label(self, names: Names) -> str:
        return "Captains"

    def deck(self, state: ArrrState) -> Deck:
        return Deck.shuffled(state.cards.captain)

    def apply(self, state: ArrrState, values: tuple[str, ...], emit: Emit) -> None:
        for seat, captain in enumerate(values):
            appoint(state, seat, captain)
            emit(Aside(seat, "sails as {}", (captain,)))


class ChooseCaptain(Decision[ArrrState], frozen=True):
    def prompt(self, state: ArrrState) -> str:
        return "choose a Captain"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        taken = [player.captain for player in state.players]
        return tuple(Appoint(name) for name in state.cards.captain if name not in taken)

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Appoint)
        appoint(state, self.seat, move.card)
        emit(Did(self.seat, "sails as {}", (move.card,)))

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if isinstance(move, Appoint):
            return IllegalMove(f"{move.card} is already taken.", summaries.CAPTAIN)
        return super().refusal(state, move)


class RollToStart(Dice, frozen=True):
    waiting: tuple[int, ...]
    leaders: tuple[int, ...] = ()
    most: int = 0

    def label(self, names: Names) -> str:
        return f"Opening throw for {names[self.seat]}"

    def apply(self, state: ArrrState, values: tuple[str, ...], emit: Emit) -> None:
        jollies, waiting = values.count(JOLLY), self.waiting
        emit(Aside(self.seat, "throws to start: {} of {} on the jolly", (jollies, self.dice)))
        leaders = self.leaders * (self.most >= jollies) + (self.seat,) * (jollies >= self.most)
        if waiting:
            most = max(jollies, self.most)
            state.then(RollToStart(waiting[0], self.dice, waiting[1:], leaders, most))
        elif len(leaders) > 1:
            state.then(RollToStart(leaders[0], self.dice, leaders[1:]))
        else:
            state.then(BeginTurn(leaders[0]))
