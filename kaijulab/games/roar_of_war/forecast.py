"""The exact chances of a fight in which no Strategy card is played."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kaijulab import odds
from kaijulab.games.roar_of_war.cards import Fighter
from kaijulab.games.roar_of_war.combat import Spot, defeats, token_takers
from kaijulab.games.roar_of_war.knowledge import candidates
from kaijulab.games.roar_of_war.state import WarState

_NEVER, _SURE = Fraction(0), Fraction(1)


class Chances(NamedTuple):
    """How a fight may end, for its attacker."""

    wins: Fraction = _NEVER
    """The defender is discarded."""
    falls: Fraction = _NEVER
    takes_token: Fraction = _NEVER
    gives_token: Fraction = _NEVER

    @property
    def standoff(self) -> Fraction:
        return 1 - self.wins - self.falls


VICTORY = Chances(wins=_SURE)


@lru_cache(maxsize=4096)
def countered(attack: int, guard: int, bonus: int, dice: int) -> Chances:
    """The chances once an attack has fallen short, with `dice` still to be rolled."""
    takes = gives = _NEVER
    for total, chance in odds.counterattack_roll(dice, bonus).items():
        if not defeats(power := max(0, total), guard):
            attacker, defender = token_takers(attack, power)
            takes, gives = takes + chance * attacker, gives + chance * defender
    falls = odds.counterattack(dice, bonus, guard) if guard else _SURE
    return Chances(_NEVER, falls, takes, gives)


def duel(attacker: Fighter, defender: Fighter | None) -> Chances:
    """The chances of one card against another, or against an animal for None.

    >>> print(duel(Fighter("Raider", 3, 5), Fighter("Impaler", 4, 6, dice=2)).falls)
    5/8
    """
    if defender is None:
        return Chances(wins=_SURE, takes_token=_SURE)
    if defeats(attacker.attack, defender.defence):
        return VICTORY
    return countered(attacker.attack, attacker.defence, defender.counter, defender.dice)


def against_pile(state: WarState, attacker: Fighter, target: Spot) -> Chances:
    """The chances against a pile, with every unseen card equally likely wherever it may be."""
    fighters = state.cards.fighter
    weights = candidates(state, target).items()
    return _mixed(attacker, tuple([(fighters.get(card), weight) for card, weight in weights]))


@lru_cache(maxsize=1024)
def _mixed(attacker: Fighter, defenders: tuple[tuple[Fighter | None, int], ...]) -> Chances:
    total = sum(weight for _, weight in defenders)
    rows = [[p * weight for p in duel(attacker, card)] for card, weight in defenders]
    return Chances(*[Fraction(sum(column), total) for column in zip(*rows, strict=True)])
