"""A class's answers at a glance, from the files that learners hand in."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from kaijulab.display.board import Panels
from kaijulab.display.markup import Macros
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import KaijulabError
from kaijulab.engine.files import MAX_BYTES
from kaijulab.teach import sheets
from kaijulab.teach.sheets import Row

if TYPE_CHECKING:
    import pandas as pd

_macros = Macros("kaijulab.teach", "lesson.html", MAX_BYTES=MAX_BYTES)


class Mark(NamedTuple):
    """How one learner fared on one question."""

    result: str
    tries: int


class Summary(NamedTuple):
    """One lesson's marks by nickname and question, and each question's commonest wrong answer."""

    questions: list[str]
    marks: dict[str, dict[str, Mark]]
    commonest: dict[str, tuple[str, int]]


def summarise(rows: Iterable[Row]) -> dict[str, Summary]:
    lessons: dict[str, Summary] = {}
    wrong: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        questions, marks, commonest = lessons.setdefault(row.lesson, Summary([], {}, {}))
        if row.question not in questions:
            questions.append(row.question)
        own = marks.setdefault(row.nickname, {})
        before = own.get(row.question, Mark("wrong", 0))
        if before.result == "wrong":
            own[row.question] = Mark(row.result, before.tries + (row.result != "shown"))
        if row.result == "wrong":
            wrong[row.lesson, row.question][row.answer] += 1
            commonest[row.question] = wrong[row.lesson, row.question].most_common(1)[0]
    return lessons


class Gradebook(PanelWidget):
    """Takes learners' CSV files and shows who has done what."""

    root_class = "kl-lesson"

    def __init__(self) -> None:
        self._rows: dict[Row, None] = {}
        self._refused: dict[str, str] = {}
        super().__init__()

    def answers(self) -> "pd.DataFrame":
        """Every attempt in the files added so far."""
        return sheets.frame(self._rows)

    def panels(self) -> Panels:
        book = _macros.gradebook(summarise(self._rows), self._refused)
        return {"gradebook": book, "notice": self.notice}

    def on_upload(self, file: tuple[str, bytes]) -> None:
        name, content = file
        self._refused.pop(name, None)
        try:
            self._rows.update(dict.fromkeys(sheets.read_answers(name, content)))
        except KaijulabError as error:
            self._refused[name] = str(error)

    def on_download(self, _: object) -> None:
        self.download("class-answers.csv", sheets.to_csv(self._rows))
