"""An experiment with real dice, and the class's results against the exact distribution."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import median
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
from markupsafe import Markup

from kaijulab.display import autosave
from kaijulab.display.board import Panels
from kaijulab.display.markup import Macros
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import KaijulabError
from kaijulab.engine.files import MAX_BYTES
from kaijulab.odds import Distribution
from kaijulab.odds.estimates import wilson
from kaijulab.odds.fit import Fit, goodness_of_fit
from kaijulab.teach import tables
from kaijulab.teach.activity import Activity, Card
from kaijulab.teach.demo import bars
from kaijulab.teach.numbers import percent
from kaijulab.teach.observations import ROLES, Observation, Role, Sheet

if TYPE_CHECKING:
    import pandas as pd

macros = Macros(
    "kaijulab.teach", "experiment.html", percent=percent, MAX_BYTES=MAX_BYTES, ROLES=ROLES
)


class Findings(NamedTuple):
    trials: int
    hits: int
    interval: tuple[float, float]
    exact: Fraction
    fit: Fit | str
    """Or why there is no test yet."""
    bars: dict[str, Any]


@dataclass(frozen=True, kw_only=True, repr=False)
class Experiment(Activity):
    """The class's own rolls, tallied and compared with the exact odds."""

    how: str
    """What to roll and what to write down."""
    exact: Distribution
    event: Callable[[int], bool]
    """The outcomes whose chance the class guesses, and then estimates."""
    event_name: str
    has_pips: bool = False
    """The outcomes are the faces of a die."""
    recorded: Mapping[int, int] | None = None
    """Someone else's counts, to look at instead of rolling."""

    kind = "experiment"

    def findings(self, counts: Mapping[int, int], show_exact: bool) -> Findings:
        trials = sum(counts.values())
        hits = sum(count for outcome, count in counts.items() if self.event(outcome))
        try:
            fit: Fit | str = goodness_of_fit(counts, self.exact) if show_exact else ""
        except KaijulabError as error:
            fit = str(error)
        drawn = {**bars(self.exact, self.event), "counts": dict(counts), "showExact": show_exact}
        interval = wilson(hits, trials) if trials else (0, 1)
        return Findings(trials, hits, interval, self.exact.chance(self.event), fit, drawn)

    def report(
        self, counts: Mapping[int, int], guesses: Sequence[Fraction], show_exact: bool
    ) -> Markup:
        middle = median(guesses) if guesses else None
        marks = Counter(round(100 * guess) for guess in guesses)
        return macros.report(self, self.findings(counts, show_exact), marks, middle, show_exact)

    def widget(self, card: Card) -> PanelWidget:
        return ExperimentWidget(self, card)


class Gathered(msgspec.Struct):
    tally: list[int] = []
    sheets: list[Sheet] = []


