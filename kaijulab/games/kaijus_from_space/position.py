"""Setting up any position directly, at a point in a kaiju turn."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from kaijulab.engine import Setup, SetupError
from kaijulab.engine.state import ignore
from kaijulab.engine.words import find, no_such, plural, split_list
from kaijulab.games.kaijus_from_space.cards import Cards
from kaijulab.games.kaijus_from_space.dials import FORMS, HUMAN_SECTORS, SECTORS
from kaijulab.games.kaijus_from_space.rounds import NextToAct, empty_table
from kaijulab.games.kaijus_from_space.state import KaijuState, Options
from kaijulab.games.kaijus_from_space.tokens import deploy
from kaijulab.games.kaijus_from_space.transform import take_sheet

HumanPosition = Annotated[int, Meta(ge=0, lt=HUMAN_SECTORS)]


class SeatPosition(Struct, frozen=True):
    kaiju: Annotated[str, Meta(title="Kaiju", description="Gloop")]
    dial: Annotated[str, Meta(title="Dial", description="charged A")]
    stacks: Annotated[str, Meta(title="Stacks", description="Storm, Wrecker")]
    at: Annotated[int, Meta(ge=0, lt=SECTORS, title="Dial position", description="0 to 5")] = 0
    unleashed: Annotated[str, Meta(description="Its flipped stacks")] = ""
    skills_left: Annotated[int, Meta(ge=0, le=9)] = 1
    stunned: bool = False
    """Since the last human turn, so until this kaiju turn ends."""
    hurt: bool = False


class Position(Struct, frozen=True):
    seats: tuple[SeatPosition, ...]
    round: Annotated[int, Meta(ge=1, le=999)] = 1
    city: Annotated[HumanPosition, Meta(title="City dial", description="0 to 9")] = 0
    defenders: Annotated[HumanPosition, Meta(title="Defenders dial", description="0 to 9")] = 0
    champions: Annotated[str, Meta(title="Champions", description="Those in play")] = ""
    destroyed: Annotated[str, Meta(description="Champions that are gone")] = ""


class _Box:
    """Hands out each component once."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def take(self, what: str, text: str, choices: Iterable[str]) -> str:
        name = _named(what, text, choices)
        if name in self._taken:
            raise SetupError(f"There is only one {name}, but the position has two.")
        self._taken.add(name)
        return name


def _named(what: str, text: str, choices: Iterable[str]) -> str:
    name = find(text, choices)
    if name is None:
        raise SetupError(no_such(what, text, choices))
    return name


def set_up(setup: Setup[Cards, Options]) -> KaijuState:
    """The state that `setup.position` describes. Raises SetupError."""
    position: Position = setup.position
    if len(position.seats) != len(setup.names):
        given = plural(len(position.seats), "seat")
        raise SetupError(f"The position has {given} for {len(setup.names)} players.")
    state, box = empty_table(setup), _Box()
    state.round, state.clock = position.round, 2 * position.round
    state.humans = {"city": position.city, "defenders": position.defenders}
    for seat, described in enumerate(position.seats):
        _seat(state, seat, described, box)
    champions = state.cards.champion
    for name in split_list(position.champions):
        deploy(state, box.take("champion", name, champions))
    destroyed = split_list(position.destroyed)
    state.destroyed = tuple(box.take("champion", name, champions) for name in destroyed)
    state.tokens = len(state.champions + state.destroyed)
    if state.tokens >= state.target:
        raise SetupError(f"With {plural(state.tokens, 'token')} the kaijus have already won.")
    if all(kaiju.form == "unstable" for kaiju in state.kaijus):
        raise SetupError("With every kaiju unstable, the humans have already won.")
    state.then(NextToAct())
    return state


def _seat(state: KaijuState, seat: int, described: SeatPosition, box: _Box) -> None:
    cards, kaiju, name = state.cards, state.kaijus[seat], state.setup.names[seat]
    take_sheet(state, seat, box.take("kaiju", described.kaiju, cards.sheet), ignore)
    kaiju.dial = box.take("dial", described.dial, cards.dial)
    kaiju.damage = FORMS.index(cards.dial[kaiju.dial].form) * SECTORS + described.at
    stacks = split_list(described.stacks)
    if len(stacks) != 2:
        raise SetupError(f"{name} needs two stacks, not {len(stacks)}.")
    kaiju.stacks = tuple(box.take("stack", stack, cards.stack) for stack in stacks)
    state.skill_deck = state.skill_deck.draw(kaiju.stacks)
    flipped = [_named("stack to unleash", s, kaiju.stacks) for s in split_list(described.unleashed)]
    kaiju.unleashed = tuple(dict.fromkeys(flipped))
    kaiju.skills_left, kaiju.hurt = described.skills_left, described.hurt
    if described.stunned:
        if state.in_force("no stun", seat):
            raise SetupError(f"{kaiju.sheet} cannot be stunned.")
        kaiju.stunned_until = state.clock
