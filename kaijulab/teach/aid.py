"""A game's rules on one page, to print."""

from typing import Any

from kaijulab.display.board import Panels
from kaijulab.display.markup import Macros
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import Rules
from kaijulab.games import rules_of

_macros = Macros("kaijulab.teach", "aid.html")
_LETTERS_AT_10_POINTS = 5200
"""About how much fits in the two columns of A4 or Letter, counting a line lost per rule."""


class PlayerAid(PanelWidget):
    root_class = "kl-lesson"

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        super().__init__()

    def to_html(self) -> str:
        """A page of its own, with type as large as still fits one sheet."""
        letters = sum(len(rule.title) + len(rule.summary) + 60 for rule in self.rules.summaries)
        points = min(11, 10 * (_LETTERS_AT_10_POINTS / letters) ** 0.5)
        return str(_macros.page(self.rules, round(points, 1)))

    def panels(self) -> Panels:
        return {"aid": _macros.on_screen(self.rules), "notice": self.notice}

    def on_print(self, _: object) -> None:
        self.send({"type": "print", "html": self.to_html()})

    def on_download(self, _: object) -> None:
        self.download(f"{self.rules.name}-player-aid.html", self.to_html())


def player_aid(game: str) -> PlayerAid:
    """Every rule of a game, with buttons to print or download it. Raises SetupError."""
    return PlayerAid(rules_of(game))
