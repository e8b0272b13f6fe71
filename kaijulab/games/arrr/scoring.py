"""Points, and who wins."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from kaijulab.engine import KaijulabError
from kaijulab.engine.rules import leaders
from kaijulab.engine.words import plural
from kaijulab.games.arrr.state import ArrrState

if TYPE_CHECKING:
    from kaijulab.games.arrr.cards import Exploration

COLLECTION_POINTS = {0: 0, 1: 1, 2: 4, 3: 8}


def score(pieces: int = 0, fame: int = 0, collections: Sequence[int] = ()) -> int:
    """A chest's points. `collections` has the number of cards held of each collection.

    Raises KaijulabError for a chest that there cannot be.

    >>> score(pieces=4, fame=3, collections=[2, 1])
    12
    """
    if pieces < 0 or fame < 0:
        raise KaijulabError(f"Pieces and fame start at 0, so neither is {min(pieces, fame)}.")
    total = pieces + fame
    for held in collections:
        if held not in COLLECTION_POINTS:
            raise KaijulabError(f"A collection has 3 cards, so nobody holds {held!r} of one.")
        total += COLLECTION_POINTS[held]
    return total


class Score(Struct, frozen=True):
    pieces: int
    fame: int
    collections: tuple[int, ...]

    @classmethod
    def of(cls, pieces: int, won: Sequence["Exploration"]) -> Self:
        sets = [card.collection for card in won if card.collection]
        sizes = sorted(map(sets.count, set(sets)), reverse=True)
        return cls(pieces, sum([card.fame for card in won]), tuple(sizes))

    @property
    def total(self) -> int:
        return score(self.pieces, self.fame, self.collections)

    @property
    def rank(self) -> tuple[int, int, int]:
        return self.total, self.fame, self.pieces

    def working(self) -> str:
        """The arithmetic of its total.

        >>> Score(4, 3, (2, 1)).working()
        '4 Pieces + 3 fame + 5 for collections = 12'
        """
        sets = f" + {score(collections=self.collections)} for collections" * bool(self.collections)
        return f"{plural(self.pieces, 'Piece')} + {self.fame} fame{sets} = {self.total}"


def team_score(state: ArrrState, team: int) -> Score:
    """A stake still counts for its owner. Without teams, each seat is a team of its own."""
    players, exploration = state.players, state.cards.exploration
    members = [player for player in players if player.team == team]
    stakes = [stake for stake in state.stakes if players[stake.owner].team == team]
    won = [exploration[card] for player in members for card in player.won]
    won += [exploration[stake.card] for stake in stakes if stake.card]
    pieces = sum(player.pieces for player in members) + sum(stake.pieces for stake in stakes)
    return Score.of(pieces, won)


def scores(state: ArrrState) -> list[Score]:
    """Each seat's score, which partners share."""
    return [team_score(state, player.team) for player in state.players]


def winners(final: Sequence[Score]) -> tuple[int, ...]:
    return leaders([each.rank for each in final])
