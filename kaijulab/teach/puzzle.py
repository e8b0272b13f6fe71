"""Puzzles, with their hints and solutions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from kaijulab.bots import Bot
from kaijulab.display.board import Panels, Scene
from kaijulab.display.session import Session, default_seats
from kaijulab.display.table import Playable
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import Game, KaijulabError
from kaijulab.teach.activity import Activity, Card, Tip, macros, played
from kaijulab.teach.walkthrough import Slide, Stepper

Test = Callable[[Game[Any]], bool]


@dataclass(frozen=True, kw_only=True, repr=False)
class Puzzle(Activity):
    """A live board and a goal. Any line that reaches the goal counts."""

    task: str
    game: Game[Any]
    until: Test
    """Whether an attempt is over. The end of the game always ends it."""
    goal: Test
    """Whether an attempt that is over has succeeded."""
    missed: Callable[[Game[Any]], str]
    """What to tell a learner whose attempt ended so."""
    hints: Sequence[Tip]
    solution: Sequence[Slide]
    """The learner's own moves. Bots answer at the end of each slide."""
    seats: Sequence[str | Bot] | None = None
    """As for `kaijulab.play`: the learner and then greedy bots, unless given."""

    kind = "puzzle"

    def session(self, game: Game[Any] | None = None) -> Session:
        game = (game or self.game).copy()
        return Session(game, self.seats or default_seats(len(game.names)))

    def verdict(self, game: Game[Any]) -> bool | None:
        """Whether the goal was reached; None while the attempt goes on."""
        return bool(self.goal(game)) if game.is_over or self.until(game) else None

    def answered(self, game: Game[Any]) -> Game[Any]:
        """A copy of the game, played on until the learner is asked or the attempt is over."""
        session = self.session(game)
        while session.is_bots_turn and self.verdict(session.game) is None:
            session.advance()
        return session.game

    def solved(self) -> list[Game[Any]]:
        """The game at the start and after each slide of the solution."""
        games = [self.game]
        for slide in self.solution:
            games.append(self.answered(played(games[-1], slide.moves)))
        return games

    def widget(self, card: Card) -> PanelWidget:
        return PuzzleWidget(self, card)


class PuzzleWidget(Playable):
    root_class = "kl-activity kl-board"

    def __init__(self, puzzle: Puzzle, card: Card) -> None:
        self.puzzle, self.card = puzzle, card
        self._hints = 0
        self._recorded = False
        self._solution: Stepper | None = None
        session = puzzle.session()
        super().__init__(session.game, session.seats, pace=0.7)

    @property
    def verdict(self) -> bool | None:
        return self.puzzle.verdict(self.game)

    def _may_advance(self) -> bool:
        return self._solution is None and self.verdict is None and super()._may_advance()

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        return scene if self.verdict is None else Scene(scene.view)

    def panels(self) -> Panels:
        if self._solution:
            return self.card.around(self._solution.panels(can_leave=True))
        puzzle, verdict = self.puzzle, self.verdict
        task = macros.puzzle(
            puzzle,
            hints=self._hints,
            verdict=verdict,
            missed=puzzle.missed(self.game) if verdict is False else "",
            has_moved=len(self.game.history) > len(puzzle.game.history),
            may_see=self._hints == len(puzzle.hints) or bool(self.card.attempts),
        )
        return self.card.around({"task": task, **super().panels()})

    def facts(self) -> dict[str, Any]:
        hints = self.puzzle.hints[: self._hints] if self.verdict is None else ()
        tip = self._solution.tip if self._solution else hints[-1] if hints else Tip("")
        return {**super().facts(), "lit": tip.pieces}

    def _run_on(self) -> None:
        super()._run_on()
        if (verdict := self.verdict) is not None and not self._recorded:
            self._recorded = True
            turns, people = self.game.history[len(self.puzzle.game.history) :], self.session.people
            line = "; ".join(str(turn.move) for turn in turns if turn.decision.seat in people)
            self.card.record("right" if verdict else "wrong", line, self._hints)

    def on_move(self, moves: str) -> None:
        if self.verdict is not None:
            raise KaijulabError("This attempt is over. Start again to make another.")
        super().on_move(moves)

    def on_hint(self, _: object) -> None:
        self._hints = min(self._hints + 1, len(self.puzzle.hints))

    def on_retry(self, _: object) -> None:
        self._solution, self._recorded = None, False
        self._sit(self.puzzle.session())

    def on_solution(self, _: object) -> None:
        puzzle = self.puzzle
        slides = [Slide("", puzzle.task), *puzzle.solution]
        self._solution = Stepper(slides, [puzzle.game, *puzzle.solved()], puzzle.session().viewer)
        self.revision += 1
        if not self.card.is_done:
            self.card.record("shown", hints=self._hints)

    def on_step(self, steps: str) -> None:
        if self._solution:
            self._solution.go(int(steps))

    def on_restart(self, _: object) -> None:
        self._hints = 0
        self.on_retry(None)
