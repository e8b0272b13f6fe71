"""What is fixed before a game starts: its rules, players, options, pack and position."""

import numbers
import unicodedata
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

import msgspec

from kaijulab.engine.errors import SetupError
from kaijulab.engine.files import StrPath
from kaijulab.engine.packs import Pack, load_pack
from kaijulab.engine.words import cite, fold, listing, no_such

if TYPE_CHECKING:
    from kaijulab.engine.rules import Rules

C = TypeVar("C")
Opt = TypeVar("Opt")
T = TypeVar("T")

MAX_NAME_LENGTH = 30


class Setup(msgspec.Struct, Generic[C, Opt], frozen=True):
    """Shared, unchanged, by every State of one game. All of it is public but `position`."""

    rules: "Rules[Any]"
    names: tuple[str, ...]
    options: Opt
    pack: Pack[C]
    position: Any = None


def make_setup(
    rules: "Rules[Any]",
    players: int | Sequence[str] | None,
    options: Mapping[str, object],
    pack: Pack[Any] | StrPath | None = None,
    position: Mapping[str, object] | None = None,
) -> Setup[Any, Any]:
    """Check a description of a game. Raises SetupError or PackError."""
    chosen, placed = read_options(rules, options), read_position(rules, position)
    if players is None:
        players = len(placed.seats) if placed else rules.players[0]
    return Setup(rules, player_names(rules, players), chosen, load_pack(rules, pack), placed)


def player_names(rules: "Rules[Any]", players: int | Sequence[str]) -> tuple[str, ...]:
    """Names for a count of players, or the given names, tidied. Raises SetupError."""
    if isinstance(players, str) or not isinstance(players, (int, Sequence, numbers.Integral)):
        raise SetupError(f"players must be a number or a list of names, not {cite(players)}.")
    count = len(players) if isinstance(players, Sequence) else int(players)
    if count not in rules.players:
        valid = listing(rules.players, "or")
        raise SetupError(f"{rules.title} is for {valid} players, not {count}.")
    if not isinstance(players, Sequence):
        return tuple(f"Player {seat + 1}" for seat in range(count))
    names: dict[str, str] = {}
    for name in map(tidy_name, players):
        if (folded := fold(name)) in names:
            raise SetupError(
                f"The names {cite(names[folded])} and {cite(name)} are too alike: "
                "a log ignores capitals and accents."
            )
        names[folded] = name
    return tuple(names.values())


def tidy_name(name: object) -> str:
    """A person's name without stray spaces. Raises SetupError."""
    if not isinstance(name, str):
        raise SetupError(f"A player's name must be text, not {cite(name)}.")
    name = " ".join(name.split())
    if not fold(name) or len(name) > MAX_NAME_LENGTH:
        raise SetupError(f"A name needs 1 to {MAX_NAME_LENGTH} characters, unlike {cite(name)}.")
    if not {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, name)):
        raise SetupError(f"The name {name!r} has a character that cannot be printed.")
    return name


def read_options(rules: "Rules[Any]", options: Mapping[str, object]) -> Any:
    """Raises SetupError."""
    kind = rules.options_type
    return convert(options, kind, f"{rules.title} option") if options else kind()


def read_position(rules: "Rules[Any]", position: Mapping[str, object] | None) -> Any:
    """A position is flat `key: value` text, for the table and for each seat, as in a log."""
    if position is None:
        return None
    if not isinstance(position, Mapping):
        raise SetupError(f"position must be a dict, not {cite(position)}.")
    table = {key: _as_text(value) for key, value in position.items() if key != "seats"}
    seats = position.get("seats", [])
    if not isinstance(seats, list | tuple) or not all(isinstance(s, Mapping) for s in seats):
        raise SetupError("A position's seats must be a list with one dict for each player.")
    fields = [{key: _as_text(value) for key, value in seat.items()} for seat in seats]
    checked = [convert(seat, rules.seat_type, "seat field") for seat in fields]
    return convert({**table, "seats": checked}, rules.position_type, "position field")


def _as_text(value: object) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return " ".join(text.split())


_YES_NO = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def convert(fields: Mapping[str, object], kind: type[T], what: str) -> T:
    """Build a Struct from fields that may be typed as text. Raises SetupError."""
    defaults = defaults_of(cast(Hashable, kind))
    values = {}
    for key, value in fields.items():
        if key not in defaults:
            raise SetupError(no_such(what, key, defaults))
        is_switch = isinstance(defaults[key], bool)
        values[key] = _YES_NO.get(fold(str(value)), value) if is_switch else value
    try:
        return msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        raise SetupError(f"Bad {what}: {str(error).replace('`$.', '`')}.") from None


@cache
def defaults_of(kind: Any) -> dict[str, object]:
    return {field.name: field.default for field in msgspec.structs.fields(kind)}
