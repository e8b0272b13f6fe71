"""The order of play: monsters, then three rounds of a draft and its battles."""

from operator import attrgetter

from kaijulab.engine import Automatic, Deck, Draw, Emit, Setup, Step
from kaijulab.engine.steps import Names
from kaijulab.games.rarrr import events, scoring
from kaijulab.games.rarrr.battle import ChooseCity
from kaijulab.games.rarrr.cards import CITIES_PER_ROUND, ROUNDS, Cards
from kaijulab.games.rarrr.draft import DealKatakana, DealPower, Pick
from kaijulab.games.rarrr.monsters import ChooseKatakana, DealMonsters, FirstAngriest
from kaijulab.games.rarrr.state import Options, Player, RarrrState

_HAND = attrgetter("hand")


def empty_table(setup: Setup[Cards, Options]) -> RarrrState:
    """Boosts handed out, decks shuffled and nothing pending."""
    cards = setup.pack.cards
    return RarrrState(
        setup=setup,
        cards=cards,
        steps=[],
        players=[Player(boosts=tuple(sorted(cards.boosts))) for _ in setup.names],
        deck=Deck.shuffled([card.syllable for card in cards.katakana]),
        city_deck=Deck.shuffled(cards.city),
    )


def new_table(setup: Setup[Cards, Options]) -> RarrrState:
    state = empty_table(setup)
    deals = map(DealKatakana, range(len(setup.names)))
    state.then(FirstAngriest(), DealMonsters(), *deals, Pick(0), MakeMonsters())
    return state


class MakeMonsters(Automatic[RarrrState], frozen=True):
    def run(self, state: RarrrState, emit: Emit) -> None:
        state.phase = "naming"
        state.then(*map(ChooseKatakana, range(len(state.players))), BeginRound())


class BeginRound(Automatic[RarrrState], frozen=True):
    def run(self, state: RarrrState, emit: Emit) -> None:
        state.round += 1
        state.phase = "draft"
        emit(events.RoundBegan(state.round))
        state.deck = state.cards.power_deck
        state.players = [Player(old.monster, old.boosts, old.cities) for old in state.players]
        steps: list[Step[RarrrState]] = [*map(DealPower, range(len(state.players))), Pick(0)]
        steps.insert(0 if state.setup.options.early_cities else len(steps), DealCities())
        state.then(*steps, NextBattle())


class DealCities(Draw[RarrrState], frozen=True):
    face_up = True

    def label(self, names: Names) -> str:
        return "Cities"

    def deck(self, state: RarrrState) -> Deck:
        return state.city_deck

    def count(self, state: RarrrState) -> int:
        return CITIES_PER_ROUND

    def apply(self, state: RarrrState, values: tuple[str, ...], emit: Emit) -> None:
        state.city_deck = state.city_deck.draw(values)
        state.cities = values
        emit(events.CitiesDealt(values))


class NextBattle(Automatic[RarrrState], frozen=True):
    """Between battles: start another, or end the round."""

    def run(self, state: RarrrState, emit: Emit) -> None:
        state.phase = "battle"
        if state.cities and any(map(_HAND, state.players)):
            assert state.angriest is not None
            state.steps += self, ChooseCity(state.angriest)
            return
        if state.cities:
            emit(events.CitiesLeft(state.cities))
            state.lost_cities, state.cities = state.lost_cities + state.cities, ()
        if state.round < ROUNDS:
            state.then(BeginRound())
        else:
            _end_game(state, emit)


def _end_game(state: RarrrState, emit: Emit) -> None:
    state.phase = "over"
    scores = scoring.scores(state)
    for seat, score in enumerate(scores):
        emit(events.Scored(seat, score))
    winners = scoring.winners(scores)
    level = sum(score.total == scores[winners[0]].total for score in scores)
    emit(events.Won(winners, on_cities=level > len(winners)))
