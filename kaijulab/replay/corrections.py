"""Correcting a log: one line of its text is changed, and all of it is read again."""

import numbers
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from kaijulab.engine import Game, KaijulabError, Pack, Setup
from kaijulab.engine.words import cite
from kaijulab.replay.header import split_field, write_header
from kaijulab.replay.reader import NOT_MOVES, read_log, unstranded
from kaijulab.replay.tree import Log
from kaijulab.replay.writer import write_body


class Entry(NamedTuple):
    """A move, roll or draw of the main line, as the log writes it."""

    text: str
    is_stranded: bool = False
    """It is illegal, or comes after an entry that is."""
    fault: str = ""
    """Why it is illegal."""


def _entry_lines(body: Sequence[str]) -> Iterator[int]:
    depth = 0
    for at, line in enumerate(map(unstranded, body)):
        opens, closes = line == "(", line == ")" and depth > 0
        depth += opens - closes
        is_entry = line[:1] not in NOT_MOVES or line[:1] in (">", ")")
        if is_entry and not (depth or closes):
            yield at


def entries(log: Log) -> list[Entry]:
    body = write_body(log)
    found = [Entry(unstranded(body[at]), body[at].startswith("~")) for at in _entry_lines(body)]
    first = next((at for at, entry in enumerate(found) if entry.is_stranded), None)
    if first is not None and (rest := log.line[-1].rest):
        found[first] = found[first]._replace(fault=rest.reason)
    return found


def corrected(log: Log, number: int, text: str) -> Log:
    """The log with other lines, or none, for one entry. Raises KaijulabError if they are illegal.

    Text without a name or label keeps the entry's own.
    """
    body = write_body(log)
    places = list(_entry_lines(body))
    if not isinstance(number, numbers.Integral) or not 0 <= number < len(places):
        raise KaijulabError(f"Choose an entry from 0 to {len(places) - 1}, not {cite(number)}.")
    at = places[number]
    head, _ = split_field(unstranded(body[at])) or ("", "")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    body[at : at + 1] = [f"{head}: {x}" if head and not split_field(x) else x for x in lines]
    changed = reread(log, body)
    for entry in entries(changed)[number : number + len(lines[:1])]:
        if entry.fault:
            raise KaijulabError(entry.fault)
    return changed


def extended(log: Log, lines: Sequence[str]) -> Log:
    """The log with these lines after its last legal entry, and before any stranded ones."""
    body = write_body(log)
    at = len(body) - (len(rest.lines) if (rest := log.line[-1].rest) else 0)
    body[at:at] = lines
    return reread(log, body)


def restarted(log: Log, setup: Setup[Any, Any]) -> Log:
    """The same entries from another start: a corrected position, pack or list of names."""
    names = (*setup.names, *log.start.setup.names[len(setup.names) :])
    return reread(log, write_body(log, names), setup)


def with_pack(log: Log, pack: Pack[Any]) -> Log:
    return restarted(log, replace(log.start.setup, pack=pack))


def reread(log: Log, body: Sequence[str], setup: Setup[Any, Any] | None = None) -> Log:
    """The log with another body, and perhaps another start. What is illegal is stranded."""
    header = write_header(setup or log.start.setup, log.tags)
    return read_log("\n".join([*header, *body]), "The record", partial=True)


def recording(log: Log) -> Game[Any]:
    """The game at the end of a log, with chance waiting to be entered."""
    game = Game(log.start, recording=True)
    for node in log.line:
        if node.move:
            game.play(node.move)
        for outcome in node.outcomes:
            game.enter(outcome.values)
    return game
