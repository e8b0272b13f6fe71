"""A search plays on to a rival's turn, and weighs each army and the cover of its monarch."""

from bisect import bisect_left, bisect_right
from math import log

from kaijulab.bots.outlook import Outlook, Side
from kaijulab.games.roar_of_war.combat import defeats
from kaijulab.games.roar_of_war.state import PILES, WarState
from kaijulab.games.roar_of_war.turns import TakeTurn


class WarOutlook(Outlook[WarState]):
    turn = TakeTurn
    horizon = "by a rival's next turn"
    weights = {
        "armies": 1.32,
        "cards": 0.156,
        "cards over the monarch": 0.628,
        "sturdy cards over the monarch": 0.259,
        "hiding places for the monarch": 0.373,
        "damage tokens": -0.17,
        "Strategy cards": 0.222,
        "strong attackers near the top": 0.109,
        "size": -0.854,
        "late size": 0.00321,
        "cover": -0.0478,
        "late cover": -0.162,
        "digging": -0.42,
        "piles": -0.0278,
        "best guard": 0.182,
        "guard holds": 0.189,
        "guard would attack": -0.456,
        "best attacker": -0.285,
        "frailty": -0.551,
        "frailty under cover": -2.74,
        "to attack": 0.14,
        "to strike": -2.11,
    }
    untold = tuple(weights)[tuple(weights).index("size") :]

    def stops(self, root: WarState, state: WarState) -> bool:
        step = state.steps[-1]
        return isinstance(step, TakeTurn) and step.seat != root.to_move

    def is_routine(self, state: WarState) -> bool:
        return state.round == 0

    def sides(self, state: WarState) -> list[Side]:
        teams = state.setup.options.teams
        return sorted({(seat % 2, seat % 2 + 2) if teams else (seat,) for seat in state.survivors})

    def standing(self, state: WarState, side: Side) -> list[float]:
        armies = [_army(state, seat) for seat in side if not state.armies[seat].is_out]
        return [sum(army[term] for army in armies) for term in range(len(self.weights))]


def _tops(state: WarState, seat: int) -> list[str]:
    return [pile[-1].card for pile in state.armies[seat].piles if pile]


def _living(state: WarState, seat: int) -> list[str]:
    army = state.armies[seat]
    return [laid.card for pile in army.piles for laid in pile] + list(army.hand)


def _army(state: WarState, seat: int) -> tuple[float, ...]:
    army, fighters, monarch = state.armies[seat], state.cards.fighter, state.race(seat).monarch
    rivals = state.rivals(seat)
    foes = [
        fighters[card] for rival in rivals for card in _living(state, rival) if card in fighters
    ]
    attacks, defences = sorted(foe.attack for foe in foes), sorted(foe.defence for foe in foes)
    ready = [fighters[card] for rival in rivals for card in _tops(state, rival) if card in fighters]
    threat, count = max([foe.attack for foe in ready], default=0), len(foes) or 1

    def sturdiness(card: str) -> float:
        """The share of the rivals' fighters that cannot beat it."""
        return bisect_left(attacks, fighters[card].defence) / count if card in fighters else 0

    def might(card: str) -> float:
        """The share of them that it beats. A monarch stays at home."""
        can_attack = card in fighters and card != monarch.name
        return bisect_right(defences, fighters[card].attack) / count if can_attack else 0

    piles, to_come = [pile for pile in army.piles if pile], len(army.hand) / PILES
    home = next(pile for pile in piles if pile[0].card == monarch.name)
    guards, top = [sturdiness(laid.card) for laid in home[1:]], fighters.get(home[-1].card)
    cover, frailty = len(guards) + to_come, 1 - sturdiness(monarch.name)
    suspects = [home] if home[0].seen else [p for p in piles if p[0].last_row and not p[0].seen]
    is_late, is_to_move = not army.hand, state.to_move == seat
    is_in_reach = not cover and defeats(threat, monarch.defence)
    return (
        1,
        army.size,
        cover,
        sum(guards),
        len(suspects),
        army.tokens,
        len(army.strategy),
        sum(might(laid.card) / 2**depth for p in piles for depth, laid in enumerate(p[::-1])),
        log(army.size),
        is_late * army.size,
        log(1 + cover),
        is_late * cover,
        log(1 + sum(len(pile) + to_come for pile in suspects)),
        len(piles),
        max(guards, default=0),
        bool(guards and top and not defeats(threat, top.defence)),
        might(home[-1].card),
        max(map(might, _living(state, seat))),
        frailty,
        frailty / (1 + cover),
        is_to_move * max(map(might, _tops(state, seat))),
        (not is_to_move) * is_in_reach / len(suspects),
    )


OUTLOOK = WarOutlook()
