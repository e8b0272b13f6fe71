"""Who is looking, and what stands in for a card that they cannot see."""

from typing import Final, Literal

PUBLIC: Final = "public"
UNKNOWN: Final = "unknown"
"""A card that is hidden from the viewer, or that nobody recorded."""

Viewer = int | Literal["public"] | None
"""A seat, PUBLIC for what everyone knows, or None for everything."""


def sees(viewer: Viewer, seat: int) -> bool:
    """Whether `viewer` may look at the private cards of `seat`."""
    return viewer is None or viewer == seat
