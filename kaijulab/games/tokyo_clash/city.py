"""Laying out the map."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from kaijulab.engine import Chance, Emit, ImpossibleOutcome
from kaijulab.engine.deck import pick_index
from kaijulab.engine.steps import Names
from kaijulab.engine.words import cite, find, no_such
from kaijulab.games.tokyo_clash.cards import Tile
from kaijulab.games.tokyo_clash.humans import starting_pieces
from kaijulab.games.tokyo_clash.kinds import LARGE
from kaijulab.games.tokyo_clash.state import ClashState

_TURNS = frozenset("012345")


class LayTiles(Chance[ClashState], frozen=True):
    """The tiles round the centre. Each is written as its name and its turns clockwise, 0 to 5."""

    def label(self, names: Names) -> str:
        return "tiles"

    def sample(self, state: ClashState, rng: Random) -> tuple[str, ...]:
        names = list(state.cards.tile)[1:]
        return tuple(
            f"{names.pop(pick_index(rng, len(names)))} {pick_index(rng, 6)}"
            for _ in state.grid.tiles[1:]
        )

    def check(self, state: ClashState, values: Sequence[str]) -> tuple[str, ...]:
        names, count = list(state.cards.tile)[1:], len(state.grid.tiles) - 1
        if len(values) != count:
            raise ImpossibleOutcome(f"{count} tiles go round the centre, not {len(values)}.")
        laid = []
        for value in values:
            text, _, turns = value.rpartition(" ")
            if turns not in _TURNS:
                raise ImpossibleOutcome(f"{cite(value)} is not a tile's name and 0 to 5 turns.")
            if not (name := text if text in names else find(text, names)):
                raise ImpossibleOutcome(no_such("unused tile", text, names))
            names.remove(name)
            laid.append(f"{name} {turns}")
        return tuple(laid)

    def apply(self, state: ClashState, values: tuple[str, ...], emit: Emit) -> None:
        cards = state.cards
        starts = cards.layout(len(state.players)).starts
        ground: dict[str, str] = {}
        for value, spaces in zip(
            [f"{cards.tiles[0].name} 0", *values], state.grid.tiles, strict=True
        ):
            name, turns = value[:-2], int(value[-1])
            turns, face = _laid(cards.tile[name], turns, spaces, starts)
            ground |= face
            state.tiles += (f"{name} {turns}",)
        state.water = tuple([space for space, kind in ground.items() if kind == "water"])
        state.buildings = {at: kind for at, kind in ground.items() if kind not in ("", "water")}
        for event in state.setup.options.events:
            state.vehicles += starting_pieces(state, event)


@lru_cache(maxsize=4096)
def _laid(
    tile: Tile, turns: int, spaces: tuple[str, ...], starts: tuple[str, ...]
) -> tuple[int, dict[str, str]]:
    """A tile's turns and what is in each space. It turns once more to keep a start clear."""
    face = dict(zip(spaces, tile.turned(turns), strict=True))
    if any(face.get(start) in LARGE for start in starts):
        turns = (turns + 1) % 6
        face = dict(zip(spaces, tile.turned(turns), strict=True))
    return turns, face
