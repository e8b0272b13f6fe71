"""A search plays on to the team's next turn, and weighs damage done against damage taken."""

from kaijulab.bots.outlook import Outlook, Side
from kaijulab.games.kaijus_from_space.dials import HUMAN_SECTORS, UNSTABLE
from kaijulab.games.kaijus_from_space.greedy import worth
from kaijulab.games.kaijus_from_space.kaiju_turn import Act
from kaijulab.games.kaijus_from_space.rounds import WhoActs
from kaijulab.games.kaijus_from_space.state import KaijuState


class KaijuOutlook(Outlook[KaijuState]):
    turn = Act
    horizon = "by the next kaiju turn"
    weights = {
        "damage to the humans": 0.626,
        "damage to the kaijus": -1.3,
        "damage on the healthiest kaiju": -0.172,
        "unleashed skills": 2.51,
        "champions": -0.284,
        "stunned kaijus": -3.29,
        "greedy's view": 0.0975,
        "brink": -0.182,
        "distance": -3.04,
        "team": 27.4,
        "base": -2.96,
    }
    untold = ("greedy's view", "brink", "distance", "team", "base")

    def stops(self, root: KaijuState, state: KaijuState) -> bool:
        return state.round > root.round and isinstance(state.steps[-1], WhoActs)

    def sides(self, state: KaijuState) -> list[Side]:
        return [tuple(state.seats), ()]

    def standing(self, state: KaijuState, side: Side) -> tuple[float, ...]:
        if not side:
            return (0,) * len(self.weights)
        kaijus, team = state.kaijus, len(side)
        dealt = state.tokens * HUMAN_SECTORS + sum(state.humans.values())
        least = min(kaiju.damage for kaiju in kaijus)
        return (
            -_to_deal(state),
            sum(kaiju.damage for kaiju in kaijus),
            least * team,
            sum(len(kaiju.unleashed) for kaiju in kaijus),
            len(state.champions),
            sum(bool(kaiju.stunned_until) for kaiju in kaijus),
            0 if state.is_over else worth(state) - dealt,
            max(0, least - (UNSTABLE - 4)) * team,
            (_to_deal(state) * team) ** 0.5,
            team,
            1,
        )

    def sharpness(self, state: KaijuState) -> float:
        team = len(state.kaijus)
        return float((2 + _to_deal(state) / team) ** -0.5 / team)


def _to_deal(state: KaijuState) -> int:
    """The least damage that would earn the tokens still missing."""
    missing = max(0, state.target - state.tokens)
    return missing * HUMAN_SECTORS - sum(sorted(state.humans.values(), reverse=True)[:missing])


OUTLOOK = KaijuOutlook()
