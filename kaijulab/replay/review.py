"""A coach's review of a logged game."""

import numbers
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kaijulab.bots.progress import progress_bar
from kaijulab.engine import KaijulabError
from kaijulab.engine.files import StrPath
from kaijulab.engine.game import check_seed
from kaijulab.engine.words import cite, plural
from kaijulab.replay.review_chances import Chances, steps_of
from kaijulab.replay.review_mistakes import Inquiry
from kaijulab.replay.review_notes import write_notes

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

    from kaijulab.replay import Replay

BUDGET = 210_000
"""Simulated choices for a whole game, at an effort of 1."""
MAX_EFFORT = 20
MAX_MOVES = 3000


class Review:
    """Win chances, turning points, mistakes and luck. Left last in a cell, it draws itself."""

    def __init__(self, replay: "Replay", chances: Chances, inquiry: Inquiry) -> None:
        self.replay = replay
        self.ratings = chances.after
        """Each seat's chance after each rated move, for someone who sees every hand."""
        self.turning_points = chances.turning_points()
        self.splits = chances.splits()
        """For each seat, its result as luck and decisions."""
        self.mistakes = inquiry.mistakes
        self.unjudged = inquiry.unjudged
        self.stages = [replay.setup.rules.stage(step.after) for step in chances.steps]
        self._line = _played(replay)

    def __repr__(self) -> str:
        found = plural(len(self.turning_points), "turning point")
        return f"<Review: {found}, {plural(len(self.mistakes), 'mistake')}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from kaijulab.display.table import review_table

        data, _metadata = review_table(self)._repr_mimebundle_()
        return {**data, "text/plain": repr(self)}

    def to_frame(self) -> "pd.DataFrame":
        """A row per rated move and seat. `margin` is the sampling error at 95%."""
        import pandas as pd

        rows = [
            (move, seat, chance.value, 2 * chance.error)
            for move, rating in self.ratings.items()
            for seat, chance in enumerate(rating)
        ]
        return pd.DataFrame(rows, columns=["move", "seat", "win_chance", "margin"])

    def timeline(self) -> "go.Figure":
        """Each seat's chance of winning, as a Plotly figure."""
        from kaijulab.display.rates import chance_chart

        return chance_chart(self)

    def annotate(self) -> "Replay":
        """Write the review into its replay as notes, marks and variations, and give that.

        People's own notes stay, and an earlier review's are replaced. Raises KaijulabError.
        """
        self.check_current()
        write_notes(self)
        return self.replay

    def save(self, path: StrPath) -> Path:
        """Annotate the replay and save it. Raises KaijulabError."""
        return self.annotate().save(path)

    def check_current(self) -> None:
        """Raises KaijulabError if the replay is no longer the game that was reviewed."""
        if _played(self.replay) != self._line:
            raise KaijulabError("The game's moves have changed since this review. Review it again.")


def _played(replay: "Replay") -> list[object]:
    return [(node.move, node.outcomes) for node in replay.line]


def reviewing(replay: "Replay", effort: float = 1, seed: int = 0) -> Iterator[float | Review]:
    """Yields the share that is done as it works, and last the review."""
    if not isinstance(effort, numbers.Real) or not 0 < effort <= MAX_EFFORT:
        raise KaijulabError(f"effort must be above 0 and at most {MAX_EFFORT}, not {cite(effort)}.")
    if len(replay) > MAX_MOVES:
        raise KaijulabError(f"A review takes up to {MAX_MOVES:,} moves, not {len(replay):,}.")
    steps, third, seed = steps_of(replay.log), int(BUDGET * effort / 3), check_seed(seed)
    chances, inquiry = Chances(steps), Inquiry(replay.line, steps, seed)
    yield from (done / 2 for done in chances.work(2 * third, seed))
    yield from ((1 + done) / 2 for done in inquiry.work(third))
    yield Review(replay, chances, inquiry)


def review(replay: "Replay", effort: float, seed: int, progress: bool) -> Review:
    with progress_bar(100, "Reviewing", "%", progress) as bar:
        for done in reviewing(replay, effort, seed):
            if isinstance(done, float) and int(100 * done) > bar.n:
                bar.update(int(100 * done) - bar.n)
        bar.update(100 - bar.n)  # In a notebook, a bar that stops short stays, in red.
    assert isinstance(done, Review)
    return done
