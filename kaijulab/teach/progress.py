"""A learner's answers in one lesson, saved as they are given."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal

from msgspec import Struct

from kaijulab.display import autosave
from kaijulab.engine.setup import tidy_name

Result = Literal["right", "wrong", "shown", "done"]
"""“shown” is asking for the answer, and “done” finishing something that has no wrong answer."""


class Attempt(Struct, frozen=True):
    question: str
    kind: str
    result: Result
    answer: str
    hints: int
    time: str


class Record(Struct):
    nickname: str = ""
    attempts: list[Attempt] = []

    @property
    def done(self) -> set[str]:
        return {attempt.question for attempt in self.attempts if attempt.result != "wrong"}


class Progress:
    """What one learner has done in one run of a lesson."""

    def __init__(self, lesson: str = "") -> None:
        self.lesson = lesson
        """The lesson's name. Without one, nothing is saved."""
        self.listeners: list[Callable[[], None]] = []
        self.begin()

    def begin(self) -> None:
        """Start with no answers. The latest saved ones are then on offer as `earlier`."""
        self.sheet = Record()
        self.keeper = autosave.Keeper("answers", self.lesson, Record)
        self.earlier = next((each for each in self.keeper.earlier() if each.attempts), None)
        self._tell()

    def resume(self, accepted: bool) -> None:
        """Put the earlier answers before any new ones, or stop offering them."""
        earlier, self.earlier = self.earlier, None
        if earlier and accepted:
            nickname = self.sheet.nickname or earlier.nickname
            self.sheet = Record(nickname, earlier.attempts + self.sheet.attempts)
            self.keeper.keep(self.sheet)
        self._tell()

    def rename(self, nickname: str) -> None:
        """Raises SetupError for a name that is too long or cannot be printed."""
        self.sheet.nickname = tidy_name(nickname) if nickname.strip() else ""
        self.keeper.keep(self.sheet)
        self._tell()

    def record(self, question: str, kind: str, result: Result, answer: str, hints: int) -> None:
        time = datetime.now().isoformat(" ", "seconds")
        self.sheet.attempts.append(Attempt(question, kind, result, answer, hints, time))
        self.keeper.keep(self.sheet)
        self._tell()

    def of(self, question: str) -> list[Attempt]:
        return [attempt for attempt in self.sheet.attempts if attempt.question == question]

    def is_done(self, question: str) -> bool:
        return question in self.sheet.done

    def standing(self, question: str) -> str:
        """The result that finished a question, else "wrong" if it was tried, else "new"."""
        results = [attempt.result for attempt in self.of(question)]
        return next((r for r in results if r != "wrong"), "wrong" if results else "new")

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()
