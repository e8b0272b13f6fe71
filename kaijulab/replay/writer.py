"""Writing a `.kaiju` file."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from kaijulab.engine.words import quote
from kaijulab.replay.header import write_header, written_names
from kaijulab.replay.tree import Log, Node, tidy_note


def write_log(log: Log) -> str:
    lines = [*write_header(log.start.setup, log.tags), "", *write_body(log)]
    return "\n".join(lines).rstrip("\n") + "\n"


def write_body(log: Log, names: tuple[str, ...] = ()) -> list[str]:
    """The lines after the header, with other names for the players if any are given."""
    setup = log.start.setup
    return list(_lines(log.line, written_names(replace(setup, names=names or setup.names)), ""))


def _lines(line: Sequence[Node], names: Sequence[str], indent: str) -> Iterator[str]:
    for node in line:
        if node.chapter:
            yield from ("", f"{indent}== {node.chapter}")
        if node.decision:
            yield f"{indent}{names[node.decision.seat]}: {node.move} {node.mark}".rstrip()
        if node.note:
            margin = f"{indent}  " if node.decision else ""
            yield from (f"{margin}# {text}".rstrip() for text in tidy_note(node.note).split("\n"))
        if node.question:
            yield f"{indent}  ? {node.question.prompt}"
            yield from (f"{indent}  + {answer}" for answer in node.question.answers)
        if node.highlights:
            yield f"{indent}  * {', '.join(map(quote, node.highlights))}"
        for outcome in node.outcomes:
            yield f"{indent}> {outcome.step.label(names)}: {outcome.step.write(outcome.values)}"
        for variation in node.variations:
            yield f"{indent}("
            yield from _lines(variation, names, indent + "  ")
            yield f"{indent})"
        yield from (f"{indent}~ {text}" for each in node.stranded for text in each.lines)
