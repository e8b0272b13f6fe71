"""The position in a game of Kaijus from Space!."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import Meta, Struct

from kaijulab.engine import Deck, Setup, State
from kaijulab.engine.state import copies
from kaijulab.games.kaijus_from_space.auras import Aura, Overdrive
from kaijulab.games.kaijus_from_space.dials import FORMS, SECTORS, Form, Status

if TYPE_CHECKING:
    from kaijulab.games.kaijus_from_space.cards import Cards

MOST_TOKENS = 12
FOREVER = -1
Side = Literal["device", "hole"]


class Options(Struct, frozen=True):
    tokens: Annotated[
        int,
        Meta(ge=0, le=MOST_TOKENS, title="Tokens to win", description="0 means two per player"),
    ] = 0
    no_entry_damage: Annotated[
        bool, Meta(title="No entry damage", description="Easier: champions arrive harmlessly")
    ] = False
    no_prompts: Annotated[
        bool, Meta(title="No props or gestures", description="People get the bots' answers")
    ] = False


class InForce(Struct, frozen=True, gc=False):
    """An aura that is changing the rules, and the card that it comes from."""

    aura: Aura
    source: str
    seat: int | None = None
    """The kaiju that it applies to; None for all of them."""
    until: int = FOREVER
    """The last tick of the clock at which it holds. A passive lasts as long as its card."""


class Kaiju(Struct, gc=False):
    """One seat. Every field is immutable, so a shallow copy is independent."""

    sheet: str = ""
    dial: str = ""
    damage: int = 0
    """Base is 0 to 5, charged 6 to 11 and unstable 12 to 17."""
    stacks: tuple[str, ...] = ()
    unleashed: tuple[str, ...] = ()
    skills_left: int = 1
    passed: bool = False
    stunned_until: int = 0
    """The last tick of the clock at which it is stunned, or 0 if it is not."""
    hurt: bool = False
    """It took damage in the latest human turn."""
    dealt: int = 0
    """Damage that skills have dealt to the humans since it last began one."""
    meltdowns: int = 0

    @property
    def form(self) -> Form:
        return FORMS[self.damage // SECTORS]

    @property
    def position(self) -> int:
        return self.damage % SECTORS


class KaijuState(State):
    setup: "Setup[Cards, Options]"
    cards: "Cards"
    kaijus: list[Kaiju]
    humans: dict[str, int]
    """The position of each human dial."""
    skill_deck: Deck
    plot_deck: Deck
    target: int
    laps: tuple[str, ...] = ()
    """The dial that earned each token, apart from those that a position started with."""
    tokens: int = 0
    champions: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()
    auras: dict[str, tuple[InForce, ...]] = {}
    """By kind, oldest first. Copies share it, so it is replaced and never changed."""
    used: tuple[str, ...] = ()
    """The passives that have gone off this round."""
    chain: tuple[int, ...] = ()
    """The kaijus that have blasted their allies in the meltdown chain under way."""
    round: int = 1
    clock: int = 0
    """Even in a kaiju turn and odd in a human turn."""
    actor: int = 0
    """The kaiju that is acting, or that acted last."""
    extra_turns: int = 0
    dice: tuple[tuple[str, int], ...] = ()
    """The latest rolls, each with the dial or card that called for it."""
    last_plot: tuple[str, Side] | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.kaijus = copies(self.kaijus)
        twin.humans = self.humans.copy()
        return twin

    @property
    def is_human_turn(self) -> bool:
        return self.clock % 2 == 1

    def seat_of(self, sheet: str) -> int | None:
        for seat, kaiju in enumerate(self.kaijus):
            if kaiju.sheet == sheet:
                return seat
        return None

    def in_force(self, kind: str, seat: int | None = None) -> list[InForce]:
        """The auras of a kind that apply to a seat, or to anyone. A stun turns a passive off."""
        if kind not in self.auras:
            return []
        found = []
        for each in self.auras[kind]:
            if each.seat is None or (
                (seat is None or seat == each.seat)
                and not (each.until == FOREVER and self.kaijus[each.seat].stunned_until)
            ):
                found.append(each)
        return found

    def restraint(self, seat: int) -> str | None:
        """What forbids a kaiju to act, if anything does."""
        if self.kaijus[seat].stunned_until:
            return "the stun"
        return next((ban.source for ban in self.in_force("grounded", seat)), None)

    def add_aura(self, new: InForce) -> None:
        kind = new.aura.kind
        self.auras = {**self.auras, kind: (*self.auras.get(kind, ()), new)}

    def drop_auras(self, gone: list[InForce]) -> None:
        auras = self.auras.copy()
        for each in gone:
            kind = each.aura.kind
            auras[kind] = tuple([other for other in auras[kind] if other is not each])
            if not auras[kind]:
                del auras[kind]
        self.auras = auras

    def drop_passive(self, source: str) -> None:
        every = [each for kind in self.auras.values() for each in kind]
        self.drop_auras([each for each in every if each.source == source and each.until == FOREVER])

    def statuses(self, seat: int) -> tuple[Status, ...]:
        """The state of a kaiju's six skills: what its dial says, and then each newer effect."""
        kaiju = self.kaijus[seat]
        statuses = self.cards.dial[kaiju.dial].statuses[kaiju.damage % SECTORS]
        for each in self.in_force("overdrive", seat):
            assert isinstance(each.aura, Overdrive)
            statuses = each.aura.change(statuses)
        return statuses
