"""The progress bar for long jobs."""

from typing import Any


def progress_bar(total: int, doing: str, unit: str, shown: bool) -> Any:
    """A tqdm bar for a notebook or a terminal. A quick job never shows it, nor does a pipe."""
    from tqdm.auto import tqdm

    hidden = None if shown else True
    return tqdm(total=total, desc=doing, unit=unit, disable=hidden, delay=0.5, leave=False)
