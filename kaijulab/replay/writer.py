"""Writing a `.kaiju` file."""

from collections.abc import Iterator, Sequence

from kaijulab.replay.header import write_header, written_names
from kaijulab.replay.tree import Log, Node, tidy_note


def write_log(log: Log) -> str:
    setup = log.start.setup
    lines = [*write_header(setup, log.tags), "", *_lines(log.line, written_names(setup), "")]
    return "\n".join(lines).rstrip("\n") + "\n"


def _lines(line: Sequence[Node], names: Sequence[str], indent: str) -> Iterator[str]:
    for node in line:
        if node.chapter:
            yield from ("", f"{indent}== {node.chapter}")
        if node.decision:
            yield f"{indent}{names[node.decision.seat]}: {node.move} {node.mark}".rstrip()
        if node.note:
            margin = f"{indent}  " if node.decision else ""
            yield from (f"{margin}# {text}".rstrip() for text in tidy_note(node.note).split("\n"))
        for outcome in node.outcomes:
            yield f"{indent}> {outcome.step.label(names)}: {outcome.step.write(outcome.values)}"
        for variation in node.variations:
            yield f"{indent}("
            yield from _lines(variation, names, indent + "  ")
            yield f"{indent})"
