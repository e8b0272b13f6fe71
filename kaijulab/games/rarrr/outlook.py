"""A search plays out the round, after which points and Boosts carry over."""

from kaijulab.bots.outlook import Outlook, Side
from kaijulab.games.rarrr.battle import ChooseCity, FinishBid
from kaijulab.games.rarrr.cards import ROUNDS
from kaijulab.games.rarrr.scoring import scores
from kaijulab.games.rarrr.state import RarrrState


class RarrrOutlook(Outlook[RarrrState]):
    turn = ChooseCity
    horizon = "by the end of the round"
    weights = {"points": 0.607, "Boost power": 0.192}

    def stops(self, root: RarrrState, state: RarrrState) -> bool:
        return state.round > max(1, root.round)

    def is_routine(self, state: RarrrState) -> bool:
        return state.phase != "battle" or isinstance(state.decision, FinishBid)

    def standing(self, state: RarrrState, side: Side) -> tuple[float, ...]:
        (seat,) = side
        return scores(state)[seat].total, 0 if state.is_over else sum(state.players[seat].boosts)

    def sharpness(self, state: RarrrState) -> float:
        return float((ROUNDS + 1 - state.round) ** -0.5)


OUTLOOK = RarrrOutlook()
