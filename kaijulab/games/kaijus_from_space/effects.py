"""The effects that a pack's cards are made of. Each has its text beside its code."""

from typing import Annotated, Literal

from msgspec import Meta

from kaijulab.engine import Automatic, Emit
from kaijulab.engine.steps import Names
from kaijulab.engine.words import listing
from kaijulab.games.kaijus_from_space import events
from kaijulab.games.kaijus_from_space.auras import Amount, KaijuAura
from kaijulab.games.kaijus_from_space.casting import Cast, Effect, asker, resolve
from kaijulab.games.kaijus_from_space.choices import (
    Aimed,
    OfferUnleash,
    PickChampion,
    PickDial,
    PickOption,
    YesOrNo,
)
from kaijulab.games.kaijus_from_space.damage import Hit, Volley, heal
from kaijulab.games.kaijus_from_space.dials import HUMANS, SECTORS, Human, advance_humans
from kaijulab.games.kaijus_from_space.escalation import PassTheDie
from kaijulab.games.kaijus_from_space.luck import DieRoll
from kaijulab.games.kaijus_from_space.plots import DrawPlot
from kaijulab.games.kaijus_from_space.state import InForce, KaijuState
from kaijulab.games.kaijus_from_space.transform import SwapSheet, lift_stun, next_kaiju_turn, stun
from kaijulab.games.kaijus_from_space.wording import PHRASES, clause, said_of, verb

Need = Annotated[int, Meta(ge=2, le=6)]
Effects = Annotated["tuple[AnyEffect, ...]", Meta(min_length=1, max_length=4)]


class Damage(Effect, frozen=True):
    to: Literal["city", "defenders", "either", "both"]
    amount: Amount
    per: Literal["", "form", "champion"] = ""

    def text(self) -> str:
        to = {"either": "either human dial", "both": "both human dials"}.get(self.to)
        more = {
            "": "",
            "form": ", +1 if charged or +2 if unstable",
            "champion": ", +1 per champion in play",
        }
        return f"deal {self.amount} to {to or f'the {self.to}'}{more[self.per]}"

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        points = self.amount
        if self.per == "champion":
            points += len(state.champions)
        elif self.per == "form" and cast.you is not None:
            points += state.kaijus[cast.you].damage // SECTORS
        if self.to == "either":
            state.then(PickDial(*asker(cast.you), points, cast))
        elif self.to == "both":
            state.then(*[Hit(dial, points, cast.source, cast.you) for dial in HUMANS])
        else:
            Hit(self.to, points, cast.source, cast.you).run(state, emit)


class Repair(Effect, frozen=True):
    dial: Human
    amount: Amount

    def text(self) -> str:
        return f"the {self.dial} {'heals' if self.dial == 'city' else 'heal'} {self.amount}"

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        before = state.humans[self.dial]
        after = state.humans[self.dial] = advance_humans(before, -self.amount)[0]
        emit(events.Repaired(self.dial, self.amount, before, after))


class Destroy(Effect, frozen=True):
    count: Literal[1, 2] = 1

    def text(self) -> str:
        return "destroy a champion" if self.count == 1 else "destroy up to two champions"

    def is_possible(self, state: KaijuState) -> bool:
        return bool(state.champions)

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        if state.champions:
            state.then(PickChampion(*asker(cast.you), self.count))
        else:
            emit(events.Fizzled("there is no champion to destroy"))


class Hurt(Aimed, frozen=True):
    amount: Amount
    by_them: bool = False
    """The chosen kaiju deals it, so its doubling counts. Otherwise no kaiju does."""

    def text(self) -> str:
        if self.by_them:
            return f"they hit {PHRASES[self.who]} for {self.amount}"
        return f"{PHRASES[self.who]} {verb(self.who, 'take')} {self.amount}"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        state.then(Volley(seats, self.amount, cast.source, cast.them if self.by_them else None))


class Heal(Aimed, frozen=True):
    amount: Amount

    def text(self) -> str:
        return f"{PHRASES[self.who]} {verb(self.who, 'heal')} {self.amount}"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        state.then(*[_Healing(seat, self.amount, cast.source) for seat in seats])


class _Healing(Automatic[KaijuState], frozen=True):
    seat: int
    points: int
    source: str

    def run(self, state: KaijuState, emit: Emit) -> None:
        heal(state, self.seat, self.points, self.source, emit)


class Stun(Aimed, frozen=True):
    def text(self) -> str:
        return f"{PHRASES[self.who]} {verb(self.who, 'get')} stunned"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        for seat in seats:
            stun(state, seat, emit)


class Unleash(Aimed, frozen=True):
    count: Literal[1, 2] = 1

    def text(self) -> str:
        return f"{PHRASES[self.who]} may unleash {self.count}"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        state.then(*[OfferUnleash(seat, self.count) for seat in seats])


class ExtraSkill(Aimed, frozen=True):
    def text(self) -> str:
        return f"{PHRASES[self.who]} may play an extra skill"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        for seat in seats:
            state.kaijus[seat].skills_left += 1
            state.kaijus[seat].passed = False
        emit(events.Granted(seats, "one extra skill"))


class ExtraTurn(Effect, frozen=True):
    def text(self) -> str:
        return "the kaijus get an extra turn before the humans act"

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        state.extra_turns += 1


