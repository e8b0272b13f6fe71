"""The head of a `.kaiju` file: game, players, pack, options and starting position."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from kaijulab.engine import KaijulabError, Pack, ReplayError, Rules, Setup, State
from kaijulab.engine.packs import parse_pack, shipped_pack
from kaijulab.engine.setup import defaults_of, player_names, read_options, read_position
from kaijulab.engine.words import (
    QUOTED,
    cite,
    find,
    fold,
    listing,
    no_such,
    quote,
    split_list,
    unquote,
)
from kaijulab.games import rules_of

FORMAT = 1
TAGS = ("title", "date", "seats")
_KEYS = ("format", "game", "players", "pack", "options", *TAGS)
SIGNS = ">=()?+*~"
"""What starts a line of the body that is neither a move nor a note."""
_EMBEDDED = "embedded"
_FIELD = re.compile(rf'((?:[^:："“]++|{QUOTED}|“[^”]*”|[^:：])*+)[:：](.*)')


def split_field(line: str) -> tuple[str, str] | None:
    """The two sides of `key: value`, where a quoted key may hold colons."""
    found = _FIELD.fullmatch(line)
    return (found[1].strip(), found[2].strip()) if found else None


def written_names(setup: Setup[Any, Any]) -> list[str]:
    """The players' names as lines of a log start: quoted if they would read as a header."""
    taken = _keywords(setup.rules)
    return [
        f'"{name}"' if fold(name).split()[0] in taken and name == quote(name) else quote(name)
        for name in setup.names
    ]


@cache
def _keywords(rules: Rules[Any]) -> set[str]:
    return {*_KEYS, "position", "seat", *_fields(rules.position_type), *_fields(rules.seat_type)}


def _fields(kind: type[Struct]) -> list[str]:
    return [name for name in kind.__struct_fields__ if name != "seats"]


def write_header(setup: Setup[Any, Any], tags: Mapping[str, str]) -> list[str]:
    names = written_names(setup)
    lines = [f"format: {FORMAT}", f"game: {setup.rules.name}", f"players: {', '.join(names)}"]
    lines.append(f"pack: {setup.pack.shipped_as or _EMBEDDED}")
    if options := _changed(setup.options):
        items = [key if value == "yes" else f"{key} = {value}" for key, value in options.items()]
        lines.append(f"options: {', '.join(items)}")
    lines += [f"{key}: {' '.join(tags[key].split())}" for key in TAGS if tags.get(key)]
    if setup.position is not None:
        heads = ["position", *(f"seat {name}" for name in names)]
        for head, block in zip(heads, [setup.position, *setup.position.seats], strict=True):
            values = {key: value for key, value in _changed(block).items() if key != "seats"}
            lines += ["", f"{head}:", *(f"  {k}: {v}".rstrip() for k, v in values.items())]
    if not setup.pack.shipped_as:
        lines += ["", *(f"| {line}" if line else "|" for line in setup.pack.text[:-1].split("\n"))]
    return lines


def _changed(struct: Struct) -> dict[str, str]:
    """The fields that differ from their defaults, as text."""
    defaults = defaults_of(type(struct))
    return {
        key: ("yes" if value else "no") if isinstance(value, bool) else str(value)
        for key, value in asdict(struct).items()
        if value != defaults[key]
    }


