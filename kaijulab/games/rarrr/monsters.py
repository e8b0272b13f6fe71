"""Making the monsters: a Monster card each, two Katakana cards and a name."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations

from kaijulab.engine import UNKNOWN, DealEach, Decision, Deck, Emit, IllegalMove, Move, Roll
from kaijulab.engine.piles import without_any
from kaijulab.engine.steps import Names
from kaijulab.engine.words import cite, fold, listing
from kaijulab.games.rarrr import summaries
from kaijulab.games.rarrr.cards import Syllable
from kaijulab.games.rarrr.events import Angered, Kept, MonsterDealt, Named
from kaijulab.games.rarrr.moves import Keep, Name
from kaijulab.games.rarrr.pieces import Monster, spell
from kaijulab.games.rarrr.state import RarrrState


class FirstAngriest(Roll[RarrrState], frozen=True):
    def label(self, names: Names) -> str:
        return "Angriest Monster"

    def faces(self, state: RarrrState) -> Sequence[str]:
        return state.setup.names

    def apply(self, state: RarrrState, values: tuple[str, ...], emit: Emit) -> None:
        state.angriest = state.setup.names.index(values[0])
        emit(Angered(state.angriest, "chosen at random"))


class DealMonsters(DealEach[RarrrState], frozen=True):
    def label(self, names: Names) -> str:
        return "Monster cards"

    def deck(self, state: RarrrState) -> Deck:
        return Deck.shuffled([card.syllable for card in state.cards.monsters])

    def apply(self, state: RarrrState, values: tuple[str, ...], emit: Emit) -> None:
        for seat, syllable in enumerate(values):
            state.players[seat].monster = Monster.of([state.cards.syllables[syllable]], syllable)
            emit(MonsterDealt(seat, syllable))


def with_katakana(state: RarrrState, monster: Monster, syllables: Sequence[str]) -> Monster:
    """The monster with these Katakana cards added."""
    added = [state.cards.syllables[syllable] for syllable in syllables]
    return Monster.of([*monster.cards, *added], monster.base)


class ChooseKatakana(Decision[RarrrState], frozen=True):
    def prompt(self, state: RarrrState) -> str:
        return "keep two Katakana cards"

    def moves(self, state: RarrrState) -> tuple[Move, ...]:
        hand = state.players[self.seat].hand
        cards = [card for card in state.could_be_in(hand) if card != UNKNOWN]
        pairs = combinations(cards, 2)
        return tuple([Keep(p) for p in pairs if len(without_any(p, hand)) <= hand.count(UNKNOWN)])

    def apply(self, state: RarrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Keep)
        player = state.players[self.seat]
        player.hand = state.take(player.hand, move.cards)
        player.monster = with_katakana(state, player.monster, move.cards)
        emit(Kept(self.seat, player.monster))
        state.then(ChooseName(self.seat))

    def refusal(self, state: RarrrState, move: Move) -> IllegalMove:
        if not isinstance(move, Keep):
            return super().refusal(state, move)
        hand, asked = listing(state.players[self.seat].hand), listing(move.cards) or "none"
        return IllegalMove(f"Keep two of {hand}, not {asked}.", summaries.KATAKANA)


@lru_cache(maxsize=128)
def spellings(monster: Monster) -> dict[Name, tuple[Syllable, ...]]:
    """Each name that the monster's cards can spell, and their order for it."""
    orders = permutations(monster.cards)
    return {Name(fold(spell(order)).capitalize()): order for order in orders}


class ChooseName(Decision[RarrrState], frozen=True):
    def prompt(self, state: RarrrState) -> str:
        return "name the monster"

    def moves(self, state: RarrrState) -> tuple[Move, ...]:
        return tuple(spellings(state.players[self.seat].monster))

    def apply(self, state: RarrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Name)
        player = state.players[self.seat]
        old = player.monster
        player.monster = Monster(spellings(old)[move], old.base, old.limits)
        emit(Named(self.seat, player.monster.name))

    def refusal(self, state: RarrrState, move: Move) -> IllegalMove:
        if not isinstance(move, Name):
            return super().refusal(state, move)
        cards = listing(card.syllable for card in state.players[self.seat].monster.cards)
        return IllegalMove(f"{cards} cannot spell {cite(move.name)}.", summaries.NAME)
