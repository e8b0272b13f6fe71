"""What the commands that write a file share."""

import argparse
from pathlib import Path
from typing import TypeAlias

from kaijulab.engine import KaijulabError
from kaijulab.engine.files import write_with_backup

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def write(path: Path, text: str) -> None:
    try:
        write_with_backup(path, text.encode())
    except OSError as error:
        raise KaijulabError(f"{path} cannot be written: {error.strerror}.") from None
    print(f"Wrote {path}")
