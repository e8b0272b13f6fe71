"""Reading and writing the text files that users keep: logs and packs."""

import os
import tempfile
from pathlib import Path

from kaijulab.engine.errors import KaijulabError

MAX_BYTES = 5_000_000
TOO_BIG = f"It is larger than the limit of {MAX_BYTES // 1_000_000} MB."

StrPath = str | os.PathLike[str]


def decode(data: bytes) -> str:
    """The text of a file. Raises KaijulabError if it is too big or not UTF-8."""
    if len(data) > MAX_BYTES:
        raise KaijulabError(TOO_BIG)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise KaijulabError(f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None


def read_bytes(path: StrPath) -> bytes:
    """A file, or just enough of it to show that it is too big. Raises KaijulabError."""
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise KaijulabError(f"It cannot be read: {error.strerror}.") from None


def read_text(path: StrPath) -> str:
    return decode(read_bytes(path))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new one."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as folder:
        draft = Path(folder, "draft")
        draft.write_bytes(data)
        draft.replace(path)


def write_with_backup(path: Path, data: bytes) -> None:
    """Write a file, first keeping any different content as NAME.1.bak, NAME.2.bak and so on."""
    if path.exists():
        old = path.read_bytes()
        if old == data:
            return
        number = 1
        while (backup := path.with_name(f"{path.name}.{number}.bak")).exists():
            number += 1
        write_atomically(backup, old)
    write_atomically(path, data)
