"""Autosaves of the studio's edits, filed under the log that the editing began from."""

import hashlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from kaijulab.display import autosave
from kaijulab.engine import ReplayError
from kaijulab.replay import Replay, load_replay


class Draft(NamedTuple):
    replay: Replay
    when: str


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def new_path(key: str) -> Path:
    return autosave.new_path(key, "studies")


def recent(key: str = "*") -> Iterator[Draft]:
    """Newest first. One that no longer loads is left where it is."""
    for path in autosave.newest_first(f"studies/{key}-*.kaiju"):
        try:
            replay = load_replay(path)
        except ReplayError:
            continue
        replay.path, replay.unsaved = None, True
        saved = datetime.fromtimestamp(path.stat().st_mtime)
        yield Draft(replay, f"{saved.day} {saved:%b, %H:%M}")
