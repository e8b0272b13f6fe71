"""The components of a pack, and the checks that keep a user's pack playable.

In a State a component is its name.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from kaijulab.engine import Deck, Drawable
from kaijulab.engine.packs import PLAIN_NAME, check_names
from kaijulab.engine.words import cite, sentence
from kaijulab.games.kaijus_from_space import effects
from kaijulab.games.kaijus_from_space.auras import (
    Aim,
    Aura,
    Cover,
    HumanAura,
    KaijuAura,
    Shield,
    Triggered,
    tag_of,
)
from kaijulab.games.kaijus_from_space.casting import Effect
from kaijulab.games.kaijus_from_space.choices import Aimed
from kaijulab.games.kaijus_from_space.dials import (
    CLOCKWISE,
    FORMS,
    HUMAN_SECTORS,
    HUMANS,
    SECTORS,
    Form,
    Status,
    Symbol,
)
from kaijulab.games.kaijus_from_space.effects import AnyEffect
from kaijulab.games.kaijus_from_space.moves import Order, all_moves
from kaijulab.games.kaijus_from_space.plots import TWIST
from kaijulab.games.kaijus_from_space.state import MOST_TOKENS, Side
from kaijulab.games.kaijus_from_space.wording import Who, clause, said_of, sentences

MOST_PLAYERS = 5
DEEPEST = 3

Name = Annotated[str, Meta(pattern=PLAIN_NAME, max_length=20)]
Face = Annotated[int, Meta(ge=1, le=6)]
Effects = Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=4)]
Sector = Annotated[tuple[Symbol, ...], Meta(min_length=1, max_length=3)]
Sectors = Annotated[tuple[Sector, ...], Meta(min_length=HUMAN_SECTORS, max_length=HUMAN_SECTORS)]


class When(Triggered, frozen=True):
    """A passive that goes off at most once a round.

    A kaiju uses an "action" when it likes. "Strain" is playing a skill in overdrive.
    """

    then: Effects
    moment: Literal["action", "transform", "strain", "token", "human turn", "round end"]

    @property
    def kind(self) -> str:
        return self.moment

    def text(self, who: Who) -> str:
        one = "you" if who == "you" else "a kaiju"
        s = "" if who == "you" else "s"
        opening = {
            "action": "once a round, as a free action",
            "transform": f"once a round, when damage transforms {one}",
            "strain": f"once a round, after {one} play{s} in overdrive",
            "token": "once a round, after a token is earned",
            "human turn": "before the humans act",
            "round end": "after the humans act",
        }
        return f"{opening[self.moment]}: {clause(self.then)}"

    def badge(self) -> str:
        cue = {"strain": "overdrive", "human turn": "each round", "round end": "each round"}
        return f"{cue.get(self.moment, self.moment)}: {clause(self.then).removeprefix('the ')}"


def _passive_text(passive: Aura, who: Who) -> str:
    is_whole = isinstance(passive, When | HumanAura)
    return sentence(passive.text(who) if is_whole else said_of(who, passive.text(who)))


class Component(Struct, Drawable, frozen=True, dict=True, forbid_unknown_fields=True):
    """Left last in a cell, it draws itself."""


class Sheet(Component, frozen=True, rename={"kaiju_class": "class"}):
    name: Name
    kaiju_class: Face
    threat: Face
    passive: KaijuAura | When

    def __post_init__(self) -> None:
        if isinstance(self.passive, When):
            _check(self.name, self.passive.then, {"you"})

    @property
    def passive_text(self) -> str:
        return _passive_text(self.passive, "you")


class Dial(Component, frozen=True):
    name: Name
    form: Form
    sectors: Annotated[tuple[Status, ...], Meta(min_length=SECTORS, max_length=SECTORS)]
    """Clockwise from the upper right, with the pointer at 0."""

    def __post_init__(self) -> None:
        if set(self.sectors) == {"locked"}:
            raise ValueError(f"Dial {self.name} needs a sector that is not locked")

    @cached_property
    def statuses(self) -> tuple[tuple[Status, ...], ...]:
        """For each position, the state of the left stack's skills and then the right's."""
        return tuple(
            tuple(self.sectors[(CLOCKWISE.index(skill) - at) % SECTORS] for skill in range(SECTORS))
            for at in range(SECTORS)
        )


class Text(Component, frozen=True):
    """A named list of effects: an unleashed move, or half of a plot card."""

    name: Name
    effects: Effects

    @cached_property
    def text(self) -> str:
        return sentences(self.effects)

    @cached_property
    def move(self) -> Order:
        return Order("play", self.name)


class Skill(Text, frozen=True):
    overdrive: Effects

    @cached_property
    def overdrive_text(self) -> str:
        return sentences(self.overdrive)


class Stack(Component, frozen=True):
    name: Name
    skills: tuple[Skill, Skill, Skill]
    back: Text

    def __post_init__(self) -> None:
        for skill in self.skills:
            _check(skill.name, skill.effects + skill.overdrive, {"you", "skill"})
        _check(self.back.name, self.back.effects, {"you", "skill"})


class Champion(Component, frozen=True):
    name: Name
    entry: effects.Hurt
    passive: KaijuAura | Shield | Cover | Aim | When

    def __post_init__(self) -> None:
        _check(self.name, [self.entry], set())
        if isinstance(self.passive, When):
            if self.passive.moment == "action":
                raise ValueError(f"{self.name}: only a kaiju's passive can be an action")
            is_about_one = self.passive.moment in ("transform", "strain")
            _check(self.name, self.passive.then, {"them"} if is_about_one else set())

    @property
    def entry_text(self) -> str:
        return sentences([self.entry])

    @cached_property
    def passive_text(self) -> str:
        return _passive_text(self.passive, "all")


class Plot(Component, frozen=True):
    """It goes by its device's name."""

    device: Text
    hole: Text

    def __post_init__(self) -> None:
        for half in self.device, self.hole:
            _check(half.name, half.effects, set())

    def half(self, side: Side) -> Text:
        return self.device if side == "device" else self.hole


