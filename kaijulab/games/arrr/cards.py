"""The cards of a pack. Each draws itself in a notebook."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from kaijulab.engine import Deck, Drawable
from kaijulab.engine.packs import WORDED_NAME, check_names
from kaijulab.engine.words import fold, listing, plural, sentence
from kaijulab.games.arrr.effects import Answer, Effect, Instant, Penalty, Reward, Steal
from kaijulab.games.arrr.perks import AnyPerk, Perk
from kaijulab.games.arrr.state import ArrrState
from kaijulab.games.arrr.symbols import (
    COLLECTION_SIZE,
    JOLLY,
    KIND_NAMES,
    MOST_PLAYERS,
    OPENING_CREW,
    OPENING_EVENTS,
    PLACE,
    STATS,
    Amount,
    Change,
    DeckName,
    Face,
    Kind,
    Moment,
    Stat,
    Timing,
    deck_size,
)

Title = Annotated[str, Meta(pattern=WORDED_NAME, max_length=24)]
Value = Annotated[int, Meta(ge=0, le=6)]
Prize = Annotated[int, Meta(ge=0, le=20)]
Test = tuple[Stat, Annotated[int, Meta(ge=1, le=9)]]
When = Literal["any", "own turn", "flash"]
On = Literal["anyone", "friend", "rival"]

_OPEN_TO: Final[dict[Moment, tuple[Timing, ...]]] = {
    "choosing": ("any", "own turn"),
    "declared": ("any", "flash"),
    "setting sail": ("any", "flash", "before"),
    "before": ("any", "before"),
    "after": ("any", "after"),
    "penalty": ("any",),
}


def effects_text(effects: Iterable[Effect]) -> str:
    return sentence(" and ".join(effect.text() for effect in effects))


class Card(Struct, Drawable, frozen=True, dict=True, forbid_unknown_fields=True):
    name: Title

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


class Usable(Card, frozen=True):
    """A card that may put effects on the pile: `when` it is used, and `on` whom."""

    does: Annotated[tuple[Instant | AnyPerk, ...], Meta(max_length=3)] = ()
    when: When = "own turn"
    on: On = "friend"

    def __post_init__(self) -> None:
        if any(effect.timing for effect in self.does[1:]):
            raise ValueError(f"{self.name}: only the first effect may act on dice or on the pile")
        if self.when == "flash" and self.timing != "flash":
            raise ValueError(f"{self.name}: its effect has a time of its own, so it is no flash")
        if self.timing == "own turn" and self.on == "rival":
            raise ValueError(f"{self.name}: before your own action there is no rival to target")
        is_on_self = self.timing in ("answer", "own turn") or self.on == "friend"
        if is_on_self and any(isinstance(effect, Steal) for effect in self.does):
            raise ValueError(f"{self.name}: its effects fall on your own side, so it cannot steal")

    @cached_property
    def timing(self) -> Timing:
        return (self.does[0].timing if self.does else None) or self.when

    @property
    def lasts(self) -> bool:
        return False

    @cached_property
    def timing_text(self) -> str:
        who = {"anyone": "anyone", "friend": "your side", "rival": "a rival"}[self.on]
        if self.does and isinstance(answer := self.does[0], Answer):
            return f"Answer {who}'s {answer.to}"
        return {
            "any": f"On {who} in turn",
            "own turn": "Before you act",
            "flash": f"Flash, on {who}",
            "before": f"Before {who} throws",
            "after": f"After {who} throws",
        }[self.timing]

    @cached_property
    def effect_text(self) -> str:
        text = effects_text(self.does)
        if any(isinstance(effect, Perk) for effect in self.does):
            return f"{text[:-1]} {'all game' if self.lasts else 'this turn'}."
        return text

    @property
    def text(self) -> str:
        return f"{self.timing_text}: {self.effect_text}" if self.does else ""

    def is_open(self, moment: Moment, beneath: str) -> bool:
        """Whether its time has come, with that kind of effect on top of the pile."""
        if isinstance(answer := self.does[0], Answer):
            return answer.to == beneath
        return self.timing in _OPEN_TO[moment] and not (beneath and self.timing == "own turn")


class CrewCard(Usable, frozen=True):
    kind: Kind = "item"
    attack: Value = 0
    navigation: Value = 0
    wits: Value = 0
    courage: Value = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.kind == "pack" and self.does:
            raise ValueError(f"{self.name}: only Items and First Mates have abilities")

    @cached_property
    def stats(self) -> tuple[int, ...]:
        return self.attack, self.navigation, self.wits, self.courage


class EventCard(Usable, frozen=True):
    when: When = "any"
    on: On = "anyone"
    permanent: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.does:
            raise ValueError(f"{self.name}: an event needs an effect in `does`")
        if self.permanent and not all(isinstance(effect, Perk) for effect in self.does):
            raise ValueError(f"{self.name}: a permanent event may have only effects that last")

    @property
    def lasts(self) -> bool:
        return self.permanent


class Captain(Usable, frozen=True):
    always: Annotated[tuple[AnyPerk, ...], Meta(max_length=3)] = ()

    @property
    def text(self) -> str:
        return f"{effects_text(self.always)} {super().text}".strip()


class Condition(Struct, frozen=True, forbid_unknown_fields=True):
    """At least `count` equipped cards of a kind, dice in a stat, or Pieces."""

    what: Kind | Stat | Literal["pieces"]
    count: Amount = 1

    def held(self, state: ArrrState, seat: int) -> int:
        player = state.players[seat]
        if self.what == "pieces":
            return player.pieces
        if self.what in STATS:
            return player.stats[PLACE[self.what]]
        return sum(state.cards.kind_of[card] == self.what for card in player.crew)

    def text(self) -> str:
        if self.what in STATS:
            return f"{self.what.capitalize()} {self.count}"
        return plural(self.count, KIND_NAMES.get(self.what, "Piece"))


class Exploration(Card, frozen=True):
    tests: Annotated[tuple[Test, ...], Meta(min_length=1, max_length=3)]
    fame: Prize = 0
    collection: Title | None = None
    pieces: Prize = 0
    needs: Condition | None = None
    reward: Annotated[tuple[Reward, ...], Meta(max_length=1)] = ()
    penalty: Annotated[tuple[Penalty, ...], Meta(max_length=2)] = ()
    influence: Annotated[dict[Stat | Literal["pieces"], Change], Meta(max_length=1)] = {}

    def __post_init__(self) -> None:
        if self.fame and self.collection:
            raise ValueError(f"{self.name}: a card has fame or a collection, not both")


class Cards(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A whole pack. It must hold enough of everything for four players."""

    die: Annotated[tuple[Face, ...], Meta(min_length=2, max_length=20)]
    captains: Annotated[tuple[Captain, ...], Meta(min_length=MOST_PLAYERS, max_length=20)]
    crew: Annotated[
        tuple[CrewCard, ...], Meta(min_length=MOST_PLAYERS * OPENING_CREW, max_length=200)
    ]
    events: Annotated[
        tuple[EventCard, ...], Meta(min_length=MOST_PLAYERS * OPENING_EVENTS, max_length=100)
    ]
    explorations: Annotated[tuple[Exploration, ...], Meta(max_length=200)]

    def __post_init__(self) -> None:
        check_names([card.name for card in self.all], ["nothing"])
        if JOLLY not in self.die or set(self.die) == {JOLLY}:
            raise ValueError("The die needs a jolly and some other face, to decide who starts")
        if odd := [name for name, held in self.collections.items() if len(held) != COLLECTION_SIZE]:
            raise ValueError(f"A collection has {COLLECTION_SIZE} cards, unlike {listing(odd)}")
        others = deck_size(MOST_PLAYERS) - MOST_PLAYERS * COLLECTION_SIZE
        if len(self.collections) < MOST_PLAYERS or len(self.fame_cards) < others:
            raise ValueError(
                f"Four players need {MOST_PLAYERS} collections and {others} other explorations, "
                f"but there are {len(self.collections)} and {len(self.fame_cards)}"
            )

    @property
    def all(self) -> tuple[Card, ...]:
        return *self.captains, *self.crew, *self.events, *self.explorations

    @cached_property
    def spelling(self) -> dict[str, str]:
        """Each card's name, by its folded form."""
        return {fold(card.name): card.name for card in self.all}

    @cached_property
    def captain(self) -> dict[str, Captain]:
        return {card.name: card for card in self.captains}

    @cached_property
    def crew_card(self) -> dict[str, CrewCard]:
        return {card.name: card for card in self.crew}

    @cached_property
    def event(self) -> dict[str, EventCard]:
        return {card.name: card for card in self.events}

    @cached_property
    def exploration(self) -> dict[str, Exploration]:
        return {card.name: card for card in self.explorations}

    @cached_property
    def usable(self) -> dict[str, Usable]:
        return {card.name: card for card in self.all if isinstance(card, Usable) and card.does}

    @cached_property
    def kind_of(self) -> dict[str, Kind]:
        return {card.name: card.kind for card in self.crew}

    @cached_property
    def deck_of(self) -> dict[str, DeckName]:
        return {**dict.fromkeys(self.crew_card, "crew"), **dict.fromkeys(self.event, "event")}

    @cached_property
    def decks(self) -> dict[DeckName, Deck]:
        return {"crew": Deck.shuffled(self.crew_card), "event": Deck.shuffled(self.event)}

    @cached_property
    def collections(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for card in self.explorations:
            if card.collection:
                found.setdefault(card.collection, []).append(card.name)
        return found

    @cached_property
    def fame_cards(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.explorations if not card.collection)

    @cached_property
    def winning_faces(self) -> dict[Stat, int]:
        return {stat: self.die.count(stat) + self.die.count(JOLLY) for stat in STATS}

    def success(self, stat: Stat) -> Fraction:
        """The chance that one die succeeds."""
        return Fraction(self.winning_faces[stat], len(self.die))

    @cached_property
    def open_at(self) -> dict[tuple[Moment, str], frozenset[str]]:
        """The cards whose time has come, by the moment and the source of the top of the pile."""
        return {
            (moment, beneath): frozenset(
                name for name, card in self.usable.items() if card.is_open(moment, beneath)
            )
            for moment in _OPEN_TO
            for beneath in ("", "event", "ability", "captain", "penalty")
        }

    @cached_property
    def event_aims(self) -> dict[tuple[Moment, str], list[tuple[Timing, On]]]:
        """Likewise, the different timings and targets among the open events."""
        return {
            key: sorted({(card.timing, card.on) for card in self.events if card.name in names})
            for key, names in self.open_at.items()
        }
