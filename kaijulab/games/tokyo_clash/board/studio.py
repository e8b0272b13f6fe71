"""Where a Tokyo Clash position is entered on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kaijulab.display.studio.hook import Studio
from kaijulab.display.studio.places import Form, Place, Seat, Slot, key, number, pieces
from kaijulab.engine import UNKNOWN, Setup
from kaijulab.engine.words import fold, split_list
from kaijulab.games.tokyo_clash import kinds
from kaijulab.games.tokyo_clash.cards import Cards
from kaijulab.games.tokyo_clash.hexes import DIRECTIONS
from kaijulab.games.tokyo_clash.state import ClashState, Options


@dataclass
class OnSpace(Slot):
    """One space's share of a list such as "tank F7, jet C6 east", which is `default` at first."""

    space: str = ""

    def _all(self, form: Form) -> list[list[str]]:
        text = form.get(self.key, "").strip()
        items = self.default if not text else [] if fold(text) == "none" else split_list(text)
        return [item.split() for item in items]

    def _is_here(self, words: Sequence[str]) -> bool:
        return self.space in map(str.upper, words)

    def held(self, form: Form) -> list[str]:
        here = filter(self._is_here, self._all(form))
        return [" ".join(x.lower() for x in words if x.upper() != self.space) for words in here]

    def added(self, held: Sequence[str], card: str) -> list[str]:
        return [*held, card] if self.most > 1 else [] if card in held else [card]

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        items = [" ".join(words) for words in self._all(form) if not self._is_here(words)]
        for card in cards:
            kind, _, facing = card.partition(" ")
            is_facing = kind in kinds.FACING
            items.append(f"{kind} {self.space} {facing}" if is_facing else f"{card} {self.space}")
        return {self.key: ", ".join(items) or "none"}


@dataclass
class Standing(Slot):
    """The players whose kaiju are on a space. `default` has every seat's space."""

    space: str = ""

    def held(self, form: Form) -> list[str]:
        return [x for x, at in zip(self.options, self.default, strict=False) if at == self.space]

    def added(self, held: Sequence[str], card: str) -> list[str]:
        return [card]

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        return {key(self.options.index(name), "space"): self.space for name in cards}


@dataclass
class Tile(Slot):
    """The name (part 0) or the turns (part 1) of one of the tiles in `default`."""

    at: int = 0
    part: int = 0

    def held(self, form: Form) -> list[str]:
        return [self.default[self.at].rsplit(" ", 1)[self.part]]

    def added(self, held: Sequence[str], card: str) -> list[str]:
        return [card]

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        tiles = [tile.rsplit(" ", 1) for tile in self.default]
        for tile in tiles:
            if tile[0] == cards[0]:
                tile[0] = tiles[self.at][0]
        tiles[self.at][self.part] = cards[0]
        return {self.key: ", ".join(map(" ".join, tiles))}


class ClashStudio(Studio[ClashState]):
    sized = "tiles", "buildings", "vehicles", "space"

    def places(
        self, setup: Setup[Cards, Options], form: Form, state: ClashState | None
    ) -> Iterator[Place]:
        track = setup.pack.cards.track
        king = Seat("King of Monsters", "table-king", setup.names)
        turn = Seat("To move", "table-turn", setup.names, king.held(form)[0])
        passes = number("Passes in a row", "table-passes", range(len(setup.names)))
        yield Place(None, "Turn", pieces("crown"), king, turn, passes)
        round_ = number("Round", "table-round", range(1, track.steps + 2), 1)
        fallen = number("Small Buildings fallen", "table-fallen", range(21))
        yield Place(None, "Damage Track", pieces("track"), round_, fallen)
        for at, event in enumerate(setup.options.events):
            title, field = f"Event {at + 1}", f"option-{('first', 'second')[at]}_event"
            slot = Slot(title, field, kinds.EVENTS, default=[event], resets=["table-vehicles"])
            yield Place(None, title, pieces(title.lower()), slot)
        if state and len(state.players) == len(setup.names):
            yield from _spaces(setup, state)
        for seat in range(len(setup.names)):
            yield from _seat(setup, seat, form)


def _facing(kind: str) -> list[str]:
    return [f" {way}" for way in DIRECTIONS] if kind in kinds.FACING else [""]


def _spaces(setup: Setup[Cards, Options], state: ClashState) -> Iterator[Place]:
    buildings = [f"{kind} {space}" for space, kind in state.buildings.items()]
    vehicles = [
        f"{each.kind} {each.space}{_facing(each.kind)[each.facing * (each.kind in kinds.FACING)]}"
        for each in state.vehicles
    ]
    in_play = [kinds.VEHICLE_OF[event] for event in setup.options.events]
    choices = [kind + way for kind in in_play for way in _facing(kind)]
    standing = [player.space for player in state.players]
    tile_parts = ("Its tile", [*state.cards.tile][1:]), ("Tile's turns", [*"012345"])
    for at, spaces in enumerate(state.grid.tiles):
        tile = [
            Tile(title, "table-tiles", options, at - 1, part, default=state.tiles[1:])
            for part, (title, options) in enumerate(tile_parts if at else ())
        ]
        for space in spaces:
            slots = (
                Standing("Kaiju", "", setup.names, space, default=standing),
                OnSpace("Building", "table-buildings", kinds.BUILDINGS, space, default=buildings),
                OnSpace("Vehicles", "table-vehicles", choices, space, most=9, default=vehicles),
            )
            yield Place(None, space, pieces(space), *slots, *tile, group="Space")


def _seat(setup: Setup[Cards, Options], seat: int, form: Form) -> Iterator[Place]:
    def slot(title: str, field: str, names: Sequence[str], default: Sequence[str] = ()) -> Slot:
        return Slot(title, key(seat, field), names, most=99, default=default)

    cards, seats = setup.pack.cards, range(len(setup.names))
    own = [key(seat, field) for field in ("hand", "top", "deck", "discards", "enhancements")]
    chosen = Slot("Kaiju", key(seat, "kaiju"), [*cards.monster], least=1, box="kaiju", resets=own)
    yield Place(seat, "Kaiju", f"{pieces(f'seat {seat}')} .tc-who", chosen)
    names = [cards.kaiju_called(form.get(key(each, "kaiju"), "")) for each in seats]
    deck = [card for card in cards.card.values() if cards.owner[card.name] == names[seat]]
    hand = slot(
        "Hand", "hand", [*(card.name for card in deck), UNKNOWN], [UNKNOWN] * kinds.HAND_SIZE
    )
    yield Place(seat, "Hand", pieces(f"piles {seat}", f"seat {seat}"), hand)
    discards = slot("Discards", "discards", hand.options[:-1])
    yield Place(seat, "Discards", f"{pieces(f'piles {seat}')} .tc-more", discards)
    energy = range(cards.most_energy + 1)
    power = number("Energy", key(seat, "energy"), energy, kinds.STARTING_ENERGY)
    yield Place(seat, "Energy", pieces(f"energy {seat}"), power)
    extras = [slot("Enhancements", "enhancements", [card.name for card in deck if card.perks])]
    if "head-meter" in cards.perks.get(names[seat] or "", ()):
        extras.append(number("Heads", key(seat, "heads"), range(kinds.FULL_HEADS + 1)))
    yield Place(seat, "In play", pieces(f"extras {seat}"), *extras)
    rivals = set(names) - {names[seat]}
    prizes = [x for x, card in cards.card.items() if card.dominance and cards.owner[x] in rivals]
    yield Place(seat, "Trophies", pieces(f"dominance {seat}"), slot("Trophies", "trophies", prizes))


STUDIO = ClashStudio()
