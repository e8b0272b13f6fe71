"""Where a move can lead, as far as a player can tell. The bot and the previews both use it."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from kaijulab.engine import Draw, Move
from kaijulab.games.kaijus_from_space.choices import YesOrNo
from kaijulab.games.kaijus_from_space.human_turn import AwaitDefenders
from kaijulab.games.kaijus_from_space.kaiju_turn import Act
from kaijulab.games.kaijus_from_space.luck import FromBox
from kaijulab.games.kaijus_from_space.plots import DrawPlot
from kaijulab.games.kaijus_from_space.rounds import WhoActs
from kaijulab.games.kaijus_from_space.state import KaijuState
from kaijulab.games.kaijus_from_space.tokens import DrawChampion
from kaijulab.games.kaijus_from_space.transform import SwapSheet

_MOST_ENDS = 48
_NEXT_ACTION = WhoActs, Act, AwaitDefenders
_LEFT_OUT = DrawPlot, DrawChampion, SwapSheet


class Future(Struct, frozen=True, gc=False):
    """An end, or a fork whose branches are equally likely, chosen, or "yes" and "no"."""

    kind: Literal["end", "cut", "luck", "choice", "question"]
    """A "cut" is a fork that there was no room to follow."""
    state: KaijuState
    branches: tuple["Future", ...] = ()
    plots: int = 0
    """Plot cards that would be drawn on the way here. What they do is left out."""

    def ends(self) -> Iterator["Future"]:
        if not self.branches:
            yield self
        for branch in self.branches:
            yield from branch.ends()


def foresee(state: KaijuState, *moves: Move) -> Future:
    """What follows from moves, up to the next action. Undrawn champions are left out."""
    state = state.copy()
    for move in moves:
        state.apply(move)
    return _follow(state, _MOST_ENDS, 0)


def _follow(state: KaijuState, room: int, plots: int) -> Future:
    while chance := state.chance:
        if isinstance(chance, _LEFT_OUT):
            plots += isinstance(chance, DrawPlot)
            state.steps.pop()
            state.settle()
        elif isinstance(chance, FromBox):  # Any dial turns alike, as any stack would do below.
            state.resolve((chance.faces(state)[0],))
        elif isinstance(chance, Draw):
            deck = chance.deck(state)
            state.resolve((deck.bag[0] if deck.bag else deck.under[0].card,))
        else:
            break
    decision = state.decision
    if state.is_over or isinstance(decision, _NEXT_ACTION):
        return Future("end", state, (), plots)
    ways = state.legal_moves() or chance.faces(state)  # type: ignore[union-attr]
    if len(ways) > room:
        return Future("cut", state, (), plots)
    branches = []
    for way in ways:
        branch = state.copy()
        if isinstance(way, Move):
            branch.apply(way)
        else:
            branch.resolve((way,))
        branches.append(_follow(branch, room // len(ways), plots))
    if isinstance(decision, YesOrNo):
        return Future("question", state, tuple(branches))
    return Future("choice" if decision else "luck", state, tuple(branches))
