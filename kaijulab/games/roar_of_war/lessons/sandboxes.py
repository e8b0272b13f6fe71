"""How the Roar of War sandboxes are drawn, and what a click does in each."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kaijulab.display.markup import Macros
from kaijulab.engine import IllegalMove
from kaijulab.games.roar_of_war import RULES, reinforcement_turns, summaries
from kaijulab.games.roar_of_war.board import draw_bout
from kaijulab.games.roar_of_war.board.mats import Bout
from kaijulab.games.roar_of_war.combat import Fight
from kaijulab.games.roar_of_war.effects import fight_of
from kaijulab.games.roar_of_war.forecast import duel
from kaijulab.games.roar_of_war.lessons.tables import CARDS, counter_roll, table
from kaijulab.games.roar_of_war.state import PILES, REINFORCEMENTS
from kaijulab.teach import Sketch
from kaijulab.teach.activity import NAMES

_macros = Macros(RULES.package, "sandboxes.html")


class Clock(NamedTuple):
    """The turns played so far in a game that Ana started."""

    players: int = 2
    turns: int = 0

    @property
    def reinforced(self) -> list[int]:
        return [turn for turn in reinforcement_turns(self.players) if turn <= self.turns]

    @property
    def in_hand(self) -> int:
        return PILES * (REINFORCEMENTS - len(self.reinforced))

    @property
    def holder(self) -> int | None:
        return len(self.reinforced) % self.players if self.in_hand else None

    def rounds(self) -> list[range]:
        """The turns of each round so far, counting from 0."""
        ends = [*self.reinforced, self.turns][:REINFORCEMENTS]
        return [range(start, end) for start, end in zip([0, *ends], ends, strict=False)]

    def picture(self) -> Sketch:
        return Sketch(RULES.package, _macros.rounds(self, NAMES))

    def draw(self) -> Sketch:
        return Sketch(RULES.package, _macros.clock(self, NAMES))

    def press(self, token: str) -> "Clock":
        if token != "turn":
            last = reinforcement_turns(int(token))[-1]
            return Clock(int(token), min(self.turns, last))
        if not self.in_hand:
            raise IllegalMove("The hands are empty, so the clock has stopped.", summaries.LAST_ROW)
        return self._replace(turns=self.turns + 1)


@lru_cache(maxsize=512)
def _fought(cards: tuple[str, str], dice: tuple[int, ...]) -> Fight:
    """The fight that the rules make of two cards and a roll."""
    races = [CARDS.race[CARDS.card[name].race] for name in cards]
    seats: list[dict[str, object]] = [
        {"race": race.name, "piles": ", ".join(dict.fromkeys([race.monarch.name, name])) + ";;;"}
        for race, name in zip(races, cards, strict=True)
    ]
    game = table(*seats, luck=[counter_roll(1, *dice)])
    game.play(f"attack {races[1].name} 1 with {races[0].name} 1")
    return fight_of(game.state)


class Pairing(NamedTuple):
    """An attacker and a defender of two races, and the faces of any dice that are needed."""

    cards: tuple[str, str] = ("Impaler", "Ranger")
    dice: tuple[int, ...] = (1, 2)

    @property
    def fight(self) -> Fight:
        defender = CARDS.fighter.get(self.cards[1])
        return _fought(self.cards, self.dice[: defender.dice if defender else 0])

    def draw(self) -> Sketch:
        fight, chosen = self.fight, [CARDS.card[name] for name in self.cards]
        armies = [[CARDS.card[name] for name in CARDS.race[card.race].kinds] for card in chosen]
        rolls = product(range(1, 5), repeat=len(fight.dice)) if fight.dice else ()
        markup = _macros.pairing(
            list(CARDS.race),
            list(zip(chosen, armies, strict=True)),
            draw_bout(Bout(fight, (chosen[0], chosen[1]), (NAMES[0], NAMES[1]))),
            [(_fought(self.cards, roll), roll == fight.dice) for roll in rolls],
            duel(CARDS.fighter[self.cards[0]], CARDS.fighter.get(self.cards[1])),
        )
        return Sketch(RULES.package, markup)

    def press(self, token: str) -> "Pairing":
        what, _, value = token.partition(" ")
        if what == "roll":
            return self._replace(dice=(*map(int, value.split()), 1)[:2])
        side, cards = int(what), [*self.cards]
        if value in CARDS.race:
            # No race fights itself, so choosing the other side's race makes them change places.
            if CARDS.card[cards[1 - side]].race == value:
                cards[1 - side] = CARDS.race[CARDS.card[cards[side]].race].kinds[1]
            value = CARDS.race[value].kinds[1]
        if side == 0 and value not in CARDS.fighter:
            raise IllegalMove(f"{value} is an animal, so it cannot attack.", summaries.ANIMALS)
        cards[side] = value
        return self._replace(cards=(cards[0], cards[1]))
