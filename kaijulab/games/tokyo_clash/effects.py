"""All that a pack's cards can do. Each effect's text stands beside its code."""

from typing import Annotated, Literal

from msgspec import Meta

from kaijulab.engine import Emit, IllegalMove
from kaijulab.engine.remarks import Aside
from kaijulab.engine.words import plural
from kaijulab.games.tokyo_clash import events, summaries
from kaijulab.games.tokyo_clash.attacks import Aim, can_grab, targets
from kaijulab.games.tokyo_clash.damage import Strike
from kaijulab.games.tokyo_clash.kinds import FULL_HEADS
from kaijulab.games.tokyo_clash.movement import Travel
from kaijulab.games.tokyo_clash.piles import AfterSifting, ChooseDeck, ChooseRecall, LoseCard, Pull
from kaijulab.games.tokyo_clash.resolution import Effect, ask, gain
from kaijulab.games.tokyo_clash.state import Blow, ClashState

Amount = Annotated[int, Meta(ge=1, le=9)]
Extra = Annotated[int, Meta(ge=0, le=9)]


class Go(Effect, frozen=True, tag="move"):
    spaces: Amount
    straight: bool = False

    def text(self) -> str:
        return f"Move {self.spaces}{' in a line' * self.straight}."

    def travel(self, state: ClashState, seat: int) -> Travel:
        return Travel(seat, seat, self.spaces + state.perk(seat, "swift"), self.straight)

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        state.steps.append(self.travel(state, seat))


class Aimed(Effect, frozen=True):
    """An effect that needs something in reach."""

    needs_target = True

    def aim(self, seat: int) -> Aim:
        raise NotImplementedError

    def can_start(self, state: ClashState, seat: int) -> bool:
        return can_grab(state, seat)

    def obstacle(self, state: ClashState, seat: int) -> IllegalMove:
        reason = f"No rival or Vehicle shares your space, {state.players[seat].space}."
        return IllegalMove(reason, summaries.MELEE)

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        if self.can_start(state, seat):
            state.steps.append(self.aim(seat))
        else:
            emit(Aside(seat, "has nothing in reach to attack"))


class Attack(Aimed, frozen=True, tag="attack"):
    value: Amount
    range: Extra = 0
    combo: Extra = 0
    barrage_damage: Extra = 0
    barrage_trophies: Extra = 0

    def extras(self) -> str:
        """Its text beyond the value and the Range, which a card shows as symbols."""
        words = [f"+{self.combo} damage per earlier action this turn."] if self.combo else []
        if self.barrage_damage or self.barrage_trophies:
            trophies = plural(1 + self.barrage_trophies, "trophy", "trophies")
            words.append(f"Barrage: +{self.barrage_damage}, {trophies}.")
        return " ".join(words)

    def text(self) -> str:
        reach = f" at Range {self.range}" if self.range else ""
        return f"Attack {self.value}{reach}. {self.extras()}".strip()

    def aim(self, seat: int) -> Aim:
        barrage = self.barrage_damage, self.barrage_trophies
        return Aim(seat, self.value, self.range, False, self.combo, barrage)

    def can_start(self, state: ClashState, seat: int) -> bool:
        if not self.range:
            return can_grab(state, seat)
        return bool(targets(state, seat, state.players[seat].space, self.aim(seat).reach(state)))

    def obstacle(self, state: ClashState, seat: int) -> IllegalMove:
        if not self.range:
            return super().obstacle(state, seat)
        reason = f"No rival is in a straight line within Range {self.aim(seat).reach(state)}."
        return IllegalMove(reason, summaries.RANGED)


class Hurl(Aimed, frozen=True, tag="throw"):
    spaces: Amount

    def text(self) -> str:
        return f"Throw a kaiju or Vehicle {plural(self.spaces, 'space')}."

    def aim(self, seat: int) -> Aim:
        return Aim(seat, self.spaces, only_throws=True)


class Blast(Effect, frozen=True, tag="blast"):
    damage: Amount
    within: Amount

    needs_target = True

    def text(self) -> str:
        return f"Hit every rival within {self.within} for {self.damage}."

    def victims(self, state: ClashState, seat: int, space: str) -> list[int]:
        distance, players = state.grid.distance[space], state.players
        near = [
            at for at in state.clockwise(state.king) if distance[players[at].space] <= self.within
        ]
        return [at for at in near if at != seat]

    def can_start(self, state: ClashState, seat: int) -> bool:
        return bool(self.victims(state, seat, state.players[seat].space))

    def obstacle(self, state: ClashState, seat: int) -> IllegalMove:
        return IllegalMove(f"No rival is within {plural(self.within, 'space')}.", summaries.ACTION)

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        victims = self.victims(state, seat, state.players[seat].space)
        state.then(*[Strike(Blow(seat, at, self.damage)) for at in victims])


