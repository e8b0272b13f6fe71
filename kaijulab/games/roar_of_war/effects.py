"""What Strategy cards do. Each effect keeps its text beside its code."""

from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from kaijulab.engine import Automatic, Decision, Emit, Roll
from kaijulab.engine.steps import Names
from kaijulab.engine.words import plural
from kaijulab.games.roar_of_war import events
from kaijulab.games.roar_of_war.combat import D4, MOMENTS, MOST_TOKENS, Fight, Moment, Spot, defeats
from kaijulab.games.roar_of_war.knowledge import identifying, show
from kaijulab.games.roar_of_war.losses import add_tokens, discard
from kaijulab.games.roar_of_war.moves import Play
from kaijulab.games.roar_of_war.state import WarState

Aim = Literal["rival", "pile", "march"]
Stat = Literal["attack", "defence", "counter"]
Amount = Annotated[int, Meta(ge=1, le=9)]
Tokens = Annotated[int, Meta(ge=1, le=MOST_TOKENS)]

_STAT_NAMES = {"attack": "attack", "defence": "defence", "counter": "counterattack"}
_OWN: dict[Moment, dict[Stat, str]] = {
    "attacking": {"attack": "attack", "defence": "guard"},
    "defending": {"defence": "defence", "counter": "bonus"},
    "countering": {"counter": "bonus"},
    "countered": {"defence": "guard"},
}
"""At each moment, the player's own powers that still matter, as fields of a Fight."""
_THEIRS: dict[Moment, dict[Stat, str]] = {
    "attacking": _OWN["defending"],
    "defending": _OWN["attacking"],
    "countering": _OWN["countered"],
    "countered": _OWN["countering"],
}


class Use(NamedTuple):
    """One play of a card."""

    seat: int
    rival: int | None
    """The opponent in the fight, or the seat that the card was played on."""
    moment: Moment
    move: Play


class RollCounter(Roll[WarState], frozen=True):
    """The defender rolls dice, which join any that the counterattack has."""

    seat: int
    dice: int

    def label(self, names: Names) -> str:
        return f"Counterattack of {names[self.seat]}"

    def faces(self, state: WarState) -> tuple[str, ...]:
        return D4

    def count(self, state: WarState) -> int:
        return self.dice

    def apply(self, state: WarState, values: tuple[str, ...], emit: Emit) -> None:
        fight, rolled = fight_of(state), tuple(map(int, values))
        state.fight = replace(fight, dice=fight.dice + rolled)
        emit(events.RolledCounter(self.seat, rolled))


class TurnUp(Automatic[WarState], frozen=True):
    """Show a top card and, with `power`, discard it if it is an animal or that defeats it."""

    spot: Spot
    power: int | None = None

    def run(self, state: WarState, emit: Emit) -> None:
        card = show(state, self.spot)
        emit(events.Shown(state.owner(self.spot), card, self.spot.pile))
        fighter = state.cards.fighter.get(card)
        if self.power is not None and (fighter is None or defeats(self.power, fighter.defence)):
            discard(state, self.spot, emit)


def fight_of(state: WarState) -> Fight:
    assert state.fight is not None
    return state.fight


class Effect(Struct, frozen=True, forbid_unknown_fields=True, tag_field="effect", tag=str.lower):
    at: ClassVar[tuple[Moment, ...]] = tuple(MOMENTS)
    aim: ClassVar[Aim | None] = None
    is_major: ClassVar[bool] = False
    """A card may have only one such effect, since two could undo each other's targets."""
    is_single: ClassVar[bool] = True
    """A card may not have it twice."""

    def moments(self) -> tuple[Moment, ...]:
        return self.at

    def text(self) -> str:
        raise NotImplementedError

    def obstacle(self, state: WarState, seat: int) -> str | None:
        """Why a card with this effect cannot be played now, from public facts alone."""
        return None

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        raise NotImplementedError


def _adjust(state: WarState, field: str, by: int) -> None:
    fight = fight_of(state)
    value = getattr(fight, field) + by
    # The bonus may go below 0, since dice are added to it.
    state.fight = replace(fight, **{field: value if field == "bonus" else max(0, value)})


class Boost(Effect, frozen=True):
    stat: Stat
    by: Amount
    is_single = False

    def moments(self) -> tuple[Moment, ...]:
        return tuple(moment for moment, stats in _OWN.items() if self.stat in stats)

    def text(self) -> str:
        return f"+{self.by} {_STAT_NAMES[self.stat]}."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        _adjust(state, _OWN[use.moment][self.stat], self.by)


