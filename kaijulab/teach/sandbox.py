"""One mechanic alone, to fiddle with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from kaijulab.display.board import Panels, Sketch, style_of
from kaijulab.display.widget import PanelWidget
from kaijulab.teach.activity import Activity, Card, macros

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, repr=False)
class Sandbox(Activity, Generic[T]):
    """Pieces to play with freely, and a few aims to reach."""

    task: str
    start: T
    draw: Callable[[T], Sketch]
    """In its markup, a click on `data-pick="token"` calls `press`."""
    press: Callable[[T, str], T]
    """A new value, leaving the old one as it was. It raises IllegalMove to say why not."""
    aims: Mapping[str, Callable[[T], bool]]
    """Things to try. Each is ticked off once it has been true, and all of them finish it."""

    kind = "sandbox"

    def widget(self, card: Card) -> PanelWidget:
        return SandboxWidget(self, card)


class SandboxWidget(PanelWidget, Generic[T]):
    root_class = "kl-activity"

    def __init__(self, sandbox: Sandbox[T], card: Card) -> None:
        self.sandbox, self.card = sandbox, card
        self.value = sandbox.start
        self._met: set[str] = set()
        super().__init__(game_style=style_of(sandbox.draw(self.value).package))

    def panels(self) -> Panels:
        sandbox = self.sandbox
        met = set(sandbox.aims) if self.card.is_done else self._met
        return self.card.around(
            {
                "task": macros.sandbox(sandbox, met),
                "pieces": sandbox.draw(self.value).markup,
                "notice": self.notice,
            }
        )

    def on_pick(self, token: str) -> None:
        self.value = self.sandbox.press(self.value, token)
        self.revision += 1
        self._met |= {aim for aim, is_met in self.sandbox.aims.items() if is_met(self.value)}
        if len(self._met) == len(self.sandbox.aims):
            self.card.finish()

    def on_reset(self, _: object) -> None:
        self.value = self.sandbox.start
        self.revision += 1

    def on_restart(self, _: object) -> None:
        self._met = set()
        self.on_reset(None)
