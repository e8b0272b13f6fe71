"""Guided games, and their autosave."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from kaijulab.bots import Bot, seat_bot
from kaijulab.display import autosave
from kaijulab.display.board import Panels
from kaijulab.display.session import Session, default_seats
from kaijulab.display.table import PACES, Playable
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import Game, IllegalMove, View
from kaijulab.teach.activity import Activity, Card, Tip, macros


@dataclass(frozen=True, kw_only=True, repr=False)
class GuidedGame(Activity):
    """A short real game, with a coach who says what to do at each turn."""

    game: Game[Any]
    coach: Callable[[View[Any]], Tip]
    """What to say, knowing only what the learner knows. It is asked after every move."""
    seats: Sequence[str | Bot] | None = None
    """As for `kaijulab.play`: the learner and then greedy bots, unless given."""

    kind = "game"

    def session(self) -> Session:
        return Session(self.game.copy(), self.seats or default_seats(len(self.game.names)))

    def widget(self, card: Card) -> PanelWidget:
        return GuidedWidget(self, card)


def suggestion(game: Game[Any]) -> list[str]:
    """The greedy bot's next action, cut short where it would have to see luck or an answer."""
    game, bot, moves = game.copy(), seat_bot(game.setup.rules, "greedy", ""), []
    seat = game.to_move
    while True:
        moves.append(str(bot(game)))
        game.play(moves[-1])
        decision = game.state.decision
        goes_on = decision and decision.continues and decision.seat == seat
        if game.history[-1].outcomes or not goes_on:
            return moves


class GuidedWidget(Playable):
    root_class = "kl-activity kl-board"

    def __init__(self, guided: GuidedGame, card: Card) -> None:
        self.guided, self.card = guided, card
        self._advised_at = -1
        lesson = card.progress.lesson
        self._keeper = autosave.Keeper("guided", lesson and f"{lesson} {guided.id}", list[str])
        self._kept: list[str] = []
        self._earlier = self._unfinished()
        session = guided.session()
        super().__init__(session.game, session.seats, PACES["steady"])

    def _unfinished(self) -> Game[Any] | None:
        """The learner's latest try at this game, unless it ended or the lesson has changed."""
        game = self.guided.game.copy()
        try:
            game.play_all(moves := next(self._keeper.earlier(), []))
        except IllegalMove:
            return None
        return game if moves and not game.is_over else None

    def act(self, action: str, value: Any = None) -> None:
        super().act(action, value)
        autosave.soon(self._keep)

    def _keep(self) -> None:
        moves = [str(turn.move) for turn in self.game.history[len(self.guided.game.history) :]]
        if moves != self._kept and (self._kept or self._can_undo()):
            self._kept = moves
            self._keeper.keep(moves)

    def _tip(self) -> Tip:
        return self.guided.coach(self.scene().view)

    def _can_undo(self) -> bool:
        choice = self.session.last_choice()
        return choice is not None and choice >= len(self.guided.game.history)

    def panels(self) -> Panels:
        is_asked = self.scene().is_asked and not self.session.can_advance
        advice = suggestion(self.game) if is_asked and self._advised_at == self.revision else []
        can_undo, is_over = self._can_undo(), self.game.is_over
        can_resume = self._earlier is not None and not can_undo
        task = macros.coach(self._tip().say, advice, is_asked, can_undo, is_over, can_resume)
        return self.card.around({"task": task, **super().panels()})

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "lit": self._tip().pieces}

    def _run_on(self) -> None:
        super()._run_on()
        if self.game.is_over:
            self.card.finish()

    def on_advise(self, _: object) -> None:
        self._advised_at = self.revision

    def on_undo(self, _: object) -> None:
        if self._can_undo():
            super().on_undo(None)

    def on_resume(self, _: object) -> None:
        game, self._earlier = self._earlier, None
        if game:
            self._sit(Session(game, self.session.seats))

    def on_restart(self, _: object) -> None:
        self._sit(self.guided.session())
