"""A live board at which one person moves for every seat."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from kaijulab.display.board import Panels, Scene, status, table_top
from kaijulab.display.markup import Macros
from kaijulab.display.picking import Picking
from kaijulab.display.studio.mode import Mode
from kaijulab.engine import Game

if TYPE_CHECKING:
    from kaijulab.display.viewer import ReplayViewer

macros = Macros("kaijulab.display", "desk.html")


class Chip(NamedTuple):
    """A button that adds to what has been entered so far."""

    label: str
    text: str
    """All of the entry, once it is clicked."""
    is_whole: bool
    """That completes the entry."""


def next_words(legal: Sequence[str], begun: str) -> list[Chip]:
    """The ways to carry on a move, each as far as its next fork.

    >>> [chip.label for chip in next_words(["set fire 1", "set fire 1 2", "pass"], "")]
    ['set fire 1', 'pass']
    >>> next_words(["set fire 1", "set fire 1 2", "pass"], "set fire 1")
    [Chip(label='2', text='set fire 1 2', is_whole=True)]
    """
    said = begun.split()
    ways: dict[str, list[list[str]]] = {}
    for words in map(str.split, legal):
        if words[: len(said)] == said and len(words) > len(said):
            ways.setdefault(words[len(said)], []).append(words[len(said) :])
    chips = []
    for rests in ways.values():
        shared = []
        for words_here in zip(*rests, strict=False):
            if len(set(words_here)) > 1:
                break
            shared.append(words_here[0])
        chips.append(Chip(" ".join(shared), " ".join(said + shared), len(rests) == 1))
    return chips


class Desk(Picking, Mode):
    """Moves are made on the pieces, or spelt out when the cards for them are unrecorded."""

    game: Game[Any]

    def __init__(self, studio: "ReplayViewer") -> None:
        super().__init__(studio)
        self.begun = ""
        """The part of an entry that chips have spelt."""

    def scene(self) -> Scene[Any]:
        decision = self.game.state.decision
        view = self.game.seen_by(decision.seat if decision else None)
        return Scene(view, decision is not None, self._selection, self._switches)

    def board(self) -> Panels:
        scene = self.scene()
        return {"status": status(scene), **table_top(scene), "table/notice": self.studio.notice}

    def entry_bar(self) -> str:
        decision = self.game.state.decision
        if decision is None:
            return ""
        legal = [str(move) for move in self.game.legal_moves()]
        label = f"{self.game.names[decision.seat]}'s move"
        chips = next_words(legal, self.begun)
        if len(chips) == 1 and chips[0].text not in legal:
            chips = [x._replace(label=x.text) for x in next_words(legal, chips[0].text)]
        return macros.entry(label, f"{self.studio.revision} {self.begun}", self.begun, chips, legal)

    def moved(self) -> None:
        """Drop what was half chosen, and any click that was meant for the last position."""
        self._selection, self.begun = None, ""
        self.studio.revision += 1

    def on_spell(self, text: str) -> None:
        self.begun = text

    def on_whole(self, text: str) -> None:
        self.on_move(text)

    def on_enter(self, form: Mapping[str, str]) -> None:
        if form["text"].strip():
            self.on_whole(form["text"].strip("; "))
