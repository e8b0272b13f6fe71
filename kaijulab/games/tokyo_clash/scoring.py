"""The Damage Track, which ends the game, and Dominance, which wins it."""

from typing import NamedTuple

from msgspec import Struct

from kaijulab.engine import Drawable
from kaijulab.games.tokyo_clash.kinds import CROWN_DOMINANCE
from kaijulab.games.tokyo_clash.state import ClashState


class DamageTrack(Struct, Drawable, frozen=True):
    """Squares count up from the marker's start. Fallen buildings fill them downwards."""

    steps: int
    squares_per_step: int
    first_square: int
    round: int = 1
    fallen: int = 0

    @property
    def marker(self) -> int:
        """How many squares the Oxygen Destroyer has gone past."""
        return max(0, self.round - 1) * self.squares_per_step

    @property
    def gap(self) -> int:
        """The empty squares between the marker and the buildings: negative once they cross."""
        return self.first_square - self.fallen - self.marker

    @property
    def passed(self) -> int:
        """How many fallen buildings are behind the marker."""
        return min(self.fallen, max(0, -self.gap))

    @property
    def is_last_round(self) -> bool:
        return self.passed > 0 or self.round > self.steps


def track_of(state: ClashState) -> DamageTrack:
    track, first = state.cards.track, state.cards.layout(len(state.players)).first_square
    return DamageTrack(track.steps, track.squares_per_step, first, state.round, state.fallen)


class Score(NamedTuple):
    trophies: tuple[int, ...]
    is_king: bool

    @property
    def total(self) -> int:
        return sum(self.trophies) + CROWN_DOMINANCE * self.is_king

    def working(self) -> str:
        """
        >>> Score((3, 1), is_king=True).working()
        '3 + 1 + 2 for the crown'
        """
        parts = [*map(str, self.trophies), *[f"{CROWN_DOMINANCE} for the crown"] * self.is_king]
        return " + ".join(parts) or "no trophies"


def scores(state: ClashState) -> list[Score]:
    card, is_crowned = state.cards.card, state.phase != "setup"
    return [
        Score(tuple([card[name].dominance for name in p.trophies]), is_crowned and at == state.king)
        for at, p in enumerate(state.players)
    ]


def ranking(state: ClashState) -> list[int]:
    """The seats, winner first: by Dominance, then Energy, then clockwise from the King."""
    totals = [score.total for score in scores(state)]
    return sorted(
        state.clockwise(state.king), key=lambda seat: (-totals[seat], -state.players[seat].energy)
    )
