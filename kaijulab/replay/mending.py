"""Variations and annotations that cannot be played: finding, mending and deleting them."""

import numbers
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kaijulab.engine import KaijulabError, ReplayError
from kaijulab.engine.words import no_such
from kaijulab.replay.corrections import entries, reread
from kaijulab.replay.header import write_header
from kaijulab.replay.reader import read_log
from kaijulab.replay.tree import Log, Spot, Stranded
from kaijulab.replay.writer import write_body


class Fault(NamedTuple):
    """A variation, question or answer that cannot be played as the log stands."""

    move: int
    """The move that it belongs to."""
    text: str
    """Its lines as a log has them, without the brackets round a variation."""
    reason: str
    is_variation: bool


def stranded(spot: Spot) -> Iterator[tuple[Spot, Stranded]]:
    """All that is stranded from a line on, in the order that a log writes it."""
    for at, node in enumerate(spot.line):
        if node.variations or node.stranded:
            here = spot._replace(at=at)
            for number in range(len(node.variations)):
                yield from stranded(here.enter(number))
            yield from ((here, part) for part in node.stranded)


def _parts(log: Log) -> list[tuple[Spot, Stranded]]:
    return [found for found in stranded(Spot(log.line, 0, [], ())) if not found[1].is_rest]


def faults(log: Log) -> list[Fault]:
    found = []
    for spot, part in _parts(log):
        is_variation = part.lines[0] == "("
        is_closed = part.lines.count("(") == part.lines.count(")")
        lines = part.lines[1 : -1 if is_closed else None] if is_variation else part.lines
        found.append(Fault(spot.move, "\n".join(lines), part.reason, is_variation))
    return found


def _around(log: Log, number: int) -> tuple[list[str], list[str]]:
    """The lines of the log's body before a fault, and those after it."""
    parts, body = _parts(log), write_body(log)
    if not isinstance(number, numbers.Integral) or not 0 <= number < len(parts):
        raise KaijulabError(no_such("fault", number, range(len(parts))))
    part, skipped = parts[number][1], 0
    for _, other in stranded(Spot(log.line, 0, [], ())):
        if other is part:
            break
        skipped += len(other.lines)
    at = [at for at, line in enumerate(body) if line.lstrip().startswith("~")][skipped]
    return body[:at], body[at + len(part.lines) :]


def _bracketed(fault: Fault, lines: Sequence[str]) -> list[str]:
    return ["(", *lines, ")"] if lines and fault.is_variation else list(lines)


def faulty_line(log: Log, number: int) -> int | None:
    """Which line of a fault's text is the first that is refused, counting from 0."""
    before, after = _around(log, number)
    fault = faults(log)[number]
    head, lines = [*write_header(log.start.setup, {}), *before], fault.text.split("\n")
    try:
        read_log("\n".join([*head, *_bracketed(fault, lines), *after]), "The record")
    except ReplayError as error:
        at = (error.line or 0) - 1 - len(head) - fault.is_variation
        return at if 0 <= at < len(lines) else None
    return None


def mended(log: Log, number: int, text: str) -> Log:
    """The log with other lines, or none, for a fault. If they are illegal too, it stays one."""
    before, after = _around(log, number)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    changed = reread(log, [*before, *_bracketed(faults(log)[number], lines), *after])
    if entries(changed) != entries(log):
        raise KaijulabError(
            "That would change the main line. Each “(” needs its “)”, "
            "and a question or an answer starts with “?” or “+”."
        )
    return changed
