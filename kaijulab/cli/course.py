"""A working copy of the course, which a newer kaijulab updates without touching anyone's edits."""

import hashlib
from pathlib import Path

import msgspec

from kaijulab import bundled
from kaijulab.engine import KaijulabError
from kaijulab.engine.files import write_atomically

_RECORD = ".as-copied.json"
"""The hash that each file had when it was copied, which tells an edit from an update."""


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _shipped() -> dict[str, Path]:
    notebooks, replays = bundled.NOTEBOOKS, bundled.REPLAYS
    files = {path.relative_to(notebooks): path for path in notebooks.rglob("*.ipynb")}
    files |= {path.relative_to(replays.parent): path for path in replays.rglob("*.kaiju")}
    return {
        name.as_posix(): path
        for name, path in files.items()
        if ".ipynb_checkpoints" not in name.parts
    }


def _copy(folder: Path) -> tuple[list[str], list[str]]:
    record = folder / _RECORD
    copied = (
        msgspec.json.decode(record.read_bytes(), type=dict[str, str]) if record.exists() else {}
    )
    fresh, kept = [], []
    for name, source in sorted(_shipped().items()):
        data, target = source.read_bytes(), folder / name
        here = _hash(target.read_bytes()) if target.exists() else None
        if here not in (None, _hash(data), copied.get(name)):
            kept += [name] * (copied.get(name) != _hash(data))
            continue
        if here != _hash(data):
            target.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(target, data)
            fresh.append(name)
        copied[name] = _hash(data)
    write_atomically(record, msgspec.json.encode(copied))
    return fresh, kept


def copy_course(folder: Path) -> None:
    """Add what is missing, update what is unedited, and name the rest. Raises KaijulabError."""
    try:
        fresh, kept = _copy(folder)
    except OSError as error:
        raise KaijulabError(f"The course cannot be copied to {folder}: {error.strerror}.") from None
    except msgspec.DecodeError:
        raise KaijulabError(f"{folder / _RECORD} is damaged. Delete it, and try again.") from None
    print(
        f"The course is in {folder}." + (f" Files added or updated: {len(fresh)}." if fresh else "")
    )
    if kept:
        print("There are newer versions of these files, but yours were changed and are kept:")
        print(*(f"  {name}" for name in kept), sep="\n")
        print("Rename or delete one to get its new version.")
