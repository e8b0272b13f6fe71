"""Lets an engine object draw itself in a notebook, loading the widgets only then."""

from typing import Any


class Drawable:
    """Draws itself when it is left last in a cell."""

    __slots__ = ()

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from kaijulab.display.show import mimebundle

        return mimebundle(self)
