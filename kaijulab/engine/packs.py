"""Packs: the card data of a game, as one TOML file."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import msgspec

from kaijulab.engine.errors import KaijulabError, PackError
from kaijulab.engine.files import StrPath, read_text
from kaijulab.engine.hidden import UNKNOWN
from kaijulab.engine.words import cite, find, fold, listing

if TYPE_CHECKING:
    from kaijulab.engine.rules import Rules

C = TypeVar("C")

PLAIN_NAME = r"^\w(?:[\w.'-]| (?! ))*(?<! )\Z"
"""A pattern for card names that a log can hold without quotes."""
WORDED_NAME = r"^[^\W\d_](?:[\w'-]| (?! ))*(?<! )\Z"
"""The same for a game whose moves have numbers too: such a name starts with a letter."""


class Pack(msgspec.Struct, Generic[C], frozen=True):
    """A pack's cards and the text that they came from, which is what identifies it."""

    text: str
    cards: C
    shipped_as: str | None = None
    """Name and version, such as "stand-in 1". A user's own pack has none."""

    @property
    def has_stand_ins(self) -> bool:
        """It is a shipped pack, or its first line says that it was made from one."""
        return bool(self.shipped_as) or "stand-in" in self.text.partition("\n")[0].lower()

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return f"<Pack {self.shipped_as or 'of your own'}>"


def check_names(names: Sequence[str], reserved: Iterable[str] = ()) -> None:
    """Raises ValueError, as a pack's types must, if a log could not tell two names apart."""
    counts = Counter(map(fold, [*names, *reserved, UNKNOWN]))
    if twice := [name for name in names if counts[fold(name)] > 1]:
        raise ValueError(f"The name {cite(twice[0])} is used twice, or is reserved")


def _with_names(fault: str, data: Any) -> str:
    """A fault, with its place said by the cards' names and not by their positions in lists."""
    cause, _, path = fault.partition(" - at ")
    place, entries = [], ""
    for field, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        if index == "..." or not isinstance(data, dict | list):  # msgspec names no key of a dict.
            data = None
            place += [field] * bool(field)
        elif field:
            data, entries = data[field], field
            place.append(field)
        else:
            data = data[int(index)]
            texts = (
                [each for each in data.values() if isinstance(each, str)]
                if isinstance(data, dict)
                else []
            )
            name = cite(data.get("name", texts[0])) if texts else f"number {int(index) + 1}"
            place[-1] = f"{entries} {name}"
    if "matching regex" in cause:
        cause = "A name must be plain words, with single spaces and little or no punctuation"
    return f"{', '.join(place)}: {cause}" if place else cause


def parse_pack(rules: "Rules[Any]", text: str, source: str = "The pack") -> Pack[Any]:
    """A user's pack from its TOML text. Raises PackError."""
    text = text.replace("\r\n", "\n").strip() + "\n"
    try:
        data = tomllib.loads(text)
        game = data.pop("game", None)
        if not find(str(game), [rules.name]):
            raise PackError(f'It needs the line game = "{rules.name}", but has {game!r}.')
        return Pack(text, msgspec.convert(data, rules.cards_type))
    except RecursionError:
        raise PackError(f"{source}: Its lists are nested too deeply.") from None
    except msgspec.ValidationError as error:
        raise PackError(f"{source}: {_with_names(str(error), data)}") from None
    except ValueError as error:
        raise PackError(f"{source}: {error}") from None


@cache
def shipped_pack(rules: "Rules[Any]", name: str) -> Pack[Any]:
    """A pack that comes with the game. Raises PackError for any other name or version."""
    found = find(name, rules.packs)
    if found is None:
        raise PackError(
            f"This version of kaijulab has no pack {cite(name)} for {rules.title}. "
            f"It has {listing(rules.packs)}."
        )
    file = resources.files(rules.package) / "packs" / f"{found.replace(' ', '-')}.toml"
    pack = parse_pack(rules, file.read_text("utf-8"))
    return Pack(pack.text, pack.cards, found)


def load_pack(rules: "Rules[Any]", pack: Pack[Any] | StrPath | None) -> Pack[Any]:
    """The pack that a `pack=` argument means: a shipped one's name, a file, or the default."""
    if isinstance(pack, Pack):
        if not isinstance(pack.cards, rules.cards_type):
            raise PackError(f"That pack is for another game than {rules.title}.")
        return pack
    if pack is None:
        return shipped_pack(rules, rules.packs[-1])
    if isinstance(pack, str) and not Path(pack).suffix:
        return shipped_pack(rules, pack)
    try:
        text = read_text(pack)
    except KaijulabError as error:
        raise PackError(f"{pack}: {error}") from None
    return parse_pack(rules, text, str(pack))