class ExperimentWidget(PanelWidget):
    root_class = "kl-activity kl-data"

    def __init__(self, experiment: Experiment, card: Card) -> None:
        self.experiment, self.card = experiment, card
        self.on_restart(None)
        super().__init__()

    def on_restart(self, _: object) -> None:
        lesson = self.card.progress.lesson
        self._keeper = autosave.Keeper(
            "tallies", lesson and f"{lesson} {self.experiment.id}", Gathered
        )
        self._earlier = next((each for each in self._keeper.earlier() if each != Gathered()), None)
        self._gathered, self._is_revealed = Gathered(), False
        self._refused: dict[str, str] = {}
        self._form = secrets.token_hex(4)
        self._read_sheets()

    def _read_sheets(self) -> None:
        self._observed: list[Observation] = []
        self._accounts = []
        possible = set(self.experiment.exact)
        for sheet in self._gathered.sheets:
            read = list(sheet.read(possible))
            used = [each for each in read if not isinstance(each, str)]
            results = sum(each.times for each in used if each.guess is None)
            guesses = sum(each.guess is not None for each in used)
            problems = [each for each in read if isinstance(each, str)]
            self._observed += used
            self._accounts.append((sheet, results, guesses, problems))

    def _observations(self) -> list[Observation]:
        return [*(Observation("", each) for each in self._gathered.tally), *self._observed]

    def data(self) -> "pd.DataFrame":
        """A row for each result or guess that is counted."""
        import pandas as pd

        frame = pd.DataFrame(self._observations(), columns=["name", "result", "count", "guess"])
        return frame.astype({"result": "Int64", "guess": float})

    def panels(self) -> Panels:
        experiment, observations = self.experiment, self._observations()
        counts = Counter(experiment.recorded)
        for each in observations:
            if each.result is not None:
                counts[each.result] += each.times
        guesses = [each.guess for each in observations if each.guess is not None]
        is_open = experiment.recorded is None
        return self.card.around(
            {
                "task": macros.how(experiment),
                "offer": macros.offer(self._earlier) if self._earlier else "",
                "tally": macros.tally(experiment, counts, self._gathered.tally) if is_open else "",
                "buttons": macros.buttons(is_open, self._gathered, self._is_revealed, self._keeper),
                "report": experiment.report(counts, guesses, self._is_revealed),
                "sheets": macros.sheets(self._accounts, self._refused, self._form)
                if is_open
                else "",
                "notice": self.notice,
            }
        )

    def _changed(self) -> None:
        self._read_sheets()
        self._keeper.keep(self._gathered)

    def on_tally(self, outcome: str) -> None:
        self._gathered.tally.append(int(outcome))
        self._keeper.keep(self._gathered)

    def on_undo(self, _: object) -> None:
        del self._gathered.tally[-1:]
        self._keeper.keep(self._gathered)

    def on_reveal(self, _: object) -> None:
        self._is_revealed = not self._is_revealed
        self.card.finish()

    def on_resume(self, accepted: str) -> None:
        earlier, self._earlier, now = self._earlier, None, self._gathered
        if earlier and accepted:
            self._gathered = Gathered(earlier.tally + now.tally, earlier.sheets + now.sheets)
            self._changed()

    def on_paste(self, form: Mapping[str, str]) -> None:
        lines, bare = tables.parse(form["text"]), msgspec.convert(form["role"], Role)
        self._gathered.sheets.append(Sheet.of("Pasted", lines, self.experiment.exact, bare))
        self._form = secrets.token_hex(4)
        self._changed()

    def on_upload(self, file: tuple[str, bytes]) -> None:
        self._refused.pop(file[0], None)
        try:
            found = tables.read_tables(*file) or {file[0]: []}
        except KaijulabError as error:
            self._refused[file[0]], found = str(error), {}
        for name, lines in found.items():
            try:
                self._replace_or_add(Sheet.of(name, lines, self.experiment.exact, "result"))
            except KaijulabError as error:
                self._refused[name] = str(error)
        self._changed()

    def _replace_or_add(self, new: Sheet) -> None:
        """A form's sheet that is fetched again, with more rows, must not count twice."""
        sheets = self._gathered.sheets
        sheets[:] = [
            old
            for old in sheets
            if (old.name, old.lines) != (new.name, new.lines[: len(old.lines)])
        ]
        sheets.append(new)

    def on_roles(self, form: Mapping[str, str]) -> None:
        sheet = self._gathered.sheets[int(form["sheet"])]
        chosen = [form[str(column)] for column in range(len(sheet.roles))]
        sheet.roles = msgspec.convert(chosen, list[Role])
        self._changed()

    def on_remove(self, place: str) -> None:
        del self._gathered.sheets[int(place)]
        self.revision += 1
        self._changed()

    def on_download(self, _: object) -> None:
        rows = [
            (name, "", "", f"{float(guess):.4%}")
            if guess is not None
            else (name, result, times, "")
            for name, result, times, guess in self._observations()
        ]
        text = tables.to_csv([("name", "result", "count", "guess"), *rows])
        self.download(f"{self.experiment.id}.csv", text)