class Energy(Effect, frozen=True, tag="energy"):
    amount: Amount

    def text(self) -> str:
        return f"Gain {self.amount} Energy."

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        gain(state, seat, self.amount, emit)

    def refund(self) -> tuple[int, int]:
        return 0, self.amount


class Absorb(Effect, frozen=True, tag="absorb"):
    most: Amount

    def text(self) -> str:
        return f"Gain 1 Energy per damage taken, up to {self.most}."

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        if state.unblocked:
            gain(state, seat, min(state.unblocked, self.most), emit)

    def refund(self) -> tuple[int, int]:
        return 0, self.most


class Head(Effect, frozen=True, tag="head"):
    def text(self) -> str:
        return "+1 head."

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        player = state.players[seat]
        player.heads = min(FULL_HEADS, player.heads + 1)
        emit(events.HeadsRaised(seat, player.heads))


class DrawMore(Effect, frozen=True, tag="draw"):
    cards: Amount = 1

    def text(self) -> str:
        return f"Draw {plural(self.cards, 'card')}."

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        state.steps.append(Pull(seat, self.cards))

    def refund(self) -> tuple[int, int]:
        return self.cards, 0


class Sift(Effect, frozen=True, tag="sift"):
    cards: Amount = 1

    def text(self) -> str:
        return f"Reveal {plural(self.cards, 'card')}, +1 per head. Keep one."

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        count = self.cards + state.players[seat].heads
        state.then(Pull(seat, count, face_up=True), AfterSifting(seat))

    def refund(self) -> tuple[int, int]:
        return 1, 0


class Fetch(Effect, frozen=True, tag="recall"):
    to: Literal["hand", "deck"]
    card: str = ""

    def text(self) -> str:
        what = f"a discarded {self.card}" if self.card else "a discard"
        return f"Take back {what}." if self.to == "hand" else f"Put {what} on your deck."

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        ask(state, ChooseRecall(seat, self.to, self.card), emit)

    def refund(self) -> tuple[int, int]:
        return int(self.to == "hand"), 0


class Spy(Effect, frozen=True, tag="peek"):
    def text(self) -> str:
        return "Look at the top card of a rival's deck."

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        ask(state, ChooseDeck(seat), emit)


class OnRival(Effect, frozen=True):
    """An effect that lapses if the card's attack involved no other kaiju."""

    needs_rival = True

    def begin(self, state: ClashState, seat: int, emit: Emit) -> None:
        if state.rival is not None:
            self.afflict(state, seat, state.rival, emit)

    def afflict(self, state: ClashState, seat: int, rival: int, emit: Emit) -> None:
        raise NotImplementedError


class Shove(OnRival, frozen=True, tag="push"):
    spaces: Amount

    def text(self) -> str:
        return f"Push them up to {plural(self.spaces, 'space')}."

    def afflict(self, state: ClashState, seat: int, rival: int, emit: Emit) -> None:
        state.steps.append(Travel(seat, rival, self.spaces))


class Drain(OnRival, frozen=True, tag="drain"):
    amount: Amount

    def text(self) -> str:
        return f"They lose {self.amount} Energy."

    def afflict(self, state: ClashState, seat: int, rival: int, emit: Emit) -> None:
        gain(state, rival, -self.amount, emit)


class Stun(OnRival, frozen=True, tag="stun"):
    def text(self) -> str:
        return "They discard a card."

    def afflict(self, state: ClashState, seat: int, rival: int, emit: Emit) -> None:
        if state.players[rival].hand:
            state.steps.append(LoseCard(rival, state.players[seat].kaiju))


class Counter(OnRival, frozen=True, tag="counter"):
    damage: Amount

    def text(self) -> str:
        return f"Hit them for {self.damage}."

    def afflict(self, state: ClashState, seat: int, rival: int, emit: Emit) -> None:
        state.steps.append(Strike(Blow(seat, rival, self.damage), "a counterblow"))


AnyEffect = (
    Go | Attack | Hurl | Blast | Energy | Absorb | Head | DrawMore | Sift | Fetch | Spy
    | Shove | Drain | Stun | Counter
)  # fmt: skip
