"""The moves of RARRR!! and their notation."""

from typing import Self

from kaijulab.engine import UNKNOWN, KaijulabError, Move, UnreadableMove
from kaijulab.engine.notation import named, not_a_move
from kaijulab.engine.words import cite, listing
from kaijulab.games.rarrr.cards import KINDS, POWER, Cards, Kind, read_cards


class Draft(Move, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"draft {self.card}"

    def masked(self) -> Self:
        return type(self)(UNKNOWN)


class Keep(Move, frozen=True):
    """Add two drafted Katakana cards, named in alphabetical order, to the monster."""

    cards: tuple[str, ...]

    def __str__(self) -> str:
        return f"keep {' '.join(self.cards)}"


class Name(Move, frozen=True):
    name: str

    def __str__(self) -> str:
        return f"name {self.name}"


class Contest(Move, frozen=True):
    city: str

    def __str__(self) -> str:
        return f"contest {self.city}"


class LaySet(Move, frozen=True, cache_hash=True):
    """Lay the face-up cards of a set, lowest first."""

    kind: Kind
    values: tuple[int, ...]

    def __str__(self) -> str:
        return f"set {self.kind} {' '.join(map(str, self.values))}"


class Boost(Move, frozen=True):
    """Add a Boost to the set just laid."""

    value: int

    def __str__(self) -> str:
        return f"boost {self.value}"


class FaceDown(Move, frozen=True):
    """Add a face-down card to the set just laid."""

    card: str

    def __str__(self) -> str:
        return f"face-down {self.card}"

    def masked(self) -> Self:
        return type(self)(UNKNOWN)


class Bid(Move, frozen=True):
    """End the turn, in the lead."""

    def __str__(self) -> str:
        return "bid"


class Pass(Move, frozen=True):
    def __str__(self) -> str:
        return "pass"


class TakeBack(Move, frozen=True):
    """Return a card to the hand. A face-down card names the set that it is `under`."""

    card: str
    under: Kind | None = None

    def __str__(self) -> str:
        return f"take back {self.card}" + (f" from {self.under}" if self.under else "")

    def masked(self) -> Self:
        return type(self)(UNKNOWN, self.under) if self.under else self


class TakeNothing(Move, frozen=True):
    def __str__(self) -> str:
        return "take nothing"


BID, PASS, TAKE_NOTHING = Bid(), Pass(), TakeNothing()

_EXAMPLES = (
    "draft toxic 3",
    "keep Fu He",
    "name Ahefu",
    "contest Sao Paulo",
    "set electric 1 3",
    "boost 2",
    "face-down fire 1",
    "bid",
    "pass",
    "take back electric 3",
    "take nothing",
)


def parse(cards: Cards, text: str) -> Move:
    """The move that folded text spells. Raises UnreadableMove."""
    match text.replace("face down", "face-down").split():
        case ["draft", word] if word not in KINDS and word.isalpha():
            return Draft(named(word, [*cards.syllables, UNKNOWN], "Katakana card"))
        case ["draft", *card] if card:
            return Draft(_one_card(card))
        case ["keep", *_]:
            words = text.replace(",", " ").split()[1:]
            return Keep(tuple(sorted(named(w, cards.syllables, "Katakana card") for w in words)))
        case ["name", *syllables] if syllables:
            return Name("".join(syllables).replace("-", "").capitalize())
        case ["contest", *city] if city:
            return Contest(named(" ".join(city), cards.city, "city"))
        case ["set", kind, *values] if kind in KINDS and values and all(map(_is_value, values)):
            return LaySet(kind, tuple(sorted(map(int, values))))
        case ["boost", value] if _is_value(value):
            return Boost(int(value))
        case ["face-down", *card] if card:
            return FaceDown(_one_card(card))
        case ["bid"]:
            return BID
        case ["pass"]:
            return PASS
        case ["take", "nothing"]:
            return TAKE_NOTHING
        case ["take", "back", *card, "from", kind] if kind in KINDS:
            taken = _one_card(card)
            return TakeBack(taken, None if taken.startswith(kind) else kind)
        case ["take", "back", *card] if card:
            return TakeBack(_one_card(card))
    raise not_a_move(text, _EXAMPLES)


def _is_value(word: str) -> bool:
    return len(word) == 1 and word in "123456789"


def _one_card(words: list[str]) -> str:
    text = " ".join(words)
    if text in POWER:
        return text
    try:
        cards = read_cards(text)
    except KaijulabError:
        cards = []
    if len(cards) != 1:
        raise UnreadableMove(
            f"{cite(text)} is not one Power card. "
            f"Write its type ({listing(KINDS, 'or')}) and value, as in “toxic 3”."
        )
    return cards[0]
