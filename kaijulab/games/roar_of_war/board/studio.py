"""Where a Roar of War position is entered on the board, and how a question is answered there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from kaijulab.display.board import Moves, Scene
from kaijulab.display.studio.hook import Studio
from kaijulab.display.studio.places import Form, Place, Seat, Slot, Switch, key, number, pieces
from kaijulab.engine import UNKNOWN, IllegalMove, Setup
from kaijulab.engine.words import find
from kaijulab.games.roar_of_war import board, summaries
from kaijulab.games.roar_of_war.cards import ARMY_SIZE, Cards
from kaijulab.games.roar_of_war.combat import MOST_TOKENS
from kaijulab.games.roar_of_war.placing import LayCard
from kaijulab.games.roar_of_war.state import PILES, REINFORCEMENTS, Options, WarState

_GONE = "-"


@dataclass
class Pile(Slot):
    at: int = 0

    def _piles(self, form: Form) -> list[str]:
        piles = [each.strip() or _GONE for each in form.get(self.key, "").split(";")]
        return piles + [_GONE] * (PILES - len(piles))

    def held(self, form: Form) -> list[str]:
        pile = self._piles(form)[self.at]
        return [] if pile == _GONE else self.read(pile)

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        piles = self._piles(form)
        piles[self.at] = self.write(cards) or _GONE
        return {self.key: "; ".join(piles)}


@dataclass
class HandSize(Slot):
    """Every hand has as many cards as the others, which is what tells the round."""

    hands: Sequence[Slot] = ()

    def held(self, form: Form) -> list[str]:
        return [str(len(self.hands[0].held(form)))]

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        fields: dict[str, str] = {}
        for hand in self.hands:
            for size in map(int, cards):
                known = [card for card in hand.held(form) if card != UNKNOWN]
                fields |= hand.put(form, (known + [UNKNOWN] * size)[:size])
        return fields


class WarStudio(Studio[WarState]):
    def places(
        self, setup: Setup[Cards, Options], form: Form, state: WarState | None
    ) -> Iterator[Place]:
        seats = [list(_seat(setup.pack.cards, seat, form)) for seat in range(len(setup.names))]
        hands = [x for seat in seats for place in seat for x in place.slots if x.title == "Hand"]
        sizes = [str(PILES * waves) for waves in range(REINFORCEMENTS + 1)]
        size = HandSize("Cards in each hand", "", sizes, hands=hands)
        turn = Seat("To move", "table-turn", setup.names)
        token = Seat("Turn Token", "table-token", setup.names, turn.held(form)[0])
        yield Place(None, "Turn", pieces("clock", "turn token"), turn, token, size)
        yield from (place for seat in seats for place in seat)

    def guess(self, scene: Scene[WarState], token: str) -> Any:
        if not isinstance(scene.view.state.decision, LayCard):
            return super().guess(scene, token)
        if not token.startswith("hand "):
            raise IllegalMove("Click the card for the next pile.", summaries.DEPLOY)
        return Moves(super().guess(scene, token).moves())


def _seat(cards: Cards, seat: int, form: Form) -> Iterator[Place]:
    def face(name: str) -> Markup:
        if name == _GONE:
            return Markup('<span class="kl-button">No Last Row</span>')
        return Markup('<span style="--card:4.8em">{}</span>').format(
            board.pieces.card(cards.card[name])
        )

    def slot(title: str, field: str, names: Sequence[str], **more: Any) -> Slot:
        return Slot(title, key(seat, field), names, most=ARMY_SIZE, **more)

    mat = pieces(f"seat {seat}")
    own = [key(seat, field) for field in ("piles", "hand", "discards", "strategy", "used")]
    chosen = Slot("Race", key(seat, "race"), [*cards.race], least=1, box="races", resets=own)
    yield Place(seat, "Race", f"{mat} > header > p", chosen)
    race = cards.race.get(find(form.get(chosen.key, ""), cards.race) or "", cards.races[0])
    army = [*race.kinds, UNKNOWN]
    for at in range(PILES):
        pile = Pile(
            "Bottom up", own[0], [*army, _GONE], at, most=ARMY_SIZE, is_ordered=True, face=face
        )
        yield Place(seat, f"Pile {at + 1}", f"{mat} .w-pile:nth-child({at + 1})", pile)
    yield Place(seat, "Hand", pieces(f"lists {seat}"), slot("Hand", "hand", army, face=face))
    yield Place(seat, "Discards", "", slot("Discards", "discards", race.kinds, face=face))
    plans = [card.name for card in race.strategy]
    held, used = slot("Held", "strategy", [*plans, UNKNOWN]), slot("Played", "used", plans)
    yield Place(seat, "Strategy", "", held, used)
    tokens = number("Damage tokens", key(seat, "tokens"), range(MOST_TOKENS))
    yield Place(seat, "Damage", pieces(f"tokens {seat}"), tokens)
    yield Place(seat, "This round", "", Switch("Has had a turn", key(seat, "played")))


STUDIO = WarStudio()
