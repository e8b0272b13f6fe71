"""Where the folders that ship beside the code are: widgets, notebooks and replays."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = not (_PACKAGE / "widgets").is_dir()
"""A wheel has the folders inside the package, and a checkout has them next to it."""
_ROOT = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE

WIDGETS = _ROOT / "widgets"
NOTEBOOKS = _ROOT / "notebooks"
REPLAYS = _ROOT / "replays"