class NewSheet(Aimed, frozen=True):
    def text(self) -> str:
        return f"{PHRASES[self.who]} {verb(self.who, 'draw')} a new kaiju sheet"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        state.then(*[SwapSheet(seat) for seat in seats])


class Lasting(Aimed, frozen=True):
    auras: Annotated[tuple[KaijuAura, ...], Meta(min_length=1, max_length=3)]
    until: Literal["this turn", "this round", "next turn"]

    def text(self) -> str:
        when = "until the next kaiju turn ends" if self.until == "next turn" else self.until
        return f"{when}, {said_of(self.who, listing(aura.text(self.who) for aura in self.auras))}"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        next_turn = next_kaiju_turn(state)
        ends = {"this turn": state.clock, "this round": next_turn - 1, "next turn": next_turn}
        emit(events.Granted(seats, listing(aura.badge() for aura in self.auras)))
        for aura in self.auras:
            for seat in seats:
                state.add_aura(InForce(aura, cast.source, seat, ends[self.until]))
                if aura.kind == "no stun":
                    lift_stun(state, seat, emit)


class PlotHole(Effect, frozen=True):
    def text(self) -> str:
        return "draw a plot hole"

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        state.then(DrawPlot("hole"))


class Escalate(Effect, frozen=True):
    need: Need = 2

    def text(self) -> str:
        return (
            f"an ally rolls. On {self.need}+ they may deal the roll to either human dial, "
            "then pass the die on. Each roll needs 1 more than the last"
        )

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        state.then(PassTheDie(self.need, cast))


class Pick(Aimed, frozen=True):
    """Choose a kaiju, whom the effects inside call "them"."""

    then: Effects

    @property
    def parts(self) -> tuple[Effect, ...]:
        return self.then

    def text(self) -> str:
        return f"pick {PHRASES[self.who]}: {clause(self.then)}"

    def affect(self, state: KaijuState, cast: Cast, seats: tuple[int, ...], emit: Emit) -> None:
        for seat in reversed(seats):
            resolve(state, self.then, Cast(cast.source, cast.you, seat))


class Choose(Effect, frozen=True):
    options: Effects
    may: bool = False

    def __post_init__(self) -> None:
        if len({option.kind for option in self.options}) < len(self.options):
            raise ValueError("The options of a choice must be different kinds of effect")

    @property
    def parts(self) -> tuple[Effect, ...]:
        return self.options

    def text(self) -> str:
        return "you may " * self.may + " or ".join(option.text() for option in self.options)

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        options = tuple([option for option in self.options if option.is_possible(state)])
        if len(options) + self.may > 1:
            state.then(PickOption(*asker(cast.you), options, cast, self.may))
        else:
            resolve(state, options, cast)


class Roll(Effect, frozen=True):
    need: Need
    then: Effects
    otherwise: Annotated["tuple[AnyEffect, ...]", Meta(max_length=4)] = ()

    @property
    def parts(self) -> tuple[Effect, ...]:
        return self.then + self.otherwise

    def text(self) -> str:
        success = f"{self.need}{'+' * (self.need < 6)}"
        if self.otherwise:
            return f"roll. On {success}, {clause(self.then)}. If not, {clause(self.otherwise)}"
        return f"roll. On {success}, {clause(self.then)}"

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        state.then(SkillRoll(self, cast))


class SkillRoll(DieRoll, frozen=True):
    effect: Roll
    cast: Cast

    def label(self, names: Names) -> str:
        return "roll"

    def apply(self, state: KaijuState, values: tuple[str, ...], emit: Emit) -> None:
        roll, effect = int(values[0]), self.effect
        state.dice = ((self.cast.source, roll),)
        emit(events.Tried(self.cast.you, roll, effect.need))
        resolve(state, effect.then if roll >= effect.need else effect.otherwise, self.cast)


class Ask(Effect, frozen=True):
    """A condition about a prop or a gesture. `bots` is the answer when no person gives one."""

    condition: Annotated[str, Meta(min_length=1, max_length=60)]
    bots: bool
    then: Effects

    @property
    def parts(self) -> tuple[Effect, ...]:
        return self.then

    def text(self) -> str:
        return f"if {self.condition}, {clause(self.then)}"

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        question = YesOrNo(*asker(cast.you), self.condition, self.bots, self.then, cast)
        if state.setup.options.no_prompts:
            question.apply(state, question.default(state), emit)
        else:
            state.then(question)


class IfHurt(Effect, frozen=True):
    then: Effects

    @property
    def parts(self) -> tuple[Effect, ...]:
        return self.then

    def text(self) -> str:
        return f"if you took damage in the last human turn, {clause(self.then)}"

    def run(self, state: KaijuState, cast: Cast, emit: Emit) -> None:
        if cast.you is not None and state.kaijus[cast.you].hurt:
            resolve(state, self.then, cast)
        else:
            emit(events.Fizzled("it took no damage in the last human turn, so nothing happens"))


AnyEffect = (
    Damage
    | Repair
    | Destroy
    | Hurt
    | Heal
    | Stun
    | Unleash
    | ExtraSkill
    | ExtraTurn
    | NewSheet
    | Lasting
    | PlotHole
    | Escalate
    | Pick
    | Choose
    | Roll
    | Ask
    | IfHurt
)
