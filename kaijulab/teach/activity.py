"""What all lesson tools share: an id, the rules that they teach, and a place in a lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar

from kaijulab.display.board import Panels
from kaijulab.display.markup import Macros
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import Game, Rule, State
from kaijulab.engine.words import split_list
from kaijulab.teach.progress import Attempt, Progress, Result

S = TypeVar("S", bound=State)

NAMES = ("Ana", "Ben", "Cy", "Dee")
"""The seats in every lesson. The learner is Ana."""

macros = Macros("kaijulab.teach", "activities.html")


class Tip(NamedTuple):
    """Something to say, in Markdown, and the pieces to light up meanwhile."""

    say: str
    lit: str = ""
    """The board's `data-piece` names, with commas between them."""

    @property
    def pieces(self) -> list[str]:
        return split_list(self.lit)


def played(game: Game[S], moves: str) -> Game[S]:
    """A copy of a game after moves, which have ";" between them. Raises IllegalMove."""
    after = game.copy()
    after.play_all(move for move in moves.split(";") if move.strip())
    return after


@dataclass(frozen=True, kw_only=True)
class Activity:
    """One thing to do."""

    id: str
    """Names it in a notebook and in a learner's answers."""
    title: str
    teaches: Sequence[Rule] = ()
    """Shown once it is done."""

    kind: ClassVar[str]

    def widget(self, card: "Card") -> PanelWidget:
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self.widget(Card(self, [self], Progress()))._repr_mimebundle_(**options)


class Card(NamedTuple):
    """An activity in its lesson: the frame round it, and where its results go."""

    activity: Activity
    siblings: Sequence[Activity]
    progress: Progress

    @property
    def attempts(self) -> list[Attempt]:
        return self.progress.of(self.activity.id)

    @property
    def is_done(self) -> bool:
        return self.progress.is_done(self.activity.id)

    def record(self, result: Result, answer: str = "", hints: int = 0) -> None:
        self.progress.record(self.activity.id, self.activity.kind, result, answer, hints)

    def finish(self) -> None:
        """Record, once, that something with no right or wrong answer is done."""
        if not self.is_done:
            self.record("done")

    def around(self, panels: Panels) -> Panels:
        """An activity's own panels, between its heading and the rules that it taught."""
        return {
            "head": macros.head(self.activity, self.siblings, self.progress),
            **panels,
            "lesson": macros.taught(self.activity.teaches if self.is_done else ()),
        }
