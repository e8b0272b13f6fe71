"""Work saved at every change, so that a re-run cell or a lost kernel costs nothing."""

import asyncio
import contextlib
import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
import platformdirs

from kaijulab.engine import Game, ReplayError
from kaijulab.engine.files import write_atomically
from kaijulab.replay import Replay, load_replay

T = TypeVar("T")


def folder() -> Path:
    """Where work is saved: KAIJULAB_HOME if that is set, or else the user's data folder."""
    return Path(os.environ.get("KAIJULAB_HOME") or platformdirs.user_data_dir("kaijulab"))


def new_path(name: str, kind: str = "games", suffix: str = ".kaiju") -> Path:
    stamp = f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}"
    return folder() / kind / f"{name}-{stamp}{suffix}"


def newest_first(pattern: str) -> list[Path]:
    return sorted(folder().glob(pattern), key=lambda path: path.stat().st_mtime_ns, reverse=True)


def log_of(game: Game[Any], seats: Sequence[str]) -> Replay:
    replay = game.replay()
    replay.tags.update(date=f"{datetime.now():%Y-%m-%d}", seats=", ".join(seats))
    return replay


def soon(job: Callable[[], None]) -> None:
    """In a kernel, do a job once the repaint has left, so that a click does not wait for it."""
    try:
        asyncio.get_running_loop().call_later(0.05, job)
    except RuntimeError:
        job()


def save(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode())


class Keeper(Generic[T]):
    """One run's work, in a JSON file of its own, so that nobody overwrites another's.

    With no `name`, nothing is kept.
    """

    def __init__(self, kind: str, name: str, shape: type[T]) -> None:
        self._name = "".join(c if c.isalnum() else "_" for c in name)
        self._shape, self._path = shape, new_path(self._name, kind, ".json")
        self.error = ""
        """Why the last save failed, if it did."""

    def earlier(self) -> Iterator[T]:
        """The work of other runs, newest first."""
        for path in newest_first(f"{self._path.parent.name}/{self._name}-*.json"):
            with contextlib.suppress(OSError, msgspec.DecodeError):
                yield msgspec.json.decode(path.read_bytes(), type=self._shape)

    def keep(self, work: T) -> None:
        self.error = ""
        try:
            if self._name:
                save(self._path, msgspec.json.encode(work).decode())
        except OSError as error:
            self.error = str(error)


class Saved(NamedTuple):
    path: Path
    replay: Replay
    game: Game[Any]
    when: str

    @property
    def seats(self) -> list[str]:
        return self.replay.tags.get("seats", "").split(", ")

    @property
    def stage(self) -> str:
        return self.game.setup.rules.stage(self.game.state)


def recent(game: str = "*", most: int = 6) -> Iterator[Saved]:
    """The latest autosaves, newest first. One that no longer loads is left where it is."""
    for path in newest_first(f"games/{game}-*.kaiju")[:most]:
        try:
            replay = load_replay(path)
        except ReplayError:
            continue
        when = f"{datetime.fromtimestamp(path.stat().st_mtime):%d %b, %H:%M}".lstrip("0")
        yield Saved(path, replay, replay.game_at(len(replay)), when)
