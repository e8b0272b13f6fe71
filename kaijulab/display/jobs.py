"""Long work in a kernel, done in slices so that clicks are answered in between."""

import asyncio
from collections.abc import Callable, Iterator
from math import inf
from time import perf_counter
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_SLICE = 0.02
_REST = 0.002
"""A message takes several turns of the event loop to handle, and one turn would starve it."""


class Job(Generic[T]):
    """Runs work that yields None or its share done, and last its answer.

    The first slice runs at once, and all of it where there is no event loop. If that does not
    finish it, `wake` is called for each percent of progress and at the end.
    """

    def __init__(self, work: Iterator[T | float | None], wake: Callable[[], None]) -> None:
        self.percent = 0
        self.is_done = False
        self._work, self._wake = work, wake
        self._answer: Any = None
        self._error: Exception | None = None
        self._task: asyncio.Task[None] | None = None
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            self._run(inf)
        else:
            self._run(_SLICE)
            self._task = None if self.is_done else loop.create_task(self._carry_on())

    def result(self) -> T:
        """The answer of a job that is done. Raises whatever the work raised."""
        if self._error:
            raise self._error
        answer: T = self._answer
        return answer

    def cancel(self) -> None:
        # A cell may run on another thread than the one that handles clicks.
        if self._task and not self.is_done:
            self.is_done = True
            self._task.get_loop().call_soon_threadsafe(self._task.cancel)

    async def _carry_on(self) -> None:
        await asyncio.sleep(_REST)
        while not self.is_done:
            before = self.percent
            self._run(_SLICE)
            if self.is_done or self.percent != before:
                self._wake()
            await asyncio.sleep(_REST)

    def _run(self, seconds: float) -> None:
        end = perf_counter() + seconds
        try:
            while not self.is_done and perf_counter() < end:
                thought = next(self._work)
                if isinstance(thought, float):
                    self.percent = int(100 * thought)
                elif thought is not None:
                    self._answer, self.is_done = thought, True
        except Exception as error:
            self._error, self.is_done = error, True
