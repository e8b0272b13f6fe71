"""Cards going between a kaiju's deck, hand and discards."""

from typing import Literal

from kaijulab.engine import UNKNOWN, Automatic, Decision, Deck, Draw, Emit, IllegalMove, Move, Rule
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Aside, Did
from kaijulab.engine.steps import Names
from kaijulab.games.tokyo_clash import events, summaries
from kaijulab.games.tokyo_clash.moves import RECALL_NOTHING, Discard, Peek, Recall, Take
from kaijulab.games.tokyo_clash.resolution import ask
from kaijulab.games.tokyo_clash.state import ClashState, Player, Seen


def cards_left(state: ClashState, seat: int, emit: Emit) -> int:
    """The size of a deck, once it has been made anew from the discards if need be."""
    player = state.players[seat]
    if (left := len(player.deck)) or not player.discards:
        return left
    # With the deck used up, anyone who has counted cards knows the whole hand.
    recorded = [card for card in player.hand if card != UNKNOWN]
    player.hand = tuple(sorted([*recorded, *player.deck.bag]))
    player.seen = tuple(map(Seen, player.hand))
    player.deck, player.discards = Deck.shuffled(player.discards), ()
    emit(Aside(seat, "shuffles the discards into a new deck"))
    return len(player.deck)


class Pull(Automatic[ClashState], frozen=True):
    """Take cards off a deck, to the hand or face up, reshuffling on the way if it runs out."""

    seat: int
    count: int
    face_up: bool = False

    def run(self, state: ClashState, emit: Emit) -> None:
        if self.count > 0 and (left := cards_left(state, self.seat, emit)):
            now = min(self.count, left)
            if now < self.count:
                state.steps.append(Pull(self.seat, self.count - now, self.face_up))
            state.steps.append((RevealCards if self.face_up else DrawCards)(self.seat, now))


class _FromDeck(Draw[ClashState], frozen=True):
    owner: int
    cards: int

    def deck(self, state: ClashState) -> Deck:
        return state.players[self.owner].deck

    def count(self, state: ClashState) -> int:
        return self.cards


class DrawCards(_FromDeck, frozen=True):
    def label(self, names: Names) -> str:
        return f"{names[self.owner]} draws"

    def apply(self, state: ClashState, values: tuple[str, ...], emit: Emit) -> None:
        player = state.players[self.owner]
        for placed, card in zip(player.deck.top, values, strict=False):
            if len(placed.known_to) == len(state.players):
                player.seen += (Seen(card),)
            elif card != UNKNOWN:
                player.seen += tuple(Seen(card, by) for by in placed.known_to if by != self.owner)
        player.deck = player.deck.draw(values)
        player.hand = tuple(sorted(player.hand + values))
        emit(events.Drew(self.owner, values))


class RevealCards(_FromDeck, frozen=True):
    face_up = True

    def label(self, names: Names) -> str:
        return f"{names[self.owner]} reveals"

    def apply(self, state: ClashState, values: tuple[str, ...], emit: Emit) -> None:
        player, card = state.players[self.owner], state.cards.card
        player.deck = player.deck.draw(values)
        player.revealed += values
        emit(events.Revealed(self.owner, tuple([(name, card[name].dominance) for name in values])))


class TopCard(_FromDeck, frozen=True):
    viewer: int

    def label(self, names: Names) -> str:
        return f"{names[self.viewer]} sees"

    def apply(self, state: ClashState, values: tuple[str, ...], emit: Emit) -> None:
        player = state.players[self.owner]
        knew = player.deck.top[0].known_to if player.deck.top else ()
        player.deck = player.deck.draw(values).put_on_top(values[0], {*knew, self.viewer})
        emit(events.Peeked(self.viewer, self.owner, values[0]))


def not_held(card: str) -> IllegalMove:
    return IllegalMove(f"{card} is not in your hand.", summaries.ACTION)


def too_dear(card: str, cost: int, player: Player, rule: Rule) -> IllegalMove:
    return IllegalMove(f"{card} costs {cost} Energy, and you have {player.energy}.", rule)


def discard(player: Player, card: str) -> None:
    player.give_up(card)
    player.discards += (card,)


class ChooseDeck(Decision[ClashState], frozen=True):
    continues = True

    def prompt(self, state: ClashState) -> str:
        return "look at a rival's top card"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        return tuple(Peek(p.kaiju) for seat, p in enumerate(state.players) if seat != self.seat)

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Peek)
        owner = state.seat_of(move.name)
        if owner is not None and cards_left(state, owner, emit):
            state.steps.append(TopCard(owner, 1, self.seat))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Peek):
            return IllegalMove(f"{move.name} is not one of your rivals.", summaries.REWARDS)
        return super().refusal(state, move)


class ChooseRecall(Decision[ClashState], frozen=True):
    to: Literal["hand", "deck"]
    only: str = ""
    optional: bool = False

    continues = True

    def prompt(self, state: ClashState) -> str:
        return "take a discard back" if self.to == "hand" else "put a discard on the deck"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        cards = sorted(set(state.players[self.seat].discards))
        moves = [Recall(card) for card in cards if self.only in ("", card)]
        return (*moves, RECALL_NOTHING) if self.optional else tuple(moves)

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        if not isinstance(move, Recall):
            return
        player = state.players[self.seat]
        player.discards = without(player.discards, move.name)
        if self.to == "hand":
            player.take_openly(move.name)
            emit(Did(self.seat, "takes {} back from the discards", (move.name,)))
        else:
            player.deck = player.deck.put_on_top(move.name, range(len(state.players)))
            emit(Did(self.seat, "puts {} on top of the deck", (move.name,)))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Recall):
            rule = summaries.MEGALON if self.optional else summaries.REWARDS
            return IllegalMove(f"{move.name} is not among your discards.", rule)
        return super().refusal(state, move)


class ChooseSifted(Decision[ClashState], frozen=True):
    continues = True

    def prompt(self, state: ClashState) -> str:
        return "keep one of the revealed cards"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        return tuple(map(Take, dict.fromkeys(state.players[self.seat].revealed)))

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Take)
        player = state.players[self.seat]
        player.take_openly(move.name)
        player.discards += without(player.revealed, move.name)
        player.revealed = ()
        emit(Did(self.seat, "keeps {}", (move.name,)))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        if isinstance(move, Take):
            return IllegalMove(f"{move.name} was not revealed.", summaries.GHIDORAH)
        return super().refusal(state, move)


class AfterSifting(Automatic[ClashState], frozen=True):
    seat: int

    def run(self, state: ClashState, emit: Emit) -> None:
        ask(state, ChooseSifted(self.seat), emit)


class LoseCard(Decision[ClashState], frozen=True):
    """A discard that a UFO or a rival's card forces."""

    cause: str

    def prompt(self, state: ClashState) -> str:
        return f"discard a card to {self.cause}"

    def moves(self, state: ClashState) -> tuple[Move, ...]:
        return tuple(map(Discard, state.players[self.seat].could_hold()))

    def apply(self, state: ClashState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Discard)
        discard(state.players[self.seat], move.name)
        emit(Did(self.seat, "discards {} to {}", (move.name, self.cause)))

    def refusal(self, state: ClashState, move: Move) -> IllegalMove:
        return not_held(move.name) if isinstance(move, Discard) else super().refusal(state, move)
