"""A search plays on to a rival's turn, and weighs each army and the cover of its monarch."""

from math import log

from kaijulab.bots.outlook import Outlook, Side
from kaijulab.games.roar_of_war.combat import defeats
from kaijulab.games.roar_of_war.state import PILES, WarState
from kaijulab.games.roar_of_war.turns import TakeTurn


class WarOutlook(Outlook[WarState]):
    turn = TakeTurn
    horizon = "by a rival's next turn"
    weights = {
        "armies": 1.61,
        "cards": 0.205,
        "attack power": -0.00992,
        "cards over the monarch": 0.65,
        "hiding places for the monarch": 0.368,
        "damage tokens": -0.15,
        "Strategy cards": 0.213,
        "best attack on top": 0.00757,
        "beatable top cards": -0.0248,
        "size": -1.12,
        "cover": 0.0487,
        "digging": -0.38,
        "monarch in reach": -0.19,
        "to move": 0.0698,
        "to strike": -2.09,
    }
    untold = ("size", "cover", "digging", "monarch in reach", "to move", "to strike")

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


def _best_attack(state: WarState, seat: int) -> int:
    fighters, piles = state.cards.fighter, state.armies[seat].piles
    tops = [fighters[pile[-1].card].attack for pile in piles if pile and pile[-1].card in fighters]
    return max(tops, default=0)


def _army(state: WarState, seat: int) -> tuple[float, ...]:
    army, fighters, monarch = state.armies[seat], state.cards.fighter, state.race(seat).monarch
    threat = max((_best_attack(state, rival) for rival in state.rivals(seat)), default=0)
    piles, to_come = [pile for pile in army.piles if pile], len(army.hand) / PILES
    home = next(pile for pile in piles if pile[0].card == monarch.name)
    cover = len(home) - 1 + to_come
    suspects = [home] if home[0].seen else [p for p in piles if p[0].last_row and not p[0].seen]
    tops = [fighters[pile[-1].card] for pile in piles if pile[-1].card in fighters]
    is_in_reach = not cover and defeats(threat, monarch.defence)
    return (
        1,
        army.size,
        state.cards.power(state.race(seat).army)[0] - state.cards.power(army.discards)[0],
        cover,
        len(suspects),
        army.tokens,
        len(army.strategy),
        _best_attack(state, seat),
        sum(defeats(threat, top.defence) for top in tops),
        log(army.size),
        log(1 + cover),
        log(1 + sum(len(pile) + to_come for pile in suspects)),
        is_in_reach / len(suspects),
        state.to_move == seat,
        (state.to_move != seat) * is_in_reach / len(suspects),
    )


OUTLOOK = WarOutlook()