class Header:
    """Reads lines until the first that belongs to the moves. Raises ReplayError."""

    def __init__(self, lines: Sequence[str], source: str) -> None:
        self.notes: list[str] = []
        self.length = 0
        """The number of lines that the header takes."""
        self._source = source
        self._values: dict[str, str] = {}
        self._line_of: dict[str, int] = {}
        self._blocks: dict[str | None, dict[str, str]] = {}
        """The position's fields: the table's under None, and each seat's under its name."""
        self._block: dict[str, str] | None = None
        self._pack: list[str] = []
        self._names: set[str] = set()
        try:
            for line in lines:
                if not self._take(line, self.length + 1):
                    break
                self.length += 1
        except KaijulabError as error:
            raise ReplayError(str(error), source, self.length + 1) from None

    @property
    def tags(self) -> dict[str, str]:
        return {key: self._values[key] for key in TAGS if self._values.get(key)}

    def _take(self, raw: str, number: int) -> bool:
        line = raw.strip()
        if line.startswith("#"):
            self.notes.append(line[1:].removeprefix(" "))
        elif line.startswith("|"):
            self._pack.append(raw.lstrip()[1:].removeprefix(" "))
        elif line:
            return line[0] not in SIGNS and self._take_field(line, number)
        return True

    def _take_field(self, line: str, number: int) -> bool:
        written, value = split_field(line) or ("", "")
        key = fold(written)
        if not self._values and key not in _KEYS:
            raise KaijulabError(f"A log starts with “format: {FORMAT}”, not {cite(line)}.")
        if key in _KEYS:
            self._store(self._values, key, value)
            self._line_of[key] = number
            if key == "format" and value != str(FORMAT):
                raise KaijulabError(
                    f"This log is in format {cite(value)}, and this kaijulab reads format {FORMAT}."
                )
            if key == "game":
                rules_of(value)
            if key == "players":
                self._names = set(map(fold, split_list(value)[:100]))
        elif (key == "position" or key.startswith("seat ")) and not value:
            seat = None if key == "position" else unquote(written[len("seat ") :])
            self._block = self._blocks.setdefault(seat, {})
            self._line_of.setdefault("position", number)
        elif self._block is not None and key in self._position_fields():
            self._store(self._block, key, value)
        elif not key or fold(unquote(written)) in self._names:
            return False
        else:
            known = _KEYS if self._block is None else self._position_fields()
            players = self._values.get("players", "none are listed yet")
            raise KaijulabError(
                f"{cite(written)} is neither a player ({players}) "
                f"nor a field ({listing(known, 'or')})."
            )
        return True

    def _position_fields(self) -> list[str]:
        rules = rules_of(self._required("game"))
        is_table = self._block is self._blocks.get(None)
        return _fields(rules.position_type if is_table else rules.seat_type)

    def _store(self, block: dict[str, str], key: str, value: str) -> None:
        if key in block:
            raise KaijulabError(f"{cite(key)} is given twice.")
        block[key] = value

    def _required(self, key: str) -> str:
        if not self._values.get(key):
            raise KaijulabError(f"The header needs a “{key}:” line before the position and moves.")
        return self._values[key]

    def start(self) -> State:
        """The state that the header describes."""
        blamed = ""
        try:
            self._required("format")
            blamed = "game"
            rules = rules_of(self._required("game"))
            blamed = "players"
            names = player_names(rules, split_list(self._required("players")))
            blamed = "options"
            options = read_options(rules, self._options())
            blamed = "pack"
            pack = self._read_pack(rules)
            blamed = "position"
            position = read_position(rules, self._position(names))
            state: State = rules.start(Setup(rules, names, options, pack, position))
        except KaijulabError as error:
            raise ReplayError(str(error), self._source, self._line_of.get(blamed)) from None
        return state

    def _options(self) -> dict[str, str]:
        items = [fold(item).partition("=") for item in split_list(self._values.get("options", ""))]
        return {
            re.sub(r"[ -]", "_", key.strip()): value.strip() or "yes"
            for key, _, value in items
            if key != "none"
        }

    def _read_pack(self, rules: Rules[Any]) -> Pack[Any]:
        # Without a pack line a log means the first pack, which no later version changes.
        name = self._values.get("pack") or rules.packs[0]
        if (fold(name) == _EMBEDDED) != bool(self._pack):
            raise KaijulabError(f"“pack: {_EMBEDDED}” and lines that start with “|” go together.")
        return parse_pack(rules, "\n".join(self._pack)) if self._pack else shipped_pack(rules, name)

    def _position(self, names: Sequence[str]) -> dict[str, object] | None:
        if not self._blocks:
            return None
        seats: dict[str, dict[str, str]] = {}
        for written, block in self._blocks.items():
            if written is None:
                continue
            name = find(written, names)
            if name is None:
                raise KaijulabError(no_such("player", written, names))
            if seats.setdefault(name, block) is not block:
                raise KaijulabError(f"There are two “seat {name}:” blocks.")
        if missing := [name for name in names if name not in seats]:
            raise KaijulabError(f"The position needs a “seat {missing[0]}:” block.")
        return {**self._blocks.get(None, {}), "seats": [seats[name] for name in names]}
