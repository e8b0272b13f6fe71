"""The coach at a table: a hint for the seat that is asked, and the review of a finished game."""

from collections.abc import Callable
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from markupsafe import Markup

from kaijulab.bots.advice import Hint, advise
from kaijulab.bots.outlook import outlook_of
from kaijulab.display.jobs import Job
from kaijulab.display.markup import Macros
from kaijulab.display.session import PERSON
from kaijulab.engine import Game, KaijulabError, Rules, Viewer
from kaijulab.engine.words import listing
from kaijulab.replay import Replay
from kaijulab.replay.review import Review, reviewing
from kaijulab.replay.review_notes import points

_macros = Macros("kaijulab.display", "coach.html", points=points)


class Curve(NamedTuple):
    """The line of the seats that win or lose together."""

    seat: int
    """The first of them, which gives the line its colour."""
    name: str
    chances: dict[int, float]


def curves(review: Review) -> list[Curve]:
    names, ratings = review.replay.setup.names, review.ratings.values()
    sides: dict[tuple[float, ...], list[int]] = {}
    for seat in range(len(names)):
        sides.setdefault(tuple(rating[seat].value for rating in ratings), []).append(seat)
    return [
        Curve(
            seats[0], listing(names[s] for s in seats), dict(zip(review.ratings, line, strict=True))
        )
        for line, seats in sides.items()
    ]


def _stages(review: Review) -> list[tuple[str, int]]:
    """Each stage of the game, with its number of moves."""
    return [(stage, len(list(moves))) for stage, moves in groupby(review.stages[:-1])]


class Coach:
    """What the coach is working on or has found. It calls `repaint` when there is more to show."""

    def __init__(self, repaint: Callable[[], None]) -> None:
        self.is_reviewing = False
        """The review has taken the table's place."""
        self.is_retrying = False
        self._repaint = repaint
        self._hint: Job[list[Hint]] | None = None
        self._review: Job[Review] | None = None
        self._reviewed = ""

    def start_hint(self, game: Game[Any], seat: Viewer) -> None:
        rng = Random(f"hint {game.seed} {len(game.history)}")
        self._hint = Job(advise(game.seen_by(seat), rng), self._repaint)

    def drop_hint(self) -> bool:
        """Gives whether there was one."""
        hint, self._hint = self._hint, None
        if hint:
            hint.cancel()
        return hint is not None

    def hint_markup(self, rules: Rules[Any]) -> Markup:
        if not self._hint:
            return Markup()
        horizon = outlook_of(rules).horizon
        try:
            return _macros.hints(self._hint.result() if self._hint.is_done else None, horizon)
        except KaijulabError as error:
            return _macros.hints([], horizon, str(error))

    def start_review(self, replay: Replay) -> None:
        """Open the review of a game. One that was begun before carries on."""
        if (text := replay.to_text()) != self._reviewed:
            if self._review:
                self._review.cancel()
            self._review = Job(reviewing(replay), self._repaint)
            self._reviewed, self.is_retrying = text, False
        self.is_reviewing = True

    def show_review(self, review: Review) -> None:
        self._review = Job(iter([review]), self._repaint)
        self._reviewed, self.is_reviewing = review.replay.to_text(), True
        self.is_retrying = True
        self._repaint()

    def flip_review(self) -> None:
        self.is_reviewing = self._review is not None and not self.is_reviewing

    def review_markup(self) -> Markup:
        assert self._review is not None
        if not self._review.is_done:
            return _macros.reviewing(self._review.percent)
        try:
            review = self._review.result()
        except KaijulabError as error:
            return _macros.reviewing(0, str(error))
        return _macros.review(review, curves(review), _stages(review))

    def reviewed_log(self) -> str:
        return self._finished().annotate().to_text()

    def retry(self, move: int) -> tuple[Game[Any], list[str]]:
        """The game just before a mistake, and its seats: the person makes that choice again."""
        review = self._finished()
        review.check_current()
        game = review.replay.game_at(move - 1)
        self.is_reviewing, self.is_retrying = False, True
        return game, [PERSON if s == game.to_move else "greedy" for s in range(len(game.names))]

    def _finished(self) -> Review:
        if not (self._review and self._review.is_done):
            raise KaijulabError("There is no finished review yet.")
        return self._review.result()
