"""The moves of Tokyo Clash and their notation."""

from typing import TYPE_CHECKING

from kaijulab.engine import Move, UnreadableMove
from kaijulab.engine.notation import Word, named, not_a_move
from kaijulab.engine.words import cite, find
from kaijulab.games.tokyo_clash.hexes import AXIAL, DIRECTIONS
from kaijulab.games.tokyo_clash.kinds import BUILDINGS, VEHICLES

if TYPE_CHECKING:
    from kaijulab.games.tokyo_clash.cards import Cards


PASS, STOP, STAY, SPARE = Word("pass"), Word("stop"), Word("stay"), Word("spare")
TAKE_HIT, KEEP, RECALL_NOTHING = Word("no defence"), Word("keep"), Word("recall nothing")


class Named(Move, frozen=True):
    """A move that is written as its class's name, and then what it is done with."""

    name: str

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()} {self.name}"


class Choose(Named, frozen=True):
    """Be this kaiju."""


class Play(Named, frozen=True):
    """Play a card on your turn."""


class Hit(Named, frozen=True):
    """Damage this kaiju."""


class Destroy(Named, frozen=True):
    """Destroy this building or Vehicle, in the space that a throw has reached."""


class Defend(Named, frozen=True):
    """Answer a hit with this card."""


class Take(Named, frozen=True):
    """Keep this revealed card."""


class Recall(Named, frozen=True):
    """Fetch this card from the discards."""


class Peek(Named, frozen=True):
    """Look at the top card of this kaiju's deck."""


class Discard(Named, frozen=True):
    """Discard this card from the hand, or this Enhancement."""


class Push(Named, frozen=True):
    """Move the rival to this space."""


class Visit(Named, frozen=True):
    """Collect the reward of the building in this space."""


class Steer(Named, frozen=True):
    """Send the Vehicle to this space."""


class Face(Named, frozen=True):
    """Turn the Vehicle to this direction."""


class Walk(Named, frozen=True):
    """Move to this space."""

    def __str__(self) -> str:
        return f"move {self.name}"


class DiscardTo(Move, frozen=True):
    """Discard a card for an action on the mat."""

    card: str
    action: str

    def __str__(self) -> str:
        return f"discard {self.card} to {self.action}"


class Throw(Move, frozen=True):
    """Throw a kaiju, or a kind of Vehicle."""

    thing: str
    space: str

    def __str__(self) -> str:
        return f"throw {self.thing} to {self.space}"


_WORDS = {word.text: word for word in (PASS, STOP, STAY, SPARE, TAKE_HIT, KEEP, RECALL_NOTHING)}
_WITH_CARD = {"play": Play, "defend": Defend, "take": Take, "recall": Recall, "discard": Discard}
_WITH_KAIJU = {"choose": Choose, "hit": Hit, "peek": Peek}
_WITH_SPACE = {"move": Walk, "push": Push, "visit": Visit, "steer": Steer}
_EXAMPLES = (
    *_WORDS,
    *("play Tail Slide", "defend Scaled Hide", "take Heat Ray", "recall Power Up"),
    *("discard Heat Ray", "discard Heat Ray to move", "choose Mothra", "hit Megalon"),
    *("peek Megalon", "move F7", "push F7", "visit F7", "steer F7", "face north-east"),
    *("throw tank to F7", "destroy offices"),
)


def parse(cards: "Cards", text: str) -> Move:
    """The move that folded text spells. Raises UnreadableMove."""
    if word := _WORDS.get(text.replace("defense", "defence")):
        return word
    verb, _, rest = text.partition(" ")
    thing, to, where = rest.rpartition(" to ")
    if verb == "discard" and to and not find(rest, cards.card):
        action = named(where, cards.action_names, "discard action")
        return DiscardTo(named(thing, cards.card, "card"), action)
    if verb == "throw" and to:
        name = cards.kaiju_called(thing) or named(thing, [*VEHICLES, *cards.monster], "piece")
        return Throw(name, _space(where))
    if rest and verb in _WITH_CARD:
        return _WITH_CARD[verb](named(rest, cards.card, "card"))
    if rest and verb in _WITH_KAIJU:
        return _WITH_KAIJU[verb](cards.kaiju_called(rest) or named(rest, cards.monster, "kaiju"))
    if rest and verb in _WITH_SPACE:
        return _WITH_SPACE[verb](_space(rest.removeprefix("to ")))
    if rest and verb == "destroy":
        return Destroy(named(rest, [*BUILDINGS, *VEHICLES], "building or Vehicle"))
    if rest and verb == "face":
        return Face(named(rest.replace(" ", "-"), DIRECTIONS, "direction"))
    raise not_a_move(text, _EXAMPLES)


def _space(text: str) -> str:
    if text.upper() not in AXIAL:
        raise UnreadableMove(f"{cite(text)} is not a space. Give its row and column, as in F7.")
    return text.upper()
