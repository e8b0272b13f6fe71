"""How the RARRR!! sandboxes are drawn, and what a click does in each."""

from typing import NamedTuple

from msgspec.structs import replace

from kaijulab.bots import seat_bot
from kaijulab.display.markup import Macros
from kaijulab.engine import IllegalMove
from kaijulab.games.rarrr import RULES, summaries
from kaijulab.games.rarrr.board import city_cards
from kaijulab.games.rarrr.cards import shelved
from kaijulab.games.rarrr.lessons.tables import CARDS, Table, monster, table
from kaijulab.games.rarrr.pieces import Monster, PowerSet
from kaijulab.games.rarrr.scoring import Score
from kaijulab.teach import Sketch, played

_macros = Macros(RULES.package, "sandboxes.html")
_MOST_CARDS = 6
_SCORING = table("", "", rule="bonus_scoring").state


def _toggled(chosen: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in chosen if each != name) if name in chosen else (*chosen, name)


class Workshop(NamedTuple):
    """A Monster card, and the Katakana cards chosen for it."""

    base: str = "A"
    kept: tuple[str, ...] = ()

    @property
    def monster(self) -> Monster:
        return monster(" ".join([self.base, *self.kept]))

    def draw(self) -> Sketch:
        bases = [CARDS.syllables[name] for name in ("A", "Go", "Ki")]
        katakana = [CARDS.syllables[name] for name in ("He", "Fu", "Ro", "Zu", "No")]
        return Sketch(RULES.package, _macros.workshop(self, bases, katakana))

    def press(self, card: str) -> "Workshop":
        if CARDS.syllables[card] in CARDS.monsters:
            return self._replace(base=card)
        # A third card takes the place of the older of the two.
        return self._replace(kept=_toggled(self.kept, card)[-2:])


def draw_draft(game: Table) -> Sketch:
    """Everyone's pile, face up. A pile keeps its letter as it moves."""
    players, passes = game.state.players, len(game.history) // len(game.names)
    piles = [(seat + passes) % len(players) for seat in range(len(players))]
    offers = [shelved(player.offer) for player in players]
    return Sketch(RULES.package, _macros.draft(game.names, game.state, piles, offers))


def press_draft(game: Table, card: str) -> Table:
    game = played(game, f"draft {card}")
    for _ in game.names[1:]:
        game.play(seat_bot(RULES, "greedy", "")(game))
    return game


def draw_set(laid: PowerSet) -> Sketch:
    return Sketch(RULES.package, _macros.set_builder(laid))


def press_set(laid: PowerSet, token: str) -> PowerSet:
    what, number = token.split()[0], int(token.split()[1])
    if what == "remove":
        values = laid.values[:number] + laid.values[number + 1 :]
        return replace(laid, values=values, boost=laid.boost if values else 0)
    if what == "boost" and not laid.values:
        raise IllegalMove("A Boost needs a set to go on.", summaries.BOOST)
    if what == "boost":
        return replace(laid, boost=0 if laid.boost == number else number)
    if laid.size == _MOST_CARDS:
        raise IllegalMove(
            f"Ahefu has {_MOST_CARDS} Toxic icons, so the set is full.", summaries.LIMIT
        )
    return replace(laid, values=tuple(sorted((*laid.values, number))))


def unscored(laid: PowerSet) -> Sketch:
    """A set without its working, for a question about it."""
    return Sketch(RULES.package, _macros.unscored(laid))


def cities(names: str) -> Sketch:
    cards = city_cards(_SCORING, names.split(", "))
    return Sketch(RULES.package, _macros.cities(cards, _SCORING.setup.options))


class Conquests(NamedTuple):
    """The cities that a player has chosen to hold."""

    held: tuple[str, ...] = ()

    @property
    def score(self) -> Score:
        return Score.of([CARDS.city[name] for name in self.held], bonus_scoring=True)

    def draw(self) -> Sketch:
        names = "Tokyo", "Mumbai", "Seoul", "Paris", "Berlin", "Nairobi", "Toronto", "Lima"
        cards = city_cards(_SCORING, names)
        return Sketch(RULES.package, _macros.conquests(cards, self, _SCORING.setup.options))

    def press(self, city: str) -> "Conquests":
        return Conquests(_toggled(self.held, city))
