"""A question that is answered before anything is revealed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from kaijulab.display.board import Panels, Sketch, sketch, style_of
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import Drawable, Game, KaijulabError, Viewer
from kaijulab.engine.words import split_list
from kaijulab.teach.activity import Activity, Card, macros, played
from kaijulab.teach.numbers import is_near, read_number, read_probability, write_probability
from kaijulab.teach.walkthrough import still_board


class Option(NamedTuple):
    """One choice in a question, with the feedback for choosing it."""

    label: str
    is_right: bool
    why: str = ""
    """What a learner who chooses it wrongly is told."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Question(Activity):
    """A number (`answer` is an int), a probability (a Fraction), a mean (a float) or a choice.

    Nothing that gives the answer away is sent to the page until it is settled.
    Raises KaijulabError if a wrong answer could be taken for the right one.
    """

    ask: str
    answer: float | Fraction | None = None
    mistakes: Sequence[tuple[float | Fraction, str]] = ()
    """Likely wrong answers, each with feedback on that mistake."""
    options: Sequence[Option] = ()
    nudge: str = "Have another look and try again."
    """The feedback for any other wrong answer."""
    because: str = ""
    """The working, shown with the answer."""
    show: Game[Any] | Drawable | Sketch | Sequence[Drawable | Sketch] = ()
    """A board, or pieces, to look at."""
    then: str = ""
    """Moves that the board plays at the reveal."""
    seat: Viewer = 0
    lit: str = ""

    kind = "question"

    def __post_init__(self) -> None:
        if self.options:
            rights = sum(option.is_right for option in self.options)
            if self.answer is not None or rights != 1:
                raise KaijulabError(f"{self.id}: a choice needs one right option and no answer.")
            return
        if not isinstance(self.answer, int | float | Fraction):
            raise KaijulabError(f"{self.id}: give options, or a number as the answer.")
        values = [self.answer, *(value for value, _ in self.mistakes)]
        for value in values:
            if sum(self._matches(Fraction(value), other) for other in values) > 1:
                raise KaijulabError(f"{self.id}: {value} is among the answer and mistakes twice.")

    @property
    def is_probability(self) -> bool:
        return isinstance(self.answer, Fraction)

    @property
    def is_mean(self) -> bool:
        return isinstance(self.answer, float)

    @property
    def solution(self) -> str:
        if isinstance(self.answer, Fraction):
            return write_probability(self.answer)
        if self.is_mean:
            return f"{self.answer:.2f}".rstrip("0").rstrip(".")
        return next((each.label for each in self.options if each.is_right), str(self.answer))

    def _matches(self, given: Fraction, value: float | Fraction) -> bool:
        if self.is_mean:
            return abs(float(given) - float(value)) < 0.01
        return is_near(given, Fraction(value)) if self.is_probability else given == value

    def mark(self, text: str) -> tuple[bool, str]:
        """Whether an answer is right, and the feedback if not. Raises KaijulabError."""
        for option in self.options:
            if option.label == text:
                return option.is_right, "" if option.is_right else option.why or self.nudge
        if self.answer is None:
            raise KaijulabError("Choose one of the answers.")
        given = read_probability(text) if self.is_probability else read_number(text)
        if self._matches(given, self.answer):
            return True, ""
        known = (why for value, why in self.mistakes if self._matches(given, value))
        if Fraction(round(self.answer * 10), 10) == given:
            return False, next(known, "Near, but not near enough. Give two decimals or a fraction.")
        return False, next(known, self.nudge)

    def widget(self, card: Card) -> PanelWidget:
        return QuestionWidget(self, card)


class QuestionWidget(PanelWidget):
    def __init__(self, question: Question, card: Card) -> None:
        self.question, self.card = question, card
        self._feedback = ""
        show = question.show
        if isinstance(show, Game):
            self.root_class = "kl-activity kl-board"
            self._sketches: list[Sketch] = []
            packages = {show.setup.rules.package}
        else:
            self.root_class = "kl-activity"
            pieces = [show] if isinstance(show, Drawable | Sketch) else show
            self._sketches = [p if isinstance(p, Sketch) else sketch(p) for p in pieces]
            packages = {each.package for each in self._sketches}
        super().__init__(game_style="".join(map(style_of, packages)))

    def panels(self) -> Panels:
        question, card = self.question, self.card
        picture: Panels = {"pieces": macros.pieces(self._sketches)}
        if isinstance(game := question.show, Game):
            shown = played(game, question.then) if card.is_done else game
            picture = still_board(shown, question.seat, len(game.history))
        standing = card.progress.standing(question.id)
        answer = macros.answer(question, card.attempts, standing, self._feedback)
        task = macros.task(question.ask)
        return card.around({"task": task, **picture, "answer": answer, "notice": self.notice})

    def facts(self) -> dict[str, Any]:
        return {"lit": split_list(self.question.lit)}

    def on_answer(self, given: str | Mapping[str, str]) -> None:
        text = given if isinstance(given, str) else given["answer"].strip()
        is_right, self._feedback = self.question.mark(text)
        # A double click, or Enter pressed twice, is one attempt.
        if not self.card.is_done and [text] != [each.answer for each in self.card.attempts[-1:]]:
            self.card.record("right" if is_right else "wrong", text)

    def on_reveal(self, _: object) -> None:
        if self.card.attempts and not self.card.is_done:
            self.card.record("shown")

    def on_restart(self, _: object) -> None:
        self._feedback = ""
