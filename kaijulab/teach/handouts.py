"""What a teacher hands out: worksheets with a key, and the lesson as one offline page."""

import re
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from kaijulab.bundled import NOTEBOOKS, WIDGETS
from kaijulab.display.board import Panels, style_of
from kaijulab.display.markup import Macros
from kaijulab.display.widget import STYLE, PanelWidget
from kaijulab.engine import KaijulabError
from kaijulab.odds.limits import whole
from kaijulab.teach import demo
from kaijulab.teach.activity import Activity
from kaijulab.teach.experiment import Experiment
from kaijulab.teach.numbers import percent, read_number
from kaijulab.teach.question import Question

MAX_VARIANTS = 40
Exercises = Callable[[Random], Sequence[Question]]
"""Makes one variant of a worksheet's questions."""

_macros = Macros(
    "kaijulab.teach", "handouts.html", MAX_VARIANTS=MAX_VARIANTS, percent=percent, demos=demo.macros
)


class Handouts(NamedTuple):
    """The makings of a lesson's handouts. Its notebook opens with a title, then the rules."""

    name: str
    activities: Mapping[str, Activity]
    exercises: Exercises

    def _cells(self) -> list[str | Activity]:
        """The notebook's prose and activities in order, without the cells tagged `live`."""
        import nbformat

        folder, _, name = self.name.partition("/")
        (path,) = (NOTEBOOKS / folder).glob(f"*-{name}.ipynb")
        cells: list[str | Activity] = []
        for cell in nbformat.read(path, 4).cells:  # type: ignore[no-untyped-call]
            if cell.cell_type == "markdown" and "live" not in cell.metadata.get("tags", ()):
                cells.append(cell.source)
            elif shown := re.fullmatch(r'lesson\["(.+)"\]', cell.source):
                cells.append(self.activities[shown[1]])
        return cells

    def _title(self) -> str:
        return str(self._cells()[0]).splitlines()[0].lstrip("# ")

    def page(self) -> str:
        cells = self._cells()
        packages = {cell.package for cell in cells if isinstance(cell, demo.Demo) and cell.package}
        style = STYLE + "".join(map(style_of, sorted(packages)))
        script = (WIDGETS / "dist" / "offline.js").read_text("utf-8")
        return str(_macros.page(self._title(), cells, Markup(style), Markup(script)))

    def variants(self, count: int) -> list[Sequence[Question]]:
        """Each differs from those before it, and a number always gives the same one."""
        found: dict[tuple[str, ...], Sequence[Question]] = {}
        rng, count = Random(self.name), whole(count, "variants", 1, MAX_VARIANTS)
        for _ in range(100 * count):
            questions = self.exercises(rng)
            found.setdefault(tuple(question.ask for question in questions), questions)
            if len(found) == count:
                return list(found.values())
        raise KaijulabError(f"This worksheet has only {len(found)} different variants.")

    def worksheet(self, variants: int, key: bool) -> str:
        own = (each for each in self.activities.values() if isinstance(each, Experiment))
        experiment = next(each for each in own if each.recorded is None)
        sheets = self.variants(variants)
        if key:
            return str(_macros.key(self._title(), experiment, sheets))
        rules = self._cells()[1]
        return str(_macros.sheets(self._title(), rules, experiment, sheets))


class HandoutsWidget(PanelWidget):
    root_class = "kl-lesson"

    def __init__(self, handouts: Handouts) -> None:
        self.handouts = handouts
        super().__init__()

    def panels(self) -> Panels:
        return {"handouts": _macros.buttons(), "notice": self.notice}

    def on_make(self, form: Mapping[str, str]) -> None:
        what, handouts = form["what"], self.handouts
        if what == "page":
            self.download(f"{handouts.name.partition('/')[2]}.html", handouts.page())
        else:
            variants = int(read_number(form["variants"], "4"))
            self.send({"type": "print", "html": handouts.worksheet(variants, what == "key")})
