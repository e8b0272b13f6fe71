"""Setting a game up, and the four phases of each round."""

from collections.abc import Sequence

from kaijulab.engine import Automatic, Decision, Emit, IllegalMove, Move, Roll, Setup, SetupError
from kaijulab.engine.remarks import Did, Heading, Headline, Remark
from kaijulab.engine.steps import Names
from kaijulab.engine.words import no_such, plural
from kaijulab.games.tokyo_clash import scoring, summaries
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.cards import Cards
from kaijulab.games.tokyo_clash.city import LayTiles
from kaijulab.games.tokyo_clash.humans import Activate
from kaijulab.games.tokyo_clash.kinds import HAND_SIZE
from kaijulab.games.tokyo_clash.moves import Choose
from kaijulab.games.tokyo_clash.piles import Pull
from kaijulab.games.tokyo_clash.refresh import Refresh
from kaijulab.games.tokyo_clash.state import ClashState, Options, Player


def empty_table(setup: Setup[Cards, Options]) -> ClashState:
    return ClashState(
        setup=setup, cards=setup.pack.cards, steps=[], players=[Player() for _ in setup.names]
    )


def new_table(setup: Setup[Cards, Options]) -> ClashState:
    """Raises SetupError if the `kaiju` option does not name kaiju that the seats can be."""
    state, seats = empty_table(setup), range(len(setup.names))
    named = _named_kaiju(state.cards, setup.options.kaiju)
    if len(named) > len(seats):
        raise SetupError(f"{len(named)} kaiju are named, for {len(seats)} players.")
    for seat, name in enumerate(named):
        become(state, seat, name)
    state.then(
        LayTiles(),
        *map(ChooseKaiju, seats[len(named) :]),
        *[Pull(seat, HAND_SIZE) for seat in seats],
        FirstKing(),
        BeginRound(),
    )
    return state


def _named_kaiju(cards: Cards, text: str) -> list[str]:
    names, words = [], []
    for word in text.split():
        words.append(word)
        if name := cards.kaiju_called(" ".join(words)):
            names.append(name)
            words = []
    if words:
        raise SetupError(no_such("kaiju", " ".join(words), cards.monster))
    return names


def become(state: ClashState, seat: int, kaiju: str) -> None:
    """Give a seat its kaiju, on its starting space. Raises SetupError if another has it."""
    if state.seat_of(kaiju) is not None:
        raise SetupError(f"Only one player can be {kaiju}.")
    player = state.players[seat]
    player.kaiju, player.deck = kaiju, state.cards.decks[kaiju]
    player.space = state.cards.layout(len(state.players)).starts[seat]


class ChooseKaiju(Decision[ClashState], frozen=True):
    def prompt(self, state: ClashState) -> str:
        return "choose a kaiju"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        return tuple(Choose(name) for name in state.cards.monster if state.seat_of(name) is None)

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Choose)
        become(state, self.seat, move.name)
        emit(Did(self.seat, "is {}", (move.name,)))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Choose):
            return IllegalMove(f"{move.name} is taken.", summaries.SETUP)
        return super().refusal(state, move)


class FirstKing(Roll[ClashState], frozen=True):
    def label(self, names: Names) -> str:
        return "first King"

    def faces(self, state: ClashState) -> Sequence[str]:
        return [player.kaiju for player in state.players]

    def apply(self, state: ClashState, values: tuple[str, ...], emit: Emit) -> None:
        state.king = self.faces(state).index(values[0])
        emit(Did(state.king, "starts as King of Monsters"))


def rest_of_round(state: ClashState, first: int) -> None:
    """Queue a round from the turn of seat `first`."""
    state.then(Act(first), Refresh(), *map(Activate, state.setup.options.events), EndRound())


class BeginRound(Automatic[ClashState], frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        state.round += 1
        state.phase, state.blow = "actions", None
        emit(Heading(f"Round {state.round}"))
        if state.round > 1:
            track = scoring.track_of(state)
            passed = f", past {plural(track.passed, 'building')}" if track.passed else ""
            last = " This is the last round." if track.is_last_round else ""
            emit(Remark(f"The Oxygen Destroyer advances{passed}.{last}"))
        rest_of_round(state, state.king)


class EndRound(Automatic[ClashState], frozen=True):
    def run(self, state: ClashState, emit: Emit) -> None:
        if not scoring.track_of(state).is_last_round:
            state.steps.append(BeginRound())
            return
        state.phase, state.trails = "over", ()
        emit(Heading("The Oxygen Destroyer is deployed"))
        scores, ranking = scoring.scores(state), scoring.ranking(state)
        for seat in ranking:
            details = scores[seat].total, scores[seat].working()
            emit(Did(seat, "has {} Dominance: {}", details))
        winner, second = ranking[:2]
        how = "wins"
        if scores[winner].total == scores[second].total:
            is_level = state.players[winner].energy == state.players[second].energy
            how = "wins the tie, " + ("first from the crown" if is_level else "on Energy")
        emit(Headline(winner, how))
