"""A lesson: its activities in order, and one learner's progress through them."""

import importlib
import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from kaijulab.display.board import Panels
from kaijulab.display.markup import Macros
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import KaijulabError
from kaijulab.engine.words import fold, listing, no_such
from kaijulab.games import rules_of
from kaijulab.teach import sheets
from kaijulab.teach.activity import Activity, Card
from kaijulab.teach.handouts import Exercises, Handouts, HandoutsWidget
from kaijulab.teach.progress import Progress

if TYPE_CHECKING:
    import pandas as pd

_macros = Macros("kaijulab.teach", "lesson.html")
PROBABILITY = "probability"


class Lesson:
    """Left last in a cell, it shows progress. `lesson["id"]` shows one activity."""

    def __init__(
        self, name: str, activities: Sequence[Activity], exercises: Exercises | None = None
    ) -> None:
        self.name, self._exercises = name, exercises
        self.activities = {activity.id: activity for activity in activities}
        if len(self.activities) < len(activities):
            raise KaijulabError(f"Two activities of {name} have the same id.")
        self.progress = Progress(name)
        # One widget each, so that running a cell again loses nothing.
        self._widgets: dict[str, PanelWidget] = {}
        self._summaries: dict[type[Overview], Overview] = {}

    def __repr__(self) -> str:
        done = self.progress.sheet.done & set(self.activities)
        return f"<Lesson {self.name}: {len(done)} of {len(self.activities)} done>"

    def __getitem__(self, id: str) -> PanelWidget:
        if id not in self.activities:
            raise KaijulabError(no_such("activity", id, self.activities))
        if id not in self._widgets:
            activity = self.activities[id]
            card = Card(activity, [*self.activities.values()], self.progress)
            self._widgets[id] = activity.widget(card)
            self.progress.listeners.append(self._widgets[id].repaint)
        return self._widgets[id]

    def _summary(self, kind: "type[Overview]") -> "Overview":
        if kind not in self._summaries:
            self._summaries[kind] = kind(self)
            self.progress.listeners.append(self._summaries[kind].repaint)
        return self._summaries[kind]

    def overview(self) -> PanelWidget:
        """The list of things to do, ticked as they are done."""
        return self._summary(Overview)

    def recap(self) -> PanelWidget:
        """The lesson's rules, and the learner's answers to download."""
        return self._summary(Recap)

    def _handouts(self) -> Handouts:
        if not self._exercises:
            raise KaijulabError(
                f"Only the probability lessons have handouts: {listing(lessons_of(PROBABILITY))}."
            )
        return Handouts(self.name, self.activities, self._exercises)

    def handouts(self) -> PanelWidget:
        """Buttons for the worksheets, their key and the offline page. Raises KaijulabError."""
        return HandoutsWidget(self._handouts())

    def worksheet(self, variants: int = 1, key: bool = False) -> str:
        """Printable HTML with a page for each variant, or their key. Raises KaijulabError."""
        return self._handouts().worksheet(variants, key)

    def to_html(self) -> str:
        """The lesson as one page that needs no kernel or network. Raises KaijulabError."""
        return self._handouts().page()

    def answers(self) -> "pd.DataFrame":
        """A row for each attempt."""
        return sheets.frame(sheets.rows_of(self.name, self.progress.sheet))

    def restart(self) -> None:
        """Clear everything, as for the next learner. The old answers stay saved."""
        self.progress.begin()
        for widget in self._widgets.values():
            widget.act("restart")

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self.overview()._repr_mimebundle_(**options)


class Overview(PanelWidget):
    root_class = "kl-lesson"

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.progress = lesson, lesson.progress
        super().__init__()

    def panels(self) -> Panels:
        activities, earlier = [*self.lesson.activities.values()], self.progress.earlier
        return {
            "offer": _macros.resume(earlier, activities) if earlier else "",
            "overview": _macros.overview(activities, self.progress),
            "notice": self.notice,
        }

    def on_resume(self, accepted: str) -> None:
        self.progress.resume(bool(accepted))

    def on_restart(self, _: object) -> None:
        self.lesson.restart()


class Recap(Overview):
    def panels(self) -> Panels:
        activities = [*self.lesson.activities.values()]
        rules = dict.fromkeys(rule for activity in activities for rule in activity.teaches)
        return {"recap": _macros.recap(activities, self.progress, rules), "notice": self.notice}

    def on_download(self, form: Mapping[str, str]) -> None:
        self.progress.rename(form["nickname"])
        sheet = self.progress.sheet
        if not sheet.nickname:
            raise KaijulabError("Type a nickname first, so that your teacher can tell whose it is.")
        if not sheet.attempts:
            raise KaijulabError("There are no answers yet.")
        text = sheets.to_csv(sheets.rows_of(self.lesson.name, sheet))
        self.download(f"{self.lesson.name} {sheet.nickname}.csv".replace("/", "-"), text)


def _modules(subject: str) -> dict[str, str]:
    """The modules of a subject's lessons, by the name that each would have as a lesson."""
    home = (
        f"kaijulab.{subject}" if subject == PROBABILITY else f"{rules_of(subject).package}.lessons"
    )
    names = (module.name for module in pkgutil.iter_modules(importlib.import_module(home).__path__))
    return {f"{subject}/{name.replace('_', '-')}": f"{home}.{name}" for name in names}


def _activities(module: str) -> Sequence[Activity]:
    return getattr(importlib.import_module(module), "ACTIVITIES", ())


def lessons_of(subject: str) -> list[str]:
    """The names of a game's lessons, or of those on "probability"."""
    return [name for name, module in _modules(subject).items() if _activities(module)]


def open_lesson(name: str) -> Lesson:
    """A lesson of the course, such as "rarrr/sets". Raises KaijulabError.

    A probability lesson needs no folder, and a notebook's path will do for a name. Opening it
    again in the same kernel gives the same lesson, answers and all.
    """
    path = PurePath(fold(str(name)))
    subject, lesson = path.parent.name or PROBABILITY, path.stem.lstrip("0123456789-")
    full = f"{subject}/{lesson.replace(' ', '-')}"
    if not ((module := _modules(subject).get(full)) and _activities(module)):
        raise KaijulabError(no_such("lesson", name, lessons_of(subject)))
    return _open(full, module)


@cache
def _open(name: str, module: str) -> Lesson:
    exercises = getattr(importlib.import_module(module), "exercises", None)
    return Lesson(name, _activities(module), exercises)
