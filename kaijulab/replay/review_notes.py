"""A review as a log's notes, marks and variations."""

import re
from collections import defaultdict
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kaijulab.replay.review import Review
    from kaijulab.replay.tree import Node

SIGNATURE = "Coach (computed): "


def points(share: float) -> str:
    """A change of chance, in percentage points.

    >>> points(-0.126), points(0.4), points(-0.001)
    ('−13', '+40', '0')
    """
    return f"{round(100 * share):+d}".replace("-", "−") if round(100 * share) else "0"


def write_notes(review: "Review") -> None:
    replay, names = review.replay, review.replay.setup.names
    notes: dict[int, list[str]] = defaultdict(list)
    for point in review.turning_points:
        cause = "on luck" if point.is_luck else "on the play"
        notes[point.move].append(
            f"A turning point, {cause}: the chance for {names[point.seat]} goes from "
            f"{point.before:.0%} to {point.after:.0%}."
        )
    for mistake in review.mistakes:
        notes[mistake.move].append(
            f"On what {names[mistake.seat]} knew, “{'; '.join(map(str, mistake.better))}” wins "
            f"{mistake.chance + mistake.loss:.0%} of the time, and this {mistake.chance:.0%}."
        )
    for name, split in zip(names, review.splits, strict=True):
        notes[len(replay)].append(
            f"{name} went from {split.start:.0%} to {split.result:.0%}: {points(split.luck)} by "
            f"luck and {points(split.decisions)} by decisions, each ± {100 * split.margin:.0f}."
        )
    for move, node in enumerate(replay.line):
        node.variations[:] = [line for line in node.variations if not _is_ours(line)]
        if move in notes or SIGNATURE in node.note:
            own = re.sub(rf"(?m)\n*^{re.escape(SIGNATURE)}.*", "", node.note)
            ours = [SIGNATURE + _plain(note) for note in notes[move]]
            replay.annotate(move, note="\n\n".join([own, *ours]))
    for mistake in review.mistakes:
        node = replay.line[mistake.move]
        replay.annotate(mistake.move, mark=node.mark or mistake.mark)
        tried = [tuple(each.move for each in line) for line in node.variations]
        if all(line[: len(mistake.better)] != mistake.better for line in tried):
            replay.add_variation(mistake.move, mistake.better, SIGNATURE + _plain(mistake.reason))


def _is_ours(variation: "list[Node]") -> bool:
    """Whether the coach wrote a variation, and nobody has written in it or played on since."""
    first, *rest = variation
    is_signed = first.note.startswith(SIGNATURE) and "\n" not in first.note
    is_one_action = all(node.decision and node.decision.continues for node in rest)
    is_touched = any(node.note for node in rest) or any(n.mark or n.variations for n in variation)
    return is_signed and is_one_action and not is_touched


def _plain(text: str) -> str:
    """Notes are Markdown, and a name such as *Ana* is not."""
    return re.sub(r"[\\`*_\[\]<&]", r"\\\g<0>", text)
