"""Events for what is public and has no working to show. A game writes its own for the rest."""

from kaijulab.engine.steps import Event, Names


class Did(Event, frozen=True):
    """What a seat did, to follow its name. `what` has a {} for each of `details`.

    >>> Did(1, "takes {}", ("the pie",)).text(["Ana", "Ben"])
    'Ben takes the pie.'
    """

    seat: int
    what: str
    details: tuple[object, ...] = ()

    def text(self, names: Names) -> str:
        return f"{names[self.seat]} {self.what.format(*self.details)}."


class Aside(Did, frozen=True):
    tone = "minor"


class Headline(Did, frozen=True):
    tone = "major"


class Remark(Event, frozen=True):
    """A whole sentence, about what is nobody's doing."""

    tone = "minor"
    what: str
    details: tuple[object, ...] = ()

    def text(self, names: Names) -> str:
        return self.what.format(*self.details)


class Heading(Remark, frozen=True):
    tone = "heading"
