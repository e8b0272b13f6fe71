"""What a card can do at once. Each effect has its code and its text side by side."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from kaijulab.engine import Emit
from kaijulab.engine.remarks import Did, Remark
from kaijulab.engine.words import plural
from kaijulab.games.arrr import crew, hands
from kaijulab.games.arrr.dice import AddDice
from kaijulab.games.arrr.events import Paid, Turned
from kaijulab.games.arrr.knowledge import take_openly
from kaijulab.games.arrr.seas import ChooseSwap
from kaijulab.games.arrr.state import ArrrState, Pending, Throw
from kaijulab.games.arrr.symbols import JOLLY, Amount, Face, Stat, Timing


class Effect(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do"):
    timing: ClassVar[Timing | None] = None
    """The one time at which it makes sense, if there is one."""

    def text(self) -> str:
        """Words for the card, about its target, with no capital or full stop."""
        raise NotImplementedError

    def applies(self, state: ArrrState, target: int) -> bool:
        """Whether a card that starts with it can be used on `target`. It sees no secrets."""
        return True

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        raise NotImplementedError


def pay(state: ArrrState, seat: int, amount: int, emit: Emit) -> None:
    """Move Pieces from the reserve to a chest, or back as far as the chest has them."""
    player = state.players[seat]
    amount = max(amount, -player.pieces)
    player.pieces += amount
    emit(Paid(seat, amount, player.pieces))


def dice_text(count: int, more: str, stat: Stat | None) -> str:
    """A number of dice, as a card says it.

    >>> dice_text(2, "more", "wits"), dice_text(1, "fewer", None)
    ('2 more Wits dice', '1 fewer die')
    """
    words = [str(count), more, (stat or "").capitalize(), "die" if count == 1 else "dice"]
    return " ".join(filter(None, words))


class DrawCards(Effect, frozen=True, tag="draw"):
    deck: Literal["crew", "event", "either"]
    cards: Amount = 1

    def text(self) -> str:
        if self.deck == "either":
            return f"draw {plural(self.cards, 'card')} of either deck"
        return f"draw {plural(self.cards, 'crew card' if self.deck == 'crew' else 'event')}"

    def applies(self, state: ArrrState, target: int) -> bool:
        return self.deck != "event" or state.setup.options.mode != "swabber"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        seat, has_events = pending.target, state.setup.options.mode != "swabber"
        if self.deck == "either" and has_events:
            state.then(*[hands.ChooseDeck(seat)] * self.cards)
        elif self.deck != "event":
            state.then(hands.DrawOrReshuffle(seat, "crew", self.cards))
        elif has_events:
            state.then(hands.DrawOrReshuffle(seat, "event", self.cards))


class DiscardCards(Effect, frozen=True, tag="discard"):
    cards: Amount = 1

    def text(self) -> str:
        return f"discard {plural(self.cards, 'card')}"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        hands.must_discard(state, pending.target, self.cards)


class Salvage(Effect, frozen=True, tag="salvage"):
    def text(self) -> str:
        return "take the top crew discard"

    def applies(self, state: ArrrState, target: int) -> bool:
        return bool(state.discards["crew"])

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        if discards := state.discards["crew"]:
            state.discards["crew"] = discards[:-1]
            take_openly(state, pending.target, discards[-1])
            emit(Did(pending.target, "picks up {}", discards[-1:]))


class Gain(Effect, frozen=True, tag="gain"):
    pieces: Amount = 1

    def text(self) -> str:
        return f"take {plural(self.pieces, 'Piece')}"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        pay(state, pending.target, self.pieces, emit)


class Lose(Effect, frozen=True, tag="lose"):
    pieces: Amount = 1

    def text(self) -> str:
        return f"lose {plural(self.pieces, 'Piece')}"

    def applies(self, state: ArrrState, target: int) -> bool:
        return state.players[target].pieces > 0

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        if self.applies(state, pending.target):
            pay(state, pending.target, -self.pieces, emit)


class Steal(Lose, frozen=True, tag="steal"):
    def text(self) -> str:
        return f"steal {plural(self.pieces, 'Piece')}"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        if stolen := min(self.pieces, state.players[pending.target].pieces):
            pay(state, pending.target, -stolen, emit)
            pay(state, pending.seat, stolen, emit)


class Damage(Effect, frozen=True, tag="damage"):
    points: Amount = 1

    def text(self) -> str:
        return f"{self.points} damage"

    def applies(self, state: ArrrState, target: int) -> bool:
        return bool(state.players[target].crew)

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        if blocked := min(self.points, state.players[pending.target].perks.armour):
            emit(Did(pending.target, "shrugs off {} damage", (blocked,)))
        crew.damage(state, pending.target, self.points - blocked, emit)


class Deplete(Effect, frozen=True, tag="deplete"):
    def text(self) -> str:
        return "deplete the whole crew"

    def applies(self, state: ArrrState, target: int) -> bool:
        player, usable = state.players[target], state.cards.usable
        return any(card in usable and card not in player.depleted for card in player.crew)

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        player = state.players[pending.target]
        player.depleted += tuple(card for card in player.crew if card not in player.depleted)
        emit(Did(pending.target, "depletes every crew card"))


class SwapSeas(Effect, frozen=True, tag="swap"):
    def text(self) -> str:
        return "swap two neighbours"

    def applies(self, state: ArrrState, target: int) -> bool:
        return len(state.seas) > 1

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        if self.applies(state, pending.target):
            state.then(ChooseSwap(pending.seat))


class OnThrow(Effect, frozen=True):
    """It changes a number of dice in any throw, or only in a throw of one stat."""

    dice: Amount
    stat: Stat | None = None

    def applies(self, state: ArrrState, target: int) -> bool:
        return self.stat in (None, state.throw_of(target).stat)


class FewerDice(OnThrow, frozen=True, tag="fewer-dice"):
    timing = "before"

    def text(self) -> str:
        return dice_text(self.dice, "fewer", self.stat)

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        throw = state.throw_of(pending.target)
        state.change_throw(replace(throw, fewer=throw.fewer + self.dice))
        emit(Did(pending.target, "will throw {}", (self.text(),)))


class MoreDice(OnThrow, frozen=True, tag="more-dice"):
    timing = "after"

    def text(self) -> str:
        return dice_text(self.dice, "more", self.stat)

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        state.then(AddDice(pending.target, self.dice))


def _misses(throw: Throw, face: Face | None) -> list[int]:
    """The places of the dice that failed, and that show `face` if one is given."""
    return [
        place
        for place, shown in enumerate(throw.faces)
        if face in (None, shown) and not throw.is_success(shown)
    ]


class OnMisses(Effect, frozen=True):
    """It changes up to a number of the dice that failed, or of those that show one face."""

    timing = "after"
    dice: Amount
    face: Face | None = None

    def which(self) -> str:
        if self.face is None:
            return plural(self.dice, "miss", "misses")
        return plural(self.dice, "blank" if self.face == "blank" else f"{self.face.title()} face")

    def applies(self, state: ArrrState, target: int) -> bool:
        return bool(_misses(state.throw_of(target), self.face))


class Reroll(OnMisses, frozen=True, tag="reroll"):
    def text(self) -> str:
        return f"reroll {'up to ' * (self.dice > 1)}{self.which()}"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        throw = state.throw_of(pending.target)
        if places := _misses(throw, self.face)[: self.dice]:
            kept = tuple(face for place, face in enumerate(throw.faces) if place not in places)
            state.change_throw(replace(throw, faces=kept))
            state.then(AddDice(pending.target, len(places)))


class TurnDice(OnMisses, frozen=True, tag="turn"):
    def text(self) -> str:
        return f"turn {'up to ' * (self.dice > 1)}{self.which()} to jolly"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        throw = state.throw_of(pending.target)
        places = _misses(throw, self.face)[: self.dice]
        faces = tuple(JOLLY if place in places else face for place, face in enumerate(throw.faces))
        state.change_throw(throw := replace(throw, faces=faces))
        emit(Turned(pending.target, len(places), throw))


class Answer(Effect, frozen=True):
    """It acts on the effect beneath it in the pile. Nothing can target a Captain's."""

    timing = "answer"
    to: Literal["event", "ability", "penalty"]


class Cancel(Answer, frozen=True, tag="cancel"):
    def text(self) -> str:
        return f"cancel the {self.to}"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        beneath = state.pile[-1]
        state.pile = (*state.pile[:-1], replace(beneath, cancelled=True))
        what = "{} is cancelled." if self.to == "event" else f"The {self.to} of {{}} is cancelled."
        emit(Remark(what, (beneath.card,)))


class Overboard(Answer, frozen=True, tag="overboard"):
    to: Literal["ability"] = "ability"

    def text(self) -> str:
        return "discard the ability's card"

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        beneath = state.pile[-1]
        if beneath.card in state.players[beneath.seat].crew:
            crew.lose(state, beneath.seat, beneath.card, emit)


Reward = DrawCards | Salvage
Penalty = Damage | Lose | DiscardCards
Instant = (
    Reward
    | Penalty
    | Gain
    | Steal
    | Deplete
    | SwapSeas
    | FewerDice
    | MoreDice
    | Reroll
    | TurnDice
    | Cancel
    | Overboard
)
