"""A position and its moves, shown one step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kaijulab.display.board import Panels, Scene, narrate, status, style_of, table_top
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import Game, KaijulabError, Viewer
from kaijulab.teach.activity import Activity, Card, Tip, macros, played


class Slide(NamedTuple):
    """Moves to play (with ";" between them), then what to say and which pieces to light."""

    moves: str
    say: str
    lit: str = ""


def still_board(game: Game[Any], viewer: Viewer, since: int) -> Panels:
    """A board that takes no clicks, beside the working of all but its first `since` moves."""
    scene = Scene(game.seen_by(viewer))
    lines = [
        line
        for number, turn in enumerate(game.history[since:], since)
        for line in narrate(turn.events, game.names, viewer, number)
    ]
    return {"status": status(scene), **table_top(scene), "story": macros.working(lines)}


class Stepper:
    """A place among slides. `games[n + 1]` is the game that slide n shows."""

    def __init__(self, slides: Sequence[Slide], games: Sequence[Game[Any]], viewer: Viewer) -> None:
        self._slides, self._games, self._viewer = slides, games, viewer
        self.at = 0

    @property
    def tip(self) -> Tip:
        return Tip(*self._slides[self.at][1:])

    @property
    def is_at_end(self) -> bool:
        return self.at == len(self._slides) - 1

    def go(self, steps: int) -> None:
        self.at = min(max(self.at + steps, 0), len(self._slides) - 1)

    def panels(self, can_leave: bool = False) -> Panels:
        before, game = self._games[self.at : self.at + 2]
        return {
            "task": macros.slide(self.tip.say, self.at, len(self._slides), can_leave),
            **still_board(game, self._viewer, len(before.history)),
        }


@dataclass(frozen=True, kw_only=True, repr=False)
class Walkthrough(Activity):
    """A game shown slide by slide."""

    game: Game[Any]
    slides: Sequence[Slide]
    seat: Viewer = 0
    """Whose cards are shown. None shows everyone's."""

    kind = "walkthrough"

    def stepper(self) -> Stepper:
        """Raises IllegalMove if a slide's moves cannot be played."""
        if len(self.slides) < 2:
            raise KaijulabError(f"{self.id}: a walkthrough needs at least two slides.")
        games = [self.game]
        for slide in self.slides:
            games.append(played(games[-1], slide.moves))
        return Stepper(self.slides, games, self.seat)

    def widget(self, card: Card) -> PanelWidget:
        return WalkthroughWidget(self, card)


class WalkthroughWidget(PanelWidget):
    root_class = "kl-activity kl-board"

    def __init__(self, walkthrough: Walkthrough, card: Card) -> None:
        self.card, self.stepper = card, walkthrough.stepper()
        super().__init__(game_style=style_of(walkthrough.game.setup.rules.package))

    def panels(self) -> Panels:
        return self.card.around(self.stepper.panels())

    def facts(self) -> dict[str, Any]:
        return {"lit": self.stepper.tip.pieces}

    def on_step(self, steps: str) -> None:
        self.stepper.go(int(steps))
        if self.stepper.is_at_end:
            self.card.finish()

    def on_restart(self, _: object) -> None:
        self.stepper.at = 0