def _check(card: str, parts: Iterable[Effect], has: set[str], depth: int = 1) -> None:
    """Refuse effects that speak of someone whom the card lacks, or that could loop."""
    for effect in parts:
        if depth > DEEPEST:
            raise ValueError(f"{card}: effects can be nested only {DEEPEST} deep")
        for need in _needs(effect):
            if need not in has:
                raise ValueError(f"{card}: {cite(effect.text())} {_LACKS[need]}")
        inside = has | {"them"} if isinstance(effect, effects.Pick) else has
        _check(card, effect.parts, inside, depth + 1)


_LACKS = {
    "you": "can be only on a kaiju's own card",
    "them": "must be inside a pick, which says who they are",
    "skill": "can be only on a skill",
}


def _needs(effect: Effect) -> Iterator[str]:
    who = effect.who if isinstance(effect, Aimed) else ""
    is_own = isinstance(effect, effects.Damage) and effect.per == "form"
    if is_own or who in ("you", "ally", "allies") or isinstance(effect, effects.IfHurt):
        yield "you"
    if who == "them" or (isinstance(effect, effects.Hurt) and effect.by_them):
        yield "them"
    if isinstance(effect, effects.PlotHole | effects.Escalate):
        yield "skill"


class Cards(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A whole pack. It must hold enough of everything for five players."""

    city: Sectors
    defenders: Sectors
    twists: Annotated[int, Meta(ge=0, le=10)]
    sheets: Annotated[tuple[Sheet, ...], Meta(min_length=MOST_PLAYERS + 1, max_length=50)]
    dials: Annotated[tuple[Dial, ...], Meta(max_length=90)]
    stacks: Annotated[tuple[Stack, ...], Meta(min_length=2 * MOST_PLAYERS + 1, max_length=100)]
    champions: Annotated[tuple[Champion, ...], Meta(min_length=MOST_TOKENS, max_length=100)]
    plots: Annotated[tuple[Plot, ...], Meta(min_length=1, max_length=100)]

    def __post_init__(self) -> None:
        for form, dials in self.dials_of.items():
            if len(dials) < MOST_PLAYERS:
                raise ValueError(f"It needs {MOST_PLAYERS} {form} dials, but has {len(dials)}")
        named: list[Sheet | Dial | Stack | Champion | Text] = [*self.sheets, *self.dials]
        named += [*self.stacks, *self.champions]
        named += [card for stack in self.stacks for card in (*stack.skills, stack.back)]
        named += [half for plot in self.plots for half in (plot.device, plot.hole)]
        check_names([card.name for card in named], [*HUMANS, TWIST])

    @cached_property
    def sheet(self) -> dict[str, Sheet]:
        return {sheet.name: sheet for sheet in self.sheets}

    @cached_property
    def dial(self) -> dict[str, Dial]:
        return {dial.name: dial for dial in self.dials}

    @cached_property
    def dials_of(self) -> dict[Form, list[str]]:
        return {form: [dial.name for dial in self.dials if dial.form == form] for form in FORMS}

    @cached_property
    def stack(self) -> dict[str, Stack]:
        return {stack.name: stack for stack in self.stacks}

    @cached_property
    def skill(self) -> dict[str, Text]:
        """Skills and unleashed moves."""
        return {card.name: card for stack in self.stacks for card in (*stack.skills, stack.back)}

    @cached_property
    def stack_of(self) -> dict[str, Stack]:
        return {card.name: stack for stack in self.stacks for card in (*stack.skills, stack.back)}

    @cached_property
    def champion(self) -> dict[str, Champion]:
        return {champion.name: champion for champion in self.champions}

    @cached_property
    def plot(self) -> dict[str, Plot]:
        return {plot.device.name: plot for plot in self.plots}

    @cached_property
    def sheet_box(self) -> Deck:
        return Deck.shuffled(self.sheet)

    @cached_property
    def base_dials(self) -> Deck:
        return Deck.shuffled(self.dials_of["base"])

    @cached_property
    def skill_deck(self) -> Deck:
        return Deck.shuffled(self.stack)

    @cached_property
    def plot_deck(self) -> Deck:
        return Deck.shuffled([*self.plot, *[TWIST] * self.twists])

    @property
    def options(self) -> list[str]:
        """What can follow "choose" in a move."""
        return [tag_of(kind.__name__) for kind in get_args(AnyEffect)]

    @cached_property
    def moves(self) -> dict[str, Order]:
        return all_moves(self)

    def human_dial(self, dial: str) -> tuple[tuple[Symbol, ...], ...]:
        return self.city if dial == "city" else self.defenders
