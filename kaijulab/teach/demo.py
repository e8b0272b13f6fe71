"""A probability demo: guess, roll, watch the estimate close in, and see the exact answer."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

import traitlets
from markupsafe import Markup

from kaijulab.display.board import Panels, style_of
from kaijulab.display.markup import Macros, markdown
from kaijulab.display.widget import Message, PanelWidget
from kaijulab.odds import Distribution
from kaijulab.odds.estimates import Array, Trials
from kaijulab.teach.activity import Activity, Card
from kaijulab.teach.numbers import one_in, percent, write_fraction

macros = Macros(
    "kaijulab.teach", "demo.html", percent=percent, one_in=one_in, fraction=write_fraction
)


def bars(exact: Distribution, event: Callable[[int], bool] | None) -> dict[str, Any]:
    """A distribution as the page's histogram takes it."""
    return {
        "outcomes": list(exact),
        "chances": [float(f"{float(chance):.6g}") for chance in exact.values()],
        "marked": [outcome for outcome in exact if event(outcome)] if event else None,
    }


class Slider(NamedTuple):
    """A number in a demo that the learner drags."""

    name: str
    """The keyword that the demo's `case` takes."""
    label: str
    values: Sequence[Any] | Mapping[str, Any]
    """Its stops, or a label for each of them."""
    start: int | str
    """The stop, or the label, that it starts at."""

    @property
    def labels(self) -> list[str]:
        return [str(value) for value in self.values]

    @property
    def first(self) -> int:
        return self.labels.index(str(self.start))

    def at(self, place: int) -> Any:
        return [*(self.values.values() if isinstance(self.values, Mapping) else self.values)][place]


class Case(NamedTuple):
    """A demo's question, for one setting of its sliders."""

    ask: str
    exact: Distribution
    event: Callable[[int], bool] | None
    """The outcomes whose chance is asked for. With None, the mean is asked for."""
    working: str
    simulate: Callable[..., Trials]
    """Takes `trials` and `seed`."""
    picture: Callable[[Array], Markup]
    """One trial's dice or cards, from its row of `Trials.raw`."""

    @property
    def answer(self) -> Fraction:
        return self.exact.chance(self.event) if self.event else self.exact.mean

    def for_page(self) -> dict[str, Any]:
        return {
            **bars(self.exact, self.event),
            "ask": markdown(self.ask),
            "axis": self.exact.name,
            "exact": float(self.answer),
            "answer": macros.answer(self.answer, self.event is not None, self.working),
        }


@dataclass(frozen=True, kw_only=True, repr=False)
class Demo(Activity):
    """Predict, roll, watch the tally settle, and then see the exact answer."""

    sliders: Sequence[Slider]
    case: Callable[..., Case]
    assumes: str
    verb: str = "Roll"
    package: str = ""
    """The game whose styles its pictures need, if any."""
    seed: int | None = None
    """Pins the seed. Otherwise every run has a fresh one."""

    kind = "demo"

    @property
    def start(self) -> list[int]:
        return [slider.first for slider in self.sliders]

    def case_at(self, places: Sequence[int]) -> Case:
        pairs = zip(self.sliders, places, strict=True)
        return self.case(**{slider.name: slider.at(place) for slider, place in pairs})

    def every_setting(self) -> list[tuple[int, ...]]:
        return list(product(*(range(len(slider.values)) for slider in self.sliders)))

    def for_page(self, settings: Sequence[Sequence[int]]) -> dict[str, Any]:
        """What the page starts with. It asks the kernel for any other setting."""
        return {
            "labels": [slider.labels for slider in self.sliders],
            "cases": {",".join(map(str, at)): self.case_at(at).for_page() for at in settings},
            "seed": self.seed,
        }

    def widget(self, card: Card) -> PanelWidget:
        return DemoWidget(self, card)


class DemoWidget(PanelWidget):
    """The page keeps the tally and draws the charts. The kernel rolls, and works out the odds."""

    root_class = "kl-activity"
    demo_data = traitlets.Dict().tag(sync=True)

    def __init__(self, demo: Demo, card: Card) -> None:
        self.demo, self.card = demo, card
        self._run = secrets.token_hex(4)
        style = style_of(demo.package) if demo.package else ""
        super().__init__(game_style=style, demo_data=demo.for_page([demo.start]))

    def panels(self) -> Panels:
        frame = macros.frame(self.demo, self._run, is_offline=False)
        return self.card.around({"demo": frame, "notice": self.notice})

    def receive(self, message: Message, buffers: Sequence[memoryview] = ()) -> None:
        if message.get("type") == "ask":
            self.send({"type": "reply", "id": message["id"], **self._reply(message)})
        else:
            super().receive(message, buffers)

    def _reply(self, message: Message) -> dict[str, Any]:
        try:
            case = self.demo.case_at(message["places"])
            if "trials" not in message:
                return {"value": case.for_page()}
            trials = case.simulate(trials=message["trials"], seed=message["seed"])
            rolled = {"outcomes": trials.outcomes.tolist(), "picture": case.picture(trials.raw[-1])}
        except Exception as error:
            return {"error": f"{type(error).__name__}: {error}"}
        return {"value": rolled}

    def on_guess(self, guess: str) -> None:
        self.card.record("done", guess)

    def on_restart(self, _: object) -> None:
        self._run = secrets.token_hex(4)