class Weaken(Effect, frozen=True):
    stat: Stat
    by: Amount
    is_single = False

    def moments(self) -> tuple[Moment, ...]:
        return tuple(moment for moment, stats in _THEIRS.items() if self.stat in stats)

    def text(self) -> str:
        return f"The enemy has −{self.by} {_STAT_NAMES[self.stat]}."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        _adjust(state, _THEIRS[use.moment][self.stat], -self.by)


class Bash(Effect, frozen=True):
    at = ("attacking",)

    def text(self) -> str:
        return "Your attack becomes equal to your defence."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        fight = fight_of(state)
        state.fight = replace(fight, attack=fight.guard)


class Reroll(Effect, frozen=True):
    at = ("countering", "countered")
    is_major = True

    def text(self) -> str:
        return "The dice are rolled again."

    def obstacle(self, state: WarState, seat: int) -> str | None:
        return None if fight_of(state).dice else "no dice were rolled"

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        fight = fight_of(state)
        state.fight = replace(fight, dice=())
        state.then(RollCounter(fight.seats[1], len(fight.dice)))


class Die(Effect, frozen=True):
    at = ("countering",)
    is_major = True

    def text(self) -> str:
        return "Roll a die and add it to your counterattack."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        state.then(RollCounter(use.seat, 1))


class Truce(Effect, frozen=True):
    at = ("defending", "countered")
    is_major = True

    def text(self) -> str:
        return "The fight ends, and both cards survive."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        state.fight = replace(fight_of(state), result="truce")
        emit(events.CalledOff())


class Wound(Effect, frozen=True):
    tokens: Tokens
    aim = "rival"

    def text(self) -> str:
        return f"Your rival takes {plural(self.tokens, 'token')}."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        assert use.rival is not None
        add_tokens(state, use.rival, self.tokens, emit)


class Heal(Effect, frozen=True):
    tokens: Tokens

    def text(self) -> str:
        return f"Return {plural(self.tokens, 'token')}."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        add_tokens(state, use.seat, -self.tokens, emit)


class Strain(Effect, frozen=True):
    tokens: Annotated[int, Meta(ge=1, lt=MOST_TOKENS)]

    def text(self) -> str:
        return f"Take {plural(self.tokens, 'token')} (never your third)."

    def obstacle(self, state: WarState, seat: int) -> str | None:
        is_third = state.armies[seat].tokens + self.tokens >= MOST_TOKENS
        return "it would give you a third token" if is_third else None

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        add_tokens(state, use.seat, self.tokens, emit)


class Scout(Effect, frozen=True):
    at = ("turn",)
    aim = "rival"
    is_major = True

    def text(self) -> str:
        return "A rival shows every top card that can be attacked."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        assert use.rival is not None
        for spot in reversed(state.exposed(use.rival)):
            state.then(*identifying(state, spot), TurnUp(spot))


class Shoot(Effect, frozen=True):
    power: Amount
    at = ("turn",)
    aim = "pile"
    is_major = True

    def text(self) -> str:
        return f"Turn up a target. It falls if an animal or of defence {self.power} or less."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        state.then(*identifying(state, use.move.spot), TurnUp(use.move.spot, self.power))


class March(Effect, frozen=True):
    at = ("turn",)
    aim = "march"
    is_major = True

    def text(self) -> str:
        return "Move a top card, not of the Last Row, to another of your piles."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        army, start, end = state.armies[use.seat], use.move.spot.pile, use.move.to
        assert end is not None
        army.set_pile(end, army.piles[end] + army.piles[start][-1:])
        army.set_pile(start, army.piles[start][:-1])
        emit(events.Marched(use.seat, start, end))


class Again(Effect, frozen=True):
    at = ("turn",)

    def text(self) -> str:
        return "Attack once more this turn."

    def apply(self, state: WarState, use: Use, emit: Emit) -> None:
        # The turn's question is waiting on the stack, so it is put twice.
        at = max(at for at, step in enumerate(state.steps) if isinstance(step, Decision))
        state.steps.insert(at, state.steps[at])


AnyEffect = (
    Boost
    | Weaken
    | Bash
    | Reroll
    | Die
    | Truce
    | Wound
    | Heal
    | Strain
    | Scout
    | Shoot
    | March
    | Again
)
