"""The cards of a pack. In a State a card is its name, or UNKNOWN."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kaijulab.engine import Deck, Drawable
from kaijulab.engine.packs import check_names
from kaijulab.engine.words import cite
from kaijulab.games.roar_of_war.combat import MOMENTS, Moment, Spot
from kaijulab.games.roar_of_war.effects import Aim, AnyEffect
from kaijulab.games.roar_of_war.state import PILES

RACES = 4
ARMY_SIZE = 24
ANIMALS = 4
STRATEGY_CARDS = 12

Power = Annotated[int, Meta(ge=0, le=20)]
Title = Annotated[str, Meta(pattern=r"^[^\W\d_]+(?:[ '-][^\W\d_]+)*\Z", max_length=18)]
Weapon = Literal["sword", "axe", "bow", "spear", "shield", "staff", "hammer", "banner"]


class Fighter(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    name: Title
    attack: Power
    defence: Power
    counter: Power = 0
    """The number in its counterattack."""
    dice: Annotated[int, Meta(ge=0, le=2)] = 0
    count: Annotated[int, Meta(ge=1, le=ARMY_SIZE)] = 1
    weapon: Weapon = "sword"
    """Only its picture."""

    @property
    def counter_text(self) -> str:
        """The counterattack as a card shows it.

        >>> Fighter("Guard", 3, 6, counter=2, dice=1).counter_text
        '2+d4'
        """
        dice = ("", "d4", "2d4")[self.dice]
        return f"{self.counter}+{dice}" if self.counter and dice else dice or str(self.counter)


class Strategy(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    name: Title
    when: Moment
    effects: Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=3)]
    count: Annotated[int, Meta(ge=1, le=STRATEGY_CARDS)] = 1

    def __post_init__(self) -> None:
        for effect in self.effects:
            if self.when not in effect.moments():
                raise ValueError(f"{self.name}: {cite(effect.text())} cannot be done {self.moment}")
        if len({effect.aim for effect in self.effects} - {None}) > 1:
            raise ValueError(f"{self.name}: its effects need different kinds of target")
        if sum(effect.is_major for effect in self.effects) > 1:
            raise ValueError(
                f"{self.name}: a card may have only one effect that rolls dice, "
                "turns up or moves cards, or ends a fight"
            )
        if len({type(effect) for effect in self.effects if effect.is_single}) < sum(
            effect.is_single for effect in self.effects
        ):
            raise ValueError(f"{self.name}: it has the same effect twice")

    @property
    def moment(self) -> str:
        return MOMENTS[self.when]

    @property
    def text(self) -> str:
        return " ".join(effect.text() for effect in self.effects)

    @cached_property
    def aim(self) -> Aim | None:
        """What must be chosen as it is played. In a fight the rival is the opponent."""
        aims = (effect.aim for effect in self.effects if effect.aim)
        return next(aims, None) if self.when == "turn" else None


class Race(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^[^\W\d_]+\Z", max_length=12)]
    monarch: Fighter
    animal: Title
    fighters: Annotated[tuple[Fighter, ...], Meta(max_length=ARMY_SIZE)]
    strategy: Annotated[tuple[Strategy, ...], Meta(max_length=STRATEGY_CARDS)]
    motto: Annotated[str, Meta(max_length=80)] = ""

    def __post_init__(self) -> None:
        if self.monarch.count != 1:
            raise ValueError(f"The {self.name} must have exactly one monarch")
        if len(self.army) != ARMY_SIZE:
            raise ValueError(
                f"The {self.name} have {len(self.army) - ANIMALS - 1} fighters, and need "
                f"{ARMY_SIZE - ANIMALS - 1} beside their monarch and {ANIMALS} animals"
            )
        if len(self.deck) != STRATEGY_CARDS:
            raise ValueError(
                f"The {self.name} have {len(self.deck)} Strategy cards, and need {STRATEGY_CARDS}"
            )

    @cached_property
    def army(self) -> tuple[str, ...]:
        fighters = [card.name for card in self.fighters for _ in range(card.count)]
        return tuple(sorted([self.monarch.name, *fighters, *[self.animal] * ANIMALS]))

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        """Each different army card, in the order that a player would hold them."""
        ranked = sorted(self.fighters, key=lambda card: (-card.attack, -card.defence))
        return self.monarch.name, *[card.name for card in ranked], self.animal

    @cached_property
    def deck(self) -> Deck:
        return Deck.shuffled(card.name for card in self.strategy for _ in range(card.count))

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        return tuple(Spot(self.name, pile) for pile in range(PILES))


class Card(Struct, Drawable, frozen=True):
    """One card of a pack, with all that is needed to draw it."""

    name: str
    race: str
    style: int
    """Its race's place in the pack, which chooses colours and faces."""
    fighter: Fighter | None = None
    strategy: Strategy | None = None
    is_monarch: bool = False

    def __repr__(self) -> str:
        return f"<{self.name}: {self.text}>"

    @property
    def text(self) -> str:
        if card := self.fighter:
            return f"attack {card.attack}, defence {card.defence}, counter {card.counter_text}"
        if self.strategy:
            return f"{self.strategy.moment}. {self.strategy.text}"
        return "animal"


class Cards(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """A whole pack."""

    races: Annotated[tuple[Race, ...], Meta(min_length=RACES, max_length=RACES)]

    def __post_init__(self) -> None:
        for names in [race.name for race in self.races], [card.name for card in self._all()]:
            check_names(names, ["rest", "none"])

    def _all(self) -> list[Card]:
        cards = []
        for style, race in enumerate(self.races):
            of = race.name, style
            cards.append(Card(race.monarch.name, *of, race.monarch, is_monarch=True))
            cards += [Card(card.name, *of, fighter=card) for card in race.fighters]
            cards.append(Card(race.animal, *of))
            cards += [Card(card.name, *of, strategy=card) for card in race.strategy]
        return cards

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.name: card for card in self._all()}

    @cached_property
    def race(self) -> dict[str, Race]:
        return {race.name: race for race in self.races}

    @cached_property
    def fighter(self) -> dict[str, Fighter]:
        """Every army card but the animals."""
        return {name: card.fighter for name, card in self.card.items() if card.fighter}

    @cached_property
    def strategy(self) -> dict[str, Strategy]:
        return {name: card.strategy for name, card in self.card.items() if card.strategy}

    def power(self, cards: tuple[str, ...]) -> tuple[int, int]:
        """The total attack and the total defence of some army cards."""
        fighters = [self.fighter[card] for card in cards if card in self.fighter]
        return sum([card.attack for card in fighters]), sum([card.defence for card in fighters])
