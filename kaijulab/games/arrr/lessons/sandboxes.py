"""How the Arrr!!! sandboxes are drawn, and what a click does in each."""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import NamedTuple

from kaijulab import odds
from kaijulab.display.clicks import Click
from kaijulab.display.markup import Macros
from kaijulab.engine import IllegalMove
from kaijulab.games.arrr import RULES, seas, summaries
from kaijulab.games.arrr.board import Spot, printed_spots
from kaijulab.games.arrr.board.clicks import toggled
from kaijulab.games.arrr.crew import fits, no_room
from kaijulab.games.arrr.lessons.tables import CARDS, crew, row, table
from kaijulab.games.arrr.pieces import Crew, Seas
from kaijulab.games.arrr.scoring import Score
from kaijulab.games.arrr.state import CardNames, Throw
from kaijulab.games.arrr.symbols import CHEAT_DICE
from kaijulab.teach import Sketch

_macros = Macros(RULES.package, "sandboxes.html")
_STATE = table({}, {}).state
_FOR_HIRE = crew("Gunner Greta, Lookout Lou, Boarders, Castaways, Cannon, Cutlass, Sea Chart")
_TREASURES = row("Torn Map, Star Map, Secret Map, Black Pearl, Ruby Eye, Haunted Wreck")


class Hiring(NamedTuple):
    """The cards chosen for a crew."""

    chosen: CardNames = ()

    @property
    def stats(self) -> tuple[int, ...]:
        return Crew(CARDS.crew_card[card] for card in self.chosen).stats

    def draw(self) -> Sketch:
        offer = [(card, Click("pick", card.name, card.name in self.chosen)) for card in _FOR_HIRE]
        return Sketch(RULES.package, _macros.hiring(offer, self.stats))

    def press(self, card: str) -> "Hiring":
        if card not in self.chosen and not fits(_STATE, self.chosen, card):
            raise no_room(_STATE, self.chosen, card)
        return Hiring(toggled(self.chosen, card))


class Trial(NamedTuple):
    """A Wits test of difficulty 3, with any number of dice and three Pieces."""

    dice: int = 5
    throw: Throw = Throw("wits", difficulty=3, is_thrown=False)
    spent: int = 0
    clicks: int = 0
    """Seeds the next dice."""

    @property
    def chances(self) -> list[Fraction]:
        """Of passing, by the number of Pieces that one is willing to spend."""
        return [odds.dice_test(self.dice, self.throw.difficulty, pieces) for pieces in range(4)]

    @property
    def has_passed(self) -> bool:
        return self.throw.successes >= self.throw.difficulty

    def draw(self) -> Sketch:
        return Sketch(RULES.package, _macros.trial(self))

    def press(self, button: str) -> "Trial":
        fresh = Trial(self.dice, clicks=self.clicks + 1)
        if button == "throw":
            return fresh._with(self.dice)
        if button != "cheat":
            return fresh._replace(dice=min(12, max(0, self.dice + int(button))))
        if not self.throw.is_thrown:
            raise IllegalMove("Throw first: you cheat after seeing the dice.", summaries.CHEAT)
        if self.has_passed:
            raise IllegalMove("This throw has already passed.", summaries.CHEAT_WHEN)
        if self.spent == len(self.chances) - 1:
            raise IllegalMove("You have no Piece left. Throw again.", summaries.CHEAT)
        return self._replace(spent=self.spent + 1)._with(CHEAT_DICE)

    def _with(self, dice: int) -> "Trial":
        added = Random(f"{self.clicks} {self.spent}").choices(CARDS.die, k=dice)
        faces = (*self.throw.faces, *added)
        return self._replace(throw=Throw(self.throw.stat, faces, self.throw.difficulty))


class Chart(NamedTuple):
    """A row that can be rearranged."""

    names: CardNames

    @property
    def spots(self) -> dict[str, Spot]:
        spots = printed_spots(Seas(CARDS.exploration[name] for name in self.names))
        return dict(zip(self.names, spots, strict=True))

    def draw(self) -> Sketch:
        *movable, last = self.spots.values()
        spots = [spot._replace(click=Click("pick", f"swap {spot.card.name}")) for spot in movable]
        return Sketch(RULES.package, _macros.chart([*spots, last]))

    def press(self, token: str) -> "Chart":
        return Chart(seas.swapped(self.names, self.names.index(token.removeprefix("swap "))))


class Chest(NamedTuple):
    """The explorations that a player has chosen to hold."""

    held: CardNames = ()

    @property
    def score(self) -> Score:
        return Score.of(0, [CARDS.exploration[card] for card in self.held])

    def draw(self) -> Sketch:
        spots = [
            Spot(
                card, card.tests, card.pieces, (), Click("pick", card.name, card.name in self.held)
            )
            for card in _TREASURES
        ]
        sets = Counter(filter(None, (CARDS.exploration[card].collection for card in self.held)))
        return Sketch(RULES.package, _macros.chest(spots, sets, self.score))

    def press(self, card: str) -> "Chest":
        return Chest(toggled(self.held, card))
