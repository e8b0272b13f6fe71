"""A learner's answers in one lesson, saved as they are given."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal

import msgspec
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
    """Each run of a lesson saves to a file of its own, so that no learner overwrites another."""

    def __init__(self, lesson: str = "") -> None:
        self.lesson = lesson
        """The lesson's name. Without one, nothing is saved."""
        self.listeners: list[Callable[[], None]] = []
        self.save_error = ""
        self.begin()

    def begin(self) -> None:
        """Start with no answers. The latest saved ones are then on offer as `earlier`."""
        self.sheet = Record()
        self._prefix = "".join(c if c.isalnum() else "_" for c in self.lesson)
        self._path = autosave.new_path(self._prefix, "answers", ".json")
        self.earlier = self._latest() if self.lesson else None
        self._tell()

    def _latest(self) -> Record | None:
        for path in autosave.newest_first(f"answers/{self._prefix}-*.json"):
            try:
                record = msgspec.json.decode(path.read_bytes(), type=Record)
            except (OSError, msgspec.DecodeError):
                continue
            if record.attempts:
                return record
        return None

    def resume(self, accepted: bool) -> None:
        """Put the earlier answers before any new ones, or stop offering them."""
        earlier, self.earlier = self.earlier, None
        if earlier and accepted:
            nickname = self.sheet.nickname or earlier.nickname
            self.sheet = Record(nickname, earlier.attempts + self.sheet.attempts)
            self._save()
        self._tell()

    def rename(self, nickname: str) -> None:
        """Raises SetupError for a name that is too long or cannot be printed."""
        self.sheet.nickname = tidy_name(nickname) if nickname.strip() else ""
        self._save()
        self._tell()

    def record(self, question: str, kind: str, result: Result, answer: str, hints: int) -> None:
        time = datetime.now().isoformat(" ", "seconds")
        self.sheet.attempts.append(Attempt(question, kind, result, answer, hints, time))
        self._save()
        self._tell()

    def of(self, question: str) -> list[Attempt]:
        return [attempt for attempt in self.sheet.attempts if attempt.question == question]

    def is_done(self, question: str) -> bool:
        return question in self.sheet.done

    def standing(self, question: str) -> str:
        """The result that finished a question, else "wrong" if it was tried, else "new"."""
        results = [attempt.result for attempt in self.of(question)]
        return next((r for r in results if r != "wrong"), "wrong" if results else "new")

    def _save(self) -> None:
        try:
            if self.lesson:
                autosave.save(self._path, msgspec.json.encode(self.sheet).decode())
        except OSError as error:
            self.save_error = str(error)
        else:
            self.save_error = ""

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()
